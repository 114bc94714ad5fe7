"""Edges and wires."""

from __future__ import annotations

from collections.abc import Iterable
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from cadquery._kernel import Json
from cadquery._kernel import ask
from cadquery._kernel import fact
from cadquery._kernel import leave_out
from cadquery._kernel import not_covered
from cadquery.occ_impl.geom import Location
from cadquery.occ_impl.geom import Z
from cadquery.occ_impl.geom import standing
from cadquery.occ_impl.matrix import ORIGIN
from cadquery.occ_impl.matrix import frame as frame_of
from cadquery.occ_impl.shape import Shape
from cadquery.occ_impl.shape import Vertex
from cadquery.occ_impl.shape import numbers
from cadquery.occ_impl.shape import wrap
from cadquery.occ_impl.vector import Vector
from cadquery.occ_impl.vector import VectorLike
from cadquery.occ_impl.vector import default_x
from cadquery.occ_impl.vector import xyz

# In the order of OpenCASCADE's enumeration.
CURVES = ("LINE", "CIRCLE", "ELLIPSE", "HYPERBOLA", "PARABOLA", "BEZIER", "BSPLINE", "OFFSET", "OTHER")
UP = (0, 0, 1)


class Curve(Shape):
    def _ends(self) -> list[Vertex]:
        return [wrap(each) for each in fact("ends", self._number)]

    def startPoint(self) -> Vector:
        return self._ends()[0].Center()

    def endPoint(self) -> Vector:
        return self._ends()[1].Center()

    def IsClosed(self) -> bool:
        first, last = self._ends()
        return first == last

    def Length(self) -> float:
        return self._mass(1)[0]

    def _geometry(self) -> Json:
        edges = self.Edges()
        return dict(fact("geometry", edges[0]._number)) if len(edges) == 1 else {}

    def radius(self) -> float:
        if "radius" not in self._geometry():
            raise ValueError("The curve is no circle, so it has no radius")
        return float(self._geometry()["radius"])

    def normal(self) -> Vector:
        return Vector(self._geometry().get("normal") or fact("normalOfCurve", self._number))

    def _at(self, d: float, mode: str, **more: bool) -> Json:
        if isinstance(d, Vector):
            not_covered("A curve's parameter at a point", "Give a share of its length.")
        return dict(fact("onCurve", self._number, **{"share" if mode == "length" else "parameter": float(d)}, **more))

    def bounds(self) -> tuple[float, ...]:
        return tuple(self._at(0, "length")["bounds"])

    def paramAt(self, d: float) -> float:
        return float(self._at(d, "length")["parameter"])

    def positionAt(self, d: float, mode: str = "length") -> Vector:
        return Vector(self._at(d, mode)["point"])

    def tangentAt(self, locationParam: float = 0.5, mode: str = "length") -> Vector:
        return Vector(self._at(locationParam, mode)["tangent"]).normalized()

    def curvatureAt(self, d: float, mode: str = "length", resolution: float = 1e-6) -> float:
        return float(self._at(d, mode)["curvature"])

    def locationAt(self, d: float, mode: str = "length", frame: str = "frenet", planar: bool = False) -> Location:
        point, tangent = self.positionAt(d, mode), self.tangentAt(d, mode)
        if planar:
            return Location(frame_of(point, Z.cross(tangent), Z))
        if frame != "frenet":
            not_covered(f"locationAt with frame={frame!r}", "Use the frenet frame.")
        return Location(frame_of(point, self._at(d, mode, frame=True)["normal"], tangent))

    def positions(self, ds: Iterable[float], mode: str = "length") -> list[Vector]:
        return [self.positionAt(d, mode) for d in ds]

    def tangents(self, locations: Iterable[float], mode: str = "length") -> list[Vector]:
        return [self.tangentAt(d, mode) for d in locations]

    def locations(
        self, ds: Iterable[float], mode: str = "length", frame: str = "frenet", planar: bool = False
    ) -> list[Location]:
        return [self.locationAt(d, mode, frame, planar) for d in ds]

    def _wire(self) -> Wire:
        return self if isinstance(self, Wire) else Wire.assembleEdges([self])

    def close(self) -> Curve:
        return self if self.IsClosed() else Wire.combine([self, Edge.makeLine(self.endPoint(), self.startPoint())])[0]


