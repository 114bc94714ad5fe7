"""Holes and ribs."""

from __future__ import annotations

from typing import Any
from typing import Literal

import cadquery as cq

from .arithmetic import as_count
from .arithmetic import cos
from .arithmetic import sin
from .arithmetic import tan
from .body import Body
from .body import Name
from .body import combined
from .body import pieces_of
from .outlines import Fields
from .outlines import Segment
from .outlines import lines_round
from .outlines import path_outline
from .outlines import turned_by
from .profiles import filled
from .solids import Station
from .solids import prism_of
from .solids import turned
from .space import SAME_LENGTH
from .space import Numbers
from .space import axis_frame
from .space import distance_to
from .space import extent_along
from .space import reach_past
from .tooling import Target
from .tooling import cut_with_copies
from .tooling import plane_for
from .tooling import through_first_wall
from .tooling import with_copies


def centres_of(at: list[Numbers] | None, polar: Fields | None, grid: Fields | None) -> list[Numbers]:
    u, v = (polar or grid or {}).get("center", (0, 0))
    if polar:
        count, radius = as_count(polar["count"]), polar["diameter"] / 2
        angles = [polar.get("start", 0) + index * polar.get("step", 360 / count) for index in range(count)]
        return [(u + radius * cos(angle), v + radius * sin(angle)) for angle in angles]
    if grid:
        (n, m), (a, b) = map(as_count, grid["count"]), grid["pitch"]
        return [(u + (x - (n - 1) / 2) * a, v + (y - (m - 1) / 2) * b) for y in range(m) for x in range(n)]
    return at or [(0, 0)]


def head_of(radius: float, screw: Fields, counterbore: Any, countersink: Any) -> list[Station]:
    given: Fields = next((head for head in (counterbore, countersink) if isinstance(head, dict)), {})
    if counterbore or counterbore == {}:
        wide, deep = (given.get(key) or screw[f"counterbore_{key}"] for key in ("diameter", "depth"))
        return [(wide / 2, 0, "start"), (wide / 2, deep, "counterbore"), (radius, deep, "seat")]
    if countersink or countersink == {}:
        wide = given.get("diameter") or screw["countersink_diameter"]
        angle = given.get("angle") or screw.get("countersink_angle") or 90
        return [
            (wide / 2, 0, "start"),
            (radius, (wide / 2 - radius) / tan(angle / 2), "countersink"),
        ]
    return [(radius, 0, "start")]


@cut_with_copies
def hole_step(
    target: Target,
    on: str | None = None,
    expect: float | None = None,
    plane: str | None = None,
    offset: float = 0,
    diameter: float = 0,
    standard: Fields | None = None,
    type: Literal["clearance", "close", "loose", "tapped"] = "clearance",
    at: list[Numbers] | None = None,
    polar: Fields | None = None,
    grid: Fields | None = None,
    depth: float = 0,
    until: Literal["through", "next"] = "through",
    counterbore: Fields | bool = False,
    countersink: Fields | bool = False,
    point: float = 180,
    fit: str = "",
) -> list[Body]:
    """A fit is only a note: the hole keeps its nominal size."""
    into = plane_for(plane, on, offset, expect).flipped()
    radius = (standard[type] if standard else diameter) / 2
    depth = depth or extent_along(target.body().shape, into)[1]
    tip = depth + (radius / tan(point / 2) if point < 180 else 0)
    head = head_of(radius, standard or {}, counterbore, countersink)
    drill = turned([(0, 0, ""), *head, (radius, depth, "wall"), (0, tip, "bottom")])
    tools = [drill.moved(axis_frame(into.at(*uv), into.normal).location()) for uv in centres_of(at, polar, grid)]
    if until == "next":
        return [through_first_wall(tool, target.body(), into) for tool in tools]  # optional: until
    return tools


@with_copies
def rib_step(
    target: Target,
    path: list[Any],
    thickness: float,
    plane: str | None = None,
    on: str | None = None,
    offset: float = 0,
    expect: float | None = None,
) -> list[Body]:
    """The line is carried on at both ends, and filled on whichever side the body encloses a space."""
    body, frame = target.body(), plane_for(plane, on, offset, expect)
    line = [Segment(edge, [Name("", "top", names[-1].detail)]) for edge, names in path_outline(path, 0)]
    first, middle, last = line[0].edge, line[len(line) // 2].edge.positionAt(0.5), line[-1].edge
    on_line = frame.at(middle.x, middle.y)
    reach = reach_past(body.shape, on_line)
    start, end = first.startPoint() - first.tangentAt(0) * reach, last.endPoint() + last.tangentAt(1) * reach
    for side in (90, -90):
        away = turned_by((end - start).normalized(), side) * 3 * reach
        edges: list[cq.Edge] = lines_round([last.endPoint(), end, end + away, start + away, start, first.startPoint()])
        roles = ("top", "far", "far", "far", "top")
        outline = line + [Segment(edge, [Name("", role, "end")]) for edge, role in zip(edges, roles, strict=False)]
        slab = prism_of(filled(outline), frame.raised(-thickness / 2), thickness)
        slab = slab.renamed(lambda n: n if n.detail else Name("", "side", "front" if n.role == "top" else "back"))
        for piece in pieces_of(combined(slab, [body], "cut")):
            if not piece.named(Name("", "far")) and distance_to(piece.shape, on_line) < SAME_LENGTH:
                return [piece]
    raise ValueError("With these values the body encloses no space beside the rib's line")
