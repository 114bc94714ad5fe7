// Everything that has a name in a script: what the kernel declares, and what the design holds.
import type { Callable } from "./callables.ts";
import type { ParameterReport, StepReport } from "../../kernel/report.ts";
import type { Built } from "../state/workbench.ts";
import type { CallSite } from "./call-site.ts";

type Argument = Callable["arguments"][number];

export class Names {
  readonly callables: Callable[];
  readonly parameters: ParameterReport[];
  readonly steps: StepReport[];
  readonly #built?: Built;

  constructor(callables: Callable[], built?: Built) {
    this.callables = callables;
    this.parameters = built?.report.parameters ?? [];
    this.steps = built?.report.steps.filter(({ id }) => !id.includes("/")) ?? [];
    this.#built = built;
  }

  callable(name: string): Callable | undefined {
    return this.callables.find((each) => each.name === name);
  }

  argumentAt({ name, argument }: CallSite): Argument | undefined {
    const callable = this.callable(name);
    const wanted = typeof argument === "number" ? callable?.positional[argument] : argument;
    return callable?.arguments.find((each) => each.name === wanted);
  }

  /** Of the faces that a step has made. */
  rolesOf(step: string): string[] {
    const made = [
      ...(this.steps.find(({ id }) => id === step)?.new_faces ?? []),
      ...(this.#built?.scene?.bodies.flatMap(({ faceNames }) => faceNames) ?? []),
    ].flatMap((face) => {
      const [, maker, role] = /^(?:faces\(|piece\()*(\w+)(?:\[[^\]]*\])*\.(\w+)/.exec(face) ?? [];
      return maker === step && role ? role : [];
    });
    return [...new Set(made)];
  }
}
