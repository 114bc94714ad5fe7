"""From what a program shows to the steps that leave just those bodies."""

from collections.abc import Iterator
from dataclasses import dataclass
from dataclasses import replace

from trammel.errors import Refusal

from cadquery._kernel import Json
from cadquery._kernel import ask
from cadquery._steps import ids
from cadquery._steps.combining import cleaned
from cadquery._steps.combining import pieces
from cadquery._steps.moving import moved
from cadquery._steps.record import Body
from cadquery._steps.record import Step
from cadquery._steps.record import history
from cadquery.assembly import Assembly
from cadquery.cq import Workplane
from cadquery.occ_impl.geom import Location
from cadquery.occ_impl.shape import NOWHERE
from cadquery.occ_impl.shape import Compound
from cadquery.occ_impl.shape import Shape


@dataclass(frozen=True)
class Part:
    body: Body
    name: str
    place: Location = NOWHERE
    colour: str | None = None


def _bodies_of(value: object, stack_only: bool = False) -> list[Body]:
    if isinstance(value, Assembly):
        return [body for shape, *_ in value for body in shape._bodies()]
    if isinstance(value, Workplane):
        # A chain that ends in a selection or a drawing stands for its solid, unless a boolean left nothing.
        return value._base(parents=not stack_only and not any(isinstance(each, Compound) for each in value.objects))
    if isinstance(value, list | tuple) and stack_only:
        return [body for each in value for body in _bodies_of(each, stack_only)]
    return value._bodies() if isinstance(value, Shape) else []


def has_solid(value: object, stack_only: bool = False) -> bool:
    return bool(_bodies_of(value, stack_only))


def _parts_of(shown: list[tuple[object, str | None]]) -> Iterator[Part]:
    """A part that is shown both in an assembly and by itself counts once, in the assembly."""
    seen: set[Body] = set()
    for assembly in (value for value, _ in shown if isinstance(value, Assembly)):
        for shape, path, place, colour in assembly:
            name = path.partition("/")[2] or path
            yield from (Part(body, name, place, colour._text() if colour else None) for body in shape._bodies())
            seen.update(each for body in shape._bodies() for each in (body, body.derived.get(place.matrix.rows, body)))
    for value, label in shown:
        for body in _bodies_of(value, isinstance(value, list | tuple)):
            if body not in seen:
                seen.add(body)
                yield Part(body, label or "")


def _release(bodies: list[Body]) -> None:
    """A body that only a dead end of the program used is still there for the result."""
    live = set(history(bodies))
    for step in live:
        for body in step.outputs:
            if body.taker not in live:
                body.taker = None
            body.derived = {
                key: each for key, each in body.derived.items() if isinstance(each, Body) and each.maker in live
            }


def _placed(parts: list[Part]) -> list[Part]:
    """Each in its place, in one piece, and not in use by another."""
    merged = {body: cleaned(body) for body in dict.fromkeys(part.body for part in parts)}
    placed: list[Part] = []
    for part in parts:
        solids = pieces(moved(merged[part.body], part.place.matrix))
        if len(solids) > 1:
            part.body.warn(f"{part.name or 'the result'} is {len(solids)} separate solids, and each is a body")
        placed += [replace(part, body=body) for body in solids]
    own = Step("")
    return [replace(part, body=own.take(part.body)) for part in placed]


def _finishing(parts: list[Part], left_over: list[Body]) -> tuple[list[Json], dict[str, str]]:
    """The steps that tidy, name and colour the bodies, and each body's last name."""
    steps: list[Json] = []

    def add(id: str, skill: str, args: Json, body: Body) -> None:
        steps.append({"id": ids.unused(id), "skill": skill, "args": args, "line": body.maker.line})

    for body in left_over:
        add(f"{ids.as_id(body.name)}_delete", "delete", {"body": body.name}, body)
    names = {part.body.name: part.body.name for part in parts}
    for part in parts:
        stem = name = ids.as_id(part.name)
        others = [each for old, each in names.items() if old != part.body.name]
        number = 1
        while name in others:
            number += 1
            name = f"{stem}_{number}"
        if name and name != part.body.name:
            add(f"{name}_rename", "rename", {"body": part.body.name, "to": name}, part.body)
            names[part.body.name] = name
    for colour in dict.fromkeys(part.colour for part in parts if part.colour):
        alike = [part.body for part in parts if part.colour == colour]
        add("colour", "material", {"body": [names[body.name] for body in alike], "colour": colour}, alike[0])
    return steps, names


def steps_of(shown: list[tuple[object, str | None]]) -> Json:
    parts = list(_parts_of(shown))
    if not parts:
        raise Refusal(
            "no_result", "The program's result has no solid", "Check that it is extruded, and not all cut away."
        )
    _release([part.body for part in parts])
    parts = _placed(parts)
    bodies = [part.body for part in parts]
    live = history(bodies)
    left_over = [body for step in live for body in step.outputs if body.taker is None and body not in bodies]
    finishing, names = _finishing(parts, left_over)
    steps: list[Json] = []
    for step in live:
        steps += [each | {"line": step.line} for each in step.written]
        steps[-1] |= {"warnings": list(step.warnings)} if step.warnings else {}
    steps += finishing
    checks = []
    for a, b, volume in ask("overlaps", bodies=[body.number for body in bodies]) if len(bodies) > 1 else []:
        checks.append({"check": "allow_overlap", "between": [names[a], names[b]]})
        steps[-1].setdefault("warnings", []).append(f"{names[a]} and {names[b]} overlap by {volume:.4g} mm³")
    return {"steps": steps, "checks": checks}
