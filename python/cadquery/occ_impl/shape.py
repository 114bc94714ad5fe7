"""What all shapes share. The kernel holds each one; a solid is a body that a step made."""

from __future__ import annotations

import copy
from collections.abc import Callable
from collections.abc import Iterable
from collections.abc import Iterator
from functools import cached_property
from functools import reduce
from numbers import Real
from typing import TYPE_CHECKING
from typing import Any
from typing import ClassVar
from typing import Self
from typing import cast

from trammel.results import show

from cadquery._kernel import Kept
from cadquery._kernel import ask
from cadquery._kernel import fact
from cadquery._kernel import leave_out
from cadquery._kernel import not_covered
from cadquery._steps import dressing
from cadquery._steps.combining import cleaned
from cadquery._steps.combining import combined
from cadquery._steps.combining import in_front
from cadquery._steps.moving import scale_of
from cadquery._steps.record import Body
from cadquery.occ_impl import matrix as transforms
from cadquery.occ_impl.geom import NAMED_PLANES
from cadquery.occ_impl.geom import Location
from cadquery.occ_impl.matrix import ORIGIN
from cadquery.occ_impl.matrix import Matrix
from cadquery.occ_impl.order import Unordered
from cadquery.occ_impl.order import like
from cadquery.occ_impl.vector import BoundBox
from cadquery.occ_impl.vector import Vector
from cadquery.occ_impl.vector import VectorLike
from cadquery.occ_impl.vector import xyz
from cadquery.selectors import Selector
from cadquery.selectors import chosen

if TYPE_CHECKING:
    from cadquery.occ_impl.curves import Edge
    from cadquery.occ_impl.curves import Wire
    from cadquery.occ_impl.faces import Face
    from cadquery.occ_impl.solid import Solid

# In the order of OpenCASCADE's enumeration.
KINDS = ("Compound", "CompSolid", "Solid", "Shell", "Face", "Wire", "Edge", "Vertex")
DIMENSIONS = {"Solid": 3, "Shell": 2, "Face": 2, "Wire": 1, "Edge": 1, "Vertex": 0}
Choice = str | Selector | None
NOWHERE = Location()


def numbers(shapes: Iterable[Shape]) -> list[int]:
    return [shape._number for shape in shapes]


def wrap(kept: Kept, of_solid: bool = False) -> Any:
    """Any shape but a solid."""
    if KINDS[kept[2]] == "Compound":
        return Compound(map(wrap, ask("children", shape=kept[0])))
    shape = Shape._classes[KINDS[kept[2]]](kept)
    shape._of_solid = of_solid
    return shape


def parts_of(shapes: Iterable[Shape], kind: str) -> list[Any]:
    lists = [shape._parts(kind) for shape in shapes]
    found = dict.fromkeys(part for each in lists for part in each)
    unordered = any(isinstance(each, Unordered) for each in (shapes, *lists))
    return Unordered(found) if unordered else list(found)


