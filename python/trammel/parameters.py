"""A program's parameters: its top-level names that are given a number."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass

from trammel.bridge import FILENAME
from trammel.errors import Refusal

# Beyond this, a parameter's floating-point value would not be the program's.
LARGEST = 2**53


@dataclass
class Parameter:
    value: float
    written: ast.expr
    statement: ast.stmt


def number(node: ast.expr) -> float | None:
    """The value of a number, or of plain arithmetic on numbers such as `25.4 / 8`."""
    plain = (ast.UnaryOp, ast.BinOp, ast.UAdd, ast.USub, ast.Add, ast.Sub, ast.Mult, ast.Div)
    for part in ast.walk(node):
        if not (type(part.value) in (int, float) if isinstance(part, ast.Constant) else isinstance(part, plain)):
            return None
    try:
        value = eval(compile(ast.Expression(node), FILENAME, "eval"))
    except ArithmeticError:
        return None
    return value if abs(value) < LARGEST else None


def bindings(target: ast.expr, value: ast.expr) -> Iterator[tuple[str, ast.expr]]:
    if isinstance(target, ast.Name):
        yield target.id, value
    elif isinstance(target, ast.Tuple | ast.List) and isinstance(value, ast.Tuple | ast.List):
        items = [*target.elts, *value.elts]
        if len(target.elts) == len(value.elts) and not any(isinstance(item, ast.Starred) for item in items):
            for name, item in zip(target.elts, value.elts, strict=True):
                yield from bindings(name, item)


def assignments(statement: ast.stmt) -> list[tuple[str, ast.expr]]:
    if isinstance(statement, ast.Assign):
        return [pair for target in statement.targets for pair in bindings(target, statement.value)]
    if isinstance(statement, ast.AnnAssign) and statement.value:
        return list(bindings(statement.target, statement.value))
    return []


def parameters_of(tree: ast.Module) -> dict[str, Parameter]:
    """Where a name is given several numbers, the parameter is the one that it has when it is first used."""
    found: dict[str, Parameter] = {}
    used: set[str] = set()
    for statement in tree.body:
        numbers = [(name, node, value) for name, node in assignments(statement) if (value := number(node)) is not None]
        for name, node, value in numbers:
            if name not in used or name not in found:
                found[name] = Parameter(value, node, statement)
        names = {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}
        used |= (names - {name for name, _, _ in numbers}) & found.keys()
    return found


def literal(parameter: Parameter, value: float) -> str:
    """A count stays an integer, for `range`."""
    is_whole = isinstance(parameter.value, int) and value == int(value)
    return repr(int(value) if is_whole else float(value))


def with_values(source: str, values: dict[str, float]) -> str:
    """The source with these numbers written in. Every line keeps its number."""
    parameters = parameters_of(ast.parse(source, FILENAME))
    for name in values.keys() - parameters.keys():
        message = f'The program gives no number to "{name}" at its top level'
        raise Refusal("unknown_parameter", message, "Remove that name from the step's set.")
    changed = {name: value for name, value in values.items() if value != parameters[name].value}
    edits: dict[ast.expr | ast.stmt, str] = {}
    for name, value in changed.items():
        parameter = parameters[name]
        pairs = assignments(parameter.statement)
        if sum(node is parameter.written for _, node in pairs) == 1:
            edits[parameter.written] = literal(parameter, value)
        else:
            # In `a = b = 5`, each name needs a number of its own.
            edits[parameter.statement] = "; ".join(
                f"{each} = {literal(parameters[each], changed[each]) if each in changed else ast.unparse(node)}"
                for each, node in pairs
            )
    # Columns count the bytes of UTF-8.
    lines = source.encode().splitlines(keepends=True)
    for node in sorted(edits, key=lambda node: (node.lineno, node.col_offset), reverse=True):
        first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
        before, after = lines[first][: node.col_offset], lines[last][node.end_col_offset :]
        lines[first : last + 1] = [before + b"\\\n" * (last - first) + edits[node].encode() + after]
    return b"".join(lines).decode()
