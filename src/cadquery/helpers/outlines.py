"""Closed outlines in the XY plane, one function for each kind of profile shape."""

from __future__ import annotations

import math
from typing import Any
from typing import NamedTuple

from OCP.BRepAdaptor import BRepAdaptor_Curve
from OCP.gp import gp_Pnt
from OCP.ShapeAnalysis import ShapeAnalysis_Curve

import cadquery as cq

from .arithmetic import as_count
from .arithmetic import cos
from .arithmetic import sin
from .body import Name
from .space import AXES
from .space import SAME_LENGTH

Fields = dict[str, Any]


class Segment(NamedTuple):
    edge: cq.Edge
    names: list[Name]


def polar_point(radius: float, degrees: float) -> cq.Vector:
    return cq.Vector(radius * cos(degrees), radius * sin(degrees))


def turned_by(vector: cq.Vector, degrees: float) -> cq.Vector:
    return vector * cos(degrees) + AXES["Z"].cross(vector) * sin(degrees)


def spin_by(degrees: float) -> cq.Location:
    return cq.Location(cq.Vector(), AXES["Z"], degrees)


def sides_of(edges: list[cq.Edge]) -> list[Segment]:
    return [Segment(edge, [Name("", "side", str(at))]) for at, edge in enumerate(edges)]


def lines_round(corners: list[cq.Vector]) -> list[cq.Edge]:
    return [cq.Edge.makeLine(a, b) for a, b in zip(corners, corners[1:] + corners[:1], strict=True)]


def tangent_arc(start: cq.Vector, way: cq.Vector, end: cq.Vector) -> cq.Edge:
    straight = way.cross((end - start).normalized()).Length < 1e-9
    return cq.Edge.makeLine(start, end) if straight else cq.Edge.makeTangentArc(start, way, end)


def rounding_of(before: cq.Edge, after: cq.Edge, radius: float) -> list[float]:
    """The parameters at which a circle touches both edges, by Newton's method from their corner."""
    curves = [BRepAdaptor_Curve(before.wrapped), BRepAdaptor_Curve(after.wrapped)]
    places = [curves[0].LastParameter(), curves[1].FirstParameter()]
    inwards = math.copysign(radius, before.tangentAt(1).cross(after.tangentAt(0)).z)
    for _ in range(50):
        s, t = (cq.Vector(curve.DN(at, 1)).normalized() for curve, at in zip(curves, places, strict=True))
        a = cq.Vector(curves[0].Value(places[0])) + AXES["Z"].cross(s) * inwards
        b = cq.Vector(curves[1].Value(places[1])) + AXES["Z"].cross(t) * inwards
        if (a - b).Length < 1e-8:
            return places
        centre = (a + s * ((b - a).cross(t).z / s.cross(t).z)).toPnt()
        places = [foot_on(curve, centre) for curve in curves]
    raise ValueError(f"The radius {radius} does not fit its corner")


def foot_on(curve: BRepAdaptor_Curve, point: gp_Pnt) -> float:
    foot = gp_Pnt()
    ShapeAnalysis_Curve().Project(curve, point, 1e-9, foot, 0.0)
    edge = cq.Edge(curve.Edge())
    ends = [at for at in edge.bounds() if curve.Value(at).Distance(foot) < 1e-9]
    return ends[0] if ends else edge.paramAt(cq.Vector(foot))


def with_radii(outline: list[Segment], radii: list[float]) -> list[Segment]:
    """Each radius is that of the corner at a segment's end."""
    if any(radii):
        return rounded_outline(outline, radii)  # optional: .radius
    return outline


def rounded_outline(outline: list[Segment], radii: list[float]) -> list[Segment]:
    pairs = list(zip(outline, outline[1:] + outline[:1], radii, strict=True))
    sharp = [radius > 0 and (a.edge.tangentAt(1) - b.edge.tangentAt(0)).Length > 1e-7 for a, b, radius in pairs]
    rounds = [rounding_of(a.edge, b.edge, radius) if sharp[at] else [] for at, (a, b, radius) in enumerate(pairs)]
    rounded = []
    for at, ((edge, names), (following, _), radius) in enumerate(pairs):
        first = rounds[at - 1][1] if rounds[at - 1] else edge.bounds()[0]
        last = rounds[at][0] if rounds[at] else edge.bounds()[1]
        if last < first - 1e-6:
            raise ValueError(f"The radius {radius} does not fit its corner")
        if last > first + 1e-6:
            rounded.append(Segment(edge.trim(first, last), names))
        if rounds[at]:
            start, way = edge.positionAt(last, "parameter"), edge.tangentAt(last, "parameter")
            arc = tangent_arc(start, way, following.positionAt(rounds[at][1], "parameter"))
            rounded.append(
                Segment(arc, [Name("", "corner", names[-1].detail), Name("", "side", names[-1].detail + "r")])
            )
    return rounded


def shape_rect(shape: Fields) -> list[Segment]:
    u, v = (size / 2 for size in shape["rect"])
    corners = [cq.Vector(-u, -v), cq.Vector(u, -v), cq.Vector(u, v), cq.Vector(-u, v)]
    return with_radii(sides_of(lines_round(corners)), [shape.get("radius", 0)] * 4)


def shape_circle(shape: Fields) -> list[Segment]:
    return sides_of([cq.Edge.makeCircle(shape["circle"] / 2)])


def shape_ellipse(shape: Fields) -> list[Segment]:
    width, height = shape["ellipse"]
    same = abs(width - height) < 1e-7
    return sides_of([cq.Edge.makeCircle(width / 2) if same else cq.Edge.makeEllipse(width / 2, height / 2)])