class Shape:
    _classes: ClassVar[dict[str, Callable[[Any], Shape]]] = {}
    _kind = ""
    _of_solid = False
    _location = NOWHERE
    forConstruction = False
    label = ""

    def __init_subclass__(cls) -> None:
        if cls.__name__ in KINDS:
            cls._kind = cls.__name__
            Shape._classes.setdefault(cls._kind, cls)

    def __init__(self, kept: Kept) -> None:
        if not isinstance(kept, list):
            not_covered(f"Making a {type(self).__name__} from an object of OCP's")
        self._kept = kept

    @property
    def _number(self) -> int:
        return self._kept[0]

    @property
    def wrapped(self) -> Any:
        not_covered("wrapped, which is an object of OCP's,", "Use CadQuery's own calls.")

    def __hash__(self) -> int:
        return self._kept[1]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Shape) and self._kept[1] == other._kept[1]

    def __deepcopy__(self, memo: object) -> Self:
        return copy.copy(self)

    isSame = __eq__
    hashCode = __hash__

    def isEqual(self, other: Shape) -> bool:
        return self._number == other._number

    def isNull(self) -> bool:
        return False

    def ShapeType(self) -> str:
        return self._kind

    def geomType(self) -> str:
        return self._kind

    # What it is made of

    def _bodies(self) -> list[Body]:
        return []

    def _parts(self, kind: str) -> list[Any]:
        if kind == self._kind:
            return [self]
        if KINDS.index(kind) < KINDS.index(self._kind):
            return []
        found = [wrap(each, self._of_solid) for each in fact("parts", self._number, type=KINDS.index(kind))]
        return Unordered(found) if self._of_solid else found

    def __iter__(self) -> Iterator[Any]:
        return (wrap(each, self._of_solid) for each in fact("children", self._number))

    def Vertices(self) -> list[Vertex]:
        return self._parts("Vertex")

    def Edges(self) -> list[Edge]:
        return self._parts("Edge")

    def Wires(self) -> list[Wire]:
        return self._parts("Wire")

    def Faces(self) -> list[Face]:
        return self._parts("Face")

    def Shells(self) -> list[Shape]:
        return self._parts("Shell")

    def Solids(self) -> list[Solid]:
        return self._parts("Solid")

    def Compounds(self) -> list[Compound]:
        return self._parts("Compound")

    def _select(self, kind: str, selector: Choice) -> Any:
        found = chosen(self._parts(kind), selector)
        return found[0] if len(found) == 1 else Compound(found)

    def vertices(self, selector: Choice = None) -> Any:
        return self._select("Vertex", selector)

    def edges(self, selector: Choice = None) -> Any:
        return self._select("Edge", selector)

    def wires(self, selector: Choice = None) -> Any:
        return self._select("Wire", selector)

    def faces(self, selector: Choice = None) -> Any:
        return self._select("Face", selector)

    def shells(self, selector: Choice = None) -> Any:
        return self._select("Shell", selector)

    def solids(self, selector: Choice = None) -> Any:
        return self._select("Solid", selector)

    def ancestors(self, ctx: Shape, kind: str) -> Compound:
        own = list(self) if isinstance(self, Compound) else [self]
        found = (each for each in ctx._parts(kind) if any(part in each._parts(part._kind) for part in own))
        return Compound(Unordered(found))

    def siblings(self, ctx: Shape, kind: str, level: int = 1) -> Compound:
        """The shapes of its own kind that are `level` steps away, across shared shapes of `kind`."""
        reached = list(self) if isinstance(self, Compound) else [self]
        others = parts_of([ctx], reached[0]._kind)
        for _ in range(level):
            others = [each for each in others if each not in reached]
            links = set(parts_of(reached, kind))
            reached = [each for each in others if links.intersection(each._parts(kind))]
        return Compound(Unordered(reached))

    # Measures

    def _dimension(self) -> int:
        return DIMENSIONS[self._kind]

    def _mass(self, dimension: int) -> tuple[float, Vector]:
        amount, centre = fact("mass", self._number, dimension=dimension)
        return amount, Vector(centre)

    def Volume(self, tol: float | None = None) -> float:
        return self._mass(self._dimension())[0]

    def Area(self) -> float:
        return self._mass(2)[0]

    def Center(self) -> Vector:
        return self._mass(self._dimension())[1]

    def BoundingBox(self, tolerance: float | None = None) -> BoundBox:
        return BoundBox(*fact("box", self._number))

    def CenterOfBoundBox(self, tolerance: float | None = None) -> Vector:
        return self.BoundingBox().center

    @staticmethod
    def computeMass(obj: Shape, tol: float | None = None) -> float:
        return obj.Volume()

    @staticmethod
    def centerOfMass(obj: Shape) -> Vector:
        return obj.Center()

    @staticmethod
    def CombinedCenter(objects: list[Shape]) -> Vector:
        return sum((each.Center() * each.Volume() for each in objects), Vector()) / sum(map(Shape.Volume, objects))

    @staticmethod
    def CombinedCenterOfBoundBox(objects: list[Shape]) -> Vector:
        return sum((each.CenterOfBoundBox() for each in objects), Vector()) / len(objects)

    def distance(self, other: Shape) -> float:
        return float(fact("distance", self._number, other=other._number))

    def distances(self, *others: Shape) -> Iterator[float]:
        return map(self.distance, others)

    def isValid(self) -> bool:
        return bool(self._bodies()) or bool(fact("valid", self._number))

    def facesIntersectedByLine(
        self, point: VectorLike, axis: VectorLike, tol: float = 1e-4, direction: str | None = None
    ) -> list[Face]:
        """Nearest first."""
        sign = {None: 0, "AlongAxis": 1, "Opposite": -1}[direction]
        return [face for face, far in self._crossings(point, axis, tol) if not sign or far * sign > tol**0.5]

    def _crossings(self, point: VectorLike, axis: VectorLike, tol: float = 1e-4) -> list[tuple[Face, float]]:
        met = ask("pierced", shape=self._number, at=xyz(point), direction=xyz(axis), tolerance=tol)
        return [(wrap(face, self._of_solid), far) for face, far in sorted(met, key=lambda each: abs(each[1]))]

    # The same shape elsewhere

    def _transformed(self, matrix: Matrix) -> Self:
        scale_of(matrix)
        shape: Self = wrap(ask("moved", shape=self._number, matrix=matrix.rows), self._of_solid)
        return shape

    def transformShape(self, tMatrix: Matrix) -> Self:
        shape = self._transformed(tMatrix)
        shape.forConstruction = self.forConstruction
        return shape

    transformGeometry = transformShape

    def translate(self, vector: VectorLike) -> Self:
        return self._transformed(transforms.translation(vector))

    def rotate(self, startVector: VectorLike, endVector: VectorLike, angleDegrees: float) -> Self:
        return self._transformed(
            transforms.rotation(Vector(endVector) - Vector(startVector), angleDegrees, startVector)
        )

    def mirror(self, mirrorPlane: str | VectorLike = "XY", basePointVector: VectorLike = ORIGIN) -> Self:
        if isinstance(mirrorPlane, str) and not mirrorPlane.isupper():
            raise ValueError(f"A mirror plane is XY, XZ or YZ, not {mirrorPlane!r}")
        normal = NAMED_PLANES[mirrorPlane][1] if isinstance(mirrorPlane, str) else mirrorPlane
        return self._transformed(transforms.reflection(normal, basePointVector))

    def scale(self, factor: float) -> Self:
        return self._transformed(transforms.about(ORIGIN, *(axis * factor for axis in transforms.AXES)))

    def copy(self, mesh: bool = False) -> Self:
        return copy.copy(self)

    def location(self) -> Location:
        return self._location

    def moved(self, *places: Any, **settings: Any) -> Any:
        """By a location, a vector, or x, y, z, rx, ry and rz. By several, it gives a compound."""
        if not places or isinstance(places[0], Real):
            places, settings = (settings.get("loc") or Location(*places, **settings),), {}
        if isinstance(places[0], Shape):
            not_covered("moved, to another shape's places,", "Give locations.")
        if len(places) == 1 and not isinstance(places[0], Location):
            items = list(places[0])
            places = (items,) if items and isinstance(items[0], Real) else tuple(items)
        copies = []
        for place in places:
            loc = place if isinstance(place, Location) else Location(place)
            copies.append(self.transformShape(loc.matrix))
            copies[-1]._location = loc * self._location
        return copies[0] if len(copies) == 1 else Compound(copies)

    def located(self, loc: Location) -> Any:
        return self.moved(loc * self._location.inverse)

    def move(self, *places: Any, **settings: Any) -> Self:
        self.__dict__ = self.moved(*places, **settings).__dict__
        return self

    def locate(self, loc: Location) -> Self:
        return self.move(loc * self._location.inverse)

    # Booleans

    def _members(self) -> list[Shape]:
        return [self]

    def _combine(self, others: Iterable[Shape], mode: str, clean: bool = False) -> Any:
        own, tools = self._members(), [member for other in others for member in other._members()]
        if all(each._kind == "Solid" for each in own + tools):
            return Compound._of(combined(self._bodies(), Compound(tools)._bodies(), mode, clean))
        if mode == "add":
            own, tools = (own + tools)[:1], (own + tools)[1:]
        if not own or not tools:
            return Compound([] if mode == "intersect" else own)
        solids = [each._kind == "Solid" for each in own], [each._kind == "Solid" for each in tools]
        if any(solids[0]) if mode == "cut" else any(solids[0] + solids[1]) and (mode == "add" or all(map(any, solids))):
            not_covered("A boolean of a solid with a face, wire or edge", "Make a solid of it first, as with extrude.")
        return wrap(ask("combine", shapes=numbers(own), tools=numbers(tools), mode=mode))

    def fuse(self, *toFuse: Shape, glue: bool = False, tol: float | None = None) -> Any:
        return self._combine(toFuse, "add")

    def cut(self, *toCut: Shape, tol: float | None = None) -> Any:
        return self._combine(toCut, "cut")

    def intersect(self, *toIntersect: Shape, tol: float | None = None) -> Any:
        return self._combine(toIntersect, "intersect")

    def split(self, *splitters: Shape) -> Compound:
        bodies = self._bodies()
        if not bodies:
            not_covered("split of anything but a solid")
        for tool in Compound(splitters)._members():
            bodies = [piece for body in bodies for piece in _split(body, tool)]
        return Compound(Unordered(Compound._of(bodies)._members()))

    def __add__(self, other: Shape) -> Any:
        return self.fuse(other)

    def __sub__(self, other: Shape) -> Any:
        return self.cut(other)

    def __mul__(self, other: Shape) -> Any:
        return self.intersect(other)

    def __truediv__(self, other: Shape) -> Any:
        return self.split(other)

    def clean(self) -> Any:
        return wrap(ask("unified", shape=self._number), self._of_solid)

    def fix(self) -> Self:
        return self

    def export(self, *words: object, **settings: object) -> bool:
        show(self)
        return True

    exportStep = exportStl = exportBrep = exportBin = export


