"""Affine transforms."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from cadquery.occ_impl.vector import Vector
from cadquery.occ_impl.vector import VectorLike

AXES = (Vector(1, 0, 0), Vector(0, 1, 0), Vector(0, 0, 1))
ORIGIN = (0.0, 0.0, 0.0)


class Matrix:
    def __init__(self, matrix: Sequence[Sequence[float]] | None = None) -> None:
        given = [
            [float(value) for value in row] for row in ([(*axis, 0) for axis in AXES] if matrix is None else matrix)
        ]
        if len(given) < 3 or any(len(row) != 4 for row in given) or given[3:] not in ([], [[0, 0, 0, 1]]):
            raise TypeError("A Matrix has three rows of four numbers, and perhaps the fourth row 0, 0, 0, 1")
        self.rows = tuple(tuple(row) for row in given[:3])

    def columns(self) -> list[Vector]:
        """Where the three axes go, and then the origin."""
        return [Vector(column) for column in zip(*self.rows, strict=True)]

    def turn(self, vector: Vector) -> Vector:
        return Vector(a * vector.x + b * vector.y + c * vector.z for a, b, c, _ in self.rows)

    def determinant(self) -> float:
        x, y, z, _ = self.columns()
        return x.cross(y).dot(z)

    def multiply(self, other: Any) -> Any:
        return other.transform(self) if isinstance(other, Vector) else self @ other

    def __matmul__(self, other: Matrix) -> Matrix:
        *axes, origin = other.columns()
        return from_columns(*map(self.turn, axes), origin.transform(self))

    def inverse(self) -> Matrix:
        x, y, z, origin = self.columns()
        rows = [row / self.determinant() for row in (y.cross(z), z.cross(x), x.cross(y))]
        return Matrix([(*row, -row.dot(origin)) for row in rows])

    def _rotate(self, axis: int, radians: float) -> None:
        self.rows = (self @ rotation(AXES[axis], math.degrees(radians))).rows

    def rotateX(self, angle: float) -> None:
        self._rotate(0, angle)

    def rotateY(self, angle: float) -> None:
        self._rotate(1, angle)

    def rotateZ(self, angle: float) -> None:
        self._rotate(2, angle)

    def __getitem__(self, at: tuple[int, int]) -> float:
        return (*self.rows, (0.0, 0.0, 0.0, 1.0))[at[0]][at[1]]

    def transposed_list(self) -> list[float]:
        return [self[row, column] for column in range(4) for row in range(4)]

    def __repr__(self) -> str:
        return f"Matrix({[list(row) for row in self.rows]})"


def from_columns(*columns: VectorLike) -> Matrix:
    return Matrix(list(zip(*columns, strict=True)))


def translation(by: VectorLike) -> Matrix:
    return from_columns(*AXES, Vector(by))


def about(point: VectorLike, *axes: Vector) -> Matrix:
    """What takes the axes to these, and leaves the point where it is."""
    return from_columns(*axes, Vector(point)) @ translation(-Vector(point))


def rotation(axis: VectorLike, degrees: float, point: VectorLike = ORIGIN) -> Matrix:
    unit = Vector(axis).normalized()
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return about(point, *(each * cos + unit.cross(each) * sin + unit * (unit.dot(each) * (1 - cos)) for each in AXES))


def reflection(normal: VectorLike, point: VectorLike) -> Matrix:
    return about(point, *(each - each.projectToLine(Vector(normal)) * 2 for each in AXES))


def frame(origin: VectorLike, x: VectorLike, z: VectorLike) -> Matrix:
    """`x` need not be square to `z`."""
    normal = Vector(z).normalized()
    y = normal.cross(Vector(x)).normalized()
    return from_columns(y.cross(normal), y, normal, Vector(origin))


def axis_and_angle(turn: Matrix) -> tuple[Vector, float]:
    """Of a rotation, with the axis's largest part positive. Read from its quaternion, which is exact at any angle."""
    (xx, xy, xz, _), (yx, yy, yz, _), (zx, zy, zz, _) = turn.rows
    products = [
        (1 + xx + yy + zz, zy - yz, xz - zx, yx - xy),
        (zy - yz, 1 + xx - yy - zz, xy + yx, xz + zx),
        (xz - zx, xy + yx, 1 - xx + yy - zz, yz + zy),
        (yx - xy, xz + zx, yz + zy, 1 - xx - yy + zz),
    ]
    real, *parts = products[max(range(4), key=lambda at: products[at][at])]
    axis = Vector(parts)
    if axis.Length < 1e-13:
        return AXES[2], 0.0
    sign = math.copysign(1, max(parts, key=abs))
    return axis.normalized() * sign, math.remainder(sign * math.degrees(2 * math.atan2(axis.Length, real)), 360)
