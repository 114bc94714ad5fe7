"""Shapes whose faces keep their names through later operations."""

from __future__ import annotations

from collections.abc import Callable
from collections.abc import Iterable
from functools import cached_property
from typing import Any
from typing import Literal
from typing import NamedTuple

from OCP.BOPAlgo import BOPAlgo_Operation
from OCP.BRep import BRep_Builder
from OCP.BRepAlgoAPI import BRepAlgoAPI_BooleanOperation
from OCP.BRepBuilderAPI import BRepBuilderAPI_Transform
from OCP.gp import gp_Trsf
from OCP.ShapeUpgrade import ShapeUpgrade_UnifySameDomain
from OCP.TopoDS import TopoDS_Shell
from OCP.TopoDS import TopoDS_Solid
from OCP.TopTools import TopTools_ListOfShape

import cadquery as cq

Mode = Literal["add", "cut", "intersect"]


class Name(NamedTuple):
    """The step that made a face, the face's role, and what tells it from others of that role."""

    path: str
    role: str = ""
    detail: str = ""


Labels = Iterable[tuple[cq.Shape, list[Name]]]


def path_covers(pattern: str, path: str) -> bool:
    """`a/b` covers `a[2]/b[0]/c`, and a lone copy answers to index 0."""
    wanted, found = pattern.split("/"), path.split("/")
    pairs = zip(wanted, found, strict=False)
    return len(wanted) <= len(found) and all(w in (f, f + "[0]") or f.startswith(w + "[") for w, f in pairs)


def name_covers(pattern: Name, name: Name) -> bool:
    alike = pattern.role == name.role and pattern.path.count("/") == name.path.count("/")
    return path_covers(pattern.path, name.path) and (
        not pattern.role or (alike and pattern.detail in ("", name.detail))
    )


class Body:
    """A solid with names on its faces, or a profile with names on its edges."""

    def __init__(self, shape: cq.Shape, labels: Labels, otherwise: Name | None = None) -> None:
        self.shape = shape
        self.names: dict[Any, list[Name]] = {part: [] for part in (shape.Faces() if shape.Solids() else shape.Edges())}
        for part, names in labels:
            if part in self.names:
                self.names[part] += [name for name in names if name not in self.names[part]]
        for names in self.names.values():
            names += [otherwise] if otherwise and not names else []

    @cached_property
    def sides(self) -> dict[cq.Edge, list[cq.Face]]:
        """The faces of each edge. Seams are left out."""
        users: dict[cq.Edge, list[cq.Face]] = {}
        for face in self.names:
            for edge in face.Edges():
                users.setdefault(edge, []).append(face)
        return {edge: faces for edge, faces in users.items() if len(faces) > 1}

    def named(self, pattern: Name) -> list[cq.Face]:
        return [face for face, names in self.names.items() if any(name_covers(pattern, name) for name in names)]

    def carried(self, history: Any) -> list[tuple[cq.Shape, list[Name]]]:
        """The labels of what an operation made of each part."""
        return [
            (image, names)
            for part, names in self.names.items()
            for image in [cq.Shape.cast(each) for each in history.Modified(part.wrapped)] or [part]
        ]

    def renamed(self, change: Callable[[Name], Name]) -> Body:
        return Body(self.shape, [(part, [change(name) for name in names]) for part, names in self.names.items()])

    def moved(self, by: cq.Location) -> Body:
        return Body(self.shape.moved(by), [(part.moved(by), names) for part, names in self.names.items()])

    def copied(self, transform: gp_Trsf | None = None) -> Body:
        copy = BRepBuilderAPI_Transform(self.shape.wrapped, transform or gp_Trsf(), True)
        return Body(cq.Shape.cast(copy.Shape()), self.carried(copy))


def compound_of(shapes: Iterable[cq.Shape]) -> cq.Compound:
    return cq.Compound.makeCompound(list(shapes))


def occt_list(shapes: Iterable[cq.Shape]) -> TopTools_ListOfShape:
    listed = TopTools_ListOfShape()
    for shape in shapes:
        listed.Append(shape.wrapped)
    return listed


def faces_in(*shapes: Any) -> list[cq.Face]:
    return [face for shape in shapes if not shape.IsNull() for face in cq.Shape.cast(shape).Faces()]


def merged(body: Body) -> Body:
    """Like `clean()`, but it keeps the names, and the unmerged shape where merging would spoil it."""
    for edges_too in (True, False):
        copy = body.copied()
        unify = ShapeUpgrade_UnifySameDomain(copy.shape.wrapped, edges_too, True, False)
        unify.Build()
        shape = cq.Shape.cast(unify.Shape())
        if shape.isValid() and abs(shape.Area() - body.shape.Area()) <= 1e-3 * body.shape.Area():
            return Body(shape, copy.carried(unify.History()))
    return body


def combined(body: Body, tools: Iterable[Body], mode: Mode) -> Body:
    kinds = {"add": "BOPAlgo_FUSE", "cut": "BOPAlgo_CUT", "intersect": "BOPAlgo_COMMON"}
    tools = list(tools)
    for fuzzy in (0, 1e-5, 1e-4):
        copies = [each.copied() for each in (body, *tools)]
        operation = BRepAlgoAPI_BooleanOperation()
        operation.SetOperation(getattr(BOPAlgo_Operation, kinds[mode]))
        operation.SetArguments(occt_list([copies[0].shape]))
        operation.SetTools(occt_list(each.shape for each in copies[1:]))
        operation.SetFuzzyValue(fuzzy)
        operation.Build()
        if operation.IsDone() and (shape := cq.Shape.cast(operation.Shape())).isValid():
            result = Body(shape, [label for each in copies for label in each.carried(operation)])
            return merged(result) if shape.Faces() else result
    raise ValueError("The shapes could not be combined")


def pieces_of(body: Body) -> list[Body]:
    return [Body(solid, body.names.items()) for solid in body.shape.Solids()]


def together(pieces: list[Body]) -> Body:
    return Body(compound_of(each.shape for each in pieces), [label for each in pieces for label in each.names.items()])


def right_way_out(made: Any) -> cq.Shape:
    """Some operations return a solid that is inside out, or a reversed one of reversed faces."""
    shape, builder, solid = cq.Shape.cast(made), BRep_Builder(), TopoDS_Solid()
    inverted = shape.Volume() < 0
    builder.MakeSolid(solid)
    for old in shape.Shells():
        shell = TopoDS_Shell()
        builder.MakeShell(shell)
        for face in old.Faces():
            builder.Add(shell, face.wrapped.Reversed() if inverted else face.wrapped)
        shell.Closed(True)
        builder.Add(solid, shell)
    return cq.Solid(solid)
