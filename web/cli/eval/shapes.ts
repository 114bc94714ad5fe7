// A design, a STEP file or an STL file as the kernel's metrics take it.
import { createHash } from "node:crypto";
import type { Kernel } from "../../kernel/client.ts";
import type { Design } from "../../kernel/document.ts";
import type { Comparison, Measures } from "../../kernel/operations/metrics.ts";

export type Source = { design: Design } | { step: Uint8Array } | { stl: Uint8Array };

export interface Shape extends Measures {
  surface: Uint8Array;
}

export const hashOf = (content: Uint8Array | string): string => createHash("sha256").update(content).digest("hex");

/** A design whose one step imports the file. */
export function importing(step: Uint8Array, name = "part.step"): Design {
  const asset = hashOf(step);
  return {
    format: 1,
    steps: [{ id: "part", skill: "import", args: { asset } }],
    assets: { [asset]: { name, type: "model/step", data: Buffer.from(step).toString("base64") } },
  };
}

export async function shapeOf(kernel: Kernel, source: Source): Promise<Shape> {
  const { result, bytes } = await ("stl" in source
    ? kernel.ask("surface", {}, source.stl)
    : "step" in source
      ? kernel.ask("surface", { document: importing(source.step), asset: hashOf(source.step) })
      : kernel.ask("surface", { document: source.design }));
  return { ...result, surface: bytes };
}

function pairOf(candidate: Shape, reference: Shape) {
  return [{ split: candidate.surface.length }, Buffer.concat([candidate.surface, reference.surface])] as const;
}

export async function compareShapes(kernel: Kernel, candidate: Shape, reference: Shape): Promise<Comparison> {
  return (await kernel.ask("compare", ...pairOf(candidate, reference))).result;
}

export async function areDuplicates(kernel: Kernel, first: Shape, second: Shape): Promise<boolean> {
  return (await kernel.ask("duplicates", ...pairOf(first, second))).result;
}
