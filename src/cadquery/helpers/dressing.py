"""The steps that rework a body's own edges and faces."""

from __future__ import annotations

from typing import Any

from OCP.BRepAdaptor import BRepAdaptor_Surface
from OCP.BRepAlgoAPI import BRepAlgoAPI_Defeaturing
from OCP.BRepFilletAPI import BRepFilletAPI_MakeChamfer
from OCP.BRepFilletAPI import BRepFilletAPI_MakeFillet
from OCP.BRepOffsetAPI import BRepOffsetAPI_MakeThickSolid
from OCP.GeomAbs import GeomAbs_JoinType

import cadquery as cq

from .arithmetic import tan
from .body import Body
from .body import Name
from .body import combined
from .body import compound_of
from .body import faces_in
from .body import occt_list
from .body import right_way_out
from .selecting import plane_from
from .selecting import selected
from .solids import drafted
from .space import SAME_LENGTH
from .space import extent_along
from .state import detail_from
from .state import model
from .surfaces import corner_at
from .surfaces import is_hollow
from .surfaces import middle_of
from .surfaces import radius_of

# Marks a shell's open faces, so that they can be found after other operations.
OPEN_FACE = Name("#", "open")


def finish_blend(path: str, body: Body, blend: Any) -> None:
    """A new face is named after the faces round the edge or corner that it replaces."""
    parents: dict[cq.Shape, list[cq.Face]] = {e: faces for e, faces in body.sides.items() if blend.Contour(e.wrapped)}
    for face in body.names:
        for vertex in face.Vertices():
            parents.setdefault(vertex, []).append(face)
    blend.Build()
    if not blend.IsDone():
        raise ValueError(f"With these values {path} does not fit")
    made: dict[cq.Shape, list[Name]] = {}
    for parent, faces in parents.items():
        for face in faces_in(*blend.Generated(parent.wrapped)):
            made.setdefault(face, [Name(path, "face", detail_from(body, faces))])
    labels = [*body.carried(blend), *made.items()]
    model.put(model.subject[0], Body(cq.Shape.cast(blend.Shape()), labels, Name(path, "other")))


def fillet_step(name: str, /, body: str, edges: str, radius: float, expect: float | None = None) -> None:
    path, own = model.begin(name, body), model.bodies[model.subject[0]]
    blend = BRepFilletAPI_MakeFillet(own.shape.wrapped)
    for edge in selected(edges, True, expect):
        if corner_at(own, edge):
            blend.Add(radius, edge.wrapped)
    finish_blend(path, own, blend)


def chamfer_step(
    name: str,
    /,
    body: str,
    edges: str,
    distance: float,
    expect: float | None = None,
    second: float = 0,
    angle: float = 0,
    face: str | None = None,
) -> None:
    path, own = model.begin(name, body), model.bodies[model.subject[0]]
    blend = BRepFilletAPI_MakeChamfer(own.shape.wrapped)
    for edge in selected(edges, True, expect):
        if corner_at(own, edge) and face:
            (measured_on,) = set(own.sides[edge]) & set(selected(face))
            blend.Add(distance, second or distance * tan(angle), edge.wrapped, measured_on.wrapped)
        elif corner_at(own, edge):
            blend.Add(distance, edge.wrapped)
    finish_blend(path, own, blend)


def bulges(face: cq.Face) -> bool:
    surface, (point, normal) = BRepAdaptor_Surface(face.wrapped), middle_of(face)
    if face.geomType() == "SPHERE":
        return (point - cq.Vector(surface.Sphere().Location())).dot(normal) > 0
    if face.geomType() != "TORUS":
        return not is_hollow(face)
    spoke, axis = point - cq.Vector(surface.Torus().Location()), cq.Vector(surface.Torus().Axis().Direction())
    return (spoke - (spoke - axis * spoke.dot(axis)).normalized() * surface.Torus().MajorRadius()).dot(normal) > 0


def walled(path: str, original: Body, thickness: float, outward: bool) -> Body:
    body = original.copied()
    opened, wall = body.named(OPEN_FACE), BRepOffsetAPI_MakeThickSolid()
    offset, sharp = thickness if outward else -thickness, GeomAbs_JoinType.GeomAbs_Intersection
    wall.MakeThickSolidByJoin(body.shape.wrapped, occt_list(opened), offset, 1e-6, Join=sharp)
    labels: dict[cq.Shape, list[Name]] = {}
    for face in (face for face in body.names if face not in opened):
        other = [Name(path, "outer" if outward else "inner", detail_from(body, [face]))]
        labels |= {face: body.names[face]} | dict.fromkeys(faces_in(*wall.Generated(face.wrapped)), other)
    for face in opened:
        for rim in faces_in(*wall.Modified(face.wrapped)):
            labels.setdefault(rim, [Name(path, "rim", detail_from(body, [face])), *body.names[face][:-1]])
    result = Body(right_way_out(wall.Shape()), labels.items(), Name(path, "other"))
    # With no opening, OCCT gives just the other side.
    return result if opened else combined(result, [body], "cut") if outward else combined(body, [result], "cut")


def shell_step(
    name: str,
    /,
    body: str,
    thickness: float,
    open: str | None = None,
    expect: float | None = None,
    outward: bool = False,
) -> None:
    path, own = model.begin(name, body), model.bodies[model.subject[0]]
    opened = selected(open, expect=expect) if open else []
    marked = Body(own.shape, [*own.names.items(), *((face, [OPEN_FACE]) for face in opened)])
    # A rounding no larger than the wall has no face on the wall's other side, which is found without it.
    rounds = [f for f in own.names if f not in opened and 0 < radius_of(f) < thickness + 1e-3 and bulges(f) != outward]
    if rounds:
        removal = BRepAlgoAPI_Defeaturing()
        removal.SetShape(own.shape.wrapped)
        removal.AddFacesToRemove(occt_list(rounds))
        removal.Build()
        sharp = Body(cq.Shape.cast(removal.Shape()), marked.carried(removal))
        beyond = combined(sharp, [walled(path, sharp, thickness, outward)], "add" if outward else "cut")
        result = combined(beyond, [marked], "cut") if outward else combined(marked, [beyond], "cut")
    else:
        result = walled(path, marked, thickness, outward)
    if not result.named(Name(path, "outer" if outward else "inner")):
        raise ValueError(f"With these values {path} leaves no cavity")
    for names in result.names.values():
        if OPEN_FACE in names:
            names[:] = [Name(path, "rim", names[0].role), *(each for each in names if each != OPEN_FACE)]
    model.put(model.subject[0], result)


def draft_step(
    name: str, /, body: str, faces: str, angle: float, expect: float | None = None, neutral: str = "XY"
) -> None:
    model.begin(name, body)
    tilted, plane = selected(faces, expect=expect), plane_from(neutral)
    behind = extent_along(compound_of(tilted), plane)[1] < SAME_LENGTH
    model.put(
        model.subject[0], drafted(model.bodies[model.subject[0]], tilted, plane.flipped() if behind else plane, angle)
    )
