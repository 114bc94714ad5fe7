"""Runs each program of some folders in real CadQuery, and keeps what it makes in the folder's cadquery.json.

in_cadquery.py FOLDER...

The programs run with your rights, so read them first. One that has not changed is not run again.
"""

import contextlib
import hashlib
import json
import multiprocessing
import os
import sys
import tempfile
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

Json = dict[str, Any]
MOST_SECONDS = 120


def solids_of(value: object) -> list[Any]:
    import cadquery as cq

    if isinstance(value, list | tuple):
        # A part counts once, and where an assembly has it, only there.
        placed = [solid for each in value if isinstance(each, cq.Assembly) for solid in solids_of(each)]
        loose = dict.fromkeys(solid for each in value if not isinstance(each, cq.Assembly) for solid in solids_of(each))
        return placed + [solid for solid in loose if not any(solid.wrapped.IsPartner(each.wrapped) for each in placed)]
    if isinstance(value, cq.Assembly):
        return value.toCompound().Solids()
    if isinstance(value, cq.Workplane):
        whole = value._findType((cq.Solid,))
        return whole.Solids() if whole else []
    return value.Solids() if isinstance(value, cq.Shape) else []


def result_of(source: str) -> list[Any]:
    """What it shows or exports, else `result`, else `r`, else its last solid."""
    import cadquery.vis

    import cadquery as cq

    shown: list[object] = []

    def show(value: object, *words: object, **settings: object) -> object:
        if not any(value is other for other in shown):
            shown.append(value)
        return value

    for owner in (cq.exporters, cq.Workplane, cq.Shape, cq.Assembly, cadquery.vis):
        for name in ("export", "save", "exportStep", "exportStl", "exportBrep", "show", "show_object"):
            if hasattr(owner, name):
                setattr(owner, name, show)

    class Names(Json):
        def __setitem__(self, name: str, value: object) -> None:
            self.pop(name, None)
            super().__setitem__(name, value)

    names = Names(__name__="__main__", cq=cq, show_object=show, debug=lambda *shapes, **settings: None, log=print)
    exec(compile(source, "<program>", "exec"), names)
    lone = [value for value in reversed(names.values()) if not isinstance(value, list | tuple)]
    return next(filter(None, map(solids_of, (shown, names.get("result"), names.get("r"), *lone))), [])


def measure(source: str) -> Json:
    from mass import mass_of

    import cadquery as cq

    solids = result_of(source)
    if not solids or not all(solid.isValid() and solid.Volume() > 0 for solid in solids):
        return {"error": "a solid is not valid" if solids else "no solid"}
    box = cq.Compound.makeCompound(solids).BoundingBox()
    corners = [[box.xmin, box.ymin, box.zmin], [box.xmax, box.ymax, box.zmax]]
    return {
        "volume": sum(mass_of(solid)[0] for solid in solids),
        "bbox": [[round(value, 4) + 0.0 for value in corner] for corner in corners],
        "solids": len(solids),
    }


def work(source: str, answer: Connection) -> None:
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(None):
        os.chdir(folder)
        try:
            answer.send(measure(source))
        except Exception as error:
            answer.send({"error": f"{type(error).__name__}: {error}"[:200]})


def run(source: str) -> Json:
    """In a fork, so that CadQuery is imported once and a crash or a hang ends only this program."""
    import cadquery.vis  # noqa: F401

    forks = multiprocessing.get_context("fork")
    ours, theirs = forks.Pipe(duplex=False)
    child = forks.Process(target=work, args=(source, theirs))
    child.start()
    theirs.close()
    try:
        return ours.recv() if ours.poll(MOST_SECONDS) else {"error": "it does not end"}
    except EOFError:
        return {"error": "it crashes"}
    finally:
        child.kill()
        child.join()


def results_in(folder: Path) -> dict[str, Json]:
    file = folder / "cadquery.json"
    known = json.loads(file.read_text()) if file.exists() else {}
    results = {}
    for program in sorted(folder.glob("*.py")):
        digest = hashlib.sha256(program.read_bytes()).hexdigest()[:12]
        kept = known.get(program.name, {})
        results[program.name] = kept if kept.get("hash") == digest else {"hash": digest} | run(program.read_text())
    if results != known:
        file.write_text(json.dumps(results, indent=2) + "\n")
    return results


if __name__ == "__main__":
    for word in sys.argv[1:]:
        results_in(Path(word))
