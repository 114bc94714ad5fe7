import { isStepFile } from "../../agent/import.ts";
import type { Kernel } from "../../kernel/client.ts";
import { readInput } from "../input.ts";
import type { Source } from "./shapes.ts";

/** What is neither STL nor STEP is a document or a share link. */
export function readSource(kernel: Kernel, file: string): Promise<Source> {
  return readInput(file, async (bytes) => {
    if (/\.stl$/i.test(file)) return { stl: bytes };
    if (isStepFile(file, bytes)) return { step: bytes };
    const design = await kernel.parse(bytes);
    delete design.log;
    return { design };
  });
}
