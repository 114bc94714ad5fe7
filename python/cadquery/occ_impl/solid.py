"""Solids and their constructors."""

from __future__ import annotations

from collections.abc import Callable
from collections.abc import Iterable
from collections.abc import Sequence
from functools import wraps
from typing import Any
from typing import Self

from cadquery._kernel import ask
from cadquery._kernel import leave_out
from cadquery._kernel import not_covered
from cadquery._steps import sweeping
from cadquery._steps.combining import combined
from cadquery._steps.combining import pieces
from cadquery._steps.moving import moved
from cadquery._steps.record import Body
from cadquery._steps.record import Recipe
from cadquery.occ_impl import primitives
from cadquery.occ_impl.curves import UP
from cadquery.occ_impl.curves import Curve
from cadquery.occ_impl.curves import Wire
from cadquery.occ_impl.faces import Face
from cadquery.occ_impl.faces import wiresToFaces
from cadquery.occ_impl.geom import standing
from cadquery.occ_impl.matrix import ORIGIN
from cadquery.occ_impl.matrix import Matrix
from cadquery.occ_impl.order import Unordered
from cadquery.occ_impl.shape import Shape
from cadquery.occ_impl.shape import Vertex
from cadquery.occ_impl.shape import Volumetric
from cadquery.occ_impl.shape import numbers
from cadquery.occ_impl.vector import BoundBox
from cadquery.occ_impl.vector import Vector
from cadquery.occ_impl.vector import VectorLike


def outline_of(section: Shape) -> int | Vector:
    """A section of a loft or a sweep, without its holes."""
    if isinstance(section, Vertex):
        return section.Center()
    if not isinstance(section, Face | Curve):
        raise TypeError(f"A section is a wire or a face, not a {type(section).__name__}")
    return int((section.outerWire() if isinstance(section, Face) else section._wire())._face()._number)


def sweeps(
    faces: Sequence[Shape], path: object, blend: bool, solid: bool, frenet: bool, mode: object, corners: str
) -> list[Recipe]:
    if not isinstance(path, Curve):
        raise ValueError(f"A sweep's path is a wire or an edge, not a {type(path).__name__}")
    if not solid:
        not_covered("A sweep with makeSolid=False", "Only solids can be made.")
    sections = [each for each in map(outline_of, faces) if isinstance(each, int)] if blend else numbers(faces)
    guide = mode._wire()._number if isinstance(mode, Curve) else None
    frame = "fixed" if mode is not None else ("frenet" if frenet else None)
    return sweeping.sweeps(sections, path._wire()._number, blend, frame, guide, corners)


def _of_faces(make: Callable[..., Iterable[Body | Recipe]]) -> Any:
    """A constructor that takes `face`, or else `outerWire` and `innerWires`."""

    @wraps(make)
    def construct(*words: Any, **settings: Any) -> Solid:
        rest = list(words)
        first = rest.pop(0) if rest else settings.pop("face", None) or settings.pop("outerWire")
        if isinstance(first, Wire):
            faces = wiresToFaces([first, *(rest.pop(0) if rest else settings.pop("innerWires"))])
        else:
            faces = first.Faces()
        return Solid._made(make(faces, *rest, **settings))

    return staticmethod(construct)


