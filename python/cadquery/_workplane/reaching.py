"""Extrusions whose length is not given: through everything, or up to a face."""

from cadquery._kernel import Json
from cadquery._kernel import not_covered
from cadquery._steps.combining import Tools
from cadquery._steps.combining import combined
from cadquery._steps.combining import extent
from cadquery._steps.combining import in_front
from cadquery._steps.combining import pieces
from cadquery._steps.dressing import located
from cadquery._steps.record import Body
from cadquery._steps.record import Recipe
from cadquery._steps.record import made
from cadquery._steps.sweeping import drawn
from cadquery._steps.sweeping import extrusions
from cadquery._steps.sweeping import sections_of
from cadquery.occ_impl.faces import Face
from cadquery.occ_impl.shape import Compound
from cadquery.occ_impl.shape import Shape
from cadquery.occ_impl.shape import numbers
from cadquery.occ_impl.solid import Solid
from cadquery.occ_impl.vector import Vector


def cut_through(solid: Compound, faces: list[Face], taper: float) -> list[Body]:
    """CadQuery cuts both ways from the faces."""
    bodies = combined(solid._bodies(), [], "add")
    reach = _reach(solid)
    tools: list[Recipe] = []
    for face in faces if taper else []:
        normal = face.normalAt()
        behind, ahead = extent(bodies, face.Center(), normal)
        for length, sign in ((ahead, 1), (-behind, -1)):
            if length > 1e-4:
                tools += extrusions(numbers([face]), normal * sign * min(length, reach), taper=-sign * taper)
    for section in [] if taper else sections_of(numbers(faces)):
        behind, ahead = extent(bodies, Vector(section["origin"]), Vector(section["normal"]))
        through = len(bodies) == 1 and max(ahead, -behind) <= reach + 1e-7
        span: Json = {"until": "through"} if through else {"distance": 2 * reach}
        tools.append(Recipe("extrude", drawn(section) | span | {"symmetric": True}))
    return combined(bodies, tools, "cut")


def _limit(solid: Compound, face: Face, way: Vector, until: str, adds: bool, both: bool) -> tuple[Face, Vector]:
    """The face to end at, and which way it lies. An extrusion looks along `way` first, and a cut against it."""
    way = way if adds else -way
    met = solid.facesIntersectedByLine(face.Center(), way, direction="AlongAxis")
    if not met and not both:
        way = -way
        met = solid.facesIntersectedByLine(face.Center(), way, direction="AlongAxis")
    leaves_first = adds and until == "next" and solid.isInside(face.outerWire().Center())
    if len(met) <= leaves_first:
        raise ValueError(f"There is no {until} face in line with the outline's centre")
    return met[-1 if until == "last" else int(leaves_first)], way


def _distance(face: Face, limit: Face, way: Vector, last: bool) -> float:
    """From the face's centre along the way to the limit. It is negative if that lies behind."""
    if limit.geomType() == "PLANE":
        normal = limit.normalAt()
        if abs(normal.dot(way)) < 1e-6:
            raise ValueError("The face to end at is parallel to the extrusion")
        return float(normal.dot(limit.Center() - face.Center()) / normal.dot(way))
    met = [far for _, far in limit._crossings(face.Center(), way) if abs(far) > 1e-2]
    if not met:
        not_covered("An extrusion whose centre misses the curved face that it ends at", "Extrude by a distance.")
    ahead = [far for far in met if far > 0] or met
    return ahead[-1 if last else 0]


def _stretches(solid: Compound, face: Face, by: Vector, adds: bool, taper: float) -> list[Body]:
    """As CadQuery does, it parts a long extrusion at the solid's faces, and keeps the pieces that come before `by`."""
    start, way = face.Center(), by.normalized()
    length = max(by.Length, extent(solid._bodies(), start, way)[1]) + 1
    long = extrusions(numbers([face]), way * length, taper=taper)
    parted = combined(long, solid._bodies(), "cut" if adds else "intersect")
    found = sorted((piece for body in parted for piece in pieces(body)), key=lambda each: extent([each], start, way))
    kept = [piece for piece in found if way.dot(Solid(piece).Center() - start) < by.Length]
    if found and found[0] not in kept and extent(found[:1], start, way)[0] < by.Length - 1e-4:
        kept.append(found[0])
    if adds and kept and extent(kept, start, way)[1] > length - 1e-4:
        not_covered("An extrusion that partly misses the face that it ends at", "Extrude by a distance.")
    return kept


def _reach(shape: Shape) -> float:
    """CadQuery goes no further than the greatest size along an axis."""
    box = shape.BoundingBox()
    return max(box.xlen, box.ylen, box.zlen)


def _up_to(solid: Compound, face: Face, limit: Face, by: Vector, adds: bool, taper: float) -> Tools:
    if limit.geomType() != "PLANE":
        return _stretches(solid, face, by, adds, taper)
    way, point, normal = by.normalized(), limit.Center(), limit.normalAt()
    back = normal if normal.dot(way) < 0 else -normal
    if not taper and any(located(body, numbers([limit]), edges=False) for body in solid._bodies()):
        stretches = _stretches(solid, face, by, adds, taper)
        if any(extent([piece], point, back)[0] < -1e-4 for piece in stretches):
            return stretches
    if normal.cross(way).Length < 1e-9:
        return extrusions(numbers([face]), by, taper=taper)
    spare = face.BoundingBox().DiagonalLength * normal.cross(way).Length / abs(normal.dot(way))
    [longer] = extrusions(numbers([face]), by + way * spare, taper=taper)
    return in_front(made(longer), point, back)


def extrude_until(
    solid: Compound, faces: list[Face], until: str | Face, normal: Vector, adds: bool, both: bool, taper: float
) -> list[Body]:
    if isinstance(until, Face) and both:
        not_covered("both, with a face to end at,", "Extrude each way by itself.")
    tools: list[Body | Recipe] = []
    for face in faces:
        for side in (normal, -normal) if both else (normal,):
            limit, way = (until, side) if isinstance(until, Face) else _limit(solid, face, side, until, adds, both)
            by = way * _distance(face, limit, way, last=until == "last")
            if by.Length > _reach(Compound([solid, limit])) + 1e-4:
                not_covered("Ending at a face that is further away than the solid is large", "Start nearer to it.")
            tools += _up_to(solid, face, limit, by, adds, taper)
    return combined(solid._bodies(), tools, "add" if adds else "cut")
