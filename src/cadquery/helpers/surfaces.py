"""What faces and edges are: flat, round, convex."""

from __future__ import annotations

from typing import Any

from OCP.BRep import BRep_Tool
from OCP.BRepAdaptor import BRepAdaptor_Curve
from OCP.BRepAdaptor import BRepAdaptor_Surface
from OCP.GeomLib import GeomLib_IsPlanarSurface
from OCP.TopAbs import TopAbs_Orientation

import cadquery as cq

from .body import Body
from .space import AXES
from .space import Frame
from .space import axis_frame
from .space import corners_of
from .space import frame_through
from .space import is_parallel
from .space import positive_way


def middle_of(face: cq.Face) -> tuple[cq.Vector, cq.Vector]:
    """A point of the face's surface, and the outward normal there."""
    surface = BRepAdaptor_Surface(face.wrapped)
    u = (surface.FirstUParameter() + surface.LastUParameter()) / 2
    v = (surface.FirstVParameter() + surface.LastVParameter()) / 2
    normal = cq.Vector(surface.DN(u, v, 1, 0)).cross(cq.Vector(surface.DN(u, v, 0, 1))).normalized()
    reverse = face.wrapped.Orientation() == TopAbs_Orientation.TopAbs_REVERSED
    return cq.Vector(surface.Value(u, v)), -normal if reverse else normal


def geometry_of(item: Any) -> str:
    """Lofts and blends make flat faces and straight edges as splines, so those are measured."""
    kind: str = item.geomType().lower()
    if kind in ("plane", "cylinder", "cone", "sphere", "torus", "line", "circle", "ellipse"):
        return kind
    if isinstance(item, cq.Face):
        return "plane" if GeomLib_IsPlanarSurface(BRep_Tool.Surface_s(item.wrapped)).IsPlanar() else "bspline"
    return "line" if item.Length() < (item.endPoint() - item.startPoint()).Length * (1 + 1e-9) else "bspline"


def plane_of(face: cq.Face) -> Frame:
    if geometry_of(face) != "plane":
        raise ValueError("The face is not flat")
    frame = frame_through(*middle_of(face))
    if any(is_parallel(frame.normal, axis, 1e-6) for axis in AXES.values()):
        return frame
    low, high = corners_of(face.outerWire().moved(frame.location().inverse))
    return frame._replace(origin=frame.at((low.x + high.x) / 2, (low.y + high.y) / 2))


def axis_of(face: cq.Face) -> Frame | None:
    """It runs the positive way from its point nearest the origin, so that heights along it are coordinates."""
    surface, kind = BRepAdaptor_Surface(face.wrapped), face.geomType()
    if kind not in ("CYLINDER", "CONE", "TORUS", "REVOLUTION"):
        return None
    axis = surface.AxeOfRevolution() if kind == "REVOLUTION" else getattr(surface, kind.title())().Axis()
    at, direction = cq.Vector(axis.Location()), positive_way(cq.Vector(axis.Direction()))
    return axis_frame(at - direction * at.dot(direction), direction)


def is_coaxial(a: Frame | None, b: Frame | None) -> bool:
    return bool(a and b and is_parallel(a.normal, b.normal) and (a.origin - b.origin).Length < 1e-4)


def radius_of(item: Any) -> float:
    """0 for what has none."""
    kind = item.geomType()
    if kind == "CIRCLE":
        return float(BRepAdaptor_Curve(item.wrapped).Circle().Radius())
    if kind in ("CYLINDER", "SPHERE"):
        return float(getattr(BRepAdaptor_Surface(item.wrapped), kind.title())().Radius())
    return float(BRepAdaptor_Surface(item.wrapped).Torus().MinorRadius()) if kind == "TORUS" else 0


def is_hollow(face: cq.Face) -> bool:
    axis, (point, normal) = axis_of(face), middle_of(face)
    return axis is not None and (point - axis.at(0, 0, axis.height_of(point))).dot(normal) < 0


def corner_at(body: Body, edge: cq.Edge) -> int:
    """1 where the edge is convex, -1 where it is concave, and 0 between tangent faces."""
    first, second = body.sides[edge][0], body.sides[edge][-1]
    curve = BRepAdaptor_Curve(edge.wrapped)
    use = next(each for each in first.Edges() if each == edge)
    way = -1 if use.wrapped.Orientation() == TopAbs_Orientation.TopAbs_REVERSED else 1
    for share in (0.5, 0.23, 0.81):
        at = curve.FirstParameter() * (1 - share) + curve.LastParameter() * share
        a, b = (face.normalAt(cq.Vector(curve.Value(at))) for face in (first, second))
        if (a - b).Length > 0.005:
            return way if a.cross(b).dot(cq.Vector(curve.DN(at, 1))) > 0 else -way
    return 0
