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


def _run(body: Body, tools: Tools, mode: str) -> list[Body]:
    try:
        if len(tools) == 1 and isinstance(tools[0], Recipe):
            step = Step.named(tools[0].skill if mode == "add" else ROLES[mode])
            return step.run(tools[0].skill, {"body": step.take(body).name, "mode": mode} | tools[0].args)
        bodies = [made(tool) for tool in tools]
        step = Step.named(ROLES[mode])
        target, *names = (step.take(each).name for each in (body, *bodies))
        return step.run("boolean", {"body": target, "mode": mode, "tools": names})
    except Refusal as refusal:
        if refusal.code == "empty_result":
            return []
        # CadQuery goes on from these, so a program's `except` was not written for them.
        if refusal.code in ("zero_thickness", "boolean_failed", "inexact_geometry", "invalid_geometry"):
            raise Fatal(refusal) from None
        raise


def _attempt(body: Body, tools: Tools, mode: str) -> list[Body] | None:
    try:
        return _run(body, tools, mode)
    except Refusal as refusal:
        if refusal.code != "no_effect":
            raise
        return None


def combined(bodies: Tools, tools: Tools, mode: str) -> list[Body]:
    """One body, which may be in pieces, or none."""
    if mode == "add":
        bodies, tools = [*bodies, *tools][:1], [*bodies, *tools][1:]
    elif len(bodies) > 1:
        bodies = combined(bodies, [], "add")
    if not bodies or not tools:
        return [] if mode == "intersect" else [made(body) for body in bodies]
    body = made(bodies[0])
    if len(tools) > 1:
        tools = [made(tool) for tool in tools]
    if (result := _attempt(body, tools, mode)) is not None:
        return result
    useful: list[Body] = []
    if len(tools) > 1 or mode == "intersect":
        solids = [made(tool) for tool in tools]
        effects = ask("effects", body=body.number, tools=[tool.number for tool in solids], mode=mode)
        useful = [tool for tool, effect in zip(solids, effects, strict=True) if effect]
    if mode in IDLE:
        idle = len(tools) - len(useful)
        body.warn(f"{'the tool' if len(tools) == 1 else f'each of {idle} of the {len(tools)} tools'} {IDLE[mode]}")
    if not useful:
        return [] if mode == "intersect" else [body]
    if len(useful) < len(tools) and (result := _attempt(body, useful, mode)) is not None:
        return result
    if mode != "intersect":
        raise Fatal(Refusal("boolean_failed", "The solids could not be combined reliably", "Let them overlap clearly."))
    return [body]


def extent(body: Body, point: Vector, direction: Vector) -> list[float]:
    """The least and the greatest distance along the direction."""
    found: list[float] = fact("extent", body.shape[0], at=point.toTuple(), direction=direction.toTuple())
    return found


def in_front(body: Body, point: Vector, normal: Vector) -> list[Body]:
    """What lies on the normal's side of a plane."""
    behind, ahead = extent(body, point, normal)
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
