"""Solids from faces: extruded, twisted, revolved, swept and lofted. Shapes are given by their numbers."""

from trammel.errors import Refusal

from cadquery._kernel import Json
from cadquery._kernel import ask
from cadquery._steps.record import Axis
from cadquery._steps.record import Recipe
from cadquery.occ_impl.vector import Vector

CORNERS = {"right": None, "round": "round", "transformed": "sheared"}


def sections_of(faces: list[int], unite: bool = True, centre: Vector | None = None) -> list[Json]:
    """One for each plane that the faces lie in."""
    found: list[Json] = ask("sections", faces=faces, unite=unite, centre=centre and list(centre))
    return found


def _each(faces: list[int], unite: bool = True) -> list[Json]:
    return [sections_of([face], unite)[0] for face in faces]


def drawn(section: Json) -> Json:
    return {"place": section["place"], "profile": section["profile"]}


def is_square(section: Json, by: Vector) -> bool:
    return Vector(section["normal"]).cross(by).Length <= 1e-8 * by.Length


def _extrusion(section: Json, by: Vector, both: bool, taper: float) -> list[Recipe]:
    distance = by.dot(Vector(section["normal"]))
    if abs(distance) < 1e-7:
        cause = "runs along the outline's own plane" if by.Length > 1e-7 else "has no length"
        raise Refusal("bad_value", f"The extrusion {cause}", "Check its distance, and its workplane.")
    if taper or is_square(section, by):
        length = (by.Length if distance > 0 else -by.Length) * (2 if both else 1)
        sizes = {"distance": length, "symmetric": bool(both), "taper": taper or None, "round": bool(taper)}
        return [Recipe("extrude", drawn(section) | sizes)]
    start = Vector(section["origin"])
    ends = [start + by, start - by] if both else [start + by]
    return [Recipe("sweep", {"sections": [drawn(section)], "path": [list(start), list(end)]}) for end in ends]


def extrusions(faces: list[int], by: Vector, both: bool = False, taper: float = 0) -> list[Recipe]:
    # Faces that adjoin would taper away from each other.
    sections = _each(faces) if taper else sections_of(faces)
    return [recipe for section in sections for recipe in _extrusion(section, by, both, taper)]


def twists(faces: list[int], centre: Vector, by: Vector, degrees: float) -> list[Recipe]:
    recipes = []
    for section in sections_of(faces, centre=centre):
        if not is_square(section, by):
            raise Refusal("bad_value", "The twist's axis is not square to the outline", "Draw on its workplane.")
        sizes = {"distance": by.dot(Vector(section["normal"])), "twist": degrees, "center": section["centre"]}
        recipes.append(Recipe("extrude", drawn(section) | sizes))
    return recipes


def revolutions(faces: list[int], start: Vector, end: Vector, degrees: float) -> list[Recipe]:
    turn = {"axis": Axis(start, (end - start).normalized()), "angle": degrees}
    return [Recipe("revolve", drawn(section) | turn) for section in _each(faces)]


def sweeps(
    faces: list[int], path: int, blend: bool, frame: str | None, guide: int | None, corners: str
) -> list[Recipe]:
    """With `blend`, one solid through all the faces."""
    if corners not in CORNERS:
        raise ValueError(f"A sweep's transition is 'right', 'round' or 'transformed', not {corners!r}")
    way = {
        "path": ask("path", shape=path),
        "frame": None if guide else frame,
        "guide": guide and ask("path", shape=guide),
        "corners": CORNERS[corners],
    }
    sections = [drawn(section) for section in _each(faces, unite=not blend)]
    return [Recipe("sweep", {"sections": each} | way) for each in ([sections] if blend else [[s] for s in sections])]


def loft(sections: list[int | Vector], ruled: bool, uniform: bool) -> Recipe:
    """Through faces, and perhaps a point at either end."""
    outlines = {each: sections_of([each], unite=False)[0] for each in sections if isinstance(each, int)}
    if len(sections) < 2 or not outlines:
        raise ValueError("A loft needs two or more outlines")

    def tip(point: Vector) -> Json:
        found = ask("place", points=[list(point)], normal=next(iter(outlines.values()))["normal"], eitherSide=True)
        return {"place": found["place"], "point": found["at"][0]}

    written = [drawn(outlines[each]) if isinstance(each, int) else tip(each) for each in sections]
    smooth = not ruled and len(sections) > 2
    return Recipe("loft", {"sections": written, "ruled": bool(ruled), "uniform": uniform and smooth})
