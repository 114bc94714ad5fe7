"""Workplane, and its calls that make and change solids."""

from __future__ import annotations

from collections.abc import Callable
from collections.abc import Iterable
from numbers import Real
from typing import Any
from typing import Self

from trammel.results import show

from cadquery._kernel import Json
from cadquery._kernel import leave_out
from cadquery._kernel import not_covered
from cadquery._steps import sweeping
from cadquery._steps.combining import in_front
from cadquery._steps.holes import Hole
from cadquery._steps.holes import drilled
from cadquery._steps.record import Body
from cadquery._steps.record import Recipe
from cadquery._steps.record import made
from cadquery._workplane import reaching
from cadquery._workplane.drawing import Drawing
from cadquery._workplane.stack import MODES
from cadquery._workplane.stack import Combine
from cadquery._workplane.stack import each_axis
from cadquery.occ_impl import primitives
from cadquery.occ_impl.curves import UP
from cadquery.occ_impl.faces import Face
from cadquery.occ_impl.faces import wiresToFaces
from cadquery.occ_impl.geom import Location
from cadquery.occ_impl.geom import Z
from cadquery.occ_impl.geom import standing
from cadquery.occ_impl.matrix import ORIGIN
from cadquery.occ_impl.order import like
from cadquery.occ_impl.shape import Compound
from cadquery.occ_impl.shape import Shape
from cadquery.occ_impl.shape import Vertex
from cadquery.occ_impl.shape import numbers
from cadquery.occ_impl.solid import Solid
from cadquery.occ_impl.solid import outline_of
from cadquery.occ_impl.solid import sweeps
from cadquery.occ_impl.text import lettering
from cadquery.occ_impl.text import raised
from cadquery.occ_impl.vector import Vector
from cadquery.occ_impl.vector import VectorLike

Centred = bool | Iterable[bool]


def _shift(centered: Centred, if_centred: VectorLike, otherwise: VectorLike = ORIGIN) -> Vector:
    return Vector(a if on else b for on, a, b in zip(each_axis(centered, 3), if_centred, otherwise, strict=True))