class Solid(Volumetric):
    """Its body may be in pieces, where CadQuery has a compound."""

    _of_solid = True

    def __init__(self, body: Body) -> None:
        if not isinstance(body, Body):
            not_covered("Making a Solid from an object of OCP's")
        super().__init__(body.shape)
        self._body = body

    @staticmethod
    def _made(tools: Iterable[Body | Recipe]) -> Solid:
        return Solid(combined(list(tools), [], "add")[0])

    def _bodies(self) -> list[Body]:
        return [self._body]

    def _parts(self, kind: str) -> list[Any]:
        if kind == "Solid" and self._body.solids > 1:
            return Unordered(map(Solid, pieces(self._body)))
        return super()._parts(kind)

    def _transformed(self, matrix: Matrix) -> Self:
        return type(self)(moved(self._body, matrix))

    def BoundingBox(self, tolerance: float | None = None) -> BoundBox:
        return BoundBox(*ask("box", shape=self._number, body=self._body.number))

    @staticmethod
    def isSolid(obj: object) -> bool:
        return isinstance(obj, Shape) and bool(obj._bodies())

    @classmethod
    def makeBox(
        cls, length: float, width: float, height: float, pnt: VectorLike = ORIGIN, dir: VectorLike = UP
    ) -> Solid:
        return cls._made([primitives.box(standing(pnt, dir), length, width, height)])

    @classmethod
    def makeCone(
        cls,
        radius1: float,
        radius2: float,
        height: float,
        pnt: VectorLike = ORIGIN,
        dir: VectorLike = UP,
        angleDegrees: float = 360,
    ) -> Solid:
        return cls._made([primitives.cone(standing(pnt, dir), radius1, radius2, height, angleDegrees)])

    @classmethod
    def makeCylinder(
        cls, radius: float, height: float, pnt: VectorLike = ORIGIN, dir: VectorLike = UP, angleDegrees: float = 360
    ) -> Solid:
        return cls.makeCone(radius, radius, height, pnt, dir, angleDegrees)

    @classmethod
    def makeSphere(
        cls,
        radius: float,
        pnt: VectorLike = ORIGIN,
        dir: VectorLike = UP,
        angleDegrees1: float = 0,
        angleDegrees2: float = 90,
        angleDegrees3: float = 360,
    ) -> Solid:
        return cls._made([primitives.sphere(standing(pnt, dir), radius, angleDegrees1, angleDegrees2, angleDegrees3)])

    @classmethod
    def makeTorus(
        cls,
        radius1: float,
        radius2: float,
        pnt: VectorLike = ORIGIN,
        dir: VectorLike = UP,
        angleDegrees1: float = 0,
        angleDegrees2: float = 360,
    ) -> Solid:
        if angleDegrees2 - angleDegrees1 != 360:
            not_covered("Solid.makeTorus with angles", "Revolve a circle.")
        return cls._made([primitives.torus(standing(pnt, dir), radius1, radius2)])

    @classmethod
    def makeWedge(
        cls,
        dx: float,
        dy: float,
        dz: float,
        xmin: float,
        zmin: float,
        xmax: float,
        zmax: float,
        pnt: VectorLike = ORIGIN,
        dir: VectorLike = UP,
    ) -> Solid:
        return cls._made([primitives.wedge(standing(pnt, dir), dx, dy, dz, xmin, zmin, xmax, zmax)])

    @classmethod
    def makeLoft(cls, listOfWire: Iterable[Wire], ruled: bool = False) -> Solid:
        return cls._made([sweeping.loft([outline_of(wire) for wire in listOfWire], ruled, uniform=False)])

    @classmethod
    def makeSolid(cls, shell: Shape) -> Solid:
        faces = shell.Faces()
        if any(edge.geomType() != "LINE" for edge in shell.Edges()) or any(face.innerWires() for face in faces):
            not_covered("Solid.makeSolid of faces that are curved or have holes", "Loft, sweep or revolve it.")
        corners = [[edge.startPoint() for edge in face.outerWire()] for face in faces]
        return cls._made([Recipe("polyhedron", {"faces": corners})])

    @_of_faces
    @staticmethod
    def extrudeLinear(faces: list[Face], vecNormal: VectorLike, taper: float = 0) -> list[Recipe]:
        if taper and any(face.innerWires() for face in faces):
            not_covered("Solid.extrudeLinear with both a taper and holes", "Cut the holes afterwards.")
        return sweeping.extrusions(numbers(faces), Vector(vecNormal), taper=taper)

    @_of_faces
    @staticmethod
    def extrudeLinearWithRotation(
        faces: list[Face], vecCenter: VectorLike, vecNormal: VectorLike, angleDegrees: float
    ) -> list[Recipe]:
        return sweeping.twists(numbers(faces), Vector(vecCenter), Vector(vecNormal), angleDegrees)

    @_of_faces
    @staticmethod
    def revolve(faces: list[Face], angleDegrees: float, axisStart: VectorLike, axisEnd: VectorLike) -> list[Recipe]:
        return sweeping.revolutions(numbers(faces), Vector(axisStart), Vector(axisEnd), angleDegrees)

    @_of_faces
    @staticmethod
    def sweep(
        faces: list[Face],
        path: Curve,
        makeSolid: bool = True,
        isFrenet: bool = False,
        mode: Vector | Curve | None = None,
        transitionMode: str = "transformed",
    ) -> list[Recipe]:
        return sweeps(faces, path, False, makeSolid, isFrenet, mode, transitionMode)

    @classmethod
    def sweep_multi(
        cls,
        profiles: Iterable[Shape],
        path: Curve,
        makeSolid: bool = True,
        isFrenet: bool = False,
        mode: Vector | Curve | None = None,
    ) -> Solid:
        return cls._made(sweeps(list(profiles), path, True, makeSolid, isFrenet, mode, "transformed"))


leave_out(Solid, "addCavity innerShells interpPlate outerShell")