def _split(body: Body, tool: Shape) -> list[Body]:
    if tool._bodies():
        return combined([body], tool._bodies(), "cut") + combined([body], tool._bodies(), "intersect")
    if tool._kind == "Face" and tool.geomType() == "PLANE":
        face, whole = cast("Face", tool), Compound._of([body])
        point, normal = face.Center(), face.normalAt()
        if face._section(whole, point, normal).Area() - whole.intersect(face).Area() < 1e-6:
            return in_front(body, point, normal) + in_front(body, point, -normal)
    not_covered("split by anything but a solid, or a flat face that goes right across")


class Vertex(Shape):
    @classmethod
    def makeVertex(cls, x: float, y: float, z: float) -> Vertex:
        return cls(ask("vertex", at=xyz((x, y, z))))

    def toTuple(self) -> tuple[float, float, float]:
        return self.Center().toTuple()

    X = property(lambda self: self.Center().x)
    Y = property(lambda self: self.Center().y)
    Z = property(lambda self: self.Center().z)


class Volumetric(Shape):
    """A solid, or a compound that may hold some."""

    def _like(self, bodies: list[Body]) -> Any:
        result = Compound._of(bodies)
        return result._children[0] if self._kind == "Solid" and len(bodies) == 1 else result

    def clean(self) -> Any:
        return self._like([cleaned(body) for body in self._bodies()]) if self._bodies() else super().clean()

    def fillet(self, radius: float, edgeList: Iterable[Shape]) -> Any:
        return self._like(dressing.filleted(self._bodies(), numbers(edgeList), radius))

    def chamfer(self, length: float, length2: float | None, edgeList: Iterable[Shape]) -> Any:
        return self._like(dressing.chamfered(self._bodies(), numbers(edgeList), length, length2))

    def hollow(
        self, faceList: Iterable[Shape] | None, thickness: float, tolerance: float = 1e-4, kind: str = "arc"
    ) -> Any:
        return self._like(dressing.shelled(self._bodies(), numbers(faceList or []), thickness, kind))

    def shell(self, faceList: Any = None, thickness: float | None = None, *words: Any, **settings: Any) -> Any:
        """A selection of one shell, or as before CadQuery 2.8, `hollow`."""
        if thickness is None:
            return chosen(self.Shells(), faceList)[0]
        return self.hollow(faceList, thickness, *words, **settings)

    def isInside(self, point: VectorLike, tolerance: float = 1e-6) -> bool:
        vertex = Vertex.makeVertex(*Vector(point))
        return any(fact("distance", body.shape[0], other=vertex._number) <= tolerance for body in self._bodies())


