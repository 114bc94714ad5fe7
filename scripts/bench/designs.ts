// The timed designs that are written by a loop.
import type { Design, Step } from "../../web/kernel/document.ts";

const PITCH_MM = 15;

export function boltedPlates(columns: number, rows: number): Design {
  const [x, y] = [columns * PITCH_MM, rows * PITCH_MM];
  const grid = { count: [columns, rows], pitch: [PITCH_MM, PITCH_MM] };
  return {
    format: 1,
    steps: [
      { id: "lid", skill: "box", args: { size: [x, y, 6], at: [0, 0, 12] } },
      { id: "base", skill: "box", args: { size: [x, y, 12] } },
      { id: "screws", skill: "fastener", args: { on: "lid.top", through: ["lid", "base"], standard: "M6", grid } },
    ],
  };
}

/** Each has 20 screws. */
export function joints(count: number): Design {
  const steps = boltedPlates(5, 4).steps.map((step) => ({ ...step }));
  const repeat = { count, move: [0, 4 * PITCH_MM, 0] };
  return { format: 1, steps: [{ id: "joint", skill: "group", args: { repeat, steps } }] };
}

/** One plate, and a step for each of up to 200 holes. */
export function holeByHole(count: number): Design {
  const holes = Array.from({ length: count }, (_, at): Step => {
    const centre = [10 * (at % 20) - 95, 10 * Math.floor(at / 20) - 45];
    return { id: `hole${at}`, skill: "hole", args: { body: "plate", on: "plate.top", diameter: 4, at: [centre] } };
  });
  return { format: 1, steps: [{ id: "plate", skill: "box", args: { size: [200, 100, 10] } }, ...holes] };
}

export const threadedRod: Design = {
  format: 1,
  steps: [
    { id: "rod", skill: "cylinder", args: { diameter: 8, height: 20 } },
    { id: "thread", skill: "thread", args: { body: "rod", on: "rod.side", standard: "M8", modelled: true } },
  ],
};
