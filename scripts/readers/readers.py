"""Other people's readers of each format. Each gives volumes and centres in millimetres with Z up, or raises."""

import ast
import json
import os
import subprocess
from pathlib import Path
from typing import Any

import ezdxf
import lib3mf
import trimesh
from mass import Solid
from mass import mass_of

import cadquery as cq


def require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise ValueError(otherwise)


def measured(solids: list[Any]) -> list[Solid]:
    require(all(solid.isValid() for solid in solids), "a solid is not valid")
    return [mass_of(solid) for solid in solids]


def run_script(file: Path, values: dict[str, Any]) -> list[Solid]:
    """Edits the assignments at the top, as a user would."""
    script, left = ast.parse(file.read_bytes()), dict(values)
    for statement in script.body:
        if isinstance(statement, ast.Assign) and isinstance(target := statement.targets[0], ast.Name):
            name = target.id if target.id in values else target.id.removesuffix("_")
            statement.value = ast.Constant(left.pop(name)) if name in left else statement.value
    require(not left, f"no variable for {list(left)}")
    names: dict[str, Any] = {"__name__": "__main__"}
    exec(compile(ast.fix_missing_locations(script), str(file), "exec"), names)
    return measured(names["result"].solids().vals())


def read_step(file: Path, bodies: list[dict[str, Any]]) -> list[Solid]:
    if len(bodies) > 1:
        parts = {name.split("/")[-1] for name in cq.Assembly.importStep(str(file)).objects}
        require(parts >= {body["name"].split("/")[-1] for body in bodies}, f"the names are {parts}")
    return measured(cq.importers.importStep(str(file)).solids().vals())


def read_with_freecad(file: Path) -> list[Solid]:
    answer = file.with_suffix(".json")
    places = {"STEP_FILE": str(file), "ANSWER_FILE": str(answer), "HOME": str(file.parent), "PATH": os.defpath}
    command = [os.environ["TRAMMEL_FREECAD"], str(Path(__file__).with_name("in_freecad.py"))]
    done = subprocess.run(command, env=places, capture_output=True, text=True, check=False)
    require(answer.exists(), done.stdout + done.stderr)
    solids = json.loads(answer.read_text())
    require(all(solid["valid"] for solid in solids), "a solid is not valid")
    return [(solid["volume"], solid["centre"]) for solid in solids]


def closed(vertices: Any, faces: Any) -> Solid:
    mesh = trimesh.Trimesh(vertices, faces)
    require(mesh.is_watertight and mesh.is_winding_consistent, "a mesh is not closed and manifold")
    return mesh.volume, tuple(mesh.center_mass)


def stl_volume(file: Path) -> float:
    return float(trimesh.load_mesh(file).volume)


def read_3mf(file: Path, colours: set[str]) -> list[Solid]:
    """The consortium's own library judges the file, and trimesh places its meshes."""
    model = lib3mf.get_wrapper().CreateModel()
    reader = model.QueryReader("3mf")
    reader.SetStrictModeActive(True)
    reader.ReadFromFile(str(file))
    require(reader.GetWarningCount() == 0 and model.GetUnit() == lib3mf.ModelUnit.MilliMeter, "lib3mf warns")
    meshes, groups, found = model.GetMeshObjects(), model.GetColorGroups(), set()
    while meshes.MoveNext():
        require(meshes.GetCurrentMeshObject().IsManifoldAndOriented(), "a mesh is not manifold")
    while groups.MoveNext():
        colour = groups.GetCurrentColorGroup().GetColor(1)
        found.add(f"#{colour.Red:02x}{colour.Green:02x}{colour.Blue:02x}")
    require(found == colours, f"the colours are {found}")
    return [closed(mesh.vertices, mesh.faces) for mesh in trimesh.load_scene(file).dump()]


def read_glb(file: Path) -> list[Solid]:
    meshes = trimesh.load_scene(file).dump()
    return [closed(mesh.vertices[:, [0, 2, 1]] * [1000, -1000, 1000], mesh.faces) for mesh in meshes]


def largest_flat_face(step: Path) -> tuple[str, float]:
    """A selector for it, and its area."""
    faces = cq.importers.importStep(str(step)).faces("%PLANE").vals()
    if not faces:
        return "", 0
    face = max(faces, key=lambda each: each.Area())
    points, triangles = face.copy().tessellate(0.05)
    corners = max(
        ([points[at] for at in each] for each in triangles), key=lambda p: (p[1] - p[0]).cross(p[2] - p[0]).Length
    )
    inside = (corners[0] + corners[1] + corners[2]) / 3
    return f"near({inside.x:f}, {inside.y:f}, {inside.z:f})", face.Area()


def dxf_area(file: Path) -> float:
    drawing = ezdxf.readfile(file)
    require(drawing.header["$INSUNITS"] == ezdxf.units.MM, "it is not in millimetres")
    require(not drawing.audit().has_errors, "ezdxf finds errors")
    return float(cq.importers.importDXF(str(file)).val().Area())
