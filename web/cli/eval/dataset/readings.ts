// What the teacher reads from one of our drawings.
import type { DrawnDimension } from "../../../kernel/operations/drawing.ts";

/** A script's line for each number of each label, as in `6× Ø6 THRU`. */
export function figuresOf(drawn: DrawnDimension[]): string[] {
  const lines = drawn
    .filter(({ view }) => view)
    .flatMap(({ text, meaning }) =>
      [...text.matchAll(/(\d*\.?\d+)(?![\d.]| WALL)(×|°)?/g)].map(
        ([, value = "", mark = " mm"]) => `# fig: ${meaning.replace(/[=;]/g, ",")} = ${value}${mark}`,
      ),
    );
  return lines.length > 0 ? lines : ["# fig: none"];
}
