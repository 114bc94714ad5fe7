// `--out`: the file's ending chooses the format.
import path from "node:path";
import type { Kernel } from "../kernel/client.ts";
import type { Design } from "../kernel/document.ts";
import { KernelFailure } from "../kernel/failure.ts";
import type { BuildRequest, ExportFormat } from "../kernel/protocol.ts";
import type { KernelError } from "../kernel/report.ts";
import { writeOutput } from "./files.ts";
import { InputError } from "./status.ts";

export interface ExportOptions extends Pick<BuildRequest, "set"> {
  out?: string[];
  tolerance?: number;
  face?: string;
  profile?: string;
}

export const FORMATS: Record<string, ExportFormat> = {
  ".step": "step",
  ".stp": "step",
  ".stl": "stl",
  ".3mf": "3mf",
  ".glb": "glb",
  ".dxf": "dxf",
  ".py": "py",
  ".csv": "csv",
};

function formatOf(file: string): ExportFormat {
  const format = FORMATS[path.extname(file).toLowerCase()];
  if (format) return format;
  throw new InputError(`Cannot tell a format from the name ${file}. End it with ${Object.keys(FORMATS).join(", ")}.`);
}

/** Called before any work, so that a slip in a name costs no build and no tokens. */
export function checkExports({ out = [], face, profile }: ExportOptions): void {
  const formats = out.map(formatOf);
  if (face !== undefined && profile !== undefined) throw new InputError("Give --face or --profile, not both.");
  if ((face ?? profile) !== undefined && !formats.includes("dxf"))
    throw new InputError("--face and --profile need a .dxf file in --out.");
}

/** Writes nothing unless every format can be made. Returns the error of the one that cannot. */
export async function exportAll(
  kernel: Kernel,
  design: Design,
  options: ExportOptions,
): Promise<KernelError | undefined> {
  const { out = [], set, tolerance, face, profile } = options;
  const contents = new Map<string, Uint8Array>();
  for (const file of out) {
    try {
      contents.set(file, await kernel.export(design, formatOf(file), { set, tolerance, face, profile }));
    } catch (thrown) {
      if (!(thrown instanceof KernelFailure)) throw thrown;
      return { ...thrown.toJSON(), message: `Cannot export ${file}: ${thrown.message}` };
    }
  }
  for (const [file, content] of contents) await writeOutput(file, content);
  return undefined;
}
