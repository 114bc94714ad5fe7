"""The rules by which faces, edges and vertices are chosen. The kernel measures them."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Any

from trammel.errors import Refusal

from cadquery.occ_impl.order import like
from cadquery.occ_impl.vector import Vector
from cadquery.occ_impl.vector import VectorLike

Shapes = list[Any]
TOLERANCE = 1e-4


class Selector:
    def filter(self, objectList: Iterable[Any]) -> Shapes:
        return list(objectList)

    def __and__(self, other: Selector) -> Selector:
        return AndSelector(self, other)

    def __add__(self, other: Selector) -> Selector:
        return SumSelector(self, other)

    def __sub__(self, other: Selector) -> Selector:
        return SubtractSelector(self, other)

    def __neg__(self) -> Selector:
        return InverseSelector(self)


class NearestToPointSelector(Selector):
    def __init__(self, pnt: VectorLike) -> None:
        self.pnt = pnt

    def filter(self, objectList: Iterable[Any]) -> Shapes:
        return [min(objectList, key=lambda each: (each.Center() - Vector(self.pnt)).Length)]


class NearestToShapeSelector(Selector):
    def __init__(self, s: Any) -> None:
        self.shape = s

    def filter(self, objectList: Iterable[Any]) -> Shapes:
        return [min(objectList, key=self.shape.distance)]


class BoxSelector(Selector):
    def __init__(self, point0: VectorLike, point1: VectorLike, boundingbox: bool = False) -> None:
        self.p0, self.p1, self.test_boundingbox = Vector(point0), Vector(point1), boundingbox

    def _holds(self, point: Vector) -> bool:
        # Without the last digits, which would decide for a shape that lies on the box's side.
        return all(min(a, b) <= round(at, 10) < max(a, b) for at, a, b in zip(point, self.p0, self.p1, strict=True))

    def filter(self, objectList: Iterable[Any]) -> Shapes:
        if not self.test_boundingbox:
            return [each for each in objectList if self._holds(each.Center())]
        boxes = ((each, each.BoundingBox()) for each in objectList)
        return [each for each, box in boxes if self._holds(box._low) and self._holds(box._high)]


class BaseDirSelector(Selector):
    """Tests the normals of flat faces and the directions of straight edges, and passes nothing else."""

    def __init__(self, vector: VectorLike, tolerance: float = TOLERANCE) -> None:
        self.direction, self.tolerance = Vector(vector), tolerance

    def test(self, vec: Vector) -> bool:
        return True

    def filter(self, objectList: Iterable[Any]) -> Shapes:
        straight = (each for each in objectList if each.geomType() in ("PLANE", "LINE"))
        return [each for each in straight if self.test(each.normalAt() if each._kind == "Face" else each.tangentAt())]


class ParallelDirSelector(BaseDirSelector):
    def test(self, vec: Vector) -> bool:
        return self.direction.cross(vec).Length < self.tolerance


class DirectionSelector(BaseDirSelector):
    def test(self, vec: Vector) -> bool:
        return self.direction.getAngle(vec) < self.tolerance


class PerpendicularDirSelector(BaseDirSelector):
    def test(self, vec: Vector) -> bool:
        return abs(self.direction.getAngle(vec) - math.pi / 2) < self.tolerance


class TypeSelector(Selector):
    def __init__(self, typeString: str) -> None:
        self.typeString = typeString.upper()

    def filter(self, objectList: Iterable[Any]) -> Shapes:
        return [each for each in objectList if each.geomType() == self.typeString]


class _NthSelector(Selector):
    """Groups shapes whose keys are alike, and gives the nth group. A shape whose key is a ValueError is left out."""

    def __init__(self, n: int, directionMax: bool = True, tolerance: float = TOLERANCE) -> None:
        self.n, self.directionMax, self.tolerance = n, directionMax, tolerance

    def key(self, obj: Any) -> float:
        raise NotImplementedError

    def cluster(self, objectlist: Iterable[Any]) -> list[Shapes]:
        keyed = []
        for each in objectlist:
            try:
                keyed.append((self.key(each), each))
            except ValueError:
                continue
        groups: list[Shapes] = []
        lowest = -math.inf
        for key, each in sorted(keyed, key=lambda pair: pair[0]):
            if key - lowest > self.tolerance:
                groups.append([])
                lowest = key
            groups[-1].append(each)
        return groups

    def filter(self, objectList: Iterable[Any]) -> Shapes:
        groups = self.cluster(objectList)[:: 1 if self.directionMax else -1]
        if not groups:
            raise Refusal("selector_empty", "There is nothing to choose from", "Check the selectors before this one.")
        if not -len(groups) <= self.n < len(groups):
            raise IndexError(f"The selector asks for level {self.n}, and there are {len(groups)}")
        return groups[self.n]


class RadiusNthSelector(_NthSelector):
    def key(self, obj: Any) -> float:
        if obj._kind not in ("Edge", "Wire"):
            raise ValueError("Only a curve has a radius")
        return float(obj.radius())


class LengthNthSelector(_NthSelector):
    def key(self, obj: Any) -> float:
        if obj._kind not in ("Edge", "Wire"):
            raise ValueError("Only a curve has a length")
        return float(obj.Length())


class AreaNthSelector(_NthSelector):
    def key(self, obj: Any) -> float:
        if obj._kind not in ("Wire", "Face", "Shell", "Solid"):
            raise ValueError("It has no area")
        return float((obj._face() if obj._kind == "Wire" else obj).Area())


class CenterNthSelector(_NthSelector):
    def __init__(self, vector: VectorLike, n: int, directionMax: bool = True, tolerance: float = TOLERANCE) -> None:
        super().__init__(n, directionMax, tolerance)
        self.direction = Vector(vector)

    def key(self, obj: Any) -> float:
        return self.direction.dot(obj.Center())


class DirectionMinMaxSelector(CenterNthSelector):
    def __init__(self, vector: VectorLike, directionMax: bool = True, tolerance: float = TOLERANCE) -> None:
        super().__init__(vector, -1, directionMax, tolerance)


class DirectionNthSelector(CenterNthSelector):
    def filter(self, objectList: Iterable[Any]) -> Shapes:
        return super().filter(ParallelDirSelector(self.direction, self.tolerance).filter(objectList))


class BinarySelector(Selector):
    def __init__(self, left: Selector, right: Selector) -> None:
        self.left, self.right = left, right

    def filterResults(self, r_left: Shapes, r_right: Shapes) -> Shapes:
        raise NotImplementedError

    def filter(self, objectList: Iterable[Any]) -> Shapes:
        shapes = list(objectList)
        return self.filterResults(self.left.filter(shapes), self.right.filter(shapes))


class AndSelector(BinarySelector):
    def filterResults(self, r_left: Shapes, r_right: Shapes) -> Shapes:
        return list(filter(set(r_right).__contains__, r_left))


class SumSelector(BinarySelector):
    def filterResults(self, r_left: Shapes, r_right: Shapes) -> Shapes:
        return list(dict.fromkeys([*r_left, *r_right]))


class SubtractSelector(BinarySelector):
    def filterResults(self, r_left: Shapes, r_right: Shapes) -> Shapes:
        unwanted = set(r_right)
        return [each for each in r_left if each not in unwanted]


class InverseSelector(SubtractSelector):
    def __init__(self, selector: Selector) -> None:
        super().__init__(Selector(), selector)


class StringSyntaxSelector(Selector):
    def __init__(self, selectorString: str) -> None:
        # That module builds this one's classes.
        from cadquery._selector_text import parse

        self.selectorString, self.mySelector = selectorString, parse(selectorString)

    def filter(self, objectList: Iterable[Any]) -> Shapes:
        return self.mySelector.filter(objectList)


NearestToPoint = NearestToPointSelector
NearestToShape = NearestToShapeSelector
Parallel = ParallelDirSelector
Perpendicular = PerpendicularDirSelector


def chosen(shapes: Shapes, selector: str | Selector | None) -> Shapes:
    if not selector:
        return shapes
    rule = StringSyntaxSelector(selector) if isinstance(selector, str) else selector
    return like(shapes, rule.filter(list(shapes)))
