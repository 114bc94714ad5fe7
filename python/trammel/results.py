"""Which of a program's values are its result."""

from typing import Any

from trammel.errors import Refusal

Shown = list[tuple[object, str | None]]

shown: Shown = []


def show(value: object, name: str | None = None) -> None:
    if not any(value is other for other, _ in shown):
        shown.append((value, name))


def show_object(obj: object, name: object = None, options: object = None, **settings: object) -> None:
    """As in CQ-editor."""
    items = obj if isinstance(obj, list | tuple) else [obj]
    for item in items:
        show(item, name if isinstance(name, str) and len(items) == 1 else None)


class Names(dict[str, Any]):
    """The program's globals, in the order in which its top level last assigned them."""

    def __setitem__(self, name: str, value: object) -> None:
        self.pop(name, None)
        super().__setitem__(name, value)


def result_of(names: Names) -> Shown:
    # The package imports this module.
    from cadquery._entry import has_solid

    if shown:
        return shown
    for name in ("result", "r"):
        value = names.get(name)
        if isinstance(value, list | tuple) and value and all(map(has_solid, value)):
            return [(item, None) for item in value]
        # `r` is as often a radius, but no other solid stands in for a `result` that has none.
        if has_solid(value) or (name == "result" and type(value).__module__.startswith("cadquery")):
            return [(value, None)]
    for name, value in reversed(names.items()):
        if has_solid(value):
            return [(value, name)]
    raise Refusal("no_result", "The program makes no solid", "Give its part the name result, or call show_object.")
