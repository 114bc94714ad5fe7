"""Lettering, set as OpenCASCADE sets it."""

import importlib
import json
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from itertools import pairwise

from trammel.errors import Refusal

from cadquery._kernel import Json
from cadquery._kernel import not_covered
from cadquery._steps.combining import combined
from cadquery._steps.record import Recipe
from cadquery._steps.sweeping import extrusions
from cadquery.occ_impl.curves import Edge
from cadquery.occ_impl.curves import Wire
from cadquery.occ_impl.faces import Face
from cadquery.occ_impl.geom import Location
from cadquery.occ_impl.geom import Plane
from cadquery.occ_impl.shape import Compound
from cadquery.occ_impl.shape import numbers
from cadquery.occ_impl.vector import Vector

# The share of a line's width that lies before the origin.
ACROSS = {"left": 0, "center": 0.5, "right": 1}


@cache
def _font(kind: str) -> Json:
    """scripts/setup/fonts.ts writes these modules."""
    if kind not in ("regular", "bold", "italic"):
        raise ValueError(f"A text's kind is 'regular', 'bold' or 'italic', not {kind!r}")
    return dict(json.loads(importlib.import_module(f"cadquery._font_{kind}").FONT))


def _outline(contour: list[list[float]], scale: float) -> Wire:
    runs = [[Vector(poles[at : at + 2]) * scale for at in range(0, len(poles), 2)] for poles in contour]
    spans = ([before[-1], *run] for before, run in pairwise(runs))
    return Wire.assembleEdges(Edge.makeLine(*span) if len(span) == 2 else Edge.makeBezier(span) for span in spans)


@cache
def _letter(kind: str, letter: str, scale: float) -> list[Face]:
    _, *contours = _font(kind)["glyphs"][letter]
    filled = Compound([])
    for face in sorted((_outline(contour, scale)._face() for contour in contours), key=Face.Area, reverse=True):
        is_hole = filled.intersect(face).Area() > 0.99 * face.Area()
        filled = filled.cut(face) if is_hole else filled.fuse(face)
    return filled.Faces()


def _set(text: str, font: Json, halign: str, valign: str) -> Iterator[tuple[str, Vector]]:
    """Each letter and where it starts, in the font's units."""
    lines = text.split("\n")
    height = len(lines) * font["line"]
    first = {"bottom": height - font["line"], "center": height / 2 - font["ascent"]}.get(valign, -font["ascent"])
    for row, line in enumerate(lines):
        steps = (font["glyphs"][each][0] + font["kerning"].get(line[at : at + 2], 0) for at, each in enumerate(line))
        *starts, width = accumulate(steps, initial=0)
        for letter, start in zip(line, starts, strict=True):
            yield letter, Vector(start - width * ACROSS.get(halign, 1), first - row * font["line"])


def lettering(text: str, size: float, path: object, kind: str, halign: str, valign: str, plane: Plane) -> list[Face]:
    if path:
        not_covered("fontPath", "A program reads no files. Leave it out, for DejaVu Sans.")
    font = _font(kind)
    for letter in set(text) - {*font["glyphs"], "\n"}:
        not_covered(f"Text with {letter!r}", "The font has Latin, Greek and Cyrillic letters.")
    scale = size / font["em"]
    letters = ((_letter(kind, each, scale), Location(at * scale)) for each, at in _set(text, font, halign, valign))
    faces = [face.moved(plane.location * place) for own, place in letters for face in own]
    if not faces:
        raise Refusal("bad_profile", "The text is blank", "Give it a letter.")
    return faces


def raised(faces: list[Face], plane: Plane, height: float) -> list[Recipe]:
    return extrusions(numbers(faces), plane.zDir * height)


def make_text(
    text: str,
    size: float,
    height: float,
    font: str = "Arial",
    fontPath: str | None = None,
    kind: str = "regular",
    halign: str = "center",
    valign: str = "center",
    position: Plane | None = None,
) -> Compound:
    plane = position or Plane.named("XY")
    faces = lettering(text, size, fontPath, kind, halign, valign, plane)
    return Compound._of(combined(raised(faces, plane, height), [], "add")) if height else Compound(faces)


Compound.makeText = staticmethod(make_text)  # type: ignore[attr-defined]