def _conic(at: VectorLike, normal: VectorLike, x: VectorLike, angles: tuple[float, float], **sizes: Any) -> Edge:
    arc = None if angles[0] == angles[1] else [float(angle) for angle in angles]
    return Edge(ask("conic", at=xyz(at), normal=xyz(normal), x=xyz(x), angles=arc, **sizes))


class Edge(Curve):
    def geomType(self) -> str:
        return CURVES[int(self._geometry()["type"])]

    def arcCenter(self) -> Vector:
        if "centre" not in self._geometry():
            raise ValueError(f"An edge of the type {self.geomType()} has no arc centre")
        return Vector(self._geometry()["centre"])

    def trim(self, u0: float, u1: float) -> Edge:
        return Edge(ask("trimmed", shape=self._number, start=float(u0), end=float(u1)))

    @classmethod
    def makeLine(cls, v1: VectorLike, v2: VectorLike) -> Edge:
        return cls(ask("line", start=xyz(v1), end=xyz(v2)))

    @classmethod
    def makeThreePointArc(cls, v1: VectorLike, v2: VectorLike, v3: VectorLike) -> Edge:
        return cls(ask("arc", start=xyz(v1), through=xyz(v2), end=xyz(v3)))

    @classmethod
    def makeTangentArc(cls, v1: VectorLike, v2: VectorLike, v3: VectorLike) -> Edge:
        return cls(ask("arc", start=xyz(v1), tangent=xyz(v2), end=xyz(v3)))

    @classmethod
    def makeCircle(
        cls,
        radius: float,
        pnt: VectorLike = ORIGIN,
        dir: VectorLike = UP,
        angle1: float = 360,
        angle2: float = 360,
        orientation: bool = True,
    ) -> Edge:
        return _conic(pnt, dir, default_x(dir), (angle1, angle2), radius=float(radius), forward=bool(orientation))

    @classmethod
    def makeEllipse(
        cls,
        x_radius: float,
        y_radius: float,
        pnt: VectorLike = ORIGIN,
        dir: VectorLike = UP,
        xdir: VectorLike = (1, 0, 0),
        angle1: float = 360,
        angle2: float = 360,
        sense: int = 1,
    ) -> Edge:
        radii = {"radius": float(x_radius), "second": float(y_radius)}
        return _conic(pnt, dir, xdir, (angle1, angle2), forward=sense == 1, **radii)

    @classmethod
    def makeSpline(
        cls,
        listOfVector: Iterable[VectorLike],
        tangents: Sequence[VectorLike | None] | None = None,
        periodic: bool = False,
        parameters: Iterable[float] | None = None,
        scale: bool = True,
        tol: float = 1e-6,
    ) -> Edge:
        return cls(
            ask(
                "spline",
                points=[xyz(point) for point in listOfVector],
                tangents=[None if each is None else xyz(each) for each in tangents] if tangents else None,
                periodic=bool(periodic),
                parameters=None if parameters is None else [float(each) for each in parameters],
                scale=bool(scale),
                tolerance=tol,
            )
        )

    @classmethod
    def makeSplineApprox(
        cls,
        listOfVector: Iterable[VectorLike],
        tol: float = 1e-3,
        smoothing: VectorLike | None = None,
        minDeg: int = 1,
        maxDeg: int = 6,
    ) -> Edge:
        points, weights = [xyz(point) for point in listOfVector], xyz(smoothing) if smoothing else None
        return cls(ask("fitted", points=points, tolerance=tol, smoothing=weights, least=minDeg, most=maxDeg))

    @classmethod
    def makeBezier(cls, points: Iterable[VectorLike]) -> Edge:
        return cls(ask("bezier", points=[xyz(point) for point in points]))


