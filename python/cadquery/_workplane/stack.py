"""A workplane's stack of objects, its parents and tags, and its plane."""

from __future__ import annotations

import copy
import inspect
import math
from collections.abc import Callable
from collections.abc import Iterable
from collections.abc import Iterator
from dataclasses import dataclass
from dataclasses import field
from typing import Any
from typing import Self

from trammel.errors import Refusal

from cadquery._steps.combining import Tools
from cadquery._steps.combining import combined
from cadquery._steps.record import Body
from cadquery._steps.record import made
from cadquery.occ_impl.curves import Edge
from cadquery.occ_impl.curves import Wire
from cadquery.occ_impl.faces import Face
from cadquery.occ_impl.geom import Location
from cadquery.occ_impl.geom import Plane
from cadquery.occ_impl.geom import X
from cadquery.occ_impl.geom import Z
from cadquery.occ_impl.matrix import ORIGIN
from cadquery.occ_impl.order import Unordered
from cadquery.occ_impl.order import like
from cadquery.occ_impl.shape import Choice
from cadquery.occ_impl.shape import Compound
from cadquery.occ_impl.shape import Shape
from cadquery.occ_impl.shape import parts_of
from cadquery.occ_impl.vector import Vector
from cadquery.occ_impl.vector import VectorLike
from cadquery.occ_impl.vector import polar
from cadquery.selectors import chosen
from cadquery.sketch import Sketch

Combine = bool | str
MODES = {True: "add", "a": "add", "cut": "cut", "s": "cut"}


@dataclass
class Context:
    """What all the workplanes of one chain share."""

    pendingWires: list[Wire] = field(default_factory=list)
    pendingEdges: list[Edge] = field(default_factory=list)
    firstPoint: Vector | None = None
    tolerance: float = 1e-4
    tags: dict[str, Any] = field(default_factory=dict)

    def popPendingWires(self, errorOnEmpty: bool = True) -> list[Wire]:
        if errorOnEmpty and not self.pendingWires:
            hint = "End the outline with close()." if self.pendingEdges else "Draw one, as with rect() or circle()."
            raise Refusal("bad_profile", "There is no pending wire", hint)
        wires, self.pendingWires = self.pendingWires, []
        return wires


def each_axis(choice: bool | Iterable[bool], count: int) -> list[bool]:
    return list(choice) if isinstance(choice, Iterable) else [choice] * count


