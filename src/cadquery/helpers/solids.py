"""Solids swept from profiles, with their faces named."""

from __future__ import annotations

import math
from collections.abc import Callable
from collections.abc import Iterable
from typing import Any

from OCP.BRepOffsetAPI import BRepOffsetAPI_DraftAngle
from OCP.BRepOffsetAPI import BRepOffsetAPI_ThruSections
from OCP.BRepPrimAPI import BRepPrimAPI_MakePrism
from OCP.BRepSweep import BRepSweep_Revol
from OCP.gp import gp_Ax1
from OCP.gp import gp_Pln

import cadquery as cq

from .arithmetic import tan
from .body import Body
from .body import Name
from .body import combined
from .body import faces_in
from .body import right_way_out
from .outlines import Segment
from .outlines import lines_round
from .profiles import filled
from .profiles import offset_profile
from .space import AXES
from .space import Frame
from .space import axis_frame
from .space import distance_to
from .space import frame_through

# A corner of a turned section: radius, height, and the role of the face that ends there.
Station = tuple[float, float, str]


def placed_on(profile: Body, frame: Frame) -> Body:
    return profile.copied(frame.location().wrapped.Transformation())


def side_labels(profile: Body, generated: Callable[[Any], Iterable[Any]]) -> list[tuple[cq.Shape, list[Name]]]:
    unnamed = [Name("", "corner", "offset"), Name("", "side", "offset")]
    return [(f, names or unnamed) for edge, names in profile.names.items() for f in faces_in(*generated(edge.wrapped))]


def cap_labels(operation: Any) -> list[tuple[cq.Shape, list[Name]]]:
    caps = {"bottom": operation.FirstShape(), "top": operation.LastShape()}
    return [(face, [Name("", role)]) for role, cap in caps.items() for face in faces_in(cap)]


def prism_of(profile: Body, frame: Frame, distance: float) -> Body:
    placed = placed_on(profile, frame)
    prism = BRepPrimAPI_MakePrism(placed.shape.wrapped, (frame.normal * distance).wrapped)
    return Body(cq.Shape.cast(prism.Shape()), cap_labels(prism) + side_labels(placed, prism.Generated))


def extruded(profile: Body, frame: Frame, distance: float, taper: float = 0) -> Body:
    if taper:
        return tapered(profile, frame, distance, taper)  # optional: taper
    return prism_of(profile, frame, distance)


def tapered(profile: Body, frame: Frame, distance: float, degrees: float) -> Body:
    straight = prism_of(profile, frame, distance)
    sides = straight.named(Name("", "side"))
    if all(side.geomType() in ("PLANE", "CYLINDER") for side in sides):
        return drafted(straight, sides, frame if distance > 0 else frame.flipped(), degrees)
    far = offset_profile(profile, -abs(distance) * tan(degrees), False)
    return lofted([(profile, frame), (far, frame.raised(distance))], True)


def drafted(body: Body, faces: list[cq.Face], neutral: Frame, degrees: float) -> Body:
    draft, pull = BRepOffsetAPI_DraftAngle(body.shape.wrapped), neutral.normal.toDir()
    for face in faces:
        draft.Add(face.wrapped, pull, math.radians(degrees), gp_Pln(neutral.origin.toPnt(), pull))
    draft.Build()
    labels = [(cq.Shape.cast(draft.ModifiedShape(face.wrapped)), names) for face, names in body.names.items()]
    return Body(cq.Shape.cast(draft.Shape()), labels)


def revolved(profile: Body, frame: Frame, axis: Frame, degrees: float) -> Body:
    placed = placed_on(profile, frame)
    about = gp_Ax1(axis.origin.toPnt(), (axis.normal if degrees > 0 else -axis.normal).toDir())
    turn = BRepSweep_Revol(placed.shape.wrapped, about, math.radians(abs(degrees)))
    solid, labels = cq.Shape.cast(turn.Shape()), side_labels(placed, lambda edge: [turn.Shape(edge)])
    if abs(degrees) < 360:
        return Body(solid, labels + cap_labels(turn))
    # A full turn rebuilds the flat faces, so that only their edges lead back to the profile.
    for face in set(solid.Faces()) - {face for face, _ in labels}:
        labels += [(face, n) for edge, n in placed.names.items() if distance_to(face, edge.positionAt(0.5)) < 1e-6]
    return Body(solid, labels)


def turned(stations: list[Station]) -> Body:
    outline = [
        Segment(cq.Edge.makeLine(cq.Vector(*start[:2]), cq.Vector(*end[:2])), [Name("", end[2])])
        for start, end in zip(stations[-1:] + stations[:-1], stations, strict=True)
        if math.dist(start[:2], end[:2]) > 1e-6
    ]
    return revolved(filled(outline), frame_through(cq.Vector(), -AXES["Y"]), axis_frame(cq.Vector(), AXES["Z"]), 360)


def hollowed_by(skins: list[Body]) -> Body:
    return combined(skins[0], skins[1:], "cut") if len(skins) > 1 else skins[0]


def section_wires(profile: Body, frame: Frame) -> list[cq.Wire]:
    """Holes are in order of place, so that those of two sections pair up."""
    (face,) = profile.shape.Faces()
    holes = sorted(
        face.innerWires(), key=lambda wire: (round(wire.Center().dot(frame.u), 4), wire.Center().dot(frame.v))
    )
    return [face.outerWire(), *holes]


def lofted(sections: list[tuple[Body | None, Frame]], ruled: bool) -> Body:
    """A section without a profile is its frame's origin."""
    placed = [(profile and placed_on(profile, frame), frame) for profile, frame in sections]
    first = next(profile for profile, _ in placed if profile)
    skins = []
    for at in range(len(first.shape.Wires())):
        loft = BRepOffsetAPI_ThruSections(True, ruled, 1e-6)
        loft.SetMutableInput(False)
        for profile, frame in placed:
            if profile:
                loft.AddWire(section_wires(profile, frame)[at].wrapped)
            else:
                loft.AddVertex(cq.Vertex.makeVertex(*frame.origin.toTuple()).wrapped)
        loft.Build()
        labels = cap_labels(loft) + side_labels(first, loft.Generated)
        skins.append(Body(right_way_out(loft.Shape()), labels, Name("", "side", "loft")))
    return hollowed_by(skins)


def half_space(plane: Frame, reach: float, name: Name) -> Body:
    square = [cq.Vector(reach * u, reach * v) for u, v in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    return prism_of(filled([Segment(edge, []) for edge in lines_round(square)]), plane, reach).renamed(lambda _: name)
