"""Fillets, chamfers and shells, of the edges and faces that a program has chosen."""

from collections.abc import Callable

from trammel.errors import Refusal

from cadquery._kernel import Json
from cadquery._kernel import ask
from cadquery._kernel import not_covered
from cadquery._steps.record import Body
from cadquery._steps.record import Step
from cadquery._steps.record import history


def located(body: Body, shapes: list[int], edges: bool) -> list[int]:
    """The indices of those that the body has. Seams are left out."""
    return sorted({item for item in ask("locate", body=body.number, shapes=shapes, edges=edges) if item >= 0})


def selector(body: Body, items: list[int], edges: bool) -> str:
    return str(ask("selector", body=body.number, items=items, edges=edges))


def _dress(body: Body, skill: str, arguments: Callable[[Body], Json]) -> Body:
    step = Step.named(skill)
    own = step.take(body)
    return step.run(skill, {"body": own.name} | arguments(own))[0]


def _blend(bodies: list[Body], edges: list[int], skill: str, sizes: Callable[[Body, list[int]], Json]) -> list[Body]:
    chosen = [located(body, edges, edges=True) for body in bodies]
    if not any(chosen):
        cause = "None of the selected edges is a corner of the solid" if edges else "No edge is selected"
        raise Refusal("selector_empty", f"{cause}, so there is nothing to {skill}", "Check the selector.")

    def blend(body: Body, items: list[int]) -> Body:
        return _dress(body, skill, lambda own: {"edges": selector(own, items, edges=True)} | sizes(own, items))

    return [blend(body, items) if items else body for body, items in zip(bodies, chosen, strict=True)]


def filleted(bodies: list[Body], edges: list[int], radius: float) -> list[Body]:
    return _blend(bodies, edges, "fillet", lambda body, items: {"radius": radius})


def _first_faces(body: Body, items: list[int]) -> str:
    """CadQuery measures `length` on whichever face OpenCASCADE lists first, which booleans leave to chance."""
    start, *later = history([body])
    if all(step.skill in ("move", "copy") for step in later):
        if start.upright:
            return selector(body, sorted(set(ask("firstFaces", body=body.number, items=items))), edges=False)
        if start.skill in ("extrude", "cylinder") and not start.written[-1]["args"].get("symmetric"):
            return f"{body.name}.side"
    not_covered(
        "A chamfer with length2, but for a plain box on XY or the ends of a plain extrusion,",
        "Chamfer before the other features, or give one length.",
    )


def chamfered(bodies: list[Body], edges: list[int], length: float, length2: float | None) -> list[Body]:
    def sizes(body: Body, items: list[int]) -> Json:
        unequal = {"second": length2, "face": _first_faces(body, items)} if length2 and length2 != length else {}
        return {"distance": length} | unequal

    return _blend(bodies, edges, "chamfer", sizes)


def shelled(bodies: list[Body], faces: list[int], thickness: float, kind: str) -> list[Body]:
    if kind not in ("arc", "intersection"):
        raise ValueError(f"A shell's kind is 'arc' or 'intersection', not {kind!r}")
    if len(bodies) != 1 or bodies[0].solids != 1:
        not_covered("A shell of several solids", "Shell each by itself, or make them one solid first.")
    items = located(bodies[0], faces, edges=False)
    if len(items) < len(set(faces)):
        raise Refusal("selector_empty", "A face to leave open is not one of the solid's", "Select it from the solid.")
    wall = {"thickness": abs(thickness), "outward": bool(thickness > 0), "round": kind == "arc"}
    return [
        _dress(bodies[0], "shell", lambda own: wall | {"open": selector(own, items, edges=False) if items else None})
    ]
