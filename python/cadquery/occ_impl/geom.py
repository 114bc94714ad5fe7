"""Planes and locations."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import reduce
from numbers import Real
from typing import Any

from cadquery._kernel import leave_out
from cadquery._kernel import uncovered
from cadquery.occ_impl.matrix import AXES
from cadquery.occ_impl.matrix import ORIGIN
from cadquery.occ_impl.matrix import Matrix
from cadquery.occ_impl.matrix import frame
from cadquery.occ_impl.matrix import rotation
from cadquery.occ_impl.matrix import translation
from cadquery.occ_impl.vector import BoundBox
from cadquery.occ_impl.vector import Triple
from cadquery.occ_impl.vector import Vector
from cadquery.occ_impl.vector import VectorLike
from cadquery.occ_impl.vector import default_x

__all__ = ["BoundBox", "Location", "Matrix", "Plane", "Vector"]

X, Y, Z = AXES
# Each one's X and normal.
NAMED_PLANES = {
    "XY": (X, Z),
    "YZ": (Y, X),
    "ZX": (Z, Y),
    "XZ": (X, -Y),
    "YX": (Y, -Z),
    "ZY": (Z, -X),
    "front": (X, Z),
    "back": (-X, -Z),
    "left": (Z, -X),
    "right": (-Z, X),
    "top": (X, Y),
    "bottom": (X, -Y),
}


class Plane:
    def __init__(
        self, origin: VectorLike | Location, xDir: VectorLike | None = None, normal: VectorLike = (0, 0, 1)
    ) -> None:
        if isinstance(origin, Location):
            xDir, _, normal, origin = origin.matrix.columns()
        self.zDir = Vector(normal).normalized()
        self.xDir = default_x(self.zDir) if xDir is None else Vector(xDir).normalized()
        self.yDir = self.zDir.cross(self.xDir).normalized()
        self.origin = Vector(origin)

    @classmethod
    def named(cls, stdName: str, origin: VectorLike = ORIGIN) -> Plane:
        if stdName not in NAMED_PLANES:
            raise ValueError(f"There is no plane {stdName!r}: the names are {', '.join(NAMED_PLANES)}")
        return Plane(origin, *NAMED_PLANES[stdName])

    @property
    def origin(self) -> Vector:
        return self._origin

    @origin.setter
    def origin(self, value: VectorLike) -> None:
        self._origin = Vector(value)
        self.rG = frame(self._origin, self.xDir, self.zDir)
        self.fG = self.rG.inverse()

    @property
    def location(self) -> Location:
        return Location(self)

    def setOrigin2d(self, x: float, y: float) -> None:
        self.origin = self.toWorldCoords((x, y))

    def toWorldCoords(self, tuplePoint: VectorLike) -> Vector:
        return Vector(tuplePoint).transform(self.rG)

    def toLocalCoords(self, obj: Any) -> Any:
        return obj.transform(self.fG) if isinstance(obj, Vector) else obj.transformShape(self.fG)

    def rotated(self, rotate: VectorLike = ORIGIN) -> Plane:
        turn = reduce(Matrix.__matmul__, map(rotation, (self.xDir, self.yDir, self.zDir), Vector(rotate)))
        return Plane(self.origin, turn.turn(self.xDir), turn.turn(self.zDir))

    def mirrorInPlane(self, listOfShapes: list[Any], axis: str = "X") -> list[Any]:
        half_turn = rotation({"X": self.xDir, "Y": self.yDir}[axis], 180, self.origin)
        return [shape.transformShape(half_turn) for shape in listOfShapes]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Plane) and self.rG.columns() == other.rG.columns()

    def __repr__(self) -> str:
        return f"Plane(origin={self.origin.toTuple()}, xDir={self.xDir.toTuple()}, normal={self.zDir.toTuple()})"


def _constructor(name: str) -> Callable[..., Plane]:
    x, normal = NAMED_PLANES[name]
    return lambda origin=ORIGIN, xDir=x: Plane(origin, xDir, normal)


for _name in NAMED_PLANES:
    setattr(Plane, _name, staticmethod(_constructor(_name)))


def _by_numbers(x: float = 0, y: float = 0, z: float = 0, rx: float = 0, ry: float = 0, rz: float = 0) -> Matrix:
    return translation((x, y, z)) @ rotation(Z, rz) @ rotation(Y, ry) @ rotation(X, rx)


def _by_vectors(
    t: Any, ax: VectorLike | None = None, angle: float | None = None, angles: Any = None, v: VectorLike | None = None
) -> Matrix:
    if isinstance(t, Matrix):
        return t
    if isinstance(t, Plane):
        return frame(next(each for each in (v, ax, t.origin) if each is not None), t.xDir, t.zDir)
    if ax is not None and angle is not None:
        return translation(t) @ rotation(ax, angle)
    return _by_numbers(*Vector(t), *next(each for each in (angles, ax, ()) if each is not None))


class Location:
    def __init__(self, *words: Any, **settings: Any) -> None:
        by_numbers = isinstance(words[0], Real) if words else "t" not in settings
        self.matrix: Matrix = _by_numbers(*words, **settings) if by_numbers else _by_vectors(*words, **settings)

    @property
    def inverse(self) -> Location:
        return Location(self.matrix.inverse())

    @property
    def plane(self) -> Plane:
        return Plane(self)

    def __mul__(self, other: Location) -> Location:
        return Location(self.matrix @ other.matrix)

    def __pow__(self, exponent: int) -> Location:
        return reduce(Location.__mul__, [self if exponent > 0 else self.inverse] * abs(exponent), Location())

    def toTuple(self) -> tuple[Triple, Triple]:
        """The shift, and the turns about X, Y and Z in that order."""
        x, y, z, origin = self.matrix.columns()
        level = math.hypot(x.x, x.y)
        about_x, about_z = (math.atan2(y.z, z.z), math.atan2(x.y, x.x)) if level > 1e-14 else (math.atan2(-z.y, y.y), 0)
        return origin.toTuple(), Vector(map(math.degrees, (about_x, math.atan2(-x.z, level), about_z))).toTuple()


for _owner in (Vector, Matrix, Location):
    setattr(_owner, "wrapped", property(uncovered("wrapped, which is an object of OCP's,")))  # noqa: B010
leave_out(Vector, "toDir toPnt")
leave_out(Plane, "toPln")


def standing(point: VectorLike, direction: VectorLike) -> Location:
    """The frame of a primitive that is given a point and a direction."""
    return Location(frame(point, default_x(direction), direction))
