// A design as a file, by the file's ending: the one route for the page and the command line.
import type { BuildOptions, Kernel } from "../kernel/client.ts";
import type { Design } from "../kernel/document.ts";
import type { DrawingOptions } from "../kernel/operations/drawing.ts";
import type { ExportFormat } from "../kernel/protocol.ts";

const SHEET_ENDINGS = ["svg", "pdf", "png"] as const;
export type Ending = ExportFormat | "trammel" | (typeof SHEET_ENDINGS)[number];

export interface ExportOptions extends BuildOptions, Pick<DrawingOptions, "projection" | "section" | "body"> {
  tolerance?: number;
  /** What a DXF shows: a face, a step's profile, or the drawing sheet. */
  face?: string;
  profile?: string;
  sheet?: boolean;
  /** The script that the design was read from, whose lines a script keeps. */
  like?: string;
  /** A history for a script to keep. */
  log?: unknown;
  /** Told what the file lacks, where that is no reason to refuse it. */
  onNotice?: (notice: string) => void;
}

/** 200 dots an inch, up to what a phone can open. */
const PNG_PIXELS_PER_MM = 200 / 25.4;
const PNG_MOST_SIDE = 4800;

export function isSheet(ending: Ending, { sheet }: ExportOptions): boolean {
  return ending === "dxf" ? sheet === true : SHEET_ENDINGS.some((each) => each === ending);
}

function withValues(design: Design, set: ExportOptions["set"] = {}): Design {
  const parameters = { ...design.parameters };
  for (const [name, given] of Object.entries(set)) {
    const declared = parameters[name];
    const isText = typeof declared === "object" && ("text" in declared || "choices" in declared);
    const value = !isText && Number.isFinite(Number(given)) ? Number(given) : given;
    if (typeof declared !== "object") parameters[name] = value;
    else parameters[name] = "text" in declared ? { ...declared, text: String(given) } : { ...declared, value };
  }
  return Object.keys(set).length > 0 ? { ...design, parameters } : design;
}

/** Any but a script fails with `build_failed` unless every step ran and every check holds. */
export async function exportFile(
  kernel: Kernel,
  document: Design,
  ending: Ending,
  options: ExportOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const { set, signal, tolerance, face, profile, projection, section, body } = options;
  if (ending === "trammel") {
    const whole = { ...withValues(document, set), log: options.log };
    return new TextEncoder().encode((await kernel.printScript(whole, options.like)).text);
  }
  if (!isSheet(ending, options)) {
    return kernel.export(document, ending as ExportFormat, { set, signal, tolerance, face, profile });
  }
  const request = { document, set, signal, projection, section, body, whole: true, dxf: ending === "dxf" };
  const { result, bytes } = await kernel.ask("draw", request);
  if (ending === "dxf") return bytes;
  if (ending === "svg") return new TextEncoder().encode(result.svg);
  const { svg, missing } = await (await import("./lettering.ts")).withOtherScripts(result.svg);
  if (missing.length > 0) {
    options.onNotice?.(
      `No font on this machine has ${missing.slice(0, 12).join(" ")}, so the ${ending.toUpperCase()} shows empty boxes there. Install one that has, or export SVG.`,
    );
  }
  if (ending === "pdf") return (await import("./pdf.ts")).pdfOf(svg, document.title);
  const longestSide = Math.min(PNG_MOST_SIDE, Math.max(...result.size) * PNG_PIXELS_PER_MM);
  return (await (await import("./svg.ts")).rasterised(svg, longestSide)).bytes;
}
