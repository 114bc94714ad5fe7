"""Selectors: CadQuery's string syntax, with the names that steps give to faces."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

import cadquery as cq

from .body import Body
from .body import Name
from .body import compound_of
from .body import path_covers
from .space import AXES
from .space import SAME_LENGTH
from .space import Frame
from .space import Numbers
from .space import axis_frame
from .space import corners_of
from .space import distance_to
from .space import frame_through
from .space import is_parallel
from .state import model
from .surfaces import axis_of
from .surfaces import corner_at
from .surfaces import geometry_of
from .surfaces import is_coaxial
from .surfaces import is_hollow
from .surfaces import middle_of
from .surfaces import plane_of
from .surfaces import radius_of

# Given a body's name, and whether edges are wanted rather than faces.
Matcher = Callable[[str, bool], set[Any]]


def items_of(body: str, edges: bool) -> list[Any]:
    return list(model.bodies[body].sides if edges else model.bodies[body].names)


def of_faces(body: str, edges: bool, faces: set[Any]) -> set[Any]:
    return {edge for edge, sides in model.bodies[body].sides.items() if faces & set(sides)} if edges else faces


class Selector:
    def __init__(self, text: str) -> None:
        self.rest = text
        self.names: list[Name] = []
        self.match = self.joined()

    def take(self, pattern: str) -> str:
        found = re.match(rf"\s*({pattern})", self.rest, re.IGNORECASE)
        self.rest = self.rest[found.end() :] if found else self.rest
        return found[1] if found else ""

    def joined(self, level: int = 0) -> Matcher:
        word, join = [("except|exc", "difference"), ("or", "union"), ("and", "intersection")][level]
        parts: list[Matcher] = []
        while not parts or self.take(rf"(?:{word})(?![\w.-])"):
            parts.append(self.joined(level + 1) if level < 2 else self.atom())
        return lambda body, edges: getattr(set, join)(*(part(body, edges) for part in parts))

    def atom(self) -> Matcher:
        if self.take(r"not(?![\w.-])"):
            operand = self.atom()
            return lambda body, edges: set(items_of(body, edges)) - operand(body, edges)
        if self.take(r"\("):
            inside = self.joined()
            self.take(r"\)")
            return inside
        given: list[Any]
        if sign := self.take(r">>|<<|[<>|#+%-]"):
            word = "geometry" if sign == "%" else "extreme" if sign[0] in "<>" else "direction"
            given = [sign, self.take(r"\w+|\([^)]*\)"), self.take(r"\[[^]]*\]")]
        elif word := self.take(r"(?:convex|concave)(?![\w.-])|[a-z]+\s*\(").lower():
            given = [self.joined()] if word[-1] == "(" and not word.startswith(("near", "radius")) else []
            given += [float(each) for each in re.findall(r"[^\s,)]+", self.take(r"[^)]*\)"))] if word[-1] == "(" else []
        else:
            return self.name()
        match = globals()["match_" + word.rstrip("( ")]
        return lambda body, edges: match(body, edges, *given)

    def name(self) -> Matcher:
        path, role, detail = self.take(r"(?:\[[^]]*\]|[^\s.(),[])+"), self.take(r"\.[^\s(),]+")[1:].lower(), ""
        while (self.rest.startswith("(") and not detail) or detail.count("(") > detail.count(")"):
            detail += self.take(r"[^)]*\)").replace(" ", "")
        name = Name(model.path_of(path), role, detail[1:-1])
        self.names.append(name)
        return lambda body, edges: of_faces(body, edges, set(bearers_of(body, name)))


def bearers_of(body: str, name: Name) -> list[cq.Face]:
    return items_of(body, False) if not name.role and path_covers(name.path, body) else model.bodies[body].named(name)


def selections(text: str, edges: bool = False) -> dict[str, list[Any]]:
    """The matching faces or edges, by body."""
    selector = Selector(text)
    owners: list[str] = []
    for name in selector.names:
        own = [body for body in model.subject if model.bodies[body].named(name)]
        whole = [body for body in model.bodies if not name.role and path_covers(name.path, body)]
        if not (bearers := own or whole or [body for body in model.bodies if model.bodies[body].named(name)]):
            raise ValueError(f"With these values no face is called {name.path}.{name.role}")
        owners += bearers
    nearest = [body for body in model.bodies if body.startswith(model.groups[-1][0])] or list(model.bodies)
    found = {body: selector.match(body, edges) for body in owners or model.subject or nearest}
    if not any(found.values()):
        raise ValueError(f"With these values nothing matches {text}")
    return {body: [item for item in items_of(body, edges) if item in items] for body, items in found.items() if items}


def selected(text: str, edges: bool = False, expect: float | None = None) -> list[Any]:
    items = [item for found in selections(text, edges).values() for item in found]
    if expect is not None and len(items) != round(expect):
        raise ValueError(f"With these values {text} has {len(items)} matches, not {expect}")
    return items


def way_of(item: Any) -> cq.Vector | None:
    """A flat face's normal, or a straight edge's direction."""
    if geometry_of(item) == "line":
        return cq.Vector(item.endPoint() - item.startPoint()).normalized()
    return middle_of(item)[1] if geometry_of(item) == "plane" else None


def written_way(sign: str, text: str) -> cq.Vector:
    parts = [float(each) for each in text[1:-1].split(",")] if "(" in text else [axis in text.upper() for axis in AXES]
    return cq.Vector(*parts).normalized() * (-1 if sign[0] in "<-" else 1)


def match_direction(body: str, edges: bool, sign: str, text: str, _index: str = "") -> set[Any]:
    wanted = written_way(sign, text)
    ways = [(item, way) for item in items_of(body, edges) if (way := way_of(item)) is not None]
    if sign == "#":
        return {item for item, way in ways if abs(way.dot(wanted)) < 1e-5}
    return {item for item, way in ways if is_parallel(way, wanted) and (edges or sign == "|" or way.dot(wanted) > 0)}


def match_extreme(body: str, edges: bool, sign: str, text: str, index: str) -> set[Any]:
    items = match_direction(body, edges, "|", text) if index and len(sign) == 1 else items_of(body, edges)
    heights = {item: item.Center().dot(written_way(sign, text)) for item in items}
    levels: list[list[Any]] = []
    for item in sorted(heights, key=lambda each: heights[each]):
        if not levels or heights[item] - heights[levels[-1][0]] > SAME_LENGTH:
            levels.append([])
        levels[-1].append(item)
    wanted = round(float(index[1:-1])) if index else -1
    return set(levels[wanted]) if -len(levels) <= wanted < len(levels) else set()


def match_geometry(body: str, edges: bool, _sign: str, kind: str, _index: str) -> set[Any]:
    curves = edges and kind.lower() in ("line", "circle", "ellipse", "bspline")
    items = {item for item in items_of(body, curves) if geometry_of(item) == kind.lower()}
    return items if curves else of_faces(body, edges, items)


def match_convex(body: str, edges: bool, sign: int = 1) -> set[Any]:
    if edges:
        return {edge for edge in items_of(body, True) if corner_at(model.bodies[body], edge) == sign}
    return {face for face in items_of(body, False) if axis_of(face) and is_hollow(face) == (sign < 0)}


def match_concave(body: str, edges: bool) -> set[Any]:
    return match_convex(body, edges, -1)


def match_near(body: str, edges: bool, *point: float) -> set[Any]:
    distances = {item: distance_to(item, cq.Vector(*point)) for item in items_of(body, edges)}
    least = min(distances.values())
    return {item for item, distance in distances.items() if distance < least + SAME_LENGTH}


def match_radius(body: str, edges: bool, radius: float) -> set[Any]:
    return {item for item in items_of(body, edges) if abs((radius_of(item) or -1) - radius) < 1e-3}


def match_outer(body: str, _edges: bool, faces: Matcher) -> set[Any]:
    return {edge for face in faces(body, False) for edge in face.outerWire().Edges()} & set(items_of(body, True))


def match_inner(body: str, _edges: bool, faces: Matcher) -> set[Any]:
    wires = [wire for face in faces(body, False) for wire in face.innerWires()]
    return {edge for wire in wires for edge in wire.Edges()} & set(items_of(body, True))


def match_faces(body: str, edges: bool, faces: Matcher) -> set[Any]:
    return of_faces(body, edges, faces(body, False))


def neighbours_of(body: Body, faces: set[Any]) -> set[Any]:
    return {other for pair in body.sides.values() for face, other in (pair[:2], pair[1::-1]) if face in faces}


def match_touching(body: str, edges: bool, faces: Matcher) -> set[Any]:
    return of_faces(body, edges, neighbours_of(model.bodies[body], faces(body, False)))


def match_piece(body: str, edges: bool, items: Matcher, index: float) -> set[Any]:
    """Counted by their centres, in the body's own frame."""
    home = model.bodies[body].shape.location().inverse
    ordered = sorted(items(body, edges), key=lambda item: [round(x, 3) for x in item.moved(home).Center().toTuple()])
    return set(ordered[round(index) :][:1]) if index >= 0 else set()


