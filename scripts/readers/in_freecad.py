"""Run by freecadcmd, which passes no arguments on: opens a STEP file and writes what it finds."""

import json
import os
from pathlib import Path

import Part

# Without a window, Import.insert crashes FreeCAD 0.20 on any assembly.
solids = Part.read(os.environ["STEP_FILE"]).Solids
found = [{"valid": solid.isValid(), "volume": solid.Volume, "centre": list(solid.CenterOfMass)} for solid in solids]
Path(os.environ["ANSWER_FILE"]).write_text(json.dumps(found))
