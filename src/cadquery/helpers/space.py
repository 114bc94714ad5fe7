"""Points, planes and placements."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from OCP.Bnd import Bnd_Box
from OCP.BRepBndLib import BRepBndLib
from OCP.gp import gp_Ax1
from OCP.gp import gp_Ax2
from OCP.gp import gp_Trsf

import cadquery as cq

SAME_LENGTH = 1e-4

AXES = {"X": cq.Vector(1, 0, 0), "Y": cq.Vector(0, 1, 0), "Z": cq.Vector(0, 0, 1)}

Numbers = Sequence[float]


class Frame(NamedTuple):
    """A plane with coordinates, or an axis along its normal. The normal may be u x v or its opposite."""

    origin: cq.Vector
    u: cq.Vector
    v: cq.Vector
    normal: cq.Vector

    def at(self, u: float, v: float, height: float = 0) -> cq.Vector:
        return self.origin + self.u * u + self.v * v + self.normal * height

    def height_of(self, point: cq.Vector) -> float:
        return (point - self.origin).dot(self.normal)

    def raised(self, height: float) -> Frame:
        return self._replace(origin=self.at(0, 0, height))

    def flipped(self) -> Frame:
        return self._replace(normal=-self.normal)

    def location(self) -> cq.Location:
        return cq.Location(cq.Plane(self.origin, self.u, self.u.cross(self.v)))


def is_parallel(a: cq.Vector, b: cq.Vector, within: float = 1e-5) -> bool:
    return a.cross(b).Length < within


def axis_frame(at: cq.Vector, direction: cq.Vector) -> Frame:
    level = AXES["X"] if is_parallel(direction, AXES["Z"], 1e-9) else AXES["Z"].cross(direction).normalized()
    return Frame(at, level, direction.cross(level), direction)


def frame_through(point: cq.Vector, normal: cq.Vector) -> Frame:
    """Parallel to a world plane it has that plane's u and v; otherwise u is level."""
    for u, v, across in ("XYZ", "XZY", "YZX"):
        if is_parallel(normal, AXES[across], 1e-9):
            return Frame(normal * point.dot(normal), AXES[u], AXES[v], normal)
    return axis_frame(point, normal)


def moved_frame(frame: Frame, by: cq.Location) -> Frame:
    move = by.wrapped.Transformation()
    u, v, normal = (cq.Vector(each.wrapped.Transformed(move)) for each in frame[1:])
    return Frame(cq.Vector(frame.origin.toPnt().Transformed(move)), u, v, normal)


def positive_way(direction: cq.Vector) -> cq.Vector:
    """The direction or its opposite, whichever runs with the nearest world axis."""
    largest = max(direction.z, direction.x, direction.y, key=lambda part: round(abs(part), 9))
    return direction if largest > 0 else -direction


def shift_by(vector: Numbers) -> cq.Location:
    return cq.Location(cq.Vector(*vector))


def turn_about(axis: Frame, degrees: float) -> cq.Location:
    turn = gp_Trsf()
    turn.SetRotation(gp_Ax1(axis.origin.toPnt(), axis.normal.toDir()), math.radians(degrees))
    return cq.Location(turn)


def image_in(plane: Frame) -> gp_Trsf:
    image = gp_Trsf()
    image.SetMirror(gp_Ax2(plane.origin.toPnt(), plane.normal.toDir()))
    return image


def corners_of(shape: cq.Shape) -> tuple[cq.Vector, cq.Vector]:
    box = Bnd_Box()
    BRepBndLib.AddOptimal_s(shape.wrapped, box, False, False)
    box.SetGap(0)
    return cq.Vector(box.CornerMin()), cq.Vector(box.CornerMax())


def extent_along(shape: cq.Shape, axis: Frame) -> tuple[float, float]:
    low, high = corners_of(shape.moved(axis_frame(axis.origin, axis.normal).location().inverse))
    return low.z, high.z


def reach_past(shape: cq.Shape, point: cq.Vector) -> float:
    low, high = corners_of(shape)
    return ((low + high) / 2 - point).Length + (high - low).Length / 2 + 1


def distance_to(shape: cq.Shape, point: cq.Vector) -> float:
    return shape.distance(cq.Vertex.makeVertex(*point.toTuple()))
