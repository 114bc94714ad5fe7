"""A program reads no files."""

from typing import NoReturn

from cadquery._kernel import not_covered


def __getattr__(name: str) -> NoReturn:
    if name.startswith("_"):
        raise AttributeError(name)
    not_covered(f"importers.{name}", "A program reads no files. Open a STEP file as a design of its own.")
