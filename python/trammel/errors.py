"""What the `cadquery` package raises."""

from typing import ClassVar


class Refusal(ValueError):
    """A step or a call that failed. CadQuery raises ValueError there, and programs catch it to try another size."""

    raised: ClassVar[list["Refusal"]] = []

    def __init__(self, code: str, message: str, hint: str = "", line: int | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.hint = hint
        self.line = line
        Refusal.raised.append(self)


class Fatal(BaseException):
    """A failure that CadQuery would not have had. A program that catches it still fails, and gives no other solid."""

    raised: ClassVar[list["Fatal"]] = []

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.message)
        self.refusal = refusal
        Fatal.raised.append(self)


class NotCovered(Fatal):
    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(Refusal("not_covered", message, hint))
