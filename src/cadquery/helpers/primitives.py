"""The steps that make a solid."""

from __future__ import annotations

import cadquery as cq

from .body import Body
from .body import Name
from .body import combined
from .outlines import Fields
from .profiles import profile_of
from .selecting import axis_from
from .selecting import plane_from
from .solids import extruded
from .solids import half_space
from .solids import lofted
from .solids import revolved
from .solids import turned
from .space import AXES
from .space import SAME_LENGTH
from .space import Frame
from .space import Numbers
from .space import axis_frame
from .space import extent_along
from .space import is_parallel
from .space import positive_way
from .space import reach_past
from .space import shift_by
from .tooling import Target
from .tooling import cut_with_copies
from .tooling import plane_for
from .tooling import through_first_wall
from .tooling import up_to_material
from .tooling import with_copies
from .tooling import with_roles


def standing_at(at: Numbers, axis: str | Numbers) -> cq.Location:
    return axis_frame(cq.Vector(*at), axis_from(axis).normal).location()


def with_ends(solid: cq.Solid) -> Body:
    """For a solid that stands on the XY plane."""
    ends = [face for face in solid.Faces() if face.geomType() == "PLANE"]
    return Body(
        solid, [(end, [Name("", "top" if end.normalAt().z > 0 else "bottom")]) for end in ends], Name("", "side")
    )


@with_copies
def box_step(
    _: Target, size: Numbers = (), at: Numbers = (0, 0, 0), min: Numbers = (), max: Numbers = ()
) -> list[Body]:
    low = cq.Vector(*at) - cq.Vector(size[0] / 2, size[1] / 2) if size else cq.Vector(*min)
    solid = cq.Solid.makeBox(*(cq.Vector(*size) if size else cq.Vector(*max) - low).toTuple(), low)
    sides = {"<X": "left", ">X": "right", "<Y": "front", ">Y": "back"}
    labels = [(solid.faces(way), [Name("", role), Name("", "side", role)]) for way, role in sides.items()]
    return [Body(solid, [*labels, (solid.faces("<Z"), [Name("", "bottom")])], Name("", "top"))]


@with_copies
def cylinder_step(
    _: Target, diameter: float, height: float, at: Numbers = (0, 0, 0), axis: str | Numbers = "Z"
) -> list[Body]:
    return [with_ends(cq.Solid.makeCylinder(diameter / 2, height)).moved(standing_at(at, axis))]


@with_copies
def cone_step(
    _: Target,
    diameter: float,
    height: float,
    top_diameter: float = 0,
    at: Numbers = (0, 0, 0),
    axis: str | Numbers = "Z",
) -> list[Body]:
    solid = turned([(0, 0, ""), (diameter / 2, 0, "bottom"), (top_diameter / 2, height, "side"), (0, height, "top")])
    return [solid.moved(standing_at(at, axis))]


@with_copies
def tube_step(
    _: Target,
    diameter: float,
    height: float,
    inner_diameter: float = 0,
    wall: float = 0,
    at: Numbers = (0, 0, 0),
    axis: str | Numbers = "Z",
) -> list[Body]:
    inner, outer = inner_diameter / 2 or diameter / 2 - wall, diameter / 2
    if not 0 < inner < outer:
        raise ValueError("The bore does not fit the tube")
    solid = turned([(inner, 0, "bore"), (outer, 0, "bottom"), (outer, height, "side"), (inner, height, "top")])
    return [solid.moved(standing_at(at, axis))]


@with_copies
def sphere_step(_: Target, diameter: float, at: Numbers = (0, 0, 0)) -> list[Body]:
    return [Body(cq.Solid.makeSphere(diameter / 2, angleDegrees1=-90), [], Name("", "side")).moved(shift_by(at))]


@with_copies
def torus_step(
    _: Target, diameter: float, tube_diameter: float, at: Numbers = (0, 0, 0), axis: str | Numbers = "Z"
) -> list[Body]:
    return [
        Body(cq.Solid.makeTorus(diameter / 2, tube_diameter / 2), [], Name("", "side")).moved(standing_at(at, axis))
    ]


