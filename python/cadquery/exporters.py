"""A program writes no files: what it exports is its result."""

from trammel.results import show

from cadquery._entry import has_solid


class ExportTypes:
    STL, STEP, AMF, SVG, TJS, DXF, VRML, VTP, THREEMF, BREP, BIN = (
        *("STL", "STEP", "AMF", "SVG", "TJS", "DXF", "VRML", "VTP", "3MF", "BREP", "BIN"),
    )


def export(w: object, *words: object, **settings: object) -> None:
    # A flat outline, saved as DXF or SVG beside the part, is no result.
    if has_solid(w, stack_only=True):
        show(w)


exportDXF = export
