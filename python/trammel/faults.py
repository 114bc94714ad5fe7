"""Turns what a program raised into a kernel error, with the program's line."""

import traceback

from trammel.bridge import FILENAME
from trammel.errors import Fatal
from trammel.errors import Refusal

Fault = dict[str, str | int]

NO_OUTSIDE = "A program reads and writes no files, and has no network. Write its data into it."


def line_of(error: BaseException) -> int | None:
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILENAME]
    return lines[-1] if lines else None


def hint_for(error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError):
        return "A program may import cadquery, numpy, and the standard library but for its network and terminal."
    if isinstance(error, OSError):
        return NO_OUTSIDE
    return ""


def fault_of(error: BaseException) -> Fault:
    line, column = line_of(error), None
    if isinstance(error, Fatal):
        error = error.refusal
    if isinstance(error, Refusal):
        code, message, hint = error.code, error.message, error.hint
        line = error.line or line
    elif isinstance(error, SyntaxError) and error.filename in (FILENAME, None):
        code, message, hint = "syntax", f"This is not Python: {error.msg}", ""
        line, column = error.lineno, error.offset
    elif isinstance(error, MemoryError):
        code, message, hint = (
            "out_of_memory",
            "The program ran out of memory",
            "Look for a list that grows without end.",
        )
    else:
        # This has Python's own "Did you mean".
        described = traceback.TracebackException.from_exception(error, lookup_lines=False)
        code, message, hint = "python_error", "".join(described.format_exception_only()).strip(), hint_for(error)
    fault: Fault = {"code": code, "message": message[:1000], "hint": hint}
    return fault | {name: value for name, value in (("line", line), ("column", column)) if value}


def caught_refusals() -> list[str]:
    """CadQuery may have let the call pass, and then its part differs from ours."""
    by_line = {line: each.message for each in Refusal.raised if (line := line_of(each))}
    return [f"The program caught an error at line {line}, and went on: {message}" for line, message in by_line.items()]
