"""The volume and centre of a solid of real CadQuery's."""

from typing import Any

from OCP.BRepGProp import BRepGProp
from OCP.GProp import GProp_GProps

Solid = tuple[float, tuple[float, ...]]


def mass_of(solid: Any) -> Solid:
    """`Volume()` steps over the knots of swept splines. The other method takes minutes on a thread."""
    if not any(face.geomType() in ("EXTRUSION", "REVOLUTION") for face in solid.Faces()):
        return solid.Volume(1e-7), solid.Center().toTuple()
    mass = GProp_GProps()
    BRepGProp.VolumePropertiesGK_s(solid.wrapped, mass, 1e-5, False, True)
    return mass.Mass(), solid.Center().toTuple()
