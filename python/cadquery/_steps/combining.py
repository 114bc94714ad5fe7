"""Booleans. A tool that has no effect is left out with a warning, where a step would refuse it."""

from collections.abc import Sequence

from trammel.errors import Fatal
from trammel.errors import Refusal

from cadquery._kernel import ask
from cadquery._kernel import fact
from cadquery._steps.record import Body
from cadquery._steps.record import Recipe
from cadquery._steps.record import Step
from cadquery._steps.record import made
from cadquery.occ_impl.vector import Vector

Tools = Sequence[Body | Recipe]
ROLES = {"add": "union", "cut": "cut", "intersect": "intersect"}
IDLE = {"add": "adds nothing, since it lies within the solid", "cut": "removes nothing, since it misses the solid"}


def _run(body: Body, tools: Tools, mode: str, clean: bool) -> list[Body] | None:
    """None if a tool has no effect."""
    try:
        if clean and len(tools) == 1 and isinstance(tools[0], Recipe):
            step = Step.named(tools[0].skill if mode == "add" else ROLES[mode])
            return step.run(tools[0].skill, {"body": step.take(body).name, "mode": mode} | tools[0].args)
        bodies = [made(tool) for tool in tools]
        step = Step.named(ROLES[mode])
        target, *names = (step.take(each).name for each in (body, *bodies))
        return step.run("boolean", {"body": target, "mode": mode, "tools": names, "unmerged": not clean})
    except Refusal as refusal:
        if refusal.code in ("no_effect", "empty_result"):
            return None if refusal.code == "no_effect" else []
        if refusal.code == "zero_thickness" and mode == "add" and (apart := _apart([body, *map(made, tools)])):
            apart[-1].warn("two solids meet only along a line, and stay separate bodies unless something joins them")
            return apart
        # CadQuery goes on from these, so a program's `except` was not written for them.
        if refusal.code in ("zero_thickness", "boolean_failed", "inexact_geometry", "invalid_geometry"):
            raise Fatal(refusal) from None
        raise


def _apart(bodies: list[Body]) -> list[Body]:
    """Solids that touch only along a line stay separate bodies, until something joins them properly."""
    others = ((body.number, [other.number for other in bodies[at + 1 :]]) for at, body in enumerate(bodies))
    overlap = any(any(ask("effects", body=body, tools=tools, mode="intersect")) for body, tools in others)
    return [] if overlap else bodies


def _changed(body: Body, tools: Tools, mode: str, clean: bool) -> tuple[list[Body], int]:
    """What becomes of the body, and how many tools had no effect on it."""
    if (result := _run(body, tools, mode, clean)) is not None:
        return result, 0
    useful: list[Body] = []
    if len(tools) > 1 or mode == "intersect":
        solids = [made(tool) for tool in tools]
        effects = ask("effects", body=body.number, tools=[tool.number for tool in solids], mode=mode)
        useful = [tool for tool, effect in zip(solids, effects, strict=True) if effect]
    idle = len(tools) - len(useful)
    if not useful:
        return [] if mode == "intersect" else [body], idle
    if idle and (result := _run(body, useful, mode, clean)) is not None:
        return result, idle
    if mode != "intersect":
        raise Fatal(Refusal("boolean_failed", "The solids could not be combined reliably", "Let them overlap clearly."))
    return [body], idle


def cleaned(body: Body) -> Body:
    """With the faces merged that an earlier boolean left split."""
    if not body.maker.unmerged:
        return body
    step = Step.named("merge")
    try:
        return step.run("merge", {"body": step.take(body).name})[0]
    except Refusal as refusal:
        if refusal.code != "no_effect":
            raise
        return body


def combined(bodies: Tools, tools: Tools, mode: str, clean: bool = True) -> list[Body]:
    """Usually one body, which may be in pieces."""
    if mode == "add":
        bodies, tools = [*bodies, *tools][:1], [*bodies, *tools][1:]
    elif len(bodies) > 1:
        bodies = combined(bodies, [], "add", clean)
    targets = [made(body) for body in bodies]
    if not targets or not tools:
        return [] if mode == "intersect" else [cleaned(body) if clean else body for body in targets]
    if len(tools) > 1 or len(targets) > 1:
        tools = [made(tool) for tool in tools]
    changes = [_changed(body, tools, mode, clean) for body in targets]
    if mode in IDLE and (idle := min(count for _, count in changes)):
        subject = "the tool" if len(tools) == 1 else f"{'each of ' * (idle > 1)}{idle} of the {len(tools)} tools"
        targets[0].warn(f"{subject} {IDLE[mode]}")
    return [cleaned(body) if clean else body for result, _ in changes for body in result]


def extent(bodies: list[Body], point: Vector, direction: Vector) -> tuple[float, float]:
    """The least and the greatest distance along the direction."""
    found = [fact("extent", body.shape[0], at=point.toTuple(), direction=direction.toTuple()) for body in bodies]
    return min(low for low, _ in found), max(high for _, high in found)


def in_front(body: Body, point: Vector, normal: Vector) -> list[Body]:
    """What lies on the normal's side of a plane."""
    behind, ahead = extent([body], point, normal)
    if behind > -1e-4 or ahead < 1e-4:
        return [body] if ahead >= 1e-4 else []
    plane = ask("place", points=[list(point)], normal=list(normal), eitherSide=True)
    keep = "front" if normal.dot(Vector(plane["normal"])) > 0 else "back"
    step = Step.named("split")
    return step.run("split", {"body": step.take(body).name, "place": plane["place"], "keep": keep})


def pieces(body: Body) -> list[Body]:
    """A body for each solid."""
    if body.solids == 1:
        return [body]
    if "pieces" not in body.derived:
        step = Step.named("pieces")
        body.derived["pieces"] = step.run("separate", {"body": step.take(body).name})
    return list(body.derived["pieces"])
