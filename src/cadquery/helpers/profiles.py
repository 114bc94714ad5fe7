"""Areas in the XY plane, with a name on each edge."""

from __future__ import annotations

from OCP.BRepBuilderAPI import BRepBuilderAPI_MakeFace
from OCP.BRepBuilderAPI import BRepBuilderAPI_MakeWire
from OCP.BRepOffsetAPI import BRepOffsetAPI_MakeOffset
from OCP.GeomAbs import GeomAbs_JoinType
from OCP.gp import gp_Pln

import cadquery as cq

from .arithmetic import as_count
from .body import Body
from .body import Name
from .body import combined
from .outlines import Fields
from .outlines import Segment
from .outlines import spin_by
from .space import SAME_LENGTH
from .space import distance_to
from .space import shift_by


def area_within(wire: cq.Wire) -> cq.Face:
    return cq.Face(BRepBuilderAPI_MakeFace(gp_Pln(), wire.wrapped, True).Face())


def filled(outline: list[Segment]) -> Body:
    wire, labels = BRepBuilderAPI_MakeWire(), []
    for edge, names in outline:
        wire.Add(edge.wrapped)
        labels.append((cq.Edge(wire.Edge()), names))
    face = area_within(cq.Wire(wire.Wire()))
    if not face.isValid():
        raise ValueError("With these values an outline crosses itself")
    return Body(face, labels)


def united(areas: list[Body]) -> Body:
    return combined(areas[0], areas[1:], "add") if len(areas) > 1 else areas[0]


def offset_profile(profile: Body, distance: float, rounded: bool) -> Body:
    join = GeomAbs_JoinType.GeomAbs_Arc if rounded else GeomAbs_JoinType.GeomAbs_Intersection
    areas = []
    for face in profile.shape.Faces():
        operation = BRepOffsetAPI_MakeOffset(face.wrapped, join)
        operation.Perform(distance)
        labels = [
            (cq.Shape.cast(e), profile.names[old]) for old in face.Edges() for e in operation.Generated(old.wrapped)
        ]
        wires = cq.Shape.cast(operation.Shape()).Wires()
        grown, *others = sorted((Body(area_within(wire), labels) for wire in wires), key=lambda a: -a.shape.Area())
        for other in others:
            inside = distance_to(grown.shape, other.shape.Edges()[0].positionAt(0.5)) < SAME_LENGTH
            grown = combined(grown, [other], "cut" if inside else "add")
        areas.append(grown)
    return united(areas)


def copies_of(shape: Fields, index: int) -> list[Body]:
    outline = next(globals()[f"shape_{key}"] for key in shape if f"shape_{key}" in globals())(shape)
    count = as_count(shape.get("around", 1))
    copies = []
    for copy in range(count):
        tag = f"{index}.{copy}" if "around" in shape else f"{index}"
        place = spin_by(360 * copy / count) * shift_by(shape.get("at", (0, 0))) * spin_by(shape.get("angle", 0))
        segments = []
        for edge, names in outline:
            own = [Name("", shape["name"].lower(), names[-1].detail)] if "name" in shape else []
            tagged = [name._replace(detail=f"{tag}.{name.detail}") for name in names[:-1] + own + names[-1:]]
            segments.append(Segment(edge, tagged))
        copies.append(filled(segments).copied(place.wrapped.Transformation()))
    return copies


def profile_of(shapes: list[Fields]) -> Body:
    profile = united(copies_of(shapes[0], 0))
    for index, shape in enumerate(shapes[1:], 1):
        if "offset" not in shape:
            profile = combined(profile, copies_of(shape, index), "cut" if shape.get("cut") else "add")
        elif shape["offset"]:
            profile = offset_profile(profile, shape["offset"], bool(shape.get("round")))  # optional: .offset
    return profile
