"""What the steps that make a solid share: copies, and adding to or cutting from a body."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any
from typing import NamedTuple

import cadquery as cq

from .arithmetic import as_count
from .body import Body
from .body import Mode
from .body import Name
from .body import combined
from .body import pieces_of
from .body import together
from .selecting import axis_from
from .selecting import plane_from
from .space import SAME_LENGTH
from .space import Frame
from .space import extent_along
from .space import image_in
from .space import turn_about
from .state import model

Tool = Callable[..., list[Body]]


class Target(NamedTuple):
    """The step's body as one copy of the tool sees it, and what the step does to it."""

    body: Callable[[], Body]
    mode: Mode


def for_copy(arguments: dict[str, Any], index: int) -> dict[str, Any]:
    """An argument that differs from copy to copy is a function of the index."""
    return {name: value(index) if callable(value) else value for name, value in arguments.items()}


def places_of(repeat: dict[str, Any] | None) -> list[cq.Location]:
    if not repeat:
        return [cq.Location()]
    axis, move = axis_from(repeat.get("axis", "Z")), cq.Vector(*repeat.get("move", (0, 0, 0)))
    indices = range(as_count(repeat["count"]))
    return [cq.Location(move * index) * turn_about(axis, repeat.get("rotate", 0) * index) for index in indices]


def with_copies(make: Tool, usual: Mode = "add") -> Callable[..., None]:
    """Turns a function that makes solids into a step, which takes `body`, `mode`, `repeat` and `mirror` too."""

    def step(name: str, /, **arguments: Any) -> None:
        shared = for_copy({key: arguments.pop(key, None) for key in ("body", "mode", "repeat", "mirror")}, 0)
        path, mode, tools = model.begin(name, shared["body"]), shared["mode"] or usual, []
        for image in [None, image_in(plane_from(shared["mirror"]))] if shared["mirror"] else [None]:
            for index, place in enumerate(places_of(shared["repeat"])):

                def seen(image: Any = image, place: cq.Location = place) -> Body:
                    body = model.bodies[model.subject[0]].copied(image).moved(place.inverse)
                    return body.renamed(lambda _: Name("", "end"))

                made = [tool.moved(place) for tool in make(Target(seen, mode), **for_copy(arguments, index))]
                tools += [tool.copied(image) for tool in made] if image else made
        paths = [f"{path}[{at}]" for at in range(len(tools))] if len(tools) > 1 or shared["repeat"] else [path]
        named = {own: named_as(tool, own) for own, tool in zip(paths, tools, strict=True)}
        if shared["body"]:
            named = {model.subject[0]: combined(model.bodies[model.subject[0]], named.values(), mode)}
        for own, body in named.items():
            model.put(own, body)

    return step


def cut_with_copies(make: Tool) -> Callable[..., None]:
    return with_copies(make, "cut")


def named_as(tool: Body, path: str) -> Body:
    return tool.renamed(lambda name: name._replace(path=path))


def with_roles(tool: Body, **roles: str) -> Body:
    return tool.renamed(lambda name: name._replace(role=roles.get(name.role, name.role)))


def through_first_wall(tool: Body, body: Body, start: Frame) -> Body:
    first = []
    for column in pieces_of(tool):
        walls = [
            (extent_along(wall.shape, start)[0], wall) for wall in pieces_of(combined(column, [body], "intersect"))
        ]
        nearest = min(depth for depth, _ in walls)
        first += [wall for depth, wall in walls if depth < nearest + SAME_LENGTH]
    return together(first)


def up_to_material(tool: Body, body: Body, start: Frame) -> Body:
    pieces = [
        each for each in pieces_of(combined(tool, [body], "cut")) if extent_along(each.shape, start)[0] < SAME_LENGTH
    ]
    if not pieces or any(piece.named(Name("", "top")) for piece in pieces):
        raise ValueError("With these values some of the profile never meets the body")
    return together(pieces)


def plane_for(plane: str | None = None, on: str | None = None, offset: float = 0, expect: float | None = None) -> Frame:
    return plane_from(on or plane or "XY", expect if on else None).raised(offset)
