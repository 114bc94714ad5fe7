import type { Kernel } from "../../kernel/client.ts";
import type { Design } from "../../kernel/document.ts";
import { describeError } from "../../kernel/failure.ts";
import { programOf } from "../../kernel/program.ts";
import { section } from "../outcome.ts";
import { isRefusal } from "../result.ts";

/** Longer than any run of backticks in the text, which may come from anyone's link. */
function fenced(text: string): string {
  const fence = "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), 3));
  return `${fence}python\n${text.trim()}\n${fence}`;
}

/** The design as a planner is shown it. */
export async function describeDesign(kernel: Kernel, { assets = {}, ...design }: Design): Promise<string> {
  if (design.steps.length === 0 && !design.parameters && !design.definitions) return "The design is empty.";
  const files = Object.entries(assets).flatMap(([hash, { name, type }]) =>
    type === "model/step" ? `${hash}: ${name}` : [],
  );
  try {
    if (programOf(design) !== undefined && design.steps.length === 1) {
      return `The design, a CadQuery program:\n${fenced((await kernel.printProgram(design)).text)}`;
    }
    const { text } = await kernel.printScript(design);
    return ["The design:", fenced(text), ...section("Its assets", files)].join("\n");
  } catch (thrown) {
    if (!isRefusal(thrown)) throw thrown;
    return `The design cannot be shown as a script: ${describeError(thrown)}\n${JSON.stringify(design)}`;
  }
}