def shape_polygon(shape: Fields) -> list[Segment]:
    size = shape["polygon"]
    count = as_count(size["sides"])
    across = size.get("diameter") or size.get("side", 0) / sin(180 / count) or size["across_flats"] / cos(180 / count)
    corners = [polar_point(across / 2, 360 * at / count) for at in range(count)]
    return with_radii(sides_of(lines_round(corners)), [shape.get("radius", 0)] * count)


def shape_spline(shape: Fields) -> list[Segment]:
    points = [cq.Vector(*point) for point in shape["spline"]]
    closed = (points[0] - points[-1]).Length < SAME_LENGTH
    return sides_of([cq.Edge.makeSpline(points[:-1] if closed else points, periodic=True)])


def shape_slot(shape: Fields) -> list[Segment]:
    radius = shape["slot"]["width"] / 2
    centre = shape["slot"]["overall"] / 2 - radius
    if abs(centre) < 1e-7:
        return sides_of([cq.Edge.makeCircle(radius)])
    if centre < 0:
        raise ValueError("A slot's overall length is less than its width")
    edges = []
    for way in (1, -1):
        start, end = cq.Vector(centre, radius) * way, cq.Vector(-centre, radius) * way
        edges += [cq.Edge.makeLine(start, end), cq.Edge.makeTangentArc(end, AXES["X"] * -way, -start)]
    return sides_of(edges)


def shape_hull(shape: Fields) -> list[Segment]:
    """A supporting line turns once round the discs, from an angle that no tidy layout has."""
    discs = [(cq.Vector(*disc["at"]), disc["diameter"] / 2) for disc in shape["hull"]]
    angle = first = math.degrees(0.123456789)
    centre, radius = max(discs, key=lambda disc: disc[0].dot(polar_point(1, first)) + disc[1])
    lines = []
    while True:
        turns = []
        for at, (other, other_radius) in enumerate(discs):
            if (between := other - centre).Length > abs(radius - other_radius) + 1e-7:
                turn = math.atan2(between.y, between.x) - math.acos((radius - other_radius) / between.Length)
                turn = angle - 1e-7 + (math.degrees(turn) - angle + 1e-7) % 360
                turns.append((round(turn, 6), -between.Length, turn, at))
        if not turns or min(turns)[2] >= first + 360:
            break
        _, _, angle, at = min(turns)
        start, (centre, radius) = centre + polar_point(radius, angle), discs[at]
        lines.append(cq.Edge.makeLine(start, centre + polar_point(radius, angle)))
    edges = []
    for line, following in zip(lines, lines[1:] + lines[:1], strict=True):
        apart = (following.startPoint() - line.endPoint()).Length > 1e-5
        edges += [line, tangent_arc(line.endPoint(), line.tangentAt(1), following.startPoint())] if apart else [line]
    return sides_of(edges or [cq.Edge.makeCircle(radius, centre)])


def path_edge(move: Fields, start: cq.Vector, way: cq.Vector) -> cq.Edge:
    if "spline" in move:
        points = [cq.Vector(*point) for point in move["spline"]]
        return cq.Edge.makeSpline(points if (points[0] - start).Length < 1e-6 else [start, *points])
    if "turn" in move:
        centre = start + turned_by(way, 90) * math.copysign(move["arc"], move["turn"])
        return tangent_arc(start, way, centre + turned_by(start - centre, move["turn"]))
    if "length" in move:
        end = start + (polar_point(1, move["angle"]) if "angle" in move else way) * move["length"]
    else:
        end = start + cq.Vector(*move["by"]) if "by" in move else cq.Vector(*(move.get("at") or move["to"]))
    if "through" in move:
        return cq.Edge.makeThreePointArc(start, cq.Vector(*move["through"]), end)
    if "arc" in move:
        if (share := (end - start).Length / (2 * move["arc"])) ** 2 > 1 + 1e-7:
            raise ValueError(f"An arc of radius {move['arc']} cannot span its ends")
        return tangent_arc(start, turned_by(end - start, -math.degrees(math.asin(max(-1, min(1, share))))), end)
    return tangent_arc(start, way, end) if move.get("tangent") else cq.Edge.makeLine(start, end)


def path_outline(path: list[Any], sectors: int) -> list[Segment]:
    """With no sectors, it stays open."""
    moves = [move if isinstance(move, dict) else {"at": move} for move in path]
    start = at = cq.Vector(*moves[0]["at"])
    closing = {"at": turned_by(start, 360 / max(sectors, 1)).toTuple(), "name": moves[0].get("name")}
    outline: list[Segment] = []
    radii = [0.0]
    for index, move in [*enumerate(moves), *([(0, closing)] if sectors else [])]:
        if "at" not in move or (cq.Vector(*move["at"]) - at).Length >= 1e-6:
            edge = path_edge(move, at, outline[-1].edge.tangentAt(1) if outline else AXES["X"])
            roles = [move["name"].lower(), "side"] if move.get("name") else ["side"]
            outline.append(Segment(edge, [Name("", role, str(index)) for role in roles]))
            at, radii = edge.endPoint(), [*radii, 0]
        radii[-1] = move.get("radius", radii[-1])
    radii = [*radii[1:-1], max(radii[0], radii[-1]) if sectors else 0]
    if sectors > 1:
        outline = [
            Segment(edge.moved(spin_by(360 * n / sectors)), [Name("", role, f"{tag}s{n}") for _, role, tag in names])
            for n in range(sectors)
            for edge, names in outline
        ]
    return with_radii(outline, radii * max(sectors, 1))


def shape_path(shape: Fields) -> list[Segment]:
    return path_outline(shape["path"], as_count(shape.get("sectors", 1)))
