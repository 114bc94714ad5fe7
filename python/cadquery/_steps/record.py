"""Running steps, and remembering which body came from which.

A CadQuery shape never changes, while a step changes its body in place. So the first step to use a body takes it, and
each later one gets a copy, which the design makes before the first.
"""

from __future__ import annotations

import itertools
from dataclasses import dataclass
from dataclasses import field
from typing import Any

from trammel.bridge import current_line
from trammel.errors import Refusal

from cadquery._kernel import Json
from cadquery._kernel import Kept
from cadquery._kernel import ask
from cadquery._steps import ids
from cadquery.occ_impl.vector import Vector

_serials = itertools.count()


@dataclass(eq=False)
class Body:
    """One state of a body."""

    number: int
    name: str
    solids: int
    shape: Kept
    maker: Step
    taker: Step | None = None
    # What has been made of it already, by the question.
    derived: dict[object, Any] = field(default_factory=dict)

    def warn(self, text: str) -> None:
        """Shown if this state is part of the result's history."""
        self.maker.warnings.setdefault(f"Line {current_line() or self.maker.line}: {text}")


@dataclass(frozen=True)
class Axis:
    """An argument that needs a datum, unless it passes through the origin."""

    point: Vector
    direction: Vector


def tidy(value: float) -> float:
    return round(float(value), 11) + 0.0


def direction_argument(direction: Vector) -> str | list[float]:
    for letter, part in zip("XYZ", direction.normalized(), strict=True):
        if abs(part) > 1 - 1e-15:
            return letter if part > 0 else "-" + letter
    return list(direction.normalized())


class Step:
    """One step, with the datums that it needs."""

    def __init__(self, id: str) -> None:
        self.id = id
        self.line = current_line()
        self.order: tuple[int, ...] = ()
        self.inputs: list[Body] = []
        self.outputs: list[Body] = []
        self.written: list[Json] = []
        self.warnings: dict[str, None] = {}
        self.upright = False
        # Its bodies may have neighbouring faces of one surface.
        self.unmerged = False
        self._datums: list[Json] = []

    @classmethod
    def named(cls, role: str, starts_body: bool = False) -> Step:
        return cls(ids.id_for(role, starts_body))

    @property
    def skill(self) -> str:
        return str(self.written[-1]["skill"])

    def take(self, body: Body) -> Body:
        """The body, or a copy if it is in use."""
        if body.taker or body in self.inputs:
            body = Step(ids.unused(ids.as_id(body.name) + "_copy")).copy(body, {})
        self.inputs.append(body)
        return body

    def copy(self, body: Body, args: Json) -> Body:
        self.inputs = [body]
        taker = body.taker
        self.run("copy", {"body": body.name} | args)
        body.taker = taker
        self.order = body.maker.order + self.order
        return self.outputs[0]

    def run(self, skill: str, args: Json) -> list[Body]:
        """A `place` among the arguments stands for `plane` and `offset`."""
        last = {"id": self.id, "skill": skill, "args": self._spelt(args)}
        self.written = [*self._datums, last]
        try:
            left = ask("run", steps=self.written, bodies=[body.number for body in self.inputs])
        except Refusal:
            ids.taken -= {step["id"].lower() for step in self.written}
            raise
        self.order = (next(_serials),)
        # Once the program has ended, what places a part belongs to the line that made it.
        self.line = self.line or max((body.maker.line for body in self.inputs), default=1)
        merges = skill in ("merge", "hole", "split") or "mode" in args
        inherits = not merges and any(body.maker.unmerged for body in self.inputs)
        self.unmerged = bool(args.get("unmerged")) or inherits
        for body in self.inputs:
            body.taker = self
        source = self.inputs[0].name if skill == "copy" else None
        self.outputs = [Body(**each, maker=self) for each in left if each["name"] != source]
        return self.outputs

    def _datum(self, skill: str, args: Json) -> str:
        self._datums.append({"id": ids.unused(f"{self.id}_{skill}"), "skill": skill, "args": args})
        return str(self._datums[-1]["id"])

    def plane(self, place: Json) -> str:
        """For an argument that has no offset beside it."""
        return str(place["plane"]) if list(place) == ["plane"] else self._datum("plane", place.get("datum", place))

    def _spelt(self, value: Any) -> Any:
        if isinstance(value, Axis):
            direction = direction_argument(value.direction)
            if value.point.cross(value.direction.normalized()).Length < 1e-10:
                return direction
            return self._datum("axis", {"at": self._spelt(value.point), "direction": direction})
        if isinstance(value, dict):
            place = value.get("place", {})
            spelt = {"plane": self.plane(place)} if "datum" in place else dict(place)
            # The kernel wrote profiles and paths, and their knots must not be rounded.
            return spelt | {
                key: each if key in ("profile", "path", "guide") else self._spelt(each)
                for key, each in value.items()
                if key != "place" and each is not None and each is not False
            }
        if isinstance(value, list | tuple | Vector):
            return [self._spelt(each) for each in value]
        return value if isinstance(value, str | bool) else tidy(value)


@dataclass(frozen=True)
class Recipe:
    """A solid that is not made yet, so that one step can both make it and add or cut it."""

    skill: str
    args: Json
    # A box whose axes are the world's, so that its faces are in CadQuery's order.
    upright: bool = False


def made(tool: Body | Recipe) -> Body:
    if isinstance(tool, Body):
        return tool
    step = Step.named(tool.skill, starts_body=True)
    step.upright = tool.upright
    return step.run(tool.skill, tool.args)[0]


def history(bodies: list[Body]) -> list[Step]:
    """The steps that the bodies come from, in the order in which the design runs them."""
    found: set[Step] = set()
    waiting = [body.maker for body in bodies]
    while waiting:
        step = waiting.pop()
        if step not in found:
            found.add(step)
            waiting += [body.maker for body in step.inputs]
    return sorted(found, key=lambda step: step.order)
