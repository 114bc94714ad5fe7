"""Points, directions and bounding boxes."""

from __future__ import annotations

import math
from collections.abc import Iterable
from collections.abc import Iterator
from typing import Any

Triple = tuple[float, float, float]
VectorLike = Iterable[float]


class Vector:
    def __init__(self, *parts: Any) -> None:
        values = [float(each) for each in (parts[0] if len(parts) == 1 else parts or (0, 0))]
        if len(values) not in (2, 3):
            raise TypeError(f"A Vector has two or three numbers, not {len(values)}")
        self.x, self.y, self.z = [*values, 0.0][:3]

    @property
    def Length(self) -> float:
        return math.hypot(self.x, self.y, self.z)

    def toTuple(self) -> Triple:
        return (self.x, self.y, self.z)

    def Center(self) -> Vector:
        return self

    def add(self, v: Vector) -> Vector:
        return Vector(self.x + v.x, self.y + v.y, self.z + v.z)

    def sub(self, v: Vector) -> Vector:
        return Vector(self.x - v.x, self.y - v.y, self.z - v.z)

    def multiply(self, scale: float) -> Vector:
        return Vector(self.x * scale, self.y * scale, self.z * scale)

    def dot(self, v: Vector) -> float:
        return self.x * v.x + self.y * v.y + self.z * v.z

    def cross(self, v: Vector) -> Vector:
        return Vector(self.y * v.z - self.z * v.y, self.z * v.x - self.x * v.z, self.x * v.y - self.y * v.x)

    def normalized(self) -> Vector:
        length = self.Length
        if length == 0:
            raise ValueError("A vector of no length has no direction")
        return Vector(self.x / length, self.y / length, self.z / length)

    def getAngle(self, v: Vector) -> float:
        first, second = self.normalized(), v.normalized()
        return math.atan2(first.cross(second).Length, first.dot(second))

    def getSignedAngle(self, v: Vector) -> float:
        """Positive clockwise, seen from +Z."""
        return -self.getAngle(v) if self.cross(v).z > 0 else self.getAngle(v)

    def projectToLine(self, line: Vector) -> Vector:
        return line * (self.dot(line) / line.dot(line))

    def projectToPlane(self, plane: Any) -> Vector:
        return self - (self - plane.origin).projectToLine(plane.zDir)

    def transform(self, T: Any) -> Vector:
        return Vector(a * self.x + b * self.y + c * self.z + shift for a, b, c, shift in T.rows)

    __add__ = add
    __sub__ = sub
    __mul__ = multiply
    __rmul__ = multiply

    def __truediv__(self, by: float) -> Vector:
        return self * (1 / by)

    def __neg__(self) -> Vector:
        return self * -1

    def __abs__(self) -> float:
        return self.Length

    def __iter__(self) -> Iterator[float]:
        return iter(self.toTuple())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Vector) and (self - other).Length <= 1e-5

    def __repr__(self) -> str:
        return f"Vector: {self.toTuple()}"


def xyz(vector: VectorLike) -> list[float]:
    return list(Vector(vector))


def polar(radius: float, degrees: float) -> Vector:
    return Vector(radius * math.cos(math.radians(degrees)), radius * math.sin(math.radians(degrees)))


def default_x(normal: VectorLike) -> Vector:
    """The X direction that OpenCASCADE gives a frame of which only Z is known: it has none of Z's smallest part."""
    x, y, z = Vector(normal).normalized()
    if abs(y) <= min(abs(x), abs(z)):
        across = Vector(z, 0, -x) * (-1 if abs(x) > abs(z) else 1)
    elif abs(x) <= min(abs(y), abs(z)):
        across = Vector(0, z, -y) * (-1 if abs(y) > abs(z) else 1)
    else:
        across = Vector(y, -x, 0) * (-1 if abs(x) > abs(y) else 1)
    return across.normalized()


class BoundBox:
    def __init__(self, low: VectorLike, high: VectorLike) -> None:
        self._low, self._high = Vector(low), Vector(high)
        self.xmin, self.ymin, self.zmin = self._low
        self.xmax, self.ymax, self.zmax = self._high
        self.xlen, self.ylen, self.zlen = self._high - self._low
        self.center = (self._low + self._high) / 2
        self.DiagonalLength = (self._high - self._low).Length

    def _joined(self, other: BoundBox) -> BoundBox:
        return BoundBox(map(min, self._low, other._low), map(max, self._high, other._high))

    def add(self, obj: BoundBox | VectorLike, tol: float | None = None) -> BoundBox:
        other = obj if isinstance(obj, BoundBox) else BoundBox(obj, obj)
        return self._joined(other).enlarge(0.01 if tol is None else tol)

    def enlarge(self, tol: float) -> BoundBox:
        gap = Vector(1, 1, 1) * abs(tol)
        return BoundBox(self._low - gap, self._high + gap)

    def isInside(self, b2: BoundBox) -> bool:
        """Whether the other lies inside this one."""
        return min(*(b2._low - self._low), *(self._high - b2._high)) > 0
