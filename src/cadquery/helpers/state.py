"""The bodies and datums so far."""

from __future__ import annotations

import re

from OCP.BRepGProp import BRepGProp
from OCP.GProp import GProp_GProps

import cadquery as cq

from .body import Body
from .body import Name
from .body import compound_of
from .body import path_covers
from .space import Frame


class Model:
    def __init__(self) -> None:
        self.bodies: dict[str, Body] = {}
        self.datums: dict[str, Frame] = {}
        # The path of each open group, and the ids of its steps so far.
        self.groups: list[tuple[str, set[str]]] = [("", set())]
        # The step's own bodies, where selectors without names look.
        self.subject: list[str] = []

    def begin(self, step: str, body: str | None = None) -> str:
        """Starts a step, and gives its path."""
        self.subject = self.under(body) if body else []
        prefix, ids = self.groups[-1]
        ids.add(step)
        return prefix + step

    def path_of(self, written: str) -> str:
        path = re.sub(r"\[([^]]+)\]", lambda index: f"[{round(float(index[1]))}]", written)
        head = re.split(r"[\[/]", path)[0]
        return next((prefix for prefix, ids in reversed(self.groups) if head in ids), "") + path

    def under(self, written: str) -> list[str]:
        """The names of a body, or of those in a pattern or a group."""
        path = self.path_of(written)
        names = [path] if path in self.bodies else [name for name in self.bodies if path_covers(path, name)]
        if not names:
            raise ValueError(f"There is no body {written}")
        return names

    def put(self, name: str, body: Body) -> None:
        if not body.shape.Solids() or not body.shape.isValid() or body.shape.Volume() <= 0:
            raise ValueError(f"With these values {name} is not a valid solid")
        self.bodies[name] = body


model = Model()


def detail_from(body: Body, parents: list[cq.Face]) -> str:
    """Names a face after those that it came from: `rim.face(disc.side,disc.top)`."""

    def written(name: Name) -> str:
        detail = f"({name.detail})" if 0 < len(name.detail) <= 160 else ""
        return f"{name.path.removeprefix(model.groups[-1][0])}.{name.role}{detail}"

    return ",".join(sorted({written(name) for parent in parents for name in body.names[parent][:1]}))


def volume_of(solid: cq.Solid) -> float:
    """`Volume()` steps over the knots of swept splines. The other method takes minutes on a thread."""
    if not any(face.geomType() in ("EXTRUSION", "REVOLUTION") for face in solid.Faces()):
        return solid.Volume(1e-7)
    mass = GProp_GProps()
    BRepGProp.VolumePropertiesGK_s(solid.wrapped, mass, 1e-5, False, True)
    return mass.Mass()


def finished(volume: float | None) -> cq.Workplane:
    """All bodies, held to the volume that Trammel measured if there is one."""
    solids = [solid for body in model.bodies.values() for solid in body.shape.Solids()]
    if len(solids) != len(model.bodies):
        raise ValueError("With these values a body is in several pieces")
    measured = sum(volume_of(solid) for solid in solids)
    if volume is not None and abs(measured - volume) > 1e-4 * volume:
        raise ValueError(f"The volume is {measured}, not Trammel's {volume}. If you changed a step, pass None instead.")
    return cq.Workplane(obj=solids[0] if len(solids) == 1 else compound_of(solids))