class Wire(Curve):
    @classmethod
    def assembleEdges(cls, listOfEdges: Iterable[Shape]) -> Wire:
        return cls(ask("wire", edges=numbers(listOfEdges)))

    @classmethod
    def combine(cls, listOfWires: Iterable[Shape], tol: float = 1e-9) -> list[Wire]:
        return [cls(each) for each in ask("wires", shapes=numbers(listOfWires), tolerance=tol)]

    @classmethod
    def makeCircle(cls, radius: float, center: VectorLike, normal: VectorLike) -> Wire:
        return Edge.makeCircle(radius, center, normal)._wire()

    @classmethod
    def makeEllipse(
        cls,
        x_radius: float,
        y_radius: float,
        center: VectorLike,
        normal: VectorLike,
        xDir: VectorLike,
        angle1: float = 360,
        angle2: float = 360,
        rotation_angle: float = 0,
        closed: bool = True,
    ) -> Wire:
        edges = [Edge.makeEllipse(x_radius, y_radius, center, normal, xDir, angle1, angle2)]
        if closed and not edges[0].IsClosed():
            edges.append(Edge.makeLine(edges[0].endPoint(), edges[0].startPoint()))
        return cls.assembleEdges(edges).rotate(center, Vector(center) + Vector(normal), rotation_angle)

    @classmethod
    def makePolygon(
        cls, listOfVertices: Iterable[VectorLike], forConstruction: bool = False, close: bool = False
    ) -> Wire:
        points = [Vector(point) for point in listOfVertices]
        sides = pairwise(points + points[:1] if close else points)
        wire = cls.assembleEdges([Edge.makeLine(start, end) for start, end in sides if (end - start).Length > 1e-7])
        wire.forConstruction = forConstruction
        return wire

    @classmethod
    def makeHelix(
        cls,
        pitch: float,
        height: float,
        radius: float,
        center: VectorLike = ORIGIN,
        dir: VectorLike = UP,
        angle: float = 360,
        lefthand: bool = False,
    ) -> Wire:
        # With a negative number of turns it runs backwards round the axis.
        turns = float(height / pitch)
        sizes = {"radius": float(radius), "pitch": height / abs(turns), "turns": abs(turns)}
        helix = cls(ask("helix", left=bool(lefthand) != (turns < 0), cone=0 if angle == 360 else float(angle), **sizes))
        return helix.transformShape(standing(center, dir).matrix)

    def Vertices(self) -> list[Vertex]:
        if self._of_solid:
            return super().Vertices()
        return list(dict.fromkeys(vertex for edge in self for vertex in edge._ends()))

    def stitch(self, other: Wire) -> Wire:
        return Wire.assembleEdges([*self, *other])

    def offset2D(self, d: float, kind: str = "arc") -> list[Wire]:
        if kind == "tangent":
            not_covered("offset2D with kind='tangent'", "Use 'arc' or 'intersection'.")
        round = {"arc": True, "intersection": False}[kind]
        return [Wire(each) for each in ask("offset", shape=self._number, distance=float(d), round=round)]

    def _face(self) -> Any:
        return wrap(ask("faces", wires=[self._number])[0])

    def fillet2D(self, radius: float, vertices: Iterable[Vertex]) -> Any:
        return self._face().fillet2D(radius, vertices).outerWire()

    def chamfer2D(self, d: float, vertices: Iterable[Vertex]) -> Any:
        return self._face().chamfer2D(d, vertices).outerWire()

    def fillet(self, radius: float, vertices: Iterable[Vertex] | None = None) -> Wire:
        edges = list(self)
        if any(edge.geomType() != "LINE" for edge in edges):
            not_covered("Wire.fillet of a wire that is not all straight", "Draw its arcs.")
        wanted = [vertex.Center() for vertex in vertices or []]
        points = [edge.startPoint() for edge in edges] + [edges[-1].endPoint()]
        if self.IsClosed():
            points = [edges[0].Center(), *points[1:], edges[0].Center()]
        radii = [0.0, *(float(radius) if point in wanted or not wanted else 0.0 for point in points[1:-1]), 0.0]
        return Wire(ask("roundedPath", points=[list(point) for point in points], radii=radii))


leave_out(Curve, "curvatures params paramsLength project sample")
leave_out(Edge, "hasPCurve")