class Workplane(Drawing):
    # Primitives, one at each point

    def _stand(
        self, make: Callable[[Location], Body | Recipe], offset: Location, combine: Combine, clean: bool
    ) -> Self:
        tools = [make(place * offset) for place in self._places()]
        return self._with(tools, combine, clean) if combine else self.newObject(Solid(made(tool)) for tool in tools)

    def box(
        self,
        length: float,
        width: float,
        height: float,
        centered: Centred = True,
        combine: Combine = True,
        clean: bool = True,
    ) -> Self:
        corner = Location(_shift(centered, Vector(length, width, height) / -2))
        return self._stand(lambda place: primitives.box(place, length, width, height), corner, combine, clean)

    def cylinder(
        self,
        height: float,
        radius: float,
        direct: VectorLike = UP,
        angle: float = 360,
        centered: Centred = True,
        combine: Combine = True,
        clean: bool = True,
    ) -> Self:
        base = standing(ORIGIN, direct) * Location(_shift(centered, (0, 0, -height / 2), (radius, radius, 0)))
        return self._stand(lambda place: primitives.cone(place, radius, radius, height, angle), base, combine, clean)

    def sphere(
        self,
        radius: float,
        direct: VectorLike = UP,
        angle1: float = -90,
        angle2: float = 90,
        angle3: float = 360,
        centered: Centred = True,
        combine: Combine = True,
        clean: bool = True,
    ) -> Self:
        centre = standing(_shift(centered, ORIGIN, (radius, radius, radius)), direct)
        return self._stand(
            lambda place: primitives.sphere(place, radius, angle1, angle2, angle3), centre, combine, clean
        )

    def wedge(
        self,
        dx: float,
        dy: float,
        dz: float,
        xmin: float,
        zmin: float,
        xmax: float,
        zmax: float,
        pnt: VectorLike = ORIGIN,
        dir: VectorLike = UP,
        centered: Centred = True,
        combine: Combine = True,
        clean: bool = True,
    ) -> Self:
        # CadQuery takes `pnt` and does nothing with it.
        corner = standing(_shift(centered, Vector(dx, dy, dz) / -2), dir)
        return self._stand(
            lambda place: primitives.wedge(place, dx, dy, dz, xmin, zmin, xmax, zmax), corner, combine, clean
        )

    # Solids from outlines

    def _profiles(self) -> list[Face]:
        """The faces and sketches on the stack, or else the pending wires."""
        flat = self.newObject(each for each in self.objects if not (isinstance(each, Shape) and each._bodies()))
        return [each for each in flat if isinstance(each, Face)] or wiresToFaces(self.ctx.popPendingWires())

    def _push(self, until: float | str | Face, combine: Combine, clean: bool, both: bool, taper: float | None) -> Self:
        faces = self._profiles()
        if taper and any(face.innerWires() for face in faces):
            raise ValueError("An outline with holes cannot be tapered")
        if isinstance(until, Real):
            return self._with(
                sweeping.extrusions(numbers(faces), self.plane.zDir * float(until), both, taper or 0), combine, clean
            )
        if not (isinstance(until, Face) or until in ("next", "last")) or not combine:
            raise ValueError("An extrusion ends at a distance; or, if it is combined, at 'next', 'last' or a Face")
        assert isinstance(until, Face | str)
        adds = MODES[combine] == "add"
        return self._holding(
            reaching.extrude_until(self.findSolid(), faces, until, self.plane.zDir, adds, both, taper or 0)
        )

    def extrude(
        self,
        until: float | str | Face,
        combine: Combine = True,
        clean: bool = True,
        both: bool = False,
        taper: float | None = None,
    ) -> Self:
        if combine in ("cut", "s"):
            self.findSolid()
        return self._push(until, combine, clean, both, taper)

    def cutBlind(
        self, until: float | str | Face, clean: bool = True, both: bool = False, taper: float | None = None
    ) -> Self:
        return self.extrude(until, "cut", clean, both, taper)

    def cutThruAll(self, clean: bool = True, taper: float = 0) -> Self:
        return self._holding(reaching.cut_through(self.findSolid(), self._profiles(), taper))

    def twistExtrude(self, distance: float, angleDegrees: float, combine: Combine = True, clean: bool = True) -> Self:
        by = self.plane.zDir * distance
        return self._with(
            sweeping.twists(numbers(self._profiles()), self.plane.origin, by, angleDegrees), combine, clean
        )

    def revolve(
        self,
        angleDegrees: float = 360,
        axisStart: VectorLike | None = None,
        axisEnd: VectorLike | None = None,
        combine: Combine = True,
        clean: bool = True,
    ) -> Self:
        start = self.plane.toWorldCoords(ORIGIN if axisStart is None else axisStart)
        # CadQuery reads the start's world Y as the end's local one.
        end = self.plane.toWorldCoords((0, start.y or 1) if axisEnd is None else axisEnd)
        if (end - start).Length < 1e-12:
            raise ValueError("The axis starts and ends at one point: give both axisStart and axisEnd")
        return self._with(
            sweeping.revolutions(numbers(self._profiles()), start, end, angleDegrees % 360 or 360), combine, clean
        )

    def sweep(
        self,
        path: Workplane | Shape,
        multisection: bool = False,
        sweepAlongWires: bool | None = None,
        makeSolid: bool = True,
        isFrenet: bool = False,
        combine: Combine = True,
        clean: bool = True,
        transition: str = "right",
        normal: VectorLike | None = None,
        auxSpine: Workplane | None = None,
    ) -> Self:
        blend = multisection if sweepAlongWires is None else sweepAlongWires
        spine = path.wire().vals()[0] if isinstance(path, Workplane) else path
        mode = normal or (auxSpine.val() if auxSpine else None)
        sections = self.ctx.popPendingWires() if blend and self.ctx.pendingWires else self._profiles()
        corners = "transformed" if blend else transition
        return self._with(sweeps(sections, spine, blend, makeSolid, isFrenet, mode, corners), combine, clean)

    def loft(self, ruled: bool = False, combine: Combine = True, clean: bool = True) -> Self:
        sections: list[Shape] = [*self.ctx.popPendingWires(errorOnEmpty=False)] or [
            each for each in self if isinstance(each, Face | Vertex)
        ]
        return self._with([sweeping.loft([outline_of(each) for each in sections], ruled, uniform=True)], combine, clean)

    def text(
        self,
        txt: str,
        fontsize: float,
        distance: float,
        combine: Combine | None = None,
        clean: bool = True,
        font: str = "Arial",
        fontPath: str | None = None,
        kind: str = "regular",
        halign: str = "center",
        valign: str = "center",
        cut: bool | None = None,
    ) -> Self:
        """`cut` is as in releases before 2.6, where it went before `combine`."""
        faces = lettering(txt, fontsize, fontPath, kind, halign, valign, self.plane)
        if not distance:
            return self.newObject([Compound(faces)])
        cuts = cut or (cut is None and combine is None)
        lettered = self._with(raised(faces, self.plane, distance), "cut" if cuts else combine or False, clean)
        for body in lettered._bodies() if font not in ("Arial", "DejaVu Sans") else []:
            body.warn(f"the text is in DejaVu Sans, since there is no {font}")
        return lettered

    # Holes

    def largestDimension(self) -> float:
        return self.findSolid().BoundingBox().DiagonalLength

    def _drill(self, diameter: float, depth: float | None, head: Json) -> Self:
        hole = Hole(diameter, self.largestDimension() if depth is None else depth, head)
        mouths = [(place.matrix.columns()[3], place.matrix.turn(Z)) for place in self._places()]
        return self._holding(drilled(self.findSolid()._bodies(), hole, mouths))

    def hole(self, diameter: float, depth: float | None = None, clean: bool = True) -> Self:
        return self._drill(diameter, depth, {})

    def cboreHole(
        self, diameter: float, cboreDiameter: float, cboreDepth: float, depth: float | None = None, clean: bool = True
    ) -> Self:
        return self._drill(diameter, depth, {"counterbore": {"diameter": cboreDiameter, "depth": cboreDepth}})

    def cskHole(
        self, diameter: float, cskDiameter: float, cskAngle: float, depth: float | None = None, clean: bool = True
    ) -> Self:
        return self._drill(diameter, depth, {"countersink": {"diameter": cskDiameter, "angle": cskAngle}})

    def cutEach(self, fcn: Callable[[Location], Shape], useLocalCoords: bool = False, clean: bool = True) -> Self:
        return self.cut(self.eachpoint(fcn, useLocalCoords), clean)

    # Booleans

    def _tools(self, other: object) -> Compound:
        if isinstance(other, Workplane):
            self._adopt_tags(other)
            return Compound(other._shapes())
        if not isinstance(other, Solid | Compound):
            raise ValueError(f"A boolean takes a Workplane or a solid, not a {type(other).__name__}")
        return Compound([other])

    def union(self, toUnion: Any = None, clean: bool = True, glue: bool = False, tol: float | None = None) -> Self:
        tools = [] if toUnion is None else self._tools(toUnion)._bodies()
        if not tools and (isinstance(toUnion, Workplane) or not self._base()):
            raise ValueError("What is to be joined has no solid on its stack")
        return self._with(tools, True, clean)

    def cut(self, toCut: Any, clean: bool = True, tol: float | None = None) -> Self:
        solid, tools = self.findSolid(), self._tools(toCut)
        if isinstance(toCut, Workplane) and not tools:
            raise ValueError("What is to be cut away has no solid on its stack")
        return self.newObject([solid._combine([tools], "cut", clean)])

    def intersect(self, toIntersect: Any, clean: bool = True, tol: float | None = None) -> Self:
        return self.newObject([self.findSolid()._combine([self._tools(toIntersect)], "intersect", clean)])

    def combine(self, clean: bool = True, glue: bool = False, tol: float | None = None) -> Self:
        first, *others = self._shapes()
        return self.newObject([first._combine(others, "add", clean)])

    def split(self, keepTop: Any = False, keepBottom: bool = False) -> Self:
        solid = self.findSolid()
        if isinstance(keepTop, Workplane | Shape):
            return self.newObject([solid.split(*(keepTop._shapes() if isinstance(keepTop, Workplane) else [keepTop]))])
        if not keepTop and not keepBottom:
            raise ValueError("split keeps the top, the bottom or both: say which")
        # CadQuery draws a large rectangle at each point and extrudes it, with whatever else is pending.
        if self.ctx.pendingWires or len(self._places()) > 1:
            not_covered("split with a pending wire or several points", "Split from a fresh workplane.")
        point = self._places()[0].matrix.columns()[3]
        sides = [sign for sign, kept in ((1, keepTop), (-1, keepBottom)) if kept]
        halves = (
            [half for body in solid._bodies() for half in in_front(body, point, self.plane.zDir * sign)]
            for sign in sides
        )
        return self.newObject(map(Compound._of, halves))

    def section(self, height: float = 0) -> Self:
        return self.newObject(
            [Face._section(self.findSolid(), self.plane.toWorldCoords((0, 0, height)), self.plane.zDir)]
        )

    def __add__(self, other: Any) -> Self:
        return self.union(other)

    def __sub__(self, other: Any) -> Self:
        return self.cut(other)

    def __mul__(self, other: Any) -> Self:
        return self.intersect(other)

    def __truediv__(self, other: Any) -> Self:
        return self.split(other)

    __or__ = __add__
    __and__ = __mul__

    # Edges and walls

    def fillet(self, radius: float) -> Self:
        return self.newObject([self.findSolid().fillet(radius, self.edges().vals()).clean()])

    def chamfer(self, length: float, length2: float | None = None) -> Self:
        return self.newObject([self.findSolid().chamfer(length, length2, self.edges().vals())])

    def shell(self, thickness: float, kind: str = "arc") -> Self:
        faces = [each for each in self.objects if isinstance(each, Face)]
        return self.newObject([self.findSolid().hollow(faces, thickness, kind=kind)])

    # Moving what is on the stack

    def _change(self, change: Callable[[Shape], Shape]) -> Self:
        return self.map(lambda each: change(each) if isinstance(each, Shape) else each)

    def translate(self, vec: VectorLike) -> Self:
        return self._change(lambda shape: shape.translate(vec))

    def rotate(self, axisStartPoint: VectorLike, axisEndPoint: VectorLike, angleDegrees: float) -> Self:
        return self._change(lambda shape: shape.rotate(axisStartPoint, axisEndPoint, angleDegrees))

    def rotateAboutCenter(self, axisEndPoint: VectorLike, angleDegrees: float) -> Self:
        axis = Vector(axisEndPoint)
        return self.each(lambda shape: shape.rotate(shape.Center(), shape.Center() + axis, angleDegrees), combine=False)

    def mirror(self, mirrorPlane: Any = "XY", basePointVector: VectorLike | None = None, union: bool = False) -> Self:
        plane = mirrorPlane.vals()[0] if isinstance(mirrorPlane, Workplane) else mirrorPlane
        normal, point = (plane.normalAt(), plane.Center()) if isinstance(plane, Face) else (plane, Vector())
        through = point if basePointVector is None else basePointVector
        images = self.newObject(like(self.objects, (shape.mirror(normal, through) for shape in self._shapes())))
        return self.union(images) if union else images

    def clean(self) -> Self:
        return self._change(lambda shape: shape.clean())

    def export(self, *words: object, **settings: object) -> Self:
        show(self)
        return self

    exportSvg = export


CQ = Workplane
leave_out(Workplane, "interpPlate parametricSurface toOCC toSvg")
