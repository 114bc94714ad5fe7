"""Features of shafts and bores. Places along the axis are world coordinates."""

from __future__ import annotations

import math
from typing import Literal
from typing import NamedTuple

import cadquery as cq

from .arithmetic import tan
from .body import Body
from .body import Name
from .body import combined
from .body import compound_of
from .body import right_way_out
from .outlines import Fields
from .outlines import Segment
from .profiles import filled
from .selecting import axis_from
from .selecting import neighbours_of
from .selecting import selected
from .solids import Station
from .solids import prism_of
from .solids import turned
from .space import AXES
from .space import SAME_LENGTH
from .space import Frame
from .space import Numbers
from .space import extent_along
from .space import is_parallel
from .state import model
from .surfaces import axis_of
from .surfaces import corner_at
from .surfaces import is_coaxial
from .surfaces import is_hollow
from .surfaces import radius_of
from .sweeps import helix_edge
from .tooling import Target
from .tooling import cut_with_copies
from .tooling import named_as
from .tooling import with_roles

# DIN 6885: the largest shaft, the key's width, and the depths in shaft and hub. Trammel fills this in.
KEY_SIZES: list[tuple[float, float, float, float]] = []


class RoundFace(NamedTuple):
    axis: Frame
    radius: float
    is_bore: bool


def round_face_of(faces: list[cq.Face]) -> RoundFace:
    axis = axis_of(faces[0])
    if not axis or not all(face.geomType() == "CYLINDER" and is_coaxial(axis, axis_of(face)) for face in faces):
        raise ValueError("The faces are not one cylinder")
    return RoundFace(axis, radius_of(faces[0]), is_hollow(faces[0]))


@cut_with_copies
def groove_step(
    _: Target, on: str, at: float, width: float, expect: float | None = None, depth: float = 0, diameter: float = 0
) -> list[Body]:
    axis, radius, is_bore = round_face_of(selected(on, expect=expect))
    floor, mouth = diameter / 2 or radius + (depth if is_bore else -depth), radius * (0.99 if is_bore else 1)
    low, high = at - width / 2, at + width / 2
    tool = turned([(mouth, low, "start"), (floor, low, "wall"), (floor, high, "bottom"), (mouth, high, "wall")])
    return [tool.moved(axis.location())]


def key_outline(low: float, high: float, half: float, round_low: bool, round_high: bool) -> list[Segment]:
    start, end = low + half * round_low, high - half * round_high
    outline = []
    for near, far, v, is_round, wall, cap in (
        (start, end, -half, round_high, "0", "high"),
        (end, start, half, round_low, "1", "low"),
    ):
        a, b, c = cq.Vector(near, v), cq.Vector(far, v), cq.Vector(far, -v)
        across = cq.Edge.makeTangentArc(b, b - a, c) if is_round else cq.Edge.makeLine(b, c)
        outline += [Segment(cq.Edge.makeLine(a, b), [Name("", "wall", wall)]), Segment(across, [Name("", "end", cap)])]
    return outline


@cut_with_copies
def keyway_step(
    _: Target,
    on: str,
    expect: float | None = None,
    from_: float | None = None,
    to: float | None = None,
    side: str | Numbers | None = None,
    width: float = 0,
    depth: float = 0,
    ends: Literal["round", "square"] | None = None,
) -> list[Body]:
    faces = selected(on, expect=expect)
    axis, radius, is_bore = round_face_of(faces)
    if not (width and depth):
        _largest, key, in_shaft, in_hub = next(row for row in KEY_SIZES if 2 * radius <= row[0] + 1e-6)
        width, depth = width or key, depth or (in_hub if is_bore else in_shaft)
    towards = axis_from(side or ("X" if is_parallel(axis.normal, AXES["Z"], math.sin(0.1)) else "Z")).normal
    outwards = axis.normal.cross(towards).cross(axis.normal).normalized()
    # With no end given it runs out, through any chamfer.
    beside = neighbours_of(model.bodies[model.subject[0]], {faces[0]})
    first, last = extent_along(compound_of(faces + [f for f in beside if f.geomType() in ("CONE", "TORUS")]), axis)
    low, high = sorted((first if from_ is None else from_, last if to is None else to))
    rounded = ends == "round" if ends else not is_bore
    outline = key_outline(
        low, high, width / 2, rounded and low > first + SAME_LENGTH, rounded and high < last - SAME_LENGTH
    )
    start, floor = (0, radius + depth) if is_bore else (radius * 1.001, radius - depth)
    frame = Frame(axis.origin, axis.normal, outwards.cross(axis.normal), outwards).raised(start)
    return [with_roles(prism_of(filled(outline), frame, floor - start), bottom="start", top="bottom")]


