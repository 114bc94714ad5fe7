// `trammel compare`.
import type { Kernel } from "../../kernel/client.ts";
import { describeError, KernelFailure } from "../../kernel/failure.ts";
import type { Comparison, Measures } from "../../kernel/operations/metrics.ts";
import { print, printJson, warn } from "../print.ts";
import { rounded } from "../report-text.ts";
import { FAILED, HOLDS, InputError } from "../status.ts";
import { compareShapes, type Shape, shapeOf } from "./shapes.ts";
import { readSource } from "./sources.ts";

const signed = (value: number) => `${rounded(value) > 0 ? "+" : ""}${rounded(value)}`;

function describeMeasures({ size, volume }: Measures): string {
  return `${size.map(rounded).join(" × ")} mm, ${volume === null ? "not closed" : `${rounded(volume)} mm³`}`;
}

function describeComparison(figures: Comparison): string[] {
  const { cd, volume_error, relative_volume_error, iou, same, congruent } = figures;
  return [
    `Chamfer distance: ${cd.toExponential(3)} (× 1000: ${rounded(cd * 1000)})`,
    `Point to surface: ${figures.surface_distance.toExponential(3)}`,
    `Largest deviation: ${rounded(figures.deviation)} mm between the meshes`,
    `Size error: ${figures.size_errors.map(signed).join(", ")} mm`,
    ...(volume_error === null || relative_volume_error === null || iou === null
      ? ["There is no volume error or IoU for a mesh that is not closed."]
      : [
          `Volume error: ${signed(volume_error)} mm³ (${signed(relative_volume_error * 100)}%)`,
          `IoU: ${rounded(iou)}`,
        ]),
    ...(figures.offset.some(rounded)
      ? [`Offset, which no figure counts: ${figures.offset.map(signed).join(", ")} mm`]
      : []),
    same ? "They are the same solid." : congruent ? "They are the same solid, turned." : "They are different solids.",
  ];
}

/** A document whose step fails is no unreadable input, so its failure is returned. */
async function readShape(kernel: Kernel, file: string): Promise<Shape | KernelFailure> {
  const source = await readSource(kernel, file);
  try {
    return await shapeOf(kernel, source);
  } catch (thrown) {
    if (!(thrown instanceof KernelFailure) || thrown.code === "unavailable") throw thrown;
    if (!("design" in source)) throw new InputError(`${file}: ${describeError(thrown)}`);
    return new KernelFailure({ ...thrown.toJSON(), message: `${file}: ${thrown.message}` });
  }
}

export async function compare(kernel: Kernel, files: [string, string], { json }: { json?: boolean }): Promise<number> {
  const refuse = (error: KernelFailure) => {
    warn(describeError(error));
    if (json) printJson({ ok: false, error });
    return FAILED;
  };
  const candidate = await readShape(kernel, files[0]);
  const reference = await readShape(kernel, files[1]);
  if (candidate instanceof KernelFailure) return refuse(candidate);
  if (reference instanceof KernelFailure) return refuse(reference);

  const figures = await compareShapes(kernel, candidate, reference);
  const [a, b] = [candidate, reference].map((shape) => ({ ...shape, surface: undefined }));
  const failures = [candidate, reference].flatMap(({ unsound, unmet }, side) =>
    [unsound, unmet].filter(Boolean).map((message) => `A check of ${"AB"[side]} fails: ${message}`),
  );
  if (json) printJson({ ok: failures.length === 0, ...figures, a, b });
  else print(`A: ${describeMeasures(candidate)}`, `B: ${describeMeasures(reference)}`, ...describeComparison(figures));
  for (const [side, { left_out }] of [candidate, reference].entries())
    if (left_out) warn(`${files[side]}: ${left_out}.`);
  for (const failure of failures) warn(failure);
  return failures.length === 0 ? HOLDS : FAILED;
}
