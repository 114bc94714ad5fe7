"""Profiles carried along a path or a helix."""

from __future__ import annotations

import math
from typing import Any

from OCP.BRepBuilderAPI import BRepBuilderAPI_MakeEdge
from OCP.BRepBuilderAPI import BRepBuilderAPI_MakeWire
from OCP.BRepBuilderAPI import BRepBuilderAPI_TransitionMode
from OCP.BRepLib import BRepLib
from OCP.BRepOffsetAPI import BRepOffsetAPI_MakePipeShell
from OCP.GCE2d import GCE2d_MakeSegment
from OCP.Geom import Geom_CylindricalSurface
from OCP.GeomAbs import GeomAbs_Shape
from OCP.gp import gp_Ax3
from OCP.gp import gp_Pnt2d

import cadquery as cq

from .body import Body
from .body import Name
from .body import right_way_out
from .body import together
from .outlines import Fields
from .profiles import profile_of
from .solids import cap_labels
from .solids import hollowed_by
from .solids import placed_on
from .solids import side_labels
from .space import AXES
from .space import Frame
from .space import frame_through
from .space import shift_by
from .tooling import Target
from .tooling import with_copies


def helix_edge(radius: float, pitch: float, hand: int, start: float, end: float, height: float = 0) -> cq.Edge:
    """Between two numbers of turns."""
    line = GCE2d_MakeSegment(*(gp_Pnt2d(hand * math.tau * turns, height + pitch * turns) for turns in (start, end)))
    edge = BRepBuilderAPI_MakeEdge(line.Value(), Geom_CylindricalSurface(gp_Ax3(), radius)).Edge()
    BRepLib.BuildCurve3d_s(edge, 1e-6, GeomAbs_Shape.GeomAbs_C2, 14, 64)
    return cq.Edge(edge)


def spine_of(path: list[Any]) -> list[cq.Edge]:
    edges: list[cq.Edge] = []
    # The edges end at `end`; `corner` is beyond that while it waits to be rounded.
    end = corner = cq.Vector(*path[0])
    bend = 0.0
    for move in (each if isinstance(each, dict) else {"at": each} for each in path[1:]):
        if "spline" in move:
            points = [end, *(cq.Vector(*point) for point in move["spline"] if (cq.Vector(*point) - end).Length > 1e-6)]
            ways: Any = [edges[-1].tangentAt(1), *[None] * (len(points) - 1)] if edges else None
            edges.append(cq.Edge.makeSpline(points, ways))
            end = corner = points[-1]
            continue
        to = corner + cq.Vector(*move["by"]) if "by" in move else cq.Vector(*(move.get("at") or move["to"]))
        if (to - corner).Length < 1e-6:
            continue
        if bend:
            arriving, leaving = (corner - end).normalized(), (to - corner).normalized()
            back = bend * math.tan(arriving.getAngle(leaving) / 2)
            if back > min((corner - end).Length, (to - corner).Length) + 1e-7:
                raise ValueError(f"The radius {bend} does not fit its corner")
            start, finish = corner - arriving * back, corner + leaving * back
            edges += [cq.Edge.makeLine(end, start)] if (start - end).Length > 1e-6 else []
            edges += [cq.Edge.makeTangentArc(start, arriving, finish)] if back > 1e-6 else []
            end = finish
        corner, bend = to, move.get("radius", 0)
        if "through" in move:
            edges.append(cq.Edge.makeThreePointArc(end, cq.Vector(*move["through"]), to))
        elif not bend and (to - end).Length > 1e-6:
            edges.append(cq.Edge.makeLine(end, to))
        end = end if bend else to
    return edges


def piped(profile: Body, edges: list[cq.Edge], frenet: bool) -> Body:
    spine, modes, pieces = BRepBuilderAPI_MakeWire(), BRepBuilderAPI_TransitionMode, []
    for edge in edges:
        spine.Add(edge.wrapped)
    for face in profile.shape.Faces():
        skins = []
        for wire in (face.outerWire(), *face.innerWires()):
            pipe = BRepOffsetAPI_MakePipeShell(spine.Wire())
            pipe.SetMode(frenet)
            pipe.SetTolerance(1e-5, 1e-5)
            pipe.SetTransitionMode(modes.BRepBuilderAPI_Transformed if frenet else modes.BRepBuilderAPI_RightCorner)
            pipe.Add(wire.wrapped, edges[0].Vertices()[0].wrapped)
            pipe.Build()
            pipe.MakeSolid()
            labels = side_labels(profile, pipe.Generated) + cap_labels(pipe)
            skins.append(Body(right_way_out(pipe.Shape()), labels, Name("", "other")))
        pieces.append(hollowed_by(skins))
    return together(pieces)


@with_copies
def sweep_step(
    _: Target, profile: list[Fields], path: list[Any] | None = None, helix: Fields | None = None
) -> list[Body]:
    if not helix:
        edges = spine_of(path or [])
        frame = frame_through(edges[0].startPoint(), edges[0].tangentAt(0))._replace(origin=edges[0].startPoint())
        return [piped(placed_on(profile_of(profile), frame), edges, False)]
    radius, pitch, hand = helix["diameter"] / 2, helix["pitch"], {"right": 1, "left": -1}[helix.get("hand", "right")]
    # One edge a turn: booleans go wrong on a helix of a single edge.
    count = math.ceil(helix["turns"] - 1e-9)
    share = helix["turns"] / count
    edges = [helix_edge(radius, pitch, hand, at * share, (at + 1) * share) for at in range(count)]
    way = cq.Vector(0, hand * math.tau * radius, pitch).normalized()
    frame = Frame(cq.Vector(radius, 0, 0), AXES["X"], AXES["X"].cross(way) * hand, way)
    return [piped(placed_on(profile_of(profile), frame), edges, True).moved(shift_by(helix.get("at", (0, 0, 0))))]