class Compound(Volumetric):
    def __init__(self, children: Iterable[Shape]) -> None:
        self._children = like(children, children)
        for child in self._children:
            if not isinstance(child, Shape):
                raise TypeError(f"A compound holds shapes, not a {type(child).__name__}: use its val()")

    @classmethod
    def makeCompound(cls, listOfShapes: Iterable[Shape]) -> Compound:
        return Compound(like(listOfShapes, map(copy.copy, listOfShapes)))

    @staticmethod
    def _of(bodies: list[Body]) -> Compound:
        return Compound([Shape._classes["Solid"](body) for body in bodies])

    @cached_property
    def _kept(self) -> Kept:  # type: ignore[override]
        kept: Kept = ask("compound", shapes=numbers(self._children))
        return kept

    def _members(self) -> list[Shape]:
        return [member for child in self._children for member in child._members()]

    def _bodies(self) -> list[Body]:
        return [body for child in self._children for body in child._bodies()]

    def _parts(self, kind: str) -> list[Any]:
        return [self] if kind == "Compound" else parts_of(self._children, kind)

    def _listed(self) -> list[Shape]:
        lists = [child._parts("Solid") if child._kind == "Solid" else [child] for child in self._children]
        unordered = any(isinstance(each, Unordered) for each in (self._children, *lists))
        return (Unordered if unordered else list)(part for each in lists for part in each)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._listed())

    def __getitem__(self, at: Any) -> Any:
        return Compound(self._listed()[at]) if isinstance(at, slice) else self._listed()[at]

    def __bool__(self) -> bool:
        return bool(self._children)

    def size(self) -> int:
        return len(self._listed())

    def filter(self, f: Callable[[Shape], bool]) -> Compound:
        return Compound(like(self._listed(), filter(f, self)))

    def sort(self, key: Callable[[Shape], Any]) -> Compound:
        return Compound(sorted(self, key=key))

    def remove(self, *shape: Shape) -> Self:
        self.__dict__ = Compound(like(self._listed(), (each for each in self if each not in shape))).__dict__
        return self

    def _dimension(self) -> int:
        return next((member._dimension() for member in self._members()), 3)

    def _mass(self, dimension: int) -> tuple[float, Vector]:
        masses = [member._mass(dimension) for member in self._members()]
        total = sum(amount for amount, _ in masses)
        return total, sum((centre * (amount / total) for amount, centre in masses if total), Vector())

    def BoundingBox(self, tolerance: float | None = None) -> BoundBox:
        if not self._members():
            raise ValueError("An empty shape has no bounding box")
        return reduce(BoundBox._joined, (member.BoundingBox() for member in self._members()))

    def _transformed(self, matrix: Matrix) -> Self:
        return type(self)(like(self._children, (child._transformed(matrix) for child in self._children)))


def _single(kind: str) -> Callable[..., Shape]:
    return lambda self, selector=None: chosen(self._parts(kind), selector)[0]


for _kind in ("Vertex", "Edge", "Wire", "Face", "Solid"):
    setattr(Shape, _kind.lower(), _single(_kind))

leave_out(
    Shape,
    "Closed CompSolids cast importBin importBrep matrixOfInertia mesh remove replace reverse tessellate toLocs toNURBS "
    "toSplines toVtkPolyData",
)
leave_out(Volumetric, "dprism")
