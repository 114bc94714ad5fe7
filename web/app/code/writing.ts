// A design as text and back: its script, or the CadQuery program that it is.
import type { Kernel } from "../../kernel/client.ts";
import type { Design } from "../../kernel/document.ts";
import type { Lines } from "../../kernel/operations/script.ts";
import { programStepOf } from "../../kernel/program.ts";

export interface Writing {
  text: string;
  design: Design;
  lines: Lines;
}

export function isProgram(text: string, design: Design): boolean {
  if (/^\s*(import|from)\s+cadquery\b/m.test(text)) return true;
  // CadQuery's editors supply the import.
  return programStepOf(design) !== undefined && /\b(cq\.|Workplane\b)/.test(text);
}

/** `like` is the text as the user last had it, whose layout is kept. */
export async function print(kernel: Kernel, design: Design, like: string): Promise<Writing> {
  if (!programStepOf(design)) return { ...(await kernel.printScript({ ...design, assets: undefined }, like)), design };
  const text = (await kernel.printProgram(design)).text.replace(/\r\n?/g, "\n");
  const { lines = NO_LINES } = await kernel.readProgram(text).catch(() => ({ lines: undefined }));
  return { text, lines, design };
}

const NO_LINES: Lines = { parameters: {}, steps: {}, checks: [], definitions: {} };

/** What was added to a program from outside it, such as a later step or a range, stays. */
function withProgram(open: Design, program: Design): Design {
  const [earlier, step] = [programStepOf(open), programStepOf(program)];
  if (!earlier || !step) return { ...program, title: open.title };
  const own = Object.entries(program.parameters ?? {}).map(([name, given]) => {
    const was = open.parameters?.[name];
    const declared = typeof given === "object" ? given : { value: given };
    return [name, typeof was === "object" ? { ...was, ...declared } : given] as const;
  });
  const isAdded = (name: string): boolean =>
    !(name in (earlier.args.set ?? {})) && !(name in (program.parameters ?? {}));
  const added = Object.entries(open.parameters ?? {}).filter(([name]) => isAdded(name));
  const steps = open.steps.map((each) => (each === earlier ? { ...earlier, args: step.args } : each));
  return { ...open, parameters: Object.fromEntries([...own, ...added]), steps };
}

/** The design that `open` becomes. Rejects with a `KernelFailure` that has the line. */
export async function read(kernel: Kernel, text: string, open: Design): Promise<Writing> {
  const asProgram = isProgram(text, open);
  const { document, lines } = await (asProgram ? kernel.readProgram(text) : kernel.readScript(text));
  const design: Design & { log?: unknown } = asProgram ? withProgram(open, document) : document;
  // A file's text may have been pasted whole.
  delete design.log;
  if (open.assets)
    design.assets =
      design.assets === open.assets || !design.assets ? open.assets : { ...open.assets, ...design.assets };
  return { text, lines, design };
}
