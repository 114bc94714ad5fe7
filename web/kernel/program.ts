// A CadQuery program as a design: its parameters, and one step that holds its source.
import type { Design, Expression, Step } from "./document.ts";

export interface ProgramStep extends Step {
  args: { source: string; set?: Record<string, Expression> };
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
