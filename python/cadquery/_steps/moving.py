"""Moving, mirroring and scaling bodies."""

from cadquery._kernel import Json
from cadquery._kernel import ask
from cadquery._kernel import not_covered
from cadquery._steps.record import Body
from cadquery._steps.record import Step
from cadquery._steps.record import direction_argument
from cadquery._steps.record import tidy
from cadquery.occ_impl.matrix import AXES
from cadquery.occ_impl.matrix import ORIGIN
from cadquery.occ_impl.matrix import Matrix
from cadquery.occ_impl.matrix import about
from cadquery.occ_impl.matrix import axis_and_angle
from cadquery.occ_impl.matrix import reflection
from cadquery.occ_impl.vector import Vector


def _motion(matrix: Matrix) -> Json:
    axis, degrees = axis_and_angle(matrix)
    shift = matrix.columns()[3]
    turn = {"rotate": {"axis": direction_argument(axis), "angle": degrees}} if tidy(degrees) else {}
    return turn | ({"by": shift} if shift.Length > 1e-10 else {})


def scale_of(matrix: Matrix) -> float:
    x, y, z, _ = matrix.columns()
    misses = (x.Length - y.Length, x.Length - z.Length, x.dot(y), x.dot(z), y.dot(z))
    if max(map(abs, misses)) > 1e-7 * x.Length:
        not_covered("A transform that stretches or shears", "Draw the shape at its final proportions.")
    return x.Length


def _mirrored(body: Body, matrix: Matrix) -> Body:
    # A plain reflection moves every point along its normal.
    normal = max((axis - matrix.turn(axis) for axis in AXES), key=abs)
    point: Vector = matrix.columns()[3].projectToLine(normal) / 2
    step = Step.named("mirror")
    place = ask("place", points=[list(point)], normal=list(normal), eitherSide=True)["place"]
    return step.copy(body, {"mirror": step.plane(place)} | _motion(matrix @ reflection(normal, point)))


def _moved(body: Body, matrix: Matrix) -> Body:
    factor = scale_of(matrix)
    if abs(factor - 1) > 1e-9:
        step = Step.named("scale")
        body = step.run("scale", {"body": step.take(body).name, "factor": factor})[0]
        matrix = matrix @ about(ORIGIN, *(axis / factor for axis in AXES))
    if matrix.determinant() < 0:
        return _mirrored(body, matrix)
    motion = _motion(matrix)
    if not motion:
        return body
    if body.taker:
        return Step.named("copy", starts_body=True).copy(body, motion)
    step = Step.named("move")
    return step.run("move", {"body": step.take(body).name} | motion)[0]


def moved(body: Body, matrix: Matrix) -> Body:
    if matrix.rows not in body.derived:
        body.derived[matrix.rows] = _moved(body, matrix)
    found: Body = body.derived[matrix.rows]
    return found
