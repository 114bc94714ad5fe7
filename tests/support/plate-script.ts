// A drawing of a plate with two holes, and the calls of a planner that reads and builds it.
import { createCanvas } from "@napi-rs/canvas";

export const PIXELS_PER_MM = 20;
const [WIDTH, HEIGHT] = [2800, 1400];
/** Where the drawing shows the plate's centre. */
export const CENTRE = [1200, 700];

/** Twice as large as a planner is shown it. */
export function drawing() {
  const canvas = createCanvas(WIDTH, HEIGHT);
  const pen = canvas.getContext("2d");
  pen.fillStyle = "white";
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.setTransform(PIXELS_PER_MM, 0, 0, PIXELS_PER_MM, CENTRE[0], CENTRE[1]);
  pen.lineWidth = 0.2;
  pen.strokeRect(-40, -25, 80, 50);
  for (const x of [-25, 25]) {
    pen.beginPath();
    pen.arc(x, 0, 4, 0, 2 * Math.PI);
    pen.stroke();
  }
  return {
    type: "image/png" as const,
    bytes: new Uint8Array(canvas.toBuffer("image/png")),
    width: WIDTH,
    height: HEIGHT,
  };
}

export const readings = {
  dimensions: [
    { label: "length", value: 80, unit: "mm" },
    { label: "width", value: 50, unit: "mm" },
    { label: "thickness", value: 6, unit: "mm" },
    { label: "diameter of the holes", value: 8, unit: "mm" },
    { label: "number of holes", value: 2, unit: "count" },
  ],
};

export const parameters = { l: 80, w: 50, t: 6, d: 8 };
export const blank = { id: "plate", skill: "box", args: { size: ["l", "w", "t"] } };
export const holes = {
  id: "holes",
  skill: "hole",
  args: { body: "plate", on: "plate.top", diameter: "d", at: [[-25, 0], [25, 0]] }, // prettier-ignore
};
export const build = { title: "Plate", parameters, steps: [blank, holes] };
export const area = 80 * 50 - 2 * Math.PI * 4 ** 2;

/** Two corners of the top view, at their pixels in the picture as a planner is shown it. */
export const overlay = {
  view: "top",
  points: [
    { model: [-40, -25, 0], pixel: [200, 600] },
    { model: [40, 25, 0], pixel: [1000, 100] },
  ],
};
