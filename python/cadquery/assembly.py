"""Assembly: a tree of named and placed parts."""

from __future__ import annotations

import copy
import re
from collections.abc import Iterator
from typing import Any
from typing import Self

from trammel.results import show

from cadquery import _constraints as constraints
from cadquery._colours import Color
from cadquery._kernel import leave_out
from cadquery._kernel import not_covered
from cadquery.cq import Workplane
from cadquery.occ_impl.geom import Location
from cadquery.occ_impl.shape import Compound
from cadquery.occ_impl.shape import Shape

__all__ = ["Assembly", "Color"]


class Assembly:
    def __init__(
        self,
        obj: Shape | Workplane | None = None,
        loc: Location | None = None,
        name: str | None = None,
        color: Color | None = None,
        material: object = None,
        metadata: dict[str, Any] | None = None,
    ) -> None:
        if not isinstance(obj, Shape | Workplane | None) or not isinstance(loc, Location | None):
            raise TypeError("A part is a Workplane or a shape, and its loc is a Location")
        self.obj, self.loc, self.name = obj, loc or Location(), name or ""
        self.color, self.material, self.metadata = color, material, metadata or {}
        self.parent: Assembly | None = None
        self.children: list[Assembly] = []
        self._ties: list[constraints.Tie] = []
        self._fixed: list[str] = []

    def _copy(self, parent: Assembly) -> Assembly:
        twin = copy.copy(self)
        twin.parent, twin.children = parent, [child._copy(twin) for child in self.children]
        twin._ties, twin._fixed = [], []
        return twin

    def add(self, obj: Assembly | Shape | Workplane | None, **settings: Any) -> Self:
        child = (obj if isinstance(obj, Assembly) else Assembly(obj, **settings))._copy(self)
        for name in ("loc", "name", "color", "material", "metadata"):
            setattr(child, name, settings.get(name) or getattr(child, name))
        if child.name and child.name in (self.name, *(each.name for each in self.children)):
            raise ValueError(f"The assembly already has a part called {child.name!r}")
        self.children.append(child)
        return self

    def remove(self, name: str) -> Self:
        part = self.objects.get(name)
        if part is None or part.parent is None:
            raise ValueError(f"The assembly has no part called {name!r}")
        part.parent.children.remove(part)
        return self

    def _below(self) -> dict[str, Assembly]:
        inner = {f"{child.name}/{path}": part for child in self.children for path, part in child._below().items()}
        return {child.name: child for child in self.children} | inner

    @property
    def objects(self) -> dict[str, Assembly]:
        return {self.name: self} | self._below()

    def __getitem__(self, name: str) -> Assembly:
        return self.objects[name]

    def __contains__(self, name: str) -> bool:
        return name in self.objects

    def __getattr__(self, name: str) -> Assembly:
        if name.startswith("_") or name not in self.objects:
            raise AttributeError(f"An Assembly has no {name!r}")
        return self.objects[name]

    @property
    def shapes(self) -> list[Shape]:
        return self.obj._shapes() if isinstance(self.obj, Workplane) else [self.obj] if self.obj else []

    def traverse(self) -> Iterator[tuple[str, Assembly]]:
        for child in self.children:
            yield from child.traverse()
        yield self.name, self

    def __iter__(self) -> Iterator[tuple[Shape, str, Location, Color | None]]:
        """Each part, with its path, its place in the whole and its colour."""
        if self.obj:
            yield Compound(self.shapes), self.name, self.loc, self.color
        for child in self.children:
            for shape, path, place, colour in child:
                yield shape, f"{self.name}/{path}", self.loc * place, colour or self.color

    def toCompound(self) -> Compound:
        return Compound([shape.moved(place) for shape, _, place, _ in self])

    def export(self, *words: object, **settings: object) -> Self:
        show(self)
        return self

    save = export

    def _query(self, query: str) -> tuple[str, Shape]:
        """`part`, then perhaps `?tag`, then perhaps `@faces@>Z` or the like."""
        found = re.fullmatch(r"([^?@]+)(?:\?([^@]+))?(?:@(solids|faces|edges|vertices)@(.+))?", query.strip())
        if not found or found[1] not in self.objects:
            raise ValueError(f"{query!r} names no part of the assembly")
        name, tag, kind, selector = found.groups()
        part = self.objects[name].obj
        chain = part._getTagged(tag) if tag and isinstance(part, Workplane) else Workplane().add(part)
        return name, (getattr(chain, kind)(selector) if kind else chain).vals()[0]

    def _member(self, name: str, shape: Shape) -> tuple[str, Shape]:
        """The child that holds a part, and a shape of that part's in the child's frame."""
        part = self.objects[name]
        while part.parent and self not in (part, part.parent):
            part, shape = part.parent, shape.moved(part.loc)
        return part.name, shape

    def constrain(self, *words: Any, param: Any = None) -> Self:
        if words[1:2] == ("Fixed",):
            self._fixed.append(self._member(*self._query(words[0]))[0])
            return self
        if isinstance(words[1], str) and words[1].startswith("Fixed") and words[1] not in self.objects:
            not_covered(f"The constraint {words[1]}", constraints.HINT)
        a, first, b, second, kind, *rest = (
            words if len(words) > 4 else (*self._query(words[0]), *self._query(words[1]), *words[2:])
        )
        self._ties += constraints.ties(
            *self._member(a, first), *self._member(b, second), kind, rest[0] if rest else param
        )
        return self

    def solve(self, verbosity: int = 0) -> Self:
        named = list(dict.fromkeys(name for tie in self._ties for name in tie.ends))
        if not named:
            raise ValueError("The assembly has no constraint between two parts")
        fixed = self._fixed + [name for name in named if name == self.name] or named[:1]
        parts = {name: self.objects[name] for name in fixed + named}
        start = {name: Location() if parts[name] is self else parts[name].loc for name in fixed}
        # Each child's own shapes, and its children's, in its frame.
        shapes = {
            name: Compound([*part.shapes, *(each.toCompound() for each in part.children)])
            for name, part in parts.items()
            if name not in fixed
        }
        for name, place in constraints.solve(self._ties, start, dict(shapes)).items():
            if name not in fixed:
                parts[name].loc = place
        return self


leave_out(Assembly, "addSubshape importStep load")
