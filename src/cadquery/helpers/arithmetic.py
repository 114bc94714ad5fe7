"""Trammel's functions where Python's differ: degrees, and a little slack for rounding errors."""

from __future__ import annotations

import math


def sin(degrees: float) -> float:
    return math.sin(math.radians(degrees))


def cos(degrees: float) -> float:
    return math.cos(math.radians(degrees))


def tan(degrees: float) -> float:
    return math.tan(math.radians(degrees))


def asin(ratio: float) -> float:
    return math.degrees(math.asin(ratio))


def acos(ratio: float) -> float:
    return math.degrees(math.acos(ratio))


def atan(ratio: float) -> float:
    return math.degrees(math.atan(ratio))


def atan2(y: float, x: float) -> float:
    return math.degrees(math.atan2(y, x))


def round_half_away(value: float) -> int:
    return int(math.copysign(math.floor(abs(value) + 0.5), value))


def round_down(value: float) -> int:
    return math.floor(value + 1e-9)


def round_up(value: float) -> int:
    return math.ceil(value - 1e-9)


def modulo(value: float, period: float) -> float:
    return value - period * round_down(value / period)


def compare(left: float, right: float) -> int:
    """-1, 0 or 1."""
    return (left > right + 1e-9) - (left < right - 1e-9)


def as_text(value: float | str) -> str:
    return value if isinstance(value, str) else f"{round(value, 3) + 0.0:.3f}".rstrip("0").rstrip(".")


def as_count(value: float) -> int:
    if value < 1 or abs(value - round(value)) > 1e-9:
        raise ValueError(f"{value} is not a whole number from 1 up")
    return round(value)