def up_to_plane(profile: Body, frame: Frame, end: Frame, taper: float) -> Body:
    slope = end.normal.dot(frame.normal)
    low, high = extent_along(profile.shape.moved(frame.location()), end)
    distance = max(abs(low), abs(high)) / abs(slope) * (-1 if low * slope > 0 else 1)
    if abs(slope) > 1 - 1e-12:
        return extruded(profile, frame, distance, taper)
    longer = extruded(profile, frame, distance * 1.01, taper)
    beyond = half_space(end.flipped() if low > 0 else end, reach_past(longer.shape, end.origin), Name("", "top"))
    return combined(longer, [beyond], "cut")


def extruded_until(
    target: Target, profile: Body, frame: Frame, until: str, taper: float, inwards: bool, symmetric: bool
) -> Body:
    if until not in ("through", "next"):
        return up_to_plane(profile, frame, plane_from(until), taper)
    body = target.body()
    behind, ahead = extent_along(body.shape, frame)
    if symmetric:
        return extruded(profile, frame.raised(behind), ahead - behind)
    if inwards or ahead < SAME_LENGTH:
        frame, ahead = frame.flipped(), -behind
    if until == "through":
        return extruded(profile, frame, ahead, taper)
    trim = through_first_wall if target.mode == "cut" else up_to_material
    return trim(extruded(profile, frame, ahead + 1, taper), body, frame)


@with_copies
def extrude_step(
    target: Target,
    profile: list[Fields],
    plane: str | None = None,
    on: str | None = None,
    offset: float = 0,
    expect: float | None = None,
    distance: float = 0,
    symmetric: bool = False,
    from_: float | None = None,
    to: float | None = None,
    until: str | None = None,
    taper: float = 0,
) -> list[Body]:
    frame, area = plane_for(plane, on, offset, expect), profile_of(profile)
    if until:
        inwards = target.mode == "cut" and bool(on)
        return [extruded_until(target, area, frame, until, taper, inwards, symmetric)]  # optional: until
    if to is not None:
        # World coordinates where the plane is square to an axis, and otherwise distances from the plane.
        axis = positive_way(frame.normal)
        square = max(axis.toTuple()) > 1 - 1e-12
        start, end = (0 if x is None else frame.height_of(axis * x) if square else x for x in (from_, to))
        frame, distance = frame.raised(start), end - start
    if symmetric and taper:
        back = with_roles(extruded(area, frame, -distance / 2, taper), top="bottom")
        return [combined(extruded(area, frame, distance / 2, taper), [back], "add")]
    return [extruded(area, frame.raised(-distance / 2) if symmetric else frame, distance, taper)]


@cut_with_copies
def pocket_step(
    target: Target,
    on: str,
    profile: list[Fields],
    expect: float | None = None,
    depth: float = 0,
    until: str | None = None,
    taper: float = 0,
) -> list[Body]:
    frame, area = plane_from(on, expect), profile_of(profile)
    if until:
        tool = extruded_until(target, area, frame, until, taper, True, False)  # optional: until
    else:
        tool = extruded(area, frame, -depth, taper)
    return [with_roles(tool, bottom="start", top="bottom", side="wall")]


@with_copies
def revolve_step(
    _: Target,
    profile: list[Fields],
    plane: str | None = None,
    on: str | None = None,
    offset: float = 0,
    expect: float | None = None,
    axis: str | Numbers = "Z",
    angle: float = 360,
) -> list[Body]:
    about = axis_from(axis)
    usual = "XZ" if is_parallel(about.normal, AXES["Z"]) else "XY"
    return [revolved(profile_of(profile), plane_for(plane or usual, on, offset, expect), about, angle)]


@with_copies
def loft_step(_: Target, sections: list[Fields], ruled: bool = False) -> list[Body]:
    placed: list[tuple[Body | None, Frame]] = []
    for section in sections:
        frame = plane_for(section.get("plane"), section.get("on"), section.get("offset", 0))
        if "point" in section:
            placed.append((None, frame._replace(origin=frame.at(*section["point"]))))
        else:
            placed.append((profile_of(section["profile"]), frame))
    return [lofted(placed, ruled or len(sections) == 2)]
