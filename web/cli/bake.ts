// `trammel bake`.
import { bake, type BakeOptions } from "../embed/bake.ts";
import type { Kernel } from "../kernel/client.ts";
import { describeError, KernelFailure } from "../kernel/failure.ts";
import { readDocument } from "./input.ts";
import { writeOutput } from "./output.ts";
import { print, printJson, warn } from "./print.ts";
import { FAILED, HOLDS } from "./status.ts";

export interface BakeCommandOptions extends BakeOptions {
  out: string;
  json?: boolean;
}

export async function bakeFile(
  kernel: Kernel,
  file: string,
  { out, json, set, tolerance }: BakeCommandOptions,
): Promise<number> {
  const design = await readDocument(file, (bytes) => kernel.parse(bytes));
  try {
    const baked = await bake(kernel, design, { set, tolerance });
    await writeOutput(out, baked);
    if (json) printJson({ ok: true, files: [out], bytes: baked.length });
    else print(`Wrote ${out} (${Math.ceil(baked.length / 1000)} kB)`);
    return HOLDS;
  } catch (thrown) {
    if (!(thrown instanceof KernelFailure) || thrown.code !== "build_failed") throw thrown;
    warn(describeError(thrown));
    if (json) printJson({ ok: false, error: thrown.toJSON(), files: [] });
    return FAILED;
  }
}
