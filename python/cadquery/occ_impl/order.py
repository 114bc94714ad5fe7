"""Lists whose order is OpenCASCADE's whim."""

from collections.abc import Iterable
from typing import Any
from typing import TypeVar

from cadquery._kernel import not_covered

T = TypeVar("T")


class Unordered(list[T]):
    """A solid's faces, edges, vertices or pieces. CadQuery's order may differ, so none is picked by position."""

    known = False

    def require_order(self) -> None:
        if len(self) > 1 and not self.known:
            not_covered(
                f"Picking by position among {len(self)} parts of a solid",
                "Their order is not defined. Use a selector such as >X or NearestToPointSelector, or sort them first.",
            )

    def __getitem__(self, at: Any) -> Any:
        self.require_order()
        return super().__getitem__(at)

    def pop(self, at: Any = -1) -> T:
        self.require_order()
        return super().pop(at)

    def sort(self, **settings: Any) -> None:
        super().sort(**settings)
        self.known = True


def like(source: Iterable[object], items: Iterable[T]) -> list[T]:
    """A list that is unordered if the source is."""
    return Unordered(items) if isinstance(source, Unordered) and not source.known else list(items)
