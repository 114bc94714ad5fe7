"""Ids for steps, from the names in the program."""

import ast
import inspect
import re
import traceback
from functools import cache

from trammel.bridge import FILENAME
from trammel.bridge import source

# Names that say nothing of the feature.
VAGUE = {"result", "res", "r", "wp", "self", "obj", "s", "_"}
# Words of the selectors, and names of planes and axes.
taken = {"convex", "concave", "exc", "x", "y", "z", "xy", "xz", "yz"}


def _name_of(target: ast.expr) -> str | None:
    if isinstance(target, ast.Subscript):
        return _name_of(target.value)
    return getattr(target, "id", None) or getattr(target, "attr", None)


@cache
def _names_by_line() -> dict[int, str]:
    """What each line's value is assigned to, or the function that returns it. Inner statements come later."""
    names: dict[int, str] = {}

    def note(statement: ast.stmt, name: str | None) -> None:
        if name:
            names.update(dict.fromkeys(range(statement.lineno, (statement.end_lineno or 0) + 1), name))

    for node in ast.walk(ast.parse(source())):
        if isinstance(node, ast.FunctionDef):
            for each in ast.walk(node):
                if isinstance(each, ast.Return):
                    note(each, re.sub("^_*((make|create|build)_)?", "", node.name))
        elif isinstance(node, ast.Assign):
            note(node, _name_of(node.targets[0]))
        elif isinstance(node, ast.AugAssign | ast.AnnAssign):
            note(node, _name_of(node.target))
    return names


def as_id(name: str) -> str:
    return re.sub(r"\W+", "_", name, flags=re.ASCII).strip("_")[:60]


def unused(stem: str) -> str:
    """Takes the stem, or the stem with a number."""
    found, number = stem, 1
    while found.lower() in taken:
        number += 1
        found = f"{stem}_{number}"
    taken.add(found.lower())
    return found


def id_for(role: str, starts_body: bool) -> str:
    """The running statement's variable, with the role after it if an earlier step has that."""
    stack = traceback.walk_stack(inspect.currentframe())
    names = (_names_by_line().get(line) for frame, line in stack if frame.f_code.co_filename == FILENAME)
    name = as_id(next(filter(None, names), ""))
    if name and name.lower() not in taken and (starts_body or name not in VAGUE):
        return unused(name)
    return unused(f"{name}_{role}" if name and name not in VAGUE else role)
