import { type Command, InvalidArgumentError } from "commander";
import type { BakeCommandOptions } from "../bake.ts";
import { type Common, kernelCommand, setOption, toleranceOption, withKernel } from "./common.ts";

function glbName(file: string): string {
  if (/\.glb$/i.test(file)) return file;
  throw new InvalidArgumentError("A baked file's name ends with .glb.");
}

export function addEmbeddingCommands(program: Command): void {
  kernelCommand(program, "bake <document>", "write a GLB that <trammel-viewer> shows without the kernel")
    .requiredOption("--out <file>", "the baked file", glbName)
    .addOption(setOption())
    .addOption(toleranceOption())
    .action((file: string, options: Common & BakeCommandOptions) =>
      withKernel(options, async (kernel) => (await import("../bake.ts")).bakeFile(kernel, file, options)),
    );
}
