// What the teacher reads from one of our drawings.
import type { Reading } from "../../../agent/log.ts";
import type { DrawnDimension } from "../../../kernel/operations/drawing.ts";

/** Each number of each label, as in `6× Ø6 THRU`. */
export function readingsOf(drawn: DrawnDimension[]): Reading[] {
  return drawn
    .filter(({ view }) => view)
    .flatMap(({ text, meaning }) =>
      [...text.matchAll(/(\d*\.?\d+)(?![\d.]| WALL)(×|°)?/g)].map(([, value, mark]): Reading => {
        const unit = mark === "°" ? "deg" : mark ? "count" : "mm";
        return { label: meaning, value: Number(value), unit };
      }),
    );
}
