"""CadQuery's interface over Trammel's steps. docs/cadquery.md says what is covered."""

from cadquery import exporters
from cadquery import importers
from cadquery import selectors
from cadquery._kernel import uncovered
from cadquery.assembly import Assembly
from cadquery.assembly import Color
from cadquery.cq import CQ
from cadquery.cq import Workplane
from cadquery.occ_impl.geom import BoundBox
from cadquery.occ_impl.geom import Location
from cadquery.occ_impl.geom import Matrix
from cadquery.occ_impl.geom import Plane
from cadquery.occ_impl.geom import Vector
from cadquery.occ_impl.shapes import Compound
from cadquery.occ_impl.shapes import Edge
from cadquery.occ_impl.shapes import Face
from cadquery.occ_impl.shapes import Shape
from cadquery.occ_impl.shapes import Shell
from cadquery.occ_impl.shapes import Solid
from cadquery.occ_impl.shapes import Vertex
from cadquery.occ_impl.shapes import Wire
from cadquery.occ_impl.shapes import sortWiresByBuildOrder
from cadquery.selectors import DirectionMinMaxSelector
from cadquery.selectors import DirectionSelector
from cadquery.selectors import NearestToPointSelector
from cadquery.selectors import ParallelDirSelector
from cadquery.selectors import PerpendicularDirSelector
from cadquery.selectors import Selector
from cadquery.selectors import StringSyntaxSelector
from cadquery.selectors import TypeSelector
from cadquery.sketch import Sketch

__version__ = "2.8.0"
Constraint = uncovered("Constraint")
Material = uncovered("Material")

__all__ = [
    "CQ",
    "Workplane",
    "Sketch",
    "Assembly",
    "Color",
    "exporters",
    "importers",
    "selectors",
    "BoundBox",
    "Location",
    "Matrix",
    "Plane",
    "Vector",
    "Compound",
    "Edge",
    "Face",
    "Shape",
    "Shell",
    "Solid",
    "Vertex",
    "Wire",
    "sortWiresByBuildOrder",
    "DirectionMinMaxSelector",
    "DirectionSelector",
    "NearestToPointSelector",
    "ParallelDirSelector",
    "PerpendicularDirSelector",
    "Selector",
    "StringSyntaxSelector",
    "TypeSelector",
]
