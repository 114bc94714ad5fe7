"""What a program shows is its result."""

from trammel import results

from cadquery._entry import has_solid


def show(*objs: object, **settings: object) -> None:
    for each in filter(has_solid, objs):
        results.show(each)


show_object = results.show_object
