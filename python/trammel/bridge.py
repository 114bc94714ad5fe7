"""What the `cadquery` package may ask, of the kernel and about the program."""

import inspect
import json
import linecache
import traceback
from typing import Any

from trammel import pipe
from trammel.errors import Fatal
from trammel.errors import Refusal

FILENAME = "<program>"
# The machine's fault, which says nothing of the design.
MISHAPS = ("cancelled", "timeout", "crashed", "out_of_memory")


def ask(question: dict[str, Any]) -> Any:
    """The result of the kernel's operation `query`."""
    reply = json.loads(pipe.exchange(json.dumps(question, allow_nan=False)))
    if error := reply.get("error"):
        refusal = Refusal(error["code"], error["message"], error["hint"])
        raise Fatal(refusal) if refusal.code in MISHAPS else refusal
    return reply["result"]


def current_line() -> int:
    """The program's innermost line that is running, or 0 once it has ended."""
    stack = traceback.walk_stack(inspect.currentframe())
    return next((line for frame, line in stack if frame.f_code.co_filename == FILENAME), 0)


def source() -> str:
    return "".join(linecache.getlines(FILENAME))
