"""Every shape, under the name by which programs import it."""

from typing import NoReturn

from cadquery._kernel import not_covered
from cadquery.occ_impl.curves import Edge
from cadquery.occ_impl.curves import Wire
from cadquery.occ_impl.faces import Face
from cadquery.occ_impl.faces import Shell
from cadquery.occ_impl.faces import sortWiresByBuildOrder
from cadquery.occ_impl.faces import wiresToFaces
from cadquery.occ_impl.shape import Compound
from cadquery.occ_impl.shape import Shape
from cadquery.occ_impl.shape import Vertex
from cadquery.occ_impl.solid import Solid

__all__ = [
    "Compound",
    "Edge",
    "Face",
    "Shape",
    "Shell",
    "Solid",
    "Vertex",
    "Wire",
    "sortWiresByBuildOrder",
    "wiresToFaces",
]


def __getattr__(name: str) -> NoReturn:
    if name.startswith("_"):
        raise AttributeError(name)
    not_covered(f"The free function {name}", "Use Workplane, or the constructors of Solid, Face and Wire.")
