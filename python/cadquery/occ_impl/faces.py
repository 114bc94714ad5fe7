"""Faces and shells. Only flat faces can be made; curved ones come from solids."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from cadquery._kernel import ask
from cadquery._kernel import fact
from cadquery._kernel import leave_out
from cadquery._kernel import not_covered
from cadquery._steps.record import made
from cadquery._steps.sweeping import extrusions
from cadquery.occ_impl.curves import UP
from cadquery.occ_impl.curves import Wire
from cadquery.occ_impl.geom import standing
from cadquery.occ_impl.matrix import ORIGIN
from cadquery.occ_impl.order import like
from cadquery.occ_impl.shape import Compound
from cadquery.occ_impl.shape import Shape
from cadquery.occ_impl.shape import Vertex
from cadquery.occ_impl.shape import numbers
from cadquery.occ_impl.shape import wrap
from cadquery.occ_impl.vector import Vector
from cadquery.occ_impl.vector import VectorLike

# In the order of OpenCASCADE's enumeration.
SURFACES = (
    *("PLANE", "CYLINDER", "CONE", "SPHERE", "TORUS"),
    *("BEZIER", "BSPLINE", "REVOLUTION", "EXTRUSION", "OFFSET", "OTHER"),
)
# The side of a plane that is given none.
ENDLESS = 1e5


def wiresToFaces(wireList: Iterable[Wire]) -> list[Face]:
    return [Face(each) for each in ask("faces", wires=numbers(wireList))]


def sortWiresByBuildOrder(wireList: list[Wire]) -> list[list[Wire]]:
    return [[face.outerWire(), *face.innerWires()] for face in wiresToFaces(wireList)]


class Face(Shape):
    def geomType(self) -> str:
        return SURFACES[int(fact("geometry", self._number)["type"])]

    def normalAt(self, locationVector: Any = None, v: float | None = None) -> Any:
        if v is not None:
            found = fact("onFace", self._number, uv=(float(locationVector), float(v)))
            return Vector(found["normal"]), Vector(found["point"])
        near = None if locationVector is None else Vector(locationVector).toTuple()
        return Vector(fact("onFace", self._number, near=near)["normal"])

    def outerWire(self) -> Wire:
        wire: Wire = wrap(fact("outerWire", self._number), self._of_solid)
        return wire

    def innerWires(self) -> list[Wire]:
        return like(self.Wires(), (wire for wire in self.Wires() if wire != self.outerWire()))

    @classmethod
    def makeFromWires(cls, outerWire: Wire, innerWires: Iterable[Wire] = ()) -> Any:
        faces = wiresToFaces([outerWire, *innerWires])
        return faces[0] if len(faces) == 1 else Compound(faces)

    @classmethod
    def makePlane(
        cls, length: float | None = None, width: float | None = None, basePnt: VectorLike = ORIGIN, dir: VectorLike = UP
    ) -> Face:
        x, y = (width / 2, length / 2) if length and width else (ENDLESS / 2, ENDLESS / 2)
        face: Face = Wire.makePolygon([(-x, y), (-x, -y), (x, -y), (x, y)], close=True)._face()
        return face.transformShape(standing(basePnt, dir).matrix)

    @classmethod
    def _section(cls, solid: Shape, point: Vector, normal: Vector) -> Any:
        box = solid.BoundingBox()
        side = 2 * (box.DiagonalLength + (box.center - point).Length)
        return solid.intersect(cls.makePlane(side, side, point, normal))

    def _corners(self, vertices: Iterable[Vertex]) -> list[Vertex]:
        """Its own vertices at the places of these."""
        places = [vertex.Center() for vertex in vertices]
        return [own for own in self.Vertices() if own.Center() in places]

    def _blended(self, size: float, vertices: Iterable[Vertex], round: bool) -> Face:
        corners = numbers(self._corners(vertices))
        return Face(ask("blendCorners", shape=self._number, vertices=corners, size=float(size), round=round))

    def fillet2D(self, radius: float, vertices: Iterable[Vertex]) -> Face:
        return self._blended(radius, vertices, round=True)

    def chamfer2D(self, d: float, vertices: Iterable[Vertex]) -> Face:
        return self._blended(d, vertices, round=False)

    def addHole(self, *inner: Any) -> Any:
        return Face.makeFromWires(self.outerWire(), [*self.innerWires(), *(each._wire() for each in inner)])

    def thicken(self, thickness: float) -> Shape:
        if self.geomType() != "PLANE":
            not_covered("Face.thicken of a curved face", "Shell the solid, or revolve or sweep the wall's section.")
        [recipe] = extrusions([self._number], self.normalAt() * thickness)
        return Compound._of([made(recipe)])[0]


class Shell(Shape):
    @classmethod
    def makeShell(cls, listOfFaces: Iterable[Face]) -> Shell:
        """The faces are sewn when a solid is made of them."""
        return cls(Compound(listOfFaces)._kept)


leave_out(
    Face,
    "constructOn extend isoline isolines locationAt makeNSidedSurface makeRuledSurface makeSplineApprox normals "
    "paramAt params positionAt positions project tangentAt toArcs toPln trim uvBounds",
)