def plane_from(written: str, expect: float | None = None) -> Frame:
    """A world plane, a datum or flat faces."""
    if written.upper() in ("XY", "XZ", "YZ"):
        return frame_through(cq.Vector(), AXES[written[0].upper()].cross(AXES[written[1].upper()]))
    if datum := model.datums.get(model.path_of(written)):
        return datum
    return shared_plane(written, expect)  # optional: selectors


def shared_plane(written: str, expect: float | None) -> Frame:
    first, *others = (plane_of(face) for face in selected(written, expect=expect))
    if any((o.normal - first.normal).Length > 1e-5 or abs(first.height_of(o.origin)) > SAME_LENGTH for o in others):
        raise ValueError(f"With these values the faces of {written} are not in one plane")
    return first


def axis_from(written: str | Numbers) -> Frame:
    """A world axis, a vector, a datum or round faces."""
    if not isinstance(written, str):
        return axis_frame(cq.Vector(), cq.Vector(*written).normalized())
    if written.lstrip("+-").upper() in AXES:
        return axis_frame(cq.Vector(), written_way(written, written))
    if datum := model.datums.get(model.path_of(written)):
        return datum
    return shared_axis(written)  # optional: selectors


def shared_axis(written: str) -> Frame:
    first, *others = (axis_of(face) for face in selected(written))
    if not first or not all(is_coaxial(first, other) for other in others):
        raise ValueError(f"With these values the faces of {written} have no one axis")
    return first


def measured_faces(text: str) -> list[cq.Face]:
    """An expression does not know its step's body."""
    subject, model.subject = model.subject, []
    faces, model.subject = selected(text), subject
    return faces


def measure_count(text: str) -> int:
    return len(measured_faces(text))


def measure_diameter(text: str) -> float:
    return 2 * radius_of(measured_faces(text)[0])


def measure_low(text: str) -> cq.Vector:
    return corners_of(compound_of(measured_faces(text)))[0]


def measure_high(text: str) -> cq.Vector:
    return corners_of(compound_of(measured_faces(text)))[1]


def measure_size(text: str) -> cq.Vector:
    return measure_high(text) - measure_low(text)


def measure_centre(text: str) -> cq.Vector:
    """A round face's centre is on its axis, even where part of the face is cut away."""
    centre = (measure_low(text) + measure_high(text)) / 2
    axis, *others = (axis_of(face) for face in measured_faces(text))
    return axis.at(0, 0, axis.height_of(centre)) if axis and all(is_coaxial(axis, o) for o in others) else centre
