"""Asking the kernel, and refusing what this package does not cover."""

from collections.abc import Callable
from functools import cache
from typing import Any
from typing import NoReturn

from trammel import bridge
from trammel.errors import NotCovered

Json = dict[str, Any]
# A shape that the kernel holds: its number, a number that it shares with itself turned over, and its type.
Kept = list[int]


def ask(question: str, **fields: Any) -> Any:
    begin()
    return bridge.ask({"ask": question} | fields)


@cache
def begin() -> None:
    bridge.ask({"ask": "begin"})


@cache
def fact(question: str, shape: int, **fields: object) -> Any:
    """An answer about a shape, which never changes."""
    return ask(question, shape=shape, **fields)


def not_covered(what: str, hint: str = "Build that shape from other calls.") -> NoReturn:
    raise NotCovered(f"{what} is not covered", hint)


def uncovered(what: str) -> Callable[..., NoReturn]:
    return lambda *words, **settings: not_covered(what)


def leave_out(owner: type, names: str) -> None:
    """Makes each of CadQuery's other methods an error that names it."""
    for name in names.split():
        setattr(owner, name, uncovered(f"{owner.__name__}.{name}"))
