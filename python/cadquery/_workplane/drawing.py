"""Drawing on a workplane: pending edges, and the pending wires that they become."""

import math
from collections.abc import Callable
from collections.abc import Iterable
from collections.abc import Sequence
from itertools import pairwise
from typing import Self

from cadquery._workplane.stack import Stack
from cadquery._workplane.stack import each_axis
from cadquery.occ_impl.curves import UP
from cadquery.occ_impl.curves import Edge
from cadquery.occ_impl.curves import Wire
from cadquery.occ_impl.geom import X
from cadquery.occ_impl.geom import Z
from cadquery.occ_impl.matrix import ORIGIN
from cadquery.occ_impl.shape import Vertex
from cadquery.occ_impl.vector import Vector
from cadquery.occ_impl.vector import VectorLike
from cadquery.occ_impl.vector import polar
from cadquery.sketch import slot_outline

Points = Iterable[VectorLike]


class Drawing(Stack):
    def _pen(self) -> Vector:
        """Where the next edge starts, in the world."""
        last = self.objects[-1] if self.objects else self.plane.origin
        if isinstance(last, Edge):
            return last.endPoint()
        if not isinstance(last, Vector | Vertex):
            raise ValueError(f"An edge cannot start from a {type(last).__name__}: begin with moveTo()")
        return last.Center()

    def _local_pen(self) -> Vector:
        return self._pen().transform(self.plane.fG)

    def _world(self, points: Points, includeCurrent: bool) -> list[Vector]:
        return ([self._pen()] if includeCurrent else []) + [self.plane.toWorldCoords(each) for each in points]

    def _addPendingEdge(self, edge: Edge) -> None:
        self.ctx.pendingEdges.append(edge)
        self.ctx.firstPoint = self.ctx.firstPoint or self.plane.toLocalCoords(edge.startPoint())

    def _addPendingWire(self, wire: Wire) -> None:
        self.ctx.pendingWires.append(wire)

    def _draw(self, edge: Edge, forConstruction: bool, makeWire: bool = False) -> Self:
        drawn = edge._wire() if makeWire else edge
        if not forConstruction:
            self._addPendingWire(drawn) if isinstance(drawn, Wire) else self._addPendingEdge(edge)
        return self.newObject([drawn])

    # Straight lines

    def moveTo(self, x: float = 0, y: float = 0) -> Self:
        return self.pushPoints([(x, y)])

    def move(self, xDist: float = 0, yDist: float = 0) -> Self:
        return self.pushPoints([self._local_pen() + Vector(xDist, yDist)])

    def lineTo(self, x: float, y: float, forConstruction: bool = False) -> Self:
        return self._draw(Edge.makeLine(self._pen(), self.plane.toWorldCoords((x, y))), forConstruction)

    def line(self, xDist: float, yDist: float, forConstruction: bool = False) -> Self:
        pen = self._local_pen()
        return self.lineTo(pen.x + xDist, pen.y + yDist, forConstruction)

    def hLine(self, distance: float, forConstruction: bool = False) -> Self:
        return self.line(distance, 0, forConstruction)

    def vLine(self, distance: float, forConstruction: bool = False) -> Self:
        return self.line(0, distance, forConstruction)

    def hLineTo(self, xCoord: float, forConstruction: bool = False) -> Self:
        return self.lineTo(xCoord, self._local_pen().y, forConstruction)

    def vLineTo(self, yCoord: float, forConstruction: bool = False) -> Self:
        return self.lineTo(self._local_pen().x, yCoord, forConstruction)

    def polarLine(self, distance: float, angle: float, forConstruction: bool = False) -> Self:
        by = polar(distance, angle)
        return self.line(by.x, by.y, forConstruction)

    def polarLineTo(self, distance: float, angle: float, forConstruction: bool = False) -> Self:
        to = polar(distance, angle)
        return self.lineTo(to.x, to.y, forConstruction)

    def polyline(self, listOfXYTuple: Points, forConstruction: bool = False, includeCurrent: bool = False) -> Self:
        edges = [Edge.makeLine(*ends) for ends in pairwise(self._world(listOfXYTuple, includeCurrent))]
        for edge in [] if forConstruction else edges:
            self._addPendingEdge(edge)
        return self.newObject(edges)

    # Arcs and curves

    def threePointArc(self, point1: VectorLike, point2: VectorLike, forConstruction: bool = False) -> Self:
        return self._draw(Edge.makeThreePointArc(*self._world([point1, point2], True)), forConstruction)

    def sagittaArc(self, endPoint: VectorLike, sag: float, forConstruction: bool = False) -> Self:
        """It bulges to the left if `sag` is positive."""
        start, end = self._local_pen(), Vector(endPoint)
        return self.threePointArc((start + end) / 2 + Z.cross((end - start).normalized()) * sag, end, forConstruction)

    def radiusArc(self, endPoint: VectorLike, radius: float, forConstruction: bool = False) -> Self:
        half_chord = (Vector(endPoint) - self._local_pen()).Length / 2
        square = radius**2 - half_chord**2
        if square <= -1e-6:
            raise ValueError(f"An arc of radius {abs(radius):g} cannot span {2 * half_chord:g}")
        sag = abs(radius) - (math.sqrt(square) if square >= 1e-6 else 0)
        return self.sagittaArc(endPoint, math.copysign(sag, radius), forConstruction)

    def tangentArcPoint(self, endpoint: VectorLike, forConstruction: bool = False, relative: bool = True) -> Self:
        before = self.objects[-1] if self.objects else None
        if not isinstance(before, Edge):
            raise ValueError("A tangent arc needs an edge before it")
        end = self.plane.toWorldCoords(Vector(endpoint) + (self._local_pen() if relative else Vector()))
        return self._draw(Edge.makeTangentArc(self._pen(), before.tangentAt(1), end), forConstruction)

    def ellipseArc(
        self,
        x_radius: float,
        y_radius: float,
        angle1: float = 360,
        angle2: float = 360,
        rotation_angle: float = 0,
        sense: int = 1,
        forConstruction: bool = False,
        startAtCurrent: bool = True,
        makeWire: bool = False,
    ) -> Self:
        pen, x = self._pen(), self.plane.rG.turn(polar(1, rotation_angle))
        arc = Edge.makeEllipse(x_radius, y_radius, pen, self.plane.zDir, x, angle1, angle2, sense)
        return self._draw(arc.translate(pen - arc.startPoint()) if startAtCurrent else arc, forConstruction, makeWire)

    def spline(
        self,
        listOfXYTuple: Points,
        tangents: Sequence[VectorLike | None] | None = None,
        periodic: bool = False,
        parameters: Iterable[float] | None = None,
        scale: bool = True,
        tol: float | None = None,
        forConstruction: bool = False,
        includeCurrent: bool = False,
        makeWire: bool = False,
    ) -> Self:
        turned = [None if each is None else self.plane.rG.turn(Vector(each)) for each in tangents or []]
        edge = Edge.makeSpline(
            self._world(listOfXYTuple, includeCurrent), turned, periodic, parameters, scale, tol or 1e-6
        )
        return self._draw(edge, forConstruction, makeWire)

    def splineApprox(
        self,
        points: Points,
        tol: float | None = 1e-6,
        minDeg: int = 1,
        maxDeg: int = 6,
        smoothing: VectorLike | None = (1, 1, 1),
        forConstruction: bool = False,
        includeCurrent: bool = False,
        makeWire: bool = False,
    ) -> Self:
        edge = Edge.makeSplineApprox(self._world(points, includeCurrent), tol or 1e-3, smoothing, minDeg, maxDeg)
        return self._draw(edge, forConstruction, makeWire)

    def parametricCurve(
        self,
        func: Callable[[float], VectorLike],
        N: int = 400,
        start: float = 0,
        stop: float = 1,
        tol: float = 1e-6,
        minDeg: int = 1,
        maxDeg: int = 6,
        smoothing: VectorLike | None = (1, 1, 1),
        makeWire: bool = True,
    ) -> Self:
        points = [func(start + (stop - start) * at / N) for at in range(N + 1)]
        return self.splineApprox(points, tol, minDeg, maxDeg, smoothing, makeWire=makeWire)

    def bezier(
        self, listOfXYTuple: Points, forConstruction: bool = False, includeCurrent: bool = False, makeWire: bool = False
    ) -> Self:
        return self._draw(Edge.makeBezier(self._world(listOfXYTuple, includeCurrent)), forConstruction, makeWire)

    # From edges to wires

    def wire(self, forConstruction: bool = False) -> Self:
        if not self.ctx.pendingEdges:
            return self
        edges, self.ctx.pendingEdges = self.ctx.pendingEdges, []
        wire = Wire.assembleEdges(edges)
        if not forConstruction:
            self._addPendingWire(wire)
        return self.newObject([*(each for each in self.objects if not isinstance(each, Edge)), wire])

    def close(self) -> Self:
        end, start = self._local_pen(), self.ctx.firstPoint
        if start is None:
            raise ValueError("There is no open outline to close")
        if (end - start).Length > 1e-6:
            self.polyline([end, start])
        self.ctx.firstPoint = None
        return self.wire()

    def toPending(self) -> Self:
        self.ctx.pendingWires += [each for each in self.objects if isinstance(each, Wire)]
        self.ctx.pendingEdges += [each for each in self.objects if isinstance(each, Edge)]
        return self

    def _joined(self) -> list[Wire]:
        pending = [*self.ctx.pendingEdges, *self.ctx.pendingWires]
        return Wire.combine(pending) if pending else []

    def consolidateWires(self) -> Self:
        wires = self._joined()
        if not wires:
            return self
        self.ctx.pendingWires, self.ctx.pendingEdges, self.ctx.firstPoint = wires, [], None
        return self.newObject(wires)

    def _mirror(self, axis: str) -> Self:
        half = self.wire().consolidateWires()
        self.ctx.pendingWires += self.plane.mirrorInPlane(half.wires().vals(), axis)
        return half.consolidateWires()

    def mirrorX(self) -> Self:
        return self._mirror("X")

    def mirrorY(self) -> Self:
        return self._mirror("Y")

    def offset2D(self, d: float, kind: str = "arc", forConstruction: bool = False) -> Self:
        wires = [each for wire in self._joined() for each in wire.offset2D(d, kind)]
        for wire in wires:
            wire.forConstruction = forConstruction
        self.ctx.pendingEdges, self.ctx.pendingWires = [], [] if forConstruction else wires
        return self.newObject(wires)

    # Whole outlines, one at each point

    def _stamp(self, outline: Wire, forConstruction: bool = False) -> Self:
        outline.forConstruction = forConstruction
        return self.eachpoint(outline, useLocalCoordinates=True)

    def rect(
        self, xLen: float, yLen: float, centered: bool | Iterable[bool] = True, forConstruction: bool = False
    ) -> Self:
        x, y = (-size / 2 * bool(on) for size, on in zip((xLen, yLen), each_axis(centered, 2), strict=False))
        corners = [(x, y), (x + xLen, y), (x + xLen, y + yLen), (x, y + yLen)]
        return self._stamp(Wire.makePolygon(corners, close=True), forConstruction)

    def circle(self, radius: float, forConstruction: bool = False) -> Self:
        return self._stamp(Wire.makeCircle(radius, ORIGIN, UP), forConstruction)

    def ellipse(
        self, x_radius: float, y_radius: float, rotation_angle: float = 0, forConstruction: bool = False
    ) -> Self:
        return self._stamp(
            Wire.makeEllipse(x_radius, y_radius, ORIGIN, UP, X, rotation_angle=rotation_angle), forConstruction
        )

    def polygon(self, nSides: int, diameter: float, forConstruction: bool = False, circumscribed: bool = False) -> Self:
        lead = 180 / nSides if circumscribed else 0
        radius = diameter / 2 / math.cos(math.radians(lead))
        corners = [polar(radius, lead + 360 * at / nSides) for at in range(nSides)]
        return self._stamp(Wire.makePolygon(corners, close=True), forConstruction)

    def slot2D(self, length: float, diameter: float, angle: float = 0) -> Self:
        return self._stamp(slot_outline(length - diameter, diameter).rotate(ORIGIN, UP, angle))
