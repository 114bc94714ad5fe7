// The outline of src/macros/spur_gear.1.trammel, for a gear with no undercut. Angles are in radians.
import {
  assembleWire,
  basicFaceExtrusion,
  makeBSplineApproximation,
  makeCircle,
  makeFace,
  makeThreePointArc,
  Vector,
  type Edge,
  type Point,
  type Shape3D,
} from "replicad";
import { each, polar } from "./shapes.ts";

const [MODULE, TEETH, WIDTH, BORE, PRESSURE] = [2, 40, 16, 20, Math.PI / 9];
const { sin, cos, tan, atan, atan2, hypot, sqrt, PI } = Math;

type Polar = [radius: number, angle: number];

/** One side of a tooth on +X, from root to tip: the fillet that the rack's corner leaves, then the involute. */
function toothSide(): { fillet: Polar[]; flank: Polar[]; root: Polar; tip: Polar } {
  const pitch = (MODULE * TEETH) / 2;
  const base = pitch * cos(PRESSURE);
  const half = (PI * MODULE - MODULE / 20) / 4;
  const round = (MODULE * 0.25) / (1 - sin(PRESSURE));
  const depth = 1.25 * MODULE - round;
  const side = half + depth * tan(PRESSURE) + round / cos(PRESSURE);
  const firstRoll = (pitch * sin(PRESSURE) - depth / sin(PRESSURE) - round) / base;
  const lastRoll = sqrt(((pitch + MODULE) / base) ** 2 - 1);
  const onFlank = (share: number): Polar => {
    const roll = firstRoll + (lastRoll - firstRoll) * share;
    return [base * hypot(1, roll), half / pitch + tan(PRESSURE) - PRESSURE - roll + atan(roll)];
  };
  const onFillet = (share: number): Polar => {
    const normal = PI / 2 - share * (PI / 2 - PRESSURE);
    const below = depth + round * sin(normal);
    const along = below / tan(normal);
    return [hypot(along, pitch - below), (side + depth / tan(normal)) / pitch - atan2(along, pitch - below)];
  };
  return {
    fillet: [...[0, 0.25, 0.48, 0.68, 0.82, 0.92].map(onFillet), onFlank(0)],
    flank: each(9, (at) => onFlank(at / 8)),
    root: onFillet(0),
    tip: onFlank(1),
  };
}

export function gear(): Shape3D {
  const { fillet, flank, root, tip } = toothSide();
  const sector = (2 * PI) / TEETH;
  const point = (radius: number, angle: number): Point => [...polar(radius, angle), 0];
  const spline = (points: Polar[], sign: number): Edge =>
    makeBSplineApproximation(points.map(([radius, angle]) => point(radius, sign * angle)));
  const arc = (radius: number, from: number, to: number): Edge =>
    makeThreePointArc(point(radius, from), point(radius, (from + to) / 2), point(radius, to));
  const tooth = [
    spline(fillet, -1),
    spline(flank, -1),
    arc(tip[0], -tip[1], tip[1]),
    spline(flank.toReversed(), 1),
    spline(fillet.toReversed(), 1),
    arc(root[0], root[1], sector - root[1]),
  ];
  const outline = each(TEETH, (at) => tooth.map((edge) => edge.clone().rotate((at * 360) / TEETH))).flat();
  const bore = assembleWire([makeCircle(BORE / 2, [0, 0, 0], [0, 0, -1])]);
  return basicFaceExtrusion(makeFace(assembleWire(outline), [bore]), new Vector([0, 0, WIDTH]));
}
