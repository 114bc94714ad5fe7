"""The steps that handle whole bodies, datums and groups."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any
from typing import Literal

import cadquery as cq

from .arithmetic import as_count
from .body import Body
from .body import Mode
from .body import Name
from .body import combined
from .body import path_covers
from .outlines import Fields
from .outlines import spin_by
from .primitives import standing_at
from .selecting import axis_from
from .selecting import plane_from
from .selecting import selections
from .solids import half_space
from .space import Numbers
from .space import axis_frame
from .space import frame_through
from .space import image_in
from .space import moved_frame
from .space import reach_past
from .space import shift_by
from .space import turn_about
from .state import model
from .tooling import for_copy
from .tooling import places_of
from .tooling import plane_for


def boolean_step(name: str, /, body: str, mode: Mode, tools: str | list[str], keep: bool = False) -> None:
    model.begin(name, body)
    names = [each for written in ([tools] if isinstance(tools, str) else tools) for each in model.under(written)]
    model.put(model.subject[0], combined(model.bodies[model.subject[0]], [model.bodies[each] for each in names], mode))
    for each in () if keep else set(names):
        del model.bodies[each]


def split_step(
    name: str,
    /,
    body: str,
    plane: str | None = None,
    on: str | None = None,
    offset: float = 0,
    expect: float | None = None,
    keep: Literal["both", "back", "front"] = "both",
) -> None:
    path, own = model.begin(name, body), model.bodies[model.subject[0]]
    frame = plane_for(plane, on, offset, expect)
    face, bottom = (
        half_space(frame, reach_past(own.shape, frame.origin), Name(path, role)) for role in ("face", "bottom")
    )
    model.put(model.subject[0], combined(own, [face], "intersect" if keep == "front" else "cut"))
    if keep == "both":
        model.put(path, combined(own, [bottom], "intersect"))


def motion_of(rotate: Fields | None, by: Numbers) -> cq.Location:
    return shift_by(by) * turn_about(axis_from(rotate.get("axis", "Z")), rotate["angle"]) if rotate else shift_by(by)


def move_step(name: str, /, body: str, rotate: Fields | None = None, by: Numbers = (0, 0, 0)) -> None:
    model.begin(name, body)
    motion = motion_of(rotate, by)
    model.bodies |= {each: model.bodies[each].moved(motion) for each in model.subject}


def put_instances(source: str, path: str, place: cq.Location, image: Any = None) -> None:
    """Under the source `old`, `old[2]/ring` becomes `path[2]/ring`, and `hole` from elsewhere `path/hole`."""
    root = model.path_of(source)

    def rerooted(old: str) -> str:
        if not path_covers(root, old):
            return f"{path}/{old.removeprefix(model.groups[-1][0])}"
        if old.startswith(root):
            return path + old.removeprefix(root)
        head = "/".join(old.split("/")[: root.count("/") + 1])
        return path + "".join(re.findall(r"\[\d+\]", head)) + old.removeprefix(head)

    for each in model.subject:
        body = model.bodies[each].copied(image) if image else model.bodies[each]
        model.bodies[rerooted(each)] = body.moved(place).renamed(lambda name: name._replace(path=rerooted(name.path)))


def copy_step(
    name: str, /, body: str, mirror: str | None = None, rotate: Fields | None = None, by: Numbers = (0, 0, 0)
) -> None:
    path = model.begin(name, body)
    put_instances(body, path, motion_of(rotate, by), mirror and image_in(plane_from(mirror)))


def pattern_step(
    name: str,
    /,
    body: str,
    linear: Fields | None = None,
    polar: Fields | None = None,
    grid: Fields | None = None,
    at: list[Numbers] | None = None,
) -> None:
    path = model.begin(name, body)
    places = places_of(linear or (polar and polar | {"rotate": polar.get("step", 360 / polar["count"])}))
    for axis, (count, pitch) in enumerate(zip(grid["count"], grid["pitch"], strict=True) if grid else ()):
        step = cq.Vector(*(pitch * (axis == each) for each in range(3)))
        places = [cq.Location(step * index) * place for index in range(as_count(count)) for place in places]
    for index, place in enumerate(map(shift_by, at) if at else places):
        put_instances(body, f"{path}[{index}]", place)
    for each in model.subject:
        del model.bodies[each]


def rename_step(name: str, /, body: str, to: str | None = None) -> None:
    path, (old,) = model.begin(to or name, body), model.subject
    own = model.bodies.pop(old)
    aliases = [(face, [n._replace(path=path) for n in names if n.path == old]) for face, names in own.names.items()]
    model.bodies[path] = Body(own.shape, [*own.names.items(), *aliases])


def delete_step(name: str, /, body: str) -> None:
    model.begin(name, body)
    for each in model.subject:
        del model.bodies[each]


def plane_step(
    name: str,
    /,
    plane: str | None = None,
    on: str | None = None,
    offset: float = 0,
    expect: float | None = None,
    normal: str | Numbers | None = None,
    at: Numbers | None = None,
    tilt: Fields | None = None,
) -> None:
    path = model.begin(name)
    frame = frame_through(cq.Vector(), axis_from(normal).normal) if normal else plane_for(plane, on, 0, expect)
    frame = frame._replace(origin=cq.Vector(*at)) if at else frame
    if tilt:
        about = tilt["about"]
        axis = axis_from(getattr(frame, about).toTuple() if about in ("u", "v") else about)
        own = isinstance(about, str) and about.lstrip("+-").lower() in ("u", "v", "x", "y", "z")
        frame = moved_frame(frame, turn_about(axis._replace(origin=frame.origin) if own else axis, tilt["angle"]))
    model.datums[path] = frame.raised(offset)


def axis_step(
    name: str,
    /,
    at: Numbers | None = None,
    direction: str | Numbers | None = None,
    to: Numbers | None = None,
    of: str | None = None,
) -> None:
    path = model.begin(name)
    axis = axis_from(of or direction or "Z")
    origin = cq.Vector(*at) if at else axis.origin if of else cq.Vector()
    model.datums[path] = axis_frame(origin, (cq.Vector(*to) - origin).normalized() if to else axis.normal)


def move_model(by: cq.Location) -> None:
    model.bodies = {name: body.moved(by) for name, body in model.bodies.items()}
    model.datums = {name: moved_frame(datum, by) for name, datum in model.datums.items()}


def group_step(
    name: str,
    /,
    at: Any = (0, 0, 0),
    axis: Any = "Z",
    angle: Any = 0,
    repeat: Fields | None = None,
    one_body: bool = False,
) -> Iterator[int]:
    """Yields each copy's index, with the whole model moved into that copy's frame."""
    stem = model.begin(name)
    for index, place in enumerate(places_of(repeat)):
        path = f"{stem}[{index}]" if repeat else stem
        own = for_copy({"at": at, "axis": axis, "angle": angle}, index)
        placement = place * standing_at(own["at"], own["axis"]) * spin_by(own["angle"])
        move_model(placement.inverse)
        model.groups.append((path + "/", set()))
        yield index
        model.groups.pop()
        inside = [each for each in model.bodies if each.startswith(path + "/")]
        if one_body and len(inside) == 1:
            model.bodies[path] = model.bodies.pop(inside[0])
        move_model(placement)


def publish_faces(faces: dict[str, str]) -> None:
    """Gives faces a name of the open group's own."""
    model.subject = []
    for role, selector in faces.items():
        for owner, found in selections(selector).items():
            body, alias = model.bodies[owner], [Name(model.groups[-1][0][:-1], role.lower())]
            model.bodies[owner] = Body(body.shape, [*body.names.items(), *((face, alias) for face in found)])
