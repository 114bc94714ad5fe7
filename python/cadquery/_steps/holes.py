"""Plain, counterbored and countersunk holes."""

import math
from dataclasses import dataclass

from trammel.errors import Fatal
from trammel.errors import Refusal

from cadquery._kernel import Json
from cadquery._kernel import ask
from cadquery._steps.combining import combined
from cadquery._steps.combining import extent
from cadquery._steps.record import Body
from cadquery._steps.record import Recipe
from cadquery._steps.record import Step
from cadquery._steps.record import direction_argument
from cadquery.occ_impl.vector import Vector


@dataclass(frozen=True)
class Hole:
    diameter: float
    depth: float
    # The `hole` skill's counterbore or countersink.
    head: Json

    def tools(self, mouth: Vector, out: Vector) -> list[Recipe]:
        start = {"at": mouth, "axis": direction_argument(-out)}
        tools = [Recipe("cylinder", {"diameter": self.diameter, "height": self.depth} | start)]
        if bore := self.head.get("counterbore"):
            tools.append(Recipe("cylinder", {"diameter": bore["diameter"], "height": bore["depth"]} | start))
        if sink := self.head.get("countersink"):
            height = sink["diameter"] / 2 / math.tan(math.radians(sink["angle"] / 2))
            tools.append(Recipe("cone", {"diameter": sink["diameter"], "height": height} | start))
        return tools


def _cut(bodies: list[Body], hole: Hole, mouths: list[Vector], out: Vector) -> list[Body]:
    """Where the skill will not do: CadQuery cuts whatever the sizes describe."""
    return combined(bodies, [tool for mouth in mouths for tool in combined(hole.tools(mouth, out), [], "add")], "cut")


def _drill(body: Body, hole: Hole, mouths: list[Vector], out: Vector) -> list[Body]:
    plane = ask("place", points=[list(mouth) for mouth in mouths], normal=list(out), eitherSide=False)
    through = hole.depth >= extent([body], mouths[0], -out)[1] - 1e-7
    sizes = {"diameter": hole.diameter, "at": plane["at"], "depth": None if through else hole.depth} | hole.head
    step = Step.named("hole")
    try:
        return step.run("hole", {"body": step.take(body).name, "place": plane["place"]} | sizes)
    except Refusal as refusal:
        if refusal.code not in ("no_effect", "bad_value", "feature_lost", "empty_result"):
            raise Fatal(refusal) from None
        if refusal.code != "no_effect":
            body.warn(refusal.message)
    return _cut([body], hole, mouths, out)


def drilled(bodies: list[Body], hole: Hole, mouths: list[tuple[Vector, Vector]]) -> list[Body]:
    """Each mouth is a point, and the direction out of the hole. One step drills all that lie in one plane."""
    planes: list[tuple[Vector, list[Vector]]] = []
    for point, out in mouths:
        same = (each for way, each in planes if (way - out).Length < 1e-10 and abs(out.dot(each[0] - point)) < 1e-8)
        points = next(same, None)
        if points is None:
            planes.append((out, [point]))
        elif all((point - other).Length > 1e-7 for other in points):
            points.append(point)
    bodies = combined(bodies, [], "add")
    for out, points in planes:
        bodies = _drill(bodies[0], hole, points, out) if len(bodies) == 1 else _cut(bodies, hole, points, out)
    return bodies
