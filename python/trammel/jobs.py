"""What the worker asks of the interpreter. Each job has an interpreter to itself, which is then thrown away."""

import ast
import io
import json
import linecache
import sys
from collections.abc import Callable
from typing import Any

from trammel import pipe
from trammel.bridge import FILENAME
from trammel.errors import Fatal
from trammel.faults import caught_refusals
from trammel.faults import fault_of
from trammel.parameters import parameters_of
from trammel.parameters import with_values
from trammel.results import Names
from trammel.results import result_of
from trammel.results import show_object

MOST_PRINTED = 1000


class Printed(io.TextIOBase):
    """Keeps the end of what is printed."""

    encoding = "utf-8"
    text = ""

    def write(self, text: str) -> int:
        self.text = (self.text + text)[-MOST_PRINTED:]
        return len(text)

    def reconfigure(self, **settings: object) -> None:
        pass


def read(source: str) -> object:
    tree = ast.parse(source, FILENAME)
    # Some mistakes, such as `return` outside a function, are found only now.
    compile(tree, FILENAME, "exec", dont_inherit=True)
    return [
        {"name": name, "value": each.value, "lines": [each.statement.lineno, each.statement.end_lineno]}
        for name, each in parameters_of(tree).items()
    ]


def execute(source: str, names: Names) -> None:
    linecache.cache[FILENAME] = (len(source), None, io.StringIO(source, None).readlines(), FILENAME)
    try:
        exec(compile(source, FILENAME, "exec", dont_inherit=True), names)
    except SystemExit as end:
        if end.code:
            raise
    except MemoryError:
        # Room to say so.
        names.clear()
        raise
    finally:
        if Fatal.raised:
            raise Fatal.raised[0]


def run(source: str, values: dict[str, float]) -> object:
    from cadquery._entry import steps_of

    import cadquery

    sys.argv = ["program.py"]
    sys.stdout = printed = Printed()
    names = Names(__name__="__main__", __file__="/program.py", exit=sys.exit, quit=sys.exit)
    # CQ-editor gives these to every program.
    names.update(cq=cadquery, show_object=show_object, debug=lambda *shapes, **settings: None, log=print)
    execute(with_values(source, values), names)
    return steps_of(result_of(names)) | {"printed": printed.text.strip(), "warnings": caught_refusals()}


JOBS: dict[str, Callable[..., object]] = {"read": read, "write": with_values, "run": run}


def serve() -> None:
    sys.stderr = Printed()
    request: dict[str, Any] = json.loads(pipe.receive())
    try:
        reply = json.dumps({"result": JOBS[request.pop("job")](**request)}, allow_nan=False)
    except BaseException as error:
        reply = json.dumps({"error": fault_of(error)})
    pipe.conclude(reply)
