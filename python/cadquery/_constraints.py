"""An assembly's constraints, where they place one part after another.

CadQuery minimises their errors all at once, and leaves whatever they do not fix to chance. So that is refused here,
unless it makes no difference, as with a pin that is free to spin.
"""

from dataclasses import dataclass
from typing import Any

from cadquery._kernel import not_covered
from cadquery._steps.combining import extent
from cadquery.occ_impl.geom import Location
from cadquery.occ_impl.matrix import AXES
from cadquery.occ_impl.matrix import ORIGIN
from cadquery.occ_impl.matrix import Matrix
from cadquery.occ_impl.matrix import frame
from cadquery.occ_impl.matrix import rotation
from cadquery.occ_impl.matrix import translation
from cadquery.occ_impl.shape import Shape
from cadquery.occ_impl.vector import Vector
from cadquery.occ_impl.vector import default_x

HINT = "Give each part a Plane or Point constraint and two directions, or place it with loc=cq.Location(...)."
Places = dict[str, Matrix]


@dataclass(frozen=True)
class Tie:
    """Two parts' points, or their directions, are the same. Each is in its own part's frame."""

    ends: dict[str, Vector]
    is_point: bool

    def at(self, part: str, place: Matrix) -> Vector:
        return self.ends[part].transform(place) if self.is_point else place.turn(self.ends[part])


def _direction(shape: Any) -> Vector:
    if shape._kind not in ("Face", "Edge"):
        raise ValueError(f"A {shape._kind} has no direction to constrain")
    if shape._kind == "Face":
        return Vector(shape.normalAt())
    if shape._of_solid:
        not_covered("A constraint on the direction of a solid's edge", "Which way it runs is not defined: use a face.")
    return Vector(shape.normal() if shape.geomType() == "CIRCLE" else shape.tangentAt())


def ties(a: str, first: Shape, b: str, second: Shape, kind: str, param: float | None) -> list[Tie]:
    if a == b or param not in {"Point": (None, 0), "Axis": (None, 0, 180), "Plane": (None, 0, 180)}.get(kind, ()):
        not_covered(f"The constraint {kind}" + ("" if param is None else f" with param={param}"), HINT)
    point = [] if kind == "Axis" else [Tie({a: first.Center(), b: second.Center()}, is_point=True)]
    if kind == "Point":
        return point
    return [*point, Tie({a: _direction(first), b: _direction(second) * (1 if param == 0 else -1)}, is_point=False)]


def _place(part: str, own: list[Tie], places: Places, spin: float) -> Matrix | None:
    """From its ties to the parts that are placed, if they give a point and a direction."""
    known = [(tie, tie.at(other, places[other])) for tie in own for other in tie.ends if other in places]
    points = [(tie.ends[part], there) for tie, there in known if tie.is_point]
    if not points:
        return None
    ways = [(tie.ends[part], there) for tie, there in known if not tie.is_point]
    ways += [(here - points[0][0], there - points[0][1]) for here, there in points if here != points[0][0]]
    if not ways:
        return None
    here, there = ways[0]
    free = (default_x(here), rotation(there, spin).turn(default_x(there)))
    across = next((pair for pair in ways if pair[0].cross(here).Length > 1e-6), free)
    turn = frame(ORIGIN, across[1], there) @ frame(ORIGIN, across[0], here).inverse()
    return translation(points[0][1] - turn.turn(points[0][0])) @ turn


def _solved(all_ties: list[Tie], fixed: Places, spin: float) -> Places:
    places = dict(fixed)
    while waiting := dict.fromkeys(part for tie in all_ties for part in tie.ends if part not in places):
        tried = ((part, _place(part, [tie for tie in all_ties if part in tie.ends], places, spin)) for part in waiting)
        part, place = next((each for each in tried if each[1]), (next(iter(waiting)), None))
        if place is None:
            not_covered(f"A set of constraints that leaves {part} free to move", HINT)
        places[part] = place
    for tie in all_ties:
        first, second = (tie.at(part, places[part]) for part in tie.ends)
        if first != second:
            not_covered(f"A set of constraints that {' and '.join(tie.ends)} cannot meet one after the other", HINT)
    return places


def _stands(shape: Shape, place: Matrix) -> list[Vector]:
    """Its centre and its bounds, once placed."""
    back = place.inverse()
    spans = (extent(shape._bodies(), back.columns()[3], back.turn(axis)) for axis in AXES)
    return [shape.Center().transform(place), *map(Vector, spans)]


def solve(all_ties: list[Tie], fixed: dict[str, Location], shapes: dict[str, Shape]) -> dict[str, Location]:
    start = {part: place.matrix for part, place in fixed.items()}
    places, spun = (_solved(all_ties, start, spin) for spin in (0, 17))
    for part in places.keys() - start:
        if _stands(shapes[part], places[part]) != _stands(shapes[part], spun[part]):
            not_covered(f"A set of constraints that leaves {part} free to turn", HINT)
    return {part: Location(place) for part, place in places.items()}
