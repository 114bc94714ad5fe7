// From a program's source to its design, and back.
import type { Design } from "../document.ts";
import { KernelFailure } from "../failure.ts";
import type { WorkerOperations } from "../messages.ts";
import type { ProgramStep } from "../program.ts";
import type { KernelError, Report } from "../report.ts";
import type { Python, PythonJob } from "./python.ts";

function resultOf(python: Python, job: PythonJob): unknown {
  const { result, error } = JSON.parse(python.do(job)) as { result: unknown; error?: KernelError };
  if (error) throw new KernelFailure(error);
  return result;
}

/** Nothing of the program is run. */
export function designOf(python: Python, source: string): WorkerOperations["readProgram"]["result"] {
  const found = resultOf(python, { job: "read", source }) as { name: string; value: number; lines: [number, number] }[];
  const byName = <Value>(get: (each: (typeof found)[number]) => Value) =>
    Object.fromEntries(found.map((each) => [each.name, get(each)]));
  const step = { id: "program", skill: "program", args: { source, set: byName(({ name }) => name) } };
  return {
    document: { format: 1, parameters: byName(({ value }) => value), steps: [step] },
    lines: {
      parameters: byName(({ lines }) => lines),
      steps: { program: [1, source.trimEnd().split("\n").length] },
      checks: [],
      definitions: {},
    },
  };
}

/** The source with the values that the step gives its names. `build` need only evaluate parameters. */
export async function sourceOf(
  python: Python,
  design: Design,
  { args: { source, set = {} } }: ProgramStep,
  build: (design: Design) => Promise<Report>,
): Promise<string> {
  const given = Object.entries(set).map(([name, expression]) => ({ name, expression, as: `_set_${name}` }));
  const parameters = { ...design.parameters, ...Object.fromEntries(given.map((each) => [each.as, each.expression])) };
  const report = await build({ format: 1, parameters, steps: [] });
  if (report.error) throw new KernelFailure(report.error);
  const valueOf = new Map(report.parameters.map(({ name, value }) => [name, Number(value)]));
  const values = Object.fromEntries(given.map((each) => [each.name, valueOf.get(each.as) ?? 0]));
  return resultOf(python, { job: "write", source, values }) as string;
}
