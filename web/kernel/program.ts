// A CadQuery program as a design: its parameters, and one step that holds its source.
import type { Design, SkillArguments, Step } from "./document.ts";

export const PROGRAM_ENDING = /\.py$/i;

export interface ProgramStep extends Step {
  args: SkillArguments["program"];
}

export function programStepOf(design: Design | undefined): ProgramStep | undefined {
  return design?.steps.find(
    (step): step is ProgramStep => step.skill === "program" && typeof step.args?.source === "string",
  );
}

/** The source as it was read. `Kernel.printProgram` writes the parameters' present values into it. */
export function programOf(design: Design): string | undefined {
  return programStepOf(design)?.args.source;
}

/** The design with its step at `index`, a program, stopped after one of its own steps, such as `program/hole1`. */
export function stoppedAfter(design: Design, index: number, inner: string): Design {
  const stop = (step: Step): Step => ({ ...step, args: { ...step.args, until: inner.slice(step.id.length + 1) } });
  return { ...design, steps: design.steps.map((step, at) => (at === index ? stop(step) : step)) };
}

export type Reach = Record<"min" | "max" | "step", number>;

/** A program states no ranges, so its sliders reach to twice the value. A whole number may be a count. */
export function reachIn(design: Design, { name, value }: { name: string; value: number | string }): Reach | undefined {
  const isOfProgram = Object.values(programStepOf(design)?.args.set ?? {}).includes(name);
  if (!isOfProgram || typeof design.parameters?.[name] !== "number" || typeof value !== "number") return undefined;
  const step = Number.isInteger(value) ? 1 : 10 ** Math.floor(Math.log10(Math.abs(value) / 10));
  if (value === 0) return { min: -10, max: 10, step };
  const far = Number((Math.ceil(Math.abs(2 * value) / step) * step).toPrecision(12));
  return value > 0 ? { min: step, max: far, step } : { min: -far, max: 0, step };
}
