"""Sketch: flat faces built by adding and subtracting shapes, which a workplane then places."""

from __future__ import annotations

import inspect
import math
from collections.abc import Callable
from collections.abc import Iterable
from collections.abc import Iterator
from numbers import Real
from typing import Any
from typing import Self

from cadquery._kernel import ask
from cadquery._kernel import leave_out
from cadquery._kernel import not_covered
from cadquery.occ_impl.curves import UP
from cadquery.occ_impl.curves import Curve
from cadquery.occ_impl.curves import Edge
from cadquery.occ_impl.curves import Wire
from cadquery.occ_impl.faces import Face
from cadquery.occ_impl.geom import Location
from cadquery.occ_impl.geom import X
from cadquery.occ_impl.matrix import ORIGIN
from cadquery.occ_impl.shape import Choice
from cadquery.occ_impl.shape import Compound
from cadquery.occ_impl.shape import Shape
from cadquery.occ_impl.shape import Vertex
from cadquery.occ_impl.shape import parts_of
from cadquery.occ_impl.vector import Vector
from cadquery.occ_impl.vector import VectorLike
from cadquery.occ_impl.vector import polar
from cadquery.selectors import chosen

MODES = {"a": "add", "s": "cut", "i": "intersect"}
Tag = str | None


def slot_outline(between: float, width: float) -> Wire:
    """Along X, with that much between the centres of its ends."""
    x, y = between / 2, width / 2
    return Wire.assembleEdges(
        [
            Edge.makeLine((-x, y), (x, y)),
            Edge.makeThreePointArc((x, y), (x + y, 0), (x, -y)),
            Edge.makeLine((x, -y), (-x, -y)),
            Edge.makeThreePointArc((-x, -y), (-x - y, 0), (-x, y)),
        ]
    )


def _sizes(words: tuple[Any, ...], settings: dict[str, Any], names: str) -> tuple[list[Any], Tag, bool]:
    """An overloaded call's geometry, in order, and then its `tag` and `forConstruction`."""
    count = next((at for at, word in enumerate(words) if word is None or isinstance(word, str)), len(words))
    geometry = [*words[:count], *(settings.pop(name) for name in names.split() if name in settings)]

    def rest(tag: Tag = None, forConstruction: bool = False) -> tuple[list[Any], Tag, bool]:
        return geometry, tag, forConstruction

    return rest(*words[count:], **settings)


