"""Has independent programs read what Trammel exports, and compares what they find with Trammel's own report.

check.py [DOCUMENT]...     the examples and the documents beside this file, unless some are named
"""

import json
import math
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import readers
from mass import Solid

ROOT = Path(__file__).resolve().parents[2]
DOCUMENTS = ("public/examples/*.trammel", "scripts/readers/documents/*")
# The largest relative difference that each reader may find. FreeCAD integrates with a fixed rule, which is 0.1% out
# on a ground spring that the adaptive STEP reader measures as Trammel does.
LIMITS = {"script": 1e-4, "STEP": 1e-4, "FreeCAD": 2e-3, "STL": 0.01, "3MF": 0.01, "GLB": 0.01, "DXF": 1e-3}

Json = dict[str, Any]


def export(document: Path, values: dict[str, Any], words: list[str]) -> Json:
    settings = [word for name, value in values.items() for word in ("--set", f"{name}={value}")]
    command = [str(ROOT / "scripts/trammel"), "run", str(document), "--json", *settings, *words]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    report: Json = json.loads(done.stdout or "{}")
    if done.returncode != 0:
        failed = [each for each in report.get("steps", []) + report.get("checks", []) if not each["ok"]]
        error = report.get("error", {})
        if error.get("code") == "not_expressible":
            raise NotImplementedError(error["message"].partition(": ")[2])
        raise ValueError(f"Trammel failed with {values}: {error or failed[:1] or done.stderr}")
    return report


def other_values(report: Json, share: float) -> dict[str, Any]:
    """Every parameter that has a range or choices, that share of the way through them."""
    values = {}
    for each in report["parameters"]:
        if "choices" in each:
            values[each["name"]] = each["choices"][int(share * len(each["choices"]))]
        elif "min" in each and "max" in each:
            step = each.get("step", 0.1)
            values[each["name"]] = round(each["min"] + step * round(share * (each["max"] - each["min"]) / step), 6)
    return values


def difference(found: list[Solid], report: Json) -> float:
    """The largest relative difference of a body's volume, or of its centre against the model's size."""
    bodies = report["bodies"]
    if len(found) != len(bodies):
        raise ValueError(f"{len(found)} solids, not {len(bodies)}")
    size = max(math.dist(*body["bbox"]) for body in bodies)
    return max(
        min(max(abs(volume / body["volume"] - 1), math.dist(centre, body["centre"]) / size) for volume, centre in found)
        for body in bodies
    )


def comparisons(document: Path, folder: Path) -> list[tuple[str, Callable[[], float]]]:
    files = {ending: folder / f"model.{ending}" for ending in ("step", "stl", "3mf", "glb")}
    report = export(document, {}, [word for file in files.values() for word in ("--out", str(file))])
    script_file = folder / "model.py"
    colours = {body["colour"] for body in report["bodies"] if "colour" in body}

    def script(values: dict[str, Any]) -> float:
        return difference(readers.run_script(script_file, values), export(document, values, []) if values else report)

    def stl() -> float:
        return abs(readers.stl_volume(files["stl"]) / sum(body["volume"] for body in report["bodies"]) - 1)

    def dxf() -> float:
        face, area = readers.largest_flat_face(files["step"]) if len(report["bodies"]) == 1 else ("", 0)
        if not area:
            return math.nan
        export(document, {}, ["--out", str(folder / "face.dxf"), "--face", face])
        return abs(readers.dxf_area(folder / "face.dxf") / area - 1)

    settings = [{}, *(values for share in (0.2, 0.8) if (values := other_values(report, share)))]
    try:
        export(document, {}, ["--out", str(script_file)])
    except NotImplementedError as error:
        print(f"{document.name} has no script. {error}")
        settings = []
    return [
        *(("script", partial(script, values)) for values in settings),
        ("STEP", lambda: difference(readers.read_step(files["step"], report["bodies"]), report)),
        ("FreeCAD", lambda: difference(readers.read_with_freecad(files["step"]), report)),
        ("STL", stl),
        ("3MF", lambda: difference(readers.read_3mf(files["3mf"], colours), report)),
        ("GLB", lambda: difference(readers.read_glb(files["glb"]), report)),
        ("DXF", dxf),
    ]


def main(names: list[str]) -> int:
    everything = [file for pattern in DOCUMENTS for file in sorted(ROOT.glob(pattern))]
    differences: dict[str, list[float]] = defaultdict(list)
    failures = 0
    for document in [Path(name) for name in names] or everything:
        problems = []
        with tempfile.TemporaryDirectory() as folder:
            try:
                pending = comparisons(document, Path(folder))
            except ValueError as error:
                pending, problems = [], [str(error)]
            for reader, compare in pending:
                try:
                    found = compare()
                except Exception as error:
                    problems.append(f"{reader}: {type(error).__name__}: {error}")
                    continue
                differences[reader] += [] if math.isnan(found) else [found]
                problems += [f"{reader}: differs by {found:.1e}"] if found > LIMITS[reader] else []
        print(f"{document.name}:", *problems or ["agrees"], sep="\n  " if problems else " ", flush=True)
        failures += len(problems)
    print("\nReader   Comparisons  Largest difference")
    for reader, each in differences.items():
        print(f"{reader:8} {len(each):11}  {max(each, default=0):.1e}")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
