"""Extrusions whose length is not given: through everything, or up to a face."""

from cadquery._kernel import Json
from cadquery._kernel import not_covered
from cadquery._steps.combining import combined
from cadquery._steps.combining import extent
from cadquery._steps.combining import in_front
from cadquery._steps.record import Body
from cadquery._steps.record import Recipe
from cadquery._steps.record import made
from cadquery._steps.sweeping import drawn
from cadquery._steps.sweeping import extrusions
from cadquery._steps.sweeping import sections_of
from cadquery.occ_impl.faces import Face
from cadquery.occ_impl.shape import Compound
from cadquery.occ_impl.shape import numbers
from cadquery.occ_impl.vector import Vector


def cut_through(solid: Compound, faces: list[Face], taper: float) -> list[Body]:
    """CadQuery cuts both ways from the faces, by the solid's greatest size along an axis."""
    [body] = combined(solid._bodies(), [], "add")
    box = solid.BoundingBox()
    reach = max(box.xlen, box.ylen, box.zlen)
    tools: list[Recipe] = []
    for face in faces if taper else []:
        normal = face.normalAt()
        behind, ahead = extent(body, face.Center(), normal)
        for length, sign in ((ahead, 1), (-behind, -1)):
            if length > 1e-4:
                tools += extrusions(numbers([face]), normal * sign * min(length, reach), taper=-sign * taper)
    for section in [] if taper else sections_of(numbers(faces)):
        behind, ahead = extent(body, Vector(section["origin"]), Vector(section["normal"]))
        span: Json = {"until": "through"} if max(ahead, -behind) <= reach + 1e-7 else {"distance": 2 * reach}
        tools.append(Recipe("extrude", drawn(section) | span | {"symmetric": True}))
    return combined([body], tools, "cut")


def _limit(solid: Compound, face: Face, way: Vector, until: str, adds: bool, both: bool) -> Face:
    """An extrusion looks along `way` and a cut against it; either looks the other way if nothing is there."""
    side = "AlongAxis" if adds else "Opposite"
    met = solid.facesIntersectedByLine(face.Center(), way, direction=side)
    if not met and not both:
        met = solid.facesIntersectedByLine(face.Center(), -way, direction=side)
    leaves_first = adds and until == "next" and solid.isInside(face.outerWire().Center())
    if len(met) <= leaves_first:
        raise ValueError(f"There is no {until} face in line with the outline's centre")
    return met[-1 if until == "last" else int(leaves_first)]


def _up_to(solid: Compound, face: Face, limit: Face, taper: float, may_curve: bool) -> list[Body | Recipe]:
    start, way = face.Center(), face.normalAt()
    if limit.geomType() != "PLANE":
        if not may_curve or taper:
            not_covered("This extrusion up to a curved face", "Extrude by a distance, and cut the rest away.")
        return _up_to_curve(solid, face, limit)
    normal, point = limit.normalAt(), limit.Center()
    if abs(normal.dot(way)) < 1e-6:
        raise ValueError("The face to end at is parallel to the extrusion")
    distance = normal.dot(point - start) / normal.dot(way)
    if normal.cross(way).Length < 1e-9:
        return [*extrusions(numbers([face]), way * distance, taper=taper)]
    spare = face.BoundingBox().DiagonalLength * normal.cross(way).Length / abs(normal.dot(way))
    [longer] = extrusions(numbers([face]), way * (distance + (spare if distance > 0 else -spare)), taper=taper)
    return [*in_front(made(longer), point, normal if normal.dot(start - point) > 0 else -normal)]


def _up_to_curve(solid: Compound, face: Face, limit: Face) -> list[Body | Recipe]:
    """The part of a long extrusion that lies before the solid, if all of its far end is on the limit."""
    start, way = face.Center(), face.normalAt()
    if not limit.facesIntersectedByLine(start, way, direction="AlongAxis"):
        way = -way
    length = max(extent(body, start, way)[1] for body in solid._bodies()) + 1
    gaps = Compound._of(combined(extrusions(numbers([face]), way * length), solid._bodies(), "cut"))
    near = [piece for piece in gaps.Solids() if extent(piece._bodies()[0], start, way)[0] < 1e-4]
    for piece in near:
        ends = [each for each in piece.Faces() if each.normalAt().dot(way) > 1e-4]
        if any(limit.distance(corner) > 1e-4 for each in ends for corner in each.Vertices()):
            not_covered("An extrusion that partly misses the curved face that it ends at", "Extrude by a distance.")
    return [body for piece in near for body in piece._bodies()]


def extrude_until(
    solid: Compound, faces: list[Face], until: str | Face, way: Vector, adds: bool, both: bool, taper: float
) -> list[Body]:
    tools: list[Body | Recipe] = []
    if isinstance(until, Face) and both:
        not_covered("both, with a face to end at", "Extrude each way by itself.")
    for face in faces:
        for each in (way, -way) if both else (way,):
            limit = until if isinstance(until, Face) else _limit(solid, face, each, until, adds, both)
            tools += _up_to(solid, face, limit, taper, may_curve=adds and until != "last")
    return combined(solid._bodies(), tools, "add" if adds else "cut")
