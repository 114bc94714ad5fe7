import { draw, drawRoundedRectangle, makeCylinder, makeSphere, type Shape3D } from "replicad";
import { each, extruded, grid, polar, polygon, together, tube, turned, type Model } from "./shapes.ts";

const [BORE, OUTSIDE, WIDTH, BALLS, PLAY] = [20, 47, 14, 8, 0.004];
const PITCH_RADIUS = (BORE + OUTSIDE) / 4;
const BALL = 0.29 * (OUTSIDE - BORE);
const MIDDLE = WIDTH / 2;

const roundTheRace = (shape: Shape3D): Shape3D[] => each(BALLS, (at) => shape.clone().rotate((at * 360) / BALLS));

/** `side` is -1 for the inner ring and 1 for the outer. */
function ring(seat: number, side: number): Shape3D {
  const shoulder = PITCH_RADIUS + side * 0.3 * BALL;
  const [groove, depth, corner] = [0.52 * BALL, 0.2 * BALL + PLAY, (OUTSIDE - BORE) / 32];
  const half = Math.sqrt(groove ** 2 - (groove - depth) ** 2);
  return turned(
    draw([shoulder, 0])
      .vLineTo(MIDDLE - half)
      .threePointsArcTo([shoulder, MIDDLE + half], [shoulder + side * depth, MIDDLE])
      .vLineTo(WIDTH)
      .hLineTo(seat)
      .customCorner(corner)
      .vLineTo(0)
      .customCorner(corner)
      .close(),
  );
}

function cage(): Shape3D {
  const [pocket, sheet, band] = [BALL / 2 + PLAY, 0.07 * BALL, 0.18 * BALL];
  const cup = pocket + sheet;
  const web = Math.sqrt(PITCH_RADIUS ** 2 + pocket * cup);
  const rim = (radius: number): number => Math.sqrt(radius ** 2 - band ** 2);
  const strap = draw([-band, rim(pocket)])
    .threePointsArcTo([band, rim(pocket)], [0, pocket])
    .vLineTo(rim(cup))
    .threePointsArcTo([-band, rim(cup)], [0, cup])
    .close()
    .sketchOnPlane("XZ")
    .revolve([1, 0, 0]) as Shape3D;
  const gaps = each(BALLS, (at) =>
    makeCylinder(pocket + sheet / 2, WIDTH, [...polar(PITCH_RADIUS, (at * 2 * Math.PI) / BALLS), 0]),
  );
  return tube(2 * web + 0.28 * BALL, 2 * web - 0.28 * BALL, 2 * sheet)
    .translateZ(MIDDLE - sheet)
    .cut(together(gaps))
    .fuse(together(roundTheRace(strap.translate([PITCH_RADIUS, 0, MIDDLE]))));
}

/** The 6204 of src/macros/ball_bearing.1.trammel. */
export function bearing(): Model {
  const single = [ring(BORE / 2, -1), ring(OUTSIDE / 2, 1), cage()];
  const ball = makeSphere(BALL / 2).translate([PITCH_RADIUS, 0, MIDDLE]);
  return { parts: [...single, ball], bodies: [...single, ...roundTheRace(ball)] };
}

export function assembly(): Model {
  const base = extruded(drawRoundedRectangle(36, 36, 4), 8).cut(makeCylinder(4, 10, [0, 0, -1]));
  const pin = turned(
    polygon([
      [0, 0],
      [4, 0],
      [4, 24],
      [7, 24],
      [7, 28],
      [0, 28],
    ]),
  );
  const pulley = turned(
    polygon([
      [4.1, 9],
      [15, 9],
      [15, 11],
      [10, 14],
      [10, 18],
      [15, 21],
      [15, 23],
      [4.1, 23],
    ]),
  );
  const washer = tube(16, 8.4, 1);
  const bodies = grid(10, 10, 36).flatMap((centre) => [
    ...[base, pin, pulley].map((part) => part.clone().translate([...centre, 0])),
    ...[8, 23].map((z) => washer.clone().translate([...centre, z])),
  ]);
  return { parts: [base, pin, pulley, washer], bodies };
}
