// What the teacher reads from one of our drawings, and checks for the positions among it.
import type { Reading } from "../../../agent/log.ts";
import type { Kernel } from "../../../kernel/client.ts";
import type { Check, Design } from "../../../kernel/document.ts";
import type { DrawnDimension } from "../../../kernel/operations/drawing.ts";
import type { Scene } from "../../../kernel/report.ts";

const SAME_PLACE_MM = 1e-3;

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

/** Where each face of a single part starts and ends along an axis. */
function spansOf({ parts: [part], bodies: [body] }: Scene, axis: number) {
  return (body?.faceNames ?? []).map((name, face) => {
    const corners = Array.from(part?.indices.subarray(part.faceStarts[face], part.faceStarts[face + 1]) ?? []);
    const places = corners.map((corner) => (part?.positions[3 * corner + axis] ?? 0) + (body?.matrix[12 + axis] ?? 0));
    return { name, low: places.reduce((a, b) => Math.min(a, b)), high: places.reduce((a, b) => Math.max(a, b)) };
  });
}

/** A drawing places things from an edge, where the answer has them from its origin, so its own checks miss these. */
export async function distanceCheck(
  kernel: Kernel,
  design: Design,
  dimension: DrawnDimension,
): Promise<Check | undefined> {
  const [, axis, ...ends] = /([XYZ]) from (-?[\d.]+) to (-?[\d.]+)/.exec(dimension.meaning) ?? [];
  const { scene } = await kernel.build({ ...design, checks: [] }, { mesh: 0.1 });
  if (!axis || !scene) return undefined;
  const spans = spansOf(scene, "XYZ".indexOf(axis));
  const [starts = [], stops = []] = ends.map(Number).map((end) => {
    const around = spans.filter(({ low, high }) => low - SAME_PLACE_MM <= end && end <= high + SAME_PLACE_MM);
    const flat = around.find(({ low, high }) => high - low < SAME_PLACE_MM);
    // A round face counts by its axis.
    return flat ? [flat] : around.filter(({ name }) => dimension.steps.includes(/^\w*/.exec(name)?.[0] ?? ""));
  });
  const equals = Number(dimension.text);
  const checks = starts.flatMap((start) =>
    stops.map((stop) => ({ check: "distance", between: [start.name, stop.name], equals })),
  );
  const { report } = await kernel.build({ ...design, checks });
  return checks[report.checks.find(({ ok, index }) => ok && index !== undefined)?.index ?? -1];
}