def screwed(section: list[Station], pitch: float, hand: int, start: float, end: float) -> Body:
    """A section carried along a helix, in half turns that end off the axes, and cut square at two heights."""
    halves = range(math.floor(2 * start / pitch) - 4, math.ceil(2 * end / pitch) + 4)
    rails = [[helix_edge(r, pitch, hand, n / 2 + 0.048, n / 2 + 0.548, z) for r, z, _ in section] for n in halves]
    roles = {
        cq.Face.makeRuledSurface(edges[at - 1], edges[at]): section[at - 1][2] for edges in rails for at in range(4)
    }
    for points in ([edge.startPoint() for edge in rails[0]], [edge.endPoint() for edge in rails[-1]]):
        roles[cq.Face.makeFromWires(cq.Wire.makePolygon(points, close=True))] = "end"
    coil = right_way_out(cq.Solid.makeSolid(cq.Shell.makeShell(roles)).wrapped)
    centres = [(face.Center(), role) for face, role in roles.items()]
    labels = []
    for face in coil.Faces():
        centre = face.Center()
        labels.append((face, [Name("", min(((at - centre).Length, role) for at, role in centres)[1])]))
    reach = 2 * max(radius for radius, _, _ in section)
    slab = cq.Solid.makeBox(2 * reach, 2 * reach, end - start, (-reach, -reach, start))
    return combined(Body(coil, labels), [Body(slab, [], Name("", "end"))], "intersect")


def run_out(body: Body, faces: list[cq.Face], axis: Frame, end: float, pitch: float) -> float:
    """How far past an end of the face the groove runs: out through a chamfer, and not at all into a shoulder."""
    beyond = 0.0
    for edge, sides in body.sides.items():
        if set(sides) & set(faces) and abs(axis.height_of(edge.positionAt(0.5)) - end) < SAME_LENGTH:
            if corner_at(body, edge) < 0:
                return 0
            other = sides[1] if sides[0] in faces else sides[0]
            low, high = extent_along(other, axis)
            beyond = max(beyond, (min(high - low, 2 * pitch) if axis_of(other) else 0) + pitch / 37)
    return beyond


def thread_groove(body: Body, faces: list[cq.Face], screw: Fields, hand: int, ends: list[float | None]) -> Body:
    """The groove of the basic 60 degree profile. A bore's lies half a pitch on, so that a screw and its nut mesh."""
    (axis, radius, is_bore), pitch = round_face_of(faces), screw["pitch"]
    first, last = extent_along(compound_of(faces), axis)
    low, high = sorted(usual if given is None else given for given, usual in zip(ends, (first, last), strict=True))
    start = low if low > first + SAME_LENGTH else first - run_out(body, faces, axis, first, pitch)
    end = high if high < last - SAME_LENGTH else last + run_out(body, faces, axis, last, pitch)
    floor = screw["diameter"] / 2 - (0 if is_bore else 5 * math.sqrt(3) / 16 * pitch)
    mouth, middle, narrow = (
        (radius - pitch / 25, pitch / 2, pitch / 16) if is_bore else (radius + pitch / 25, 0, pitch / 8)
    )
    wide = narrow + abs(mouth - floor) * tan(30)
    section = [(floor, -narrow, "root"), (floor, narrow, "flank"), (mouth, wide, "start"), (mouth, -wide, "flank")]
    return screwed([(r, z + middle, role) for r, z, role in section], pitch, hand, start, end).moved(axis.location())


def thread_step(
    name: str,
    /,
    body: str,
    on: str,
    standard: Fields,
    expect: float | None = None,
    from_: float | None = None,
    to: float | None = None,
    hand: Literal["right", "left"] = "right",
    modelled: bool = False,
) -> None:
    """Unless it is modelled, a thread only names its faces."""
    path, own = model.begin(name, body), model.bodies[model.subject[0]]
    faces = selected(on, expect=expect)
    if not modelled:
        model.put(model.subject[0], Body(own.shape, [*own.names.items(), *((f, [Name(path, "face")]) for f in faces)]))
        return
    grooves, way = [], 1 if hand == "right" else -1
    while faces:
        coaxial = [face for face in faces if face == faces[0] or is_coaxial(axis_of(face), axis_of(faces[0]))]
        groove = thread_groove(own, coaxial, standard, way, [from_, to])  # optional: modelled
        grooves.append(named_as(groove, path))
        faces = [face for face in faces if face not in coaxial]
    model.put(model.subject[0], combined(own, grooves, "cut"))