class Stack:
    def __init__(self, inPlane: Any = "XY", origin: VectorLike = ORIGIN, obj: Any = None) -> None:
        if isinstance(inPlane, Vector | Location | Shape):
            inPlane, obj = "XY", inPlane
        if not isinstance(inPlane, Plane | str):
            raise ValueError(f"A {type(inPlane).__name__} is not a plane")
        self.plane: Plane = Plane.named(inPlane, origin) if isinstance(inPlane, str) else inPlane
        self.objects: list[Any] = [obj] if obj else []
        self.parent: Self | None = None
        self.ctx = Context()

    def newObject(self, objlist: Iterable[Any]) -> Self:
        child = type(self)()
        child.plane, child.parent, child.ctx = copy.copy(self.plane), self, self.ctx
        child.objects = like(objlist, objlist)
        return child

    # The stack

    def _shapes(self) -> list[Shape]:
        return like(self.objects, (each for each in self.objects if isinstance(each, Shape)))

    def _bodies(self) -> list[Body]:
        return list(dict.fromkeys(body for shape in self._shapes() for body in shape._bodies()))

    def vals(self) -> list[Any]:
        return self.objects

    def val(self) -> Any:
        return self.objects[0] if self.objects else self.plane.origin

    def _any(self) -> Any:
        """For what all the objects share."""
        return next(iter(self.objects), self.plane.origin)

    def all(self) -> list[Self]:
        return like(self.objects, (self.newObject([each]) for each in self.objects))

    def size(self) -> int:
        return len(self.objects)

    def add(self, obj: Any) -> Self:
        if isinstance(obj, Stack):
            self._adopt_tags(obj)
            obj = obj.objects
        self.objects.extend(obj if isinstance(obj, list) else [obj])
        return self

    def first(self) -> Self:
        return self.newObject(self.objects[:1])

    def last(self) -> Self:
        return self.item(-1)

    def item(self, i: int) -> Self:
        return self.newObject([self.objects[i]])

    def __getitem__(self, item: Any) -> Self:
        if isinstance(item, Iterable):
            return self.newObject([self.objects[at] for at in item])
        return self.newObject(self.objects[item]) if isinstance(item, slice) else self.item(item)

    def __iter__(self) -> Iterator[Shape]:
        for each in self.objects:
            yield from each if isinstance(each, Compound | Sketch) else [each] if isinstance(each, Shape) else []

    def filter(self, f: Callable[[Any], bool]) -> Self:
        return self.newObject(like(self.objects, filter(f, self.objects)))

    def map(self, f: Callable[[Any], Any]) -> Self:
        return self.newObject(like(self.objects, map(f, self.objects)))

    def apply(self, f: Callable[[list[Any]], Iterable[Any]]) -> Self:
        return self.newObject(f(self.objects))

    def sort(self, key: Callable[[Any], Any]) -> Self:
        return self.newObject(sorted(self.objects, key=key))

    def invoke(self, f: Callable[..., Any]) -> Any:
        return (f(self) if inspect.signature(f).parameters else f()) or self

    def end(self, n: int = 1) -> Self:
        if n == 0:
            return self
        if self.parent is None:
            raise ValueError("end() goes back past the start of the chain")
        return self.parent.end(n - 1)

    def _base(self, own: bool = True, parents: bool = True) -> list[Body]:
        """The solids on the nearest stack of the chain that has any."""
        link = self if own else (self.parent if parents else None)
        while link is not None and not link._bodies():
            link = link.parent if parents else None
        return link._bodies() if link is not None else []

    def findSolid(self, searchStack: bool = True, searchParents: bool = True) -> Compound:
        if bodies := self._base(searchStack, searchParents):
            return Compound._of(bodies)
        raise Refusal("no_solid", "There is no solid yet in this chain", "Make one first, as with extrude() or box().")

    def _holding(self, bodies: list[Body]) -> Self:
        return self.newObject([Compound._of(bodies)])

    def _with(self, tools: Tools, combine: Combine, clean: bool) -> Self:
        """The solids by themselves, added to the chain's solid, or cut from it."""
        if not combine:
            return self._holding([made(tool) for tool in tools])
        if combine not in MODES:
            raise ValueError(f"combine is True, False, 'a', 'cut' or 's', not {combine!r}")
        base = self._base()
        return self._holding(combined(base, tools, MODES[combine] if base else "add", clean))

    # Tags and selection

    def tag(self, name: str) -> Self:
        self.ctx.tags[name] = self
        return self

    def _getTagged(self, name: str) -> Self:
        if name not in self.ctx.tags:
            raise ValueError(f"Nothing in this chain has the tag {name!r}")
        tagged: Self = self.ctx.tags[name]
        return tagged

    def _adopt_tags(self, other: Stack) -> None:
        self.ctx.tags = other.ctx.tags | self.ctx.tags

    def _source(self, tag: str | None) -> list[Shape]:
        return (self._getTagged(tag) if tag else self)._shapes()

    def _select(self, kind: str, selector: Choice, tag: str | None) -> Self:
        return self.newObject(chosen(parts_of(self._source(tag), kind), selector))

    def vertices(self, selector: Choice = None, tag: str | None = None) -> Self:
        return self._select("Vertex", selector, tag)

    def edges(self, selector: Choice = None, tag: str | None = None) -> Self:
        return self._select("Edge", selector, tag)

    def wires(self, selector: Choice = None, tag: str | None = None) -> Self:
        return self._select("Wire", selector, tag)

    def faces(self, selector: Choice = None, tag: str | None = None) -> Self:
        return self._select("Face", selector, tag)

    def shells(self, selector: Choice = None, tag: str | None = None) -> Self:
        return self._select("Shell", selector, tag)

    def solids(self, selector: Choice = None, tag: str | None = None) -> Self:
        return self._select("Solid", selector, tag)

    def compounds(self, selector: Choice = None, tag: str | None = None) -> Self:
        return self._select("Compound", selector, tag)

    def ancestors(self, kind: str, tag: str | None = None) -> Self:
        return self.newObject(Unordered(Compound(self._source(tag)).ancestors(self.findSolid(), kind)))

    def siblings(self, kind: str, level: int = 1, tag: str | None = None) -> Self:
        shapes = self._source(tag)
        found = dict.fromkeys(each for shape in shapes for each in shape.siblings(self.findSolid(), kind, level))
        return self.newObject(Unordered(each for each in found if each not in shapes))

    # Planes

    def _facing(self, centre: Vector) -> Vector | None:
        """The normal of the selected faces, or of the face that the selected shape was picked from."""
        if len(self.objects) < 2:
            owners = [self._any(), next(iter(self.parent.objects), None) if self.parent else None]
            return next((each.normalAt(centre) for each in owners if isinstance(each, Face)), None)
        if not all(isinstance(each, Face) and each.geomType() == "PLANE" for each in self.objects):
            raise ValueError(f"A workplane needs flat faces, or one shape, and {len(self.objects)} are selected")
        normal: Vector = self._any().normalAt()
        for face in self.objects:
            if abs(normal.dot(face.Center() - centre)) >= self.ctx.tolerance:
                raise ValueError(f"The {len(self.objects)} selected faces do not lie in one plane")
            if face.normalAt() != normal and isinstance(self.objects, Unordered):
                self.objects.require_order()
        return normal

    def workplane(
        self,
        offset: float = 0,
        invert: bool = False,
        centerOption: str = "ProjectedOrigin",
        origin: VectorLike | None = None,
    ) -> Self:
        if centerOption not in ("ProjectedOrigin", "CenterOfMass", "CenterOfBoundBox"):
            raise ValueError(f"centerOption is ProjectedOrigin, CenterOfMass or CenterOfBoundBox, not {centerOption!r}")
        if not isinstance(self._any(), Shape | Vector):
            raise ValueError("A workplane needs a face, another shape or a point")
        shapes = self._shapes()
        several_faces = len(shapes) > 1 and isinstance(self._any(), Face)
        if shapes and centerOption == "CenterOfBoundBox":
            centre = Shape.CombinedCenterOfBoundBox(shapes)
        else:
            centre = Shape.CombinedCenter(shapes) if several_faces else self._any().Center()
        x, normal = self.plane.xDir, self.plane.zDir
        if facing := self._facing(centre):
            level = Z.cross(facing)
            x, normal = level if level.Length >= self.ctx.tolerance else X, facing
        if centerOption == "ProjectedOrigin":
            centre = Vector(self.plane.origin if origin is None else origin).projectToPlane(Plane(centre, x, normal))
        normal = -normal if invert else normal
        child = self.newObject([])
        child.plane = Plane(centre + normal * offset, x, normal)
        return child

    def copyWorkplane(self, obj: Self) -> Self:
        child = copy.copy(obj)
        child.parent, child.ctx = self, self.ctx
        return child

    def workplaneFromTagged(self, name: str) -> Self:
        return self.copyWorkplane(self._getTagged(name))

    def transformed(self, rotate: VectorLike = ORIGIN, offset: VectorLike = ORIGIN) -> Self:
        child = self.newObject([self.plane.toWorldCoords(offset)])
        child.plane = self.plane.rotated(rotate)
        child.plane.origin = self.plane.toWorldCoords(offset)
        return child

    def center(self, x: float, y: float) -> Self:
        child = self.newObject([self.plane.toWorldCoords((x, y))])
        child.plane.setOrigin2d(x, y)
        return child

    # Points

    def pushPoints(self, pntList: Iterable[VectorLike | Location]) -> Self:
        return self.newObject(
            each if isinstance(each, Location) else self.plane.toWorldCoords(each) for each in pntList
        )

    def rarray(
        self, xSpacing: float, ySpacing: float, xCount: int, yCount: int, center: bool | Iterable[bool] = True
    ) -> Self:
        if max(xSpacing, ySpacing) <= 0 or min(xCount, yCount) < 1:
            raise ValueError("An array needs counts of 1 or more, and a spacing above zero")
        first_x, first_y = (
            -(n - 1) / 2 * bool(on) for n, on in zip((xCount, yCount), each_axis(center, 2), strict=False)
        )
        grid = ((first_x + i, first_y + j) for i in range(xCount) for j in range(yCount))
        return self.pushPoints((i * xSpacing, j * ySpacing) for i, j in grid)

    def polarArray(
        self, radius: float, startAngle: float, angle: float, count: int, fill: bool = True, rotate: bool = True
    ) -> Self:
        if count < 1:
            raise ValueError("An array needs a count of 1 or more")
        gaps = count if abs(math.remainder(angle, 360)) < 1e-6 else max(count - 1, 1)
        angles = [startAngle + at * (angle / gaps if fill else angle) for at in range(count)]
        return self.pushPoints(Location(polar(radius, each), Z, each if rotate else 0) for each in angles)

    def _points(self) -> list[Location]:
        """Where each object is, in the plane's coordinates. A location is in them already."""
        centres = (each._faces if isinstance(each, Sketch) else each for each in self.objects)
        local = self.plane.toLocalCoords
        return [each if isinstance(each, Location) else Location(local(each.Center())) for each in centres] or [
            Location()
        ]

    def _places(self) -> list[Location]:
        """The same in the world's."""
        return [self.plane.location * point for point in self._points()]

    def _gather(self, results: list[Any], combine: Combine, clean: bool) -> Self:
        self.ctx.pendingWires += [each for each in results if isinstance(each, Wire) and not each.forConstruction]
        bodies = Compound(results)._bodies() if combine else []
        return self._with(bodies, combine, clean) if bodies else self.newObject(results)

    def each(
        self,
        callback: Callable[[Any], Any],
        useLocalCoordinates: bool = False,
        combine: Combine = True,
        clean: bool = True,
    ) -> Self:
        if not useLocalCoordinates:
            return self._gather([callback(each) for each in self.objects], combine, clean)
        local = (callback(self.plane.toLocalCoords(each)) for each in self.objects)
        return self._gather([each.transformShape(self.plane.rG) for each in local], combine, clean)

    def eachpoint(
        self, arg: Any, useLocalCoordinates: bool = False, combine: Combine = False, clean: bool = True
    ) -> Self:
        plane = self.plane.location
        if not isinstance(arg, Stack | Shape):
            made_at = (
                arg(point).moved(plane) if useLocalCoordinates else arg(point * plane) for point in self._points()
            )
            return self._gather(list(made_at), combine, clean)
        places = [plane * point if useLocalCoordinates else point * plane for point in self._points()]
        shapes = arg._shapes() if isinstance(arg, Stack) else [arg]
        return self._gather([shape.moved(place) for shape in shapes for place in places], combine, clean)

    # Sketches

    def _sketch_places(self) -> list[Location]:
        found = (each for each in self.objects if not isinstance(each, Sketch))
        places = [each if isinstance(each, Location) else Location(self.plane, each.Center()) for each in found]
        return places or [self.plane.location]

    def sketch(self) -> Sketch:
        child = self.newObject([])
        child.objects.append(Sketch(child, self._sketch_places()))
        return child.val()

    def placeSketch(self, *sketches: Sketch) -> Self:
        return self.newObject(Sketch(None, self._sketch_places(), each._faces) for each in sketches)