class Sketch:
    def __init__(self, parent: Any = None, locs: Iterable[Location] | None = None, obj: Shape | None = None) -> None:
        self.parent = parent
        self.locs = [Location()] if locs is None else list(locs)
        self._faces = Compound(obj.Faces() if obj else [])
        self._edges: list[Edge] = []
        self._selection: list[Any] | None = None
        self._tags: dict[str, list[Any]] = {}

    def __iter__(self) -> Iterator[Any]:
        return (each.moved(place) for place in self.locs for each in self._faces.Faces() or self._edges)

    def finalize(self) -> Any:
        return self.parent

    # Faces

    def _anchors(self) -> list[Location]:
        return [
            each if isinstance(each, Location) else Location(each.Center()) for each in self._selection or [Vector()]
        ]

    def _apply(self, faces: list[Face], mode: str) -> Self:
        if mode in MODES:
            self._faces = Compound(self._faces._combine(faces, MODES[mode]).Faces())
        elif mode == "r":
            self._faces = Compound(faces)
        elif mode != "c":
            raise ValueError(f"A sketch's mode is 'a', 's', 'i', 'c' or 'r', not {mode!r}")
        return self

    def each(
        self, callback: Callable[[Location], Any], mode: str = "a", tag: Tag = None, ignore_selection: bool = False
    ) -> Self:
        made = map(callback, [Location()] if ignore_selection else self._anchors())
        faces = [face for each in made for face in (each._faces if isinstance(each, Sketch) else each).Faces()]
        if tag:
            self._tags[tag] = faces
        return self._apply(faces, mode)

    def face(self, b: Any, angle: float = 0, mode: str = "a", tag: Tag = None, ignore_selection: bool = False) -> Self:
        if isinstance(b, Wire | Sketch):
            b = b._faces if isinstance(b, Sketch) else b._face()
        elif not isinstance(b, Shape):
            wires = Wire.combine(b, 1e-6)
            if not wires:
                raise ValueError("There are no edges to make a face of")
            b = Face.makeFromWires(wires[0], wires[1:])
        turn = Location(ORIGIN, UP, angle)
        return self.each(lambda place: b.moved(place * turn), mode, tag, ignore_selection)

    def rect(self, w: float, h: float, angle: float = 0, mode: str = "a", tag: Tag = None) -> Self:
        if min(w, h) <= 0:
            raise ValueError(f"A rectangle of {w:g} by {h:g} has no area")
        return self.face(Face.makePlane(h, w), angle, mode, tag)

    def circle(self, r: float, mode: str = "a", tag: Tag = None) -> Self:
        return self.face(Wire.makeCircle(r, ORIGIN, UP), 0, mode, tag)

    def ellipse(self, a1: float, a2: float, angle: float = 0, mode: str = "a", tag: Tag = None) -> Self:
        return self.face(Wire.makeEllipse(a1, a2, ORIGIN, UP, X), angle, mode, tag)

    def slot(self, w: float, h: float, angle: float = 0, mode: str = "a", tag: Tag = None) -> Self:
        return self.face(slot_outline(w, h), angle, mode, tag)

    def polygon(self, pts: Iterable[VectorLike], angle: float = 0, mode: str = "a", tag: Tag = None) -> Self:
        return self.face(Wire.makePolygon(pts, close=True), angle, mode, tag)

    def regularPolygon(self, r: float, n: int, angle: float = 0, mode: str = "a", tag: Tag = None) -> Self:
        return self.polygon([polar(r, 90 - 360 * at / n) for at in range(n)], angle, mode, tag)

    def trapezoid(
        self, w: float, h: float, a1: float, a2: float | None = None, angle: float = 0, mode: str = "a", tag: Tag = None
    ) -> Self:
        left, right = (h / math.tan(math.radians(each)) for each in (a1, a2 or a1))
        corners = [(-w / 2, -h / 2), (w / 2, -h / 2), (w / 2 - right, h / 2), (left - w / 2, h / 2)]
        return self.polygon(corners, angle, mode, tag)

    def hull(self, mode: str = "a", tag: Tag = None) -> Self:
        discs = []
        for edge in self._selected(Edge) if self._selection else self._faces.Edges() or self._edges:
            if edge.geomType() not in ("LINE", "CIRCLE"):
                raise ValueError("A hull goes round straight edges and circles only")
            # CadQuery takes an arc for its whole circle.
            round = edge.geomType() == "CIRCLE"
            points = [edge.arcCenter()] if round else [edge.startPoint(), edge.endPoint()]
            discs += [(point.x, point.y, edge.radius() if round else 0) for point in points]
        return self.face(Face(ask("hull", discs=list(dict.fromkeys(discs)))), 0, mode, tag, ignore_selection=True)

    def offset(self, d: float, mode: str = "a", tag: Tag = None) -> Self:
        for outline in [each for wire in self._selected(Wire) for each in wire.offset2D(d)]:
            self.face(outline, 0, mode, tag, ignore_selection=True)
        return self

    def _blend(self, size: float, round: bool) -> Self:
        corners = self._selected(Vertex)
        faces = self._faces.Faces()
        self._faces = Compound(
            face._blended(size, corners, round) if face._corners(corners) else face for face in faces
        )
        return self

    def fillet(self, d: float) -> Self:
        return self._blend(d, round=True)

    def chamfer(self, d: float) -> Self:
        return self._blend(d, round=False)

    def clean(self) -> Self:
        self._faces = Compound(self._faces.clean().Faces())
        return self

    def add(self) -> Self:
        return self._apply(parts_of(self._selected(Shape), "Face"), "a")

    def subtract(self) -> Self:
        return self._apply(parts_of(self._selected(Shape), "Face"), "s")

    def replace(self) -> Self:
        return self._apply(parts_of(self._selected(Shape), "Face"), "r")

    # Places

    def push(self, locs: Iterable[Location | VectorLike], tag: Tag = None) -> Self:
        self._selection = [each if isinstance(each, Location) else Location(each) for each in locs]
        return self.tag(tag) if tag else self

    def rarray(self, xs: float, ys: float, nx: int, ny: int) -> Self:
        if min(nx, ny) < 1:
            raise ValueError("An array needs counts of 1 or more")
        grid = [Location((i - (nx - 1) / 2) * xs, (j - (ny - 1) / 2) * ys) for i in range(nx) for j in range(ny)]
        return self.push([place * anchor for place in grid for anchor in self._anchors()])

    def parray(self, r: float, a1: float, da: float, n: int, rotate: bool = True) -> Self:
        if n < 1:
            raise ValueError("An array needs a count of 1 or more")
        gaps = n if abs(math.remainder(da, 360)) < 1e-6 else max(n - 1, 1)
        ring = [
            (Location(polar(r, a)), Location(rz=a if rotate else 0)) for a in (a1 + da * i / gaps for i in range(n))
        ]
        return self.push([shift * anchor * turn for shift, turn in ring for anchor in self._anchors()])

    def distribute(self, n: int, start: float = 0, stop: float = 1, rotate: bool = True) -> Self:
        places: list[Any] = []
        for curve in self._selected(Curve):
            gaps = n if curve.IsClosed() and abs(stop - start) > 1 - 1e-6 else max(n - 1, 1)
            shares = [start + (stop - start) * at / gaps for at in range(n)]
            places += curve.locations(shares, planar=True) if rotate else curve.positions(shares)
        if not places:
            raise ValueError("There is no edge or wire to distribute along")
        return self.push(places)

    # Selection

    def _selected(self, kind: type) -> list[Any]:
        if not self._selection:
            raise ValueError("Nothing of the sketch is selected: after a selection, reset() starts afresh")
        return [each for each in self._selection if isinstance(each, kind)]

    def _select(self, kind: str, selector: Choice, tag: Tag) -> Self:
        source = self._tags[tag] if tag else self._selection or [self._faces, *self._edges]
        self._selection = chosen(parts_of([each for each in source if isinstance(each, Shape)], kind), selector)
        return self

    def faces(self, s: Choice = None, tag: Tag = None) -> Self:
        return self._select("Face", s, tag)

    def wires(self, s: Choice = None, tag: Tag = None) -> Self:
        return self._select("Wire", s, tag)

    def edges(self, s: Choice = None, tag: Tag = None) -> Self:
        return self._select("Edge", s, tag)

    def vertices(self, s: Choice = None, tag: Tag = None) -> Self:
        return self._select("Vertex", s, tag)

    def tag(self, tag: str) -> Self:
        self._tags[tag] = self._selected(object)
        return self

    def select(self, *tags: str) -> Self:
        return self.apply(lambda _: [each for tag in tags for each in self._tags[tag]])

    def reset(self) -> Self:
        self._selection = None
        return self

    def delete(self) -> Self:
        unwanted = self._selected(Face) + self._selected(Edge)
        self._faces = Compound(face for face in self._faces if face not in unwanted)
        self._edges = [edge for edge in self._edges if edge not in unwanted]
        return self.reset()

    def vals(self) -> list[Any]:
        return list(self._faces.Faces() or self._edges if self._selection is None else self._selection)

    def val(self) -> Any:
        return self._faces if self._selection is None and (self._faces or not self._edges) else self.vals()[0]

    def apply(self, f: Callable[[list[Any]], Iterable[Any]]) -> Self:
        self._selection = list(f(self.vals()))
        return self

    def filter(self, f: Callable[[Any], bool]) -> Self:
        return self.apply(lambda values: filter(f, values))

    def map(self, f: Callable[[Any], Any]) -> Self:
        return self.apply(lambda values: map(f, values))

    def sort(self, key: Callable[[Any], Any]) -> Self:
        return self.apply(lambda values: sorted(values, key=key))

    def __getitem__(self, item: Any) -> Self:
        if isinstance(item, slice):
            return self.apply(lambda values: values[item])
        return self.apply(lambda values: [values[at] for at in (item if isinstance(item, Iterable) else [item])])

    def invoke(self, f: Callable[..., Any]) -> Any:
        return (f(self) if inspect.signature(f).parameters else f()) or self

    # Edges

    def _pen(self) -> Vector:
        if not self._edges:
            raise ValueError("There is no edge yet to go on from")
        return self._edges[-1].endPoint()

    def edge(self, val: Edge, tag: Tag = None, forConstruction: bool = False) -> Self:
        val.forConstruction = forConstruction
        self._edges.append(val)
        if tag:
            self._tags[tag] = [val]
        return self

    def segment(self, *words: Any, **settings: Any) -> Self:
        """Between two points; on to a point; or on by a length at an angle."""
        given, tag, construction = _sizes(words, settings, "p1 p2 l a")
        if isinstance(given[0], Real):
            given = [self._pen() + polar(*given)]
        return self.edge(Edge.makeLine(*(given if len(given) > 1 else [self._pen(), *given])), tag, construction)

    def arc(self, *words: Any, **settings: Any) -> Self:
        """Through three points; on through two; or by a centre, a radius, a start angle and a sweep."""
        given, tag, construction = _sizes(words, settings, "p1 p2 p3 c r a da")
        if len(given) == 4:
            centre, radius, start, sweep = given
            if abs(sweep) >= 360:
                return self.edge(Edge.makeCircle(radius, centre), tag, construction)
            given = [Vector(centre) + polar(radius, start + sweep * share) for share in (0, 0.5, 1)]
        return self.edge(
            Edge.makeThreePointArc(*(given if len(given) > 2 else [self._pen(), *given])), tag, construction
        )

    def spline(self, pts: Iterable[VectorLike], *words: Any, **settings: Any) -> Self:
        rest = list(words)
        if len(rest) > 1 and not isinstance(rest[0], str):
            settings.update(tangents=rest.pop(0), periodic=rest.pop(0))
        tangents = list(settings.pop("tangents", None) or [])
        return self.edge(Edge.makeSpline(pts, tangents, settings.pop("periodic", False)), *rest, **settings)

    def bezier(self, pts: Iterable[VectorLike], tag: Tag = None, forConstruction: bool = False) -> Self:
        return self.edge(Edge.makeBezier(pts), tag, forConstruction)

    def close(self, tag: Tag = None) -> Self:
        end = self._pen()
        first = next(edge for edge in self._edges if edge.forConstruction == self._edges[-1].forConstruction)
        return self.segment(end, first.startPoint(), tag)

    def assemble(self, mode: str = "a", tag: Tag = None) -> Self:
        return self.face([edge for edge in self._edges if not edge.forConstruction], 0, mode, tag)

    # Whole sketches

    def copy(self) -> Self:
        return type(self)(obj=self._faces)

    def moved(self, *places: Any, **settings: Any) -> Self:
        return type(self)(obj=self._faces.moved(*places, **settings))

    def located(self, loc: Location) -> Self:
        return type(self)(locs=[loc], obj=self._faces)

    def __add__(self, other: Sketch) -> Self:
        return type(self)(obj=self.val() + other.val())

    def __sub__(self, other: Sketch) -> Self:
        return type(self)(obj=self.val() - other.val())

    def __mul__(self, other: Sketch) -> Self:
        return type(self)(obj=self.val() * other.val())

    def export(self, *words: object, **settings: object) -> Self:
        """A program writes no files, and a sketch is no result."""
        return self

    def constrain(self, *words: object) -> Self:
        not_covered("Sketch.constrain", "Give the points' coordinates.")


leave_out(Sketch, "__truediv__ importDXF solve")
