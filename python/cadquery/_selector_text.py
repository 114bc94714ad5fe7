"""CadQuery's selector strings. From tightest to loosest they bind: and, or, exc, not."""

import re
from typing import NoReturn

from trammel.errors import Refusal

from cadquery import selectors
from cadquery.occ_impl.curves import CURVES
from cadquery.occ_impl.faces import SURFACES
from cadquery.occ_impl.vector import Vector
from cadquery.selectors import Selector

NUMBER = r"\s*[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?\s*"
DIRECTION = rf"XY|XZ|YZ|X|Y|Z|\({NUMBER},{NUMBER},{NUMBER}\)"
DIRECTED = rf"(?P<sign>>>|<<|[<>|#+-]?)\s*(?P<direction>{DIRECTION})(?:\s*\[\s*(?P<index>-?\s*\d+)\s*\])?"
VIEWS = {"front": ">Z", "back": "<Z", "left": "<X", "right": ">X", "top": ">Y", "bottom": "<Y"}
JOINS = (
    ("except|exc", selectors.SubtractSelector),
    ("or", selectors.SumSelector),
    ("and", selectors.AndSelector),
)


def _directed(sign: str, direction: str, index: str | None) -> Selector | None:
    by_letters = (float(axis in direction) for axis in "XYZ")
    vector = Vector(map(float, direction[1:-1].split(",")) if "(" in direction else by_letters)
    if sign in ("<", ">", "<<", ">>"):
        kind = selectors.DirectionNthSelector if index and len(sign) == 1 else selectors.CenterNthSelector
        return kind(vector, int(index.replace(" ", "")) if index else -1, sign[0] == ">")
    if index:
        return None
    if sign in ("|", "#"):
        return (selectors.ParallelDirSelector if sign == "|" else selectors.PerpendicularDirSelector)(vector)
    return selectors.DirectionSelector(-vector if sign == "-" else vector)


class _Parser:
    def __init__(self, text: str) -> None:
        self.text, self.rest = text, text.strip()

    def fail(self) -> NoReturn:
        where = f"at {self.rest!r}" if self.rest else "at its end"
        hint = "Join filters such as >Z, |Z, >Z[-2] or %CIRCLE with and, or, exc, not and brackets."
        raise Refusal("bad_selector", f"The selector {self.text!r} cannot be read {where}", hint)

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := re.match(pattern, self.rest):
            self.rest = self.rest[found.end() :].lstrip()
        return found

    def expression(self) -> Selector:
        return selectors.InverseSelector(self.expression()) if self.take("not") else self.joined(0)

    def joined(self, level: int) -> Selector:
        if level == len(JOINS):
            return self.atom()
        word, join = JOINS[level]
        selector = self.joined(level + 1)
        while self.take(word):
            selector = join(selector, self.joined(level + 1))
        return selector

    def atom(self) -> Selector:
        if found := self.take(DIRECTED):
            return _directed(**found.groupdict()) or self.fail()
        if found := self.take(rf"(?i)%\s*({'|'.join(CURVES + SURFACES)})"):
            return selectors.TypeSelector(found[1])
        if found := self.take("|".join(VIEWS)):
            return parse(VIEWS[found[0]])
        if self.take("not"):
            return selectors.InverseSelector(self.atom())
        if not self.take(r"\("):
            self.fail()
        inside = self.expression()
        return inside if self.take(r"\)") else self.fail()


def parse(text: str) -> Selector:
    parser = _Parser(text)
    selector = parser.expression()
    return parser.fail() if parser.rest else selector
