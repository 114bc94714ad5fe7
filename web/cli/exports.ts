// `--out`: the file's ending chooses the format.
import path from "node:path";
import type { Kernel } from "../kernel/client.ts";
import type { Design } from "../kernel/document.ts";
import { KernelFailure } from "../kernel/failure.ts";
import type { KernelError } from "../kernel/report.ts";
import { type Ending, exportFile, type ExportOptions as FileOptions, isSheet } from "../pictures/export.ts";
import { writeOutput } from "./output.ts";
import { warn } from "./print.ts";
import { InputError } from "./status.ts";

export interface ExportOptions extends FileOptions {
  out?: string[];
}

export const FORMATS: Record<string, Ending> = {
  ".step": "step",
  ".stp": "step",
  ".stl": "stl",
  ".3mf": "3mf",
  ".glb": "glb",
  ".dxf": "dxf",
  ".svg": "svg",
  ".pdf": "pdf",
  ".png": "png",
  ".trammel": "trammel",
  ".py": "py",
  ".csv": "csv",
};

function formatOf(file: string): Ending {
  const format = FORMATS[path.extname(file).toLowerCase()];
  if (format) return format;
  throw new InputError(`Cannot tell a format from the name ${file}. End it with ${Object.keys(FORMATS).join(", ")}.`);
}

/** Called before any work, so that a slip in a name costs no build and no tokens. */
export function checkExports(options: ExportOptions): void {
  const { out = [], face, profile, sheet } = options;
  const formats = out.map(formatOf);
  if (face !== undefined && profile !== undefined) throw new InputError("Give --face or --profile, not both.");
  if ((face ?? profile) !== undefined && !formats.includes("dxf"))
    throw new InputError("--face and --profile need a .dxf file in --out.");
  if ((face ?? profile) !== undefined && sheet)
    throw new InputError("A DXF is either the sheet or one outline: leave out --sheet, or --face and --profile.");
  const flag = (["sheet", "projection", "section", "body"] as const).find((name) => options[name] !== undefined);
  if (flag && !formats.some((format) => isSheet(format, options)))
    throw new InputError(`--${flag} needs a drawing in --out: a .svg, .pdf or .png file, or a .dxf with --sheet.`);
  // Otherwise the whole assembly would pass for that one body.
  const whole = options.body !== undefined && out.find((file) => !isSheet(formatOf(file), options));
  if (whole) throw new InputError(`--body applies only to drawings, so export ${whole} in a command of its own.`);
}

/** Writes nothing unless every format can be made. Returns the error of the one that cannot. */
export async function exportAll(
  kernel: Kernel,
  design: Design,
  options: ExportOptions,
): Promise<KernelError | undefined> {
  const contents = new Map<string, Uint8Array>();
  for (const file of options.out ?? []) {
    try {
      contents.set(file, await exportFile(kernel, design, formatOf(file), { onNotice: warn, ...options }));
    } catch (thrown) {
      if (!(thrown instanceof KernelFailure)) throw thrown;
      return { ...thrown.toJSON(), message: `Cannot export ${file}: ${thrown.message}` };
    }
  }
  for (const [file, content] of contents) await writeOutput(file, content);
  return undefined;
}
