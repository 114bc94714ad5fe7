"""CadQuery's primitives as steps, each standing on the origin of a location."""

import math
from collections.abc import Iterable

from trammel.errors import Refusal

from cadquery._steps.combining import combined
from cadquery._steps.record import Body
from cadquery._steps.record import Recipe
from cadquery._steps.record import direction_argument
from cadquery._steps.sweeping import extrusions
from cadquery._steps.sweeping import revolutions
from cadquery.occ_impl.curves import UP
from cadquery.occ_impl.curves import Edge
from cadquery.occ_impl.curves import Wire
from cadquery.occ_impl.geom import Location
from cadquery.occ_impl.geom import X
from cadquery.occ_impl.geom import Z
from cadquery.occ_impl.matrix import AXES
from cadquery.occ_impl.matrix import ORIGIN
from cadquery.occ_impl.vector import Vector
from cadquery.occ_impl.vector import VectorLike


def _require_sizes(what: str, *sizes: float) -> None:
    if min(sizes) < 1e-7:
        raise Refusal("bad_value", f"A size of the {what} is {min(sizes):g}", "Give sizes above zero.")


def _pushed(outline: Wire, by: Vector, place: Location) -> Recipe:
    return extrusions([outline.moved(place)._face()._number], place.matrix.turn(by))[0]


def _turned(outline: Wire, degrees: float, place: Location) -> Recipe:
    _, _, axis, origin = place.matrix.columns()
    return revolutions([outline.moved(place)._face()._number], origin, origin + axis, degrees)[0]


def _polygon(corners: Iterable[VectorLike]) -> Wire:
    return Wire.makePolygon(corners, close=True)


def box(place: Location, length: float, width: float, height: float) -> Recipe:
    _require_sizes("box", length, width, height)
    *axes, near = place.matrix.columns()
    if all(isinstance(direction_argument(axis), str) for axis in axes):
        far = Vector(length, width, height).transform(place.matrix)
        return Recipe(
            "box", {"min": Vector(map(min, near, far)), "max": Vector(map(max, near, far))}, axes == list(AXES)
        )
    return _pushed(_polygon([(0, 0), (length, 0), (length, width), (0, width)]), Z * height, place)


def cone(place: Location, bottom: float, top: float, height: float, degrees: float = 360) -> Recipe:
    _require_sizes("cone or cylinder", height, max(bottom, top))
    x, _, axis, origin = place.matrix.columns()
    if degrees < 360:
        return _turned(_polygon([ORIGIN, (bottom, 0, 0), (top, 0, height), (0, 0, height)]), degrees, place)
    standing = {"diameter": 2 * bottom, "height": height, "at": origin, "axis": direction_argument(axis)}
    if bottom != top:
        return Recipe("cone", standing | {"top_diameter": 2 * top})
    # Selectors meet the seam, so it must lie where CadQuery has it.
    if x == X and axis == Z:
        return Recipe("cylinder", standing)
    return _pushed(Wire.makeCircle(bottom, ORIGIN, UP), Z * height, place)


def sphere(place: Location, radius: float, low: float, high: float, degrees: float) -> Recipe:
    """Between two latitudes, where it is cut flat."""
    _require_sizes("sphere", radius)
    if not -90 <= low < high <= 90:
        raise Refusal("bad_value", f"The sphere runs from {low:g}° to {high:g}°", "Give latitudes from -90 up to 90.")
    if high - low == 180 and degrees >= 360:
        return Recipe("sphere", {"diameter": 2 * radius, "at": place.matrix.columns()[3]})
    angles = map(math.radians, (low, (low + high) / 2, high))
    start, middle, end = (Vector(math.cos(angle), 0, math.sin(angle)) * radius for angle in angles)
    flats = Wire.makePolygon([end, Z * end.z, Z * start.z, start])
    return _turned(Wire.assembleEdges([Edge.makeThreePointArc(start, middle, end), *flats]), degrees, place)


def torus(place: Location, radius: float, tube: float) -> Recipe:
    _, _, axis, origin = place.matrix.columns()
    return Recipe(
        "torus", {"diameter": 2 * radius, "tube_diameter": 2 * tube, "at": origin, "axis": direction_argument(axis)}
    )


def wedge(
    place: Location, dx: float, dy: float, dz: float, xmin: float, zmin: float, xmax: float, zmax: float
) -> Body | Recipe:
    """What its outlines along Z and along X have in common."""
    _require_sizes("wedge", dx, dy, dz)
    if xmax < xmin or zmax < zmin:
        raise Refusal("bad_value", "The wedge's top has a negative size", "Give each max no less than its min.")
    x0, x1, z0, z1 = min(0, xmin), max(dx, xmax), min(0, zmin), max(dz, zmax)
    plan = _pushed(_polygon([(0, 0, z0), (dx, 0, z0), (xmax, dy, z0), (xmin, dy, z0)]), Z * (z1 - z0), place)
    side = _pushed(_polygon([(x0, 0, 0), (x0, 0, dz), (x0, dy, zmax), (x0, dy, zmin)]), X * (x1 - x0), place)
    if (zmin, zmax) == (0, dz):
        return plan
    return side if (xmin, xmax) == (0, dx) else combined([plan], [side], "intersect")[0]
