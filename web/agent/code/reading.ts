// What a planner's text makes of the open design: it may be a whole script, a few changed lines, or a CadQuery program.
import type { Kernel } from "../../kernel/client.ts";
import type { Design } from "../../kernel/document.ts";
import { programStepOf } from "../../kernel/program.ts";
import { isRefusal } from "../result.ts";
import { withoutFigures } from "./figures.ts";

type Read = Awaited<ReturnType<Kernel["readScript"]>>;

export interface Change extends Read {
  /** The text stands for the whole design. */
  whole: boolean;
}

const IMPORTS_CADQUERY = /^[ \t]*(import|from)\s+cadquery\b/m;

export function isProgram(text: string): boolean {
  return IMPORTS_CADQUERY.test(text) || /\bcq\.[A-Z]\w+\(/.test(text);
}

/** As it is run. Evaluators such as IterCAD's supply `cq`, and models that learnt there leave the import out. */
export function runnable(text: string): string {
  const lines = text
    .replace(/\r\n?/g, "\n")
    .replace(/^\s*\n/, "")
    .trimEnd();
  const [indent = ""] = /^[ \t]*/.exec(lines) ?? [];
  const flush = lines.replace(new RegExp(`^${indent}`, "gm"), "");
  return isProgram(flush) && !IMPORTS_CADQUERY.test(flush) ? `import cadquery as cq\n${flush}` : flush;
}

/** The script's design, if it has steps and needs nothing of another. */
export async function standingAlone(kernel: Kernel, text: string): Promise<Read | undefined> {
  try {
    const read = await kernel.readScript(withoutFigures(text));
    return read.document.steps.length > 0 ? read : undefined;
  } catch (thrown) {
    if (isRefusal(thrown)) return undefined;
    throw thrown;
  }
}

/** It starts the same body, and is too long to be a few lines that happen to need no others. */
function restates({ steps }: Design, { steps: earlier }: Design): boolean {
  const least = earlier.length === 1 ? 1 : Math.max(2, earlier.length / 2);
  return steps.length >= least && steps.some(({ id }) => id === earlier[0]?.id);
}

/** Steps that were added after a program stay, with their parameters. */
function withProgram(design: Design, { document: program }: Read): Design {
  const earlier = programStepOf(design);
  if (!earlier) return { ...program, ...(design.assets && { assets: design.assets }) };
  const own = Object.entries(design.parameters ?? {}).filter(([name]) => !Object.hasOwn(earlier.args.set ?? {}, name));
  const steps = design.steps.flatMap((step) => (step === earlier ? program.steps : step));
  return { ...design, parameters: { ...program.parameters, ...Object.fromEntries(own) }, steps };
}

/** With `whole`, a script that can stand alone does; without it, one that plainly restates the design. */
export async function readChange(kernel: Kernel, design: Design, text: string, whole?: boolean): Promise<Change> {
  if (isProgram(text)) {
    const read = await kernel.readProgram(text);
    return { ...read, document: withProgram(design, read), whole: true };
  }
  const { assets, title } = design;
  const alone = whole === false || design.steps.length === 0 ? undefined : await standingAlone(kernel, text);
  if (alone && (whole ?? restates(alone.document, design))) {
    return {
      ...alone,
      document: { ...(title && { title }), ...alone.document, ...(assets && { assets }) },
      whole: true,
    };
  }
  const read = await kernel.readScript(withoutFigures(text), { ...design, assets: undefined });
  return { ...read, document: { ...read.document, ...(assets && { assets }) }, whole: design.steps.length === 0 };
}
