// Builds a workflow at its defaults and at seeded draws across its stated ranges, and says what falls short.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import phrases from "../../src/planner/workflows/phrases.json" with { type: "json" };
import type { Kernel } from "../../web/kernel/client.ts";
import type { Design, ParameterDeclaration } from "../../web/kernel/document.ts";
import { describeError } from "../../web/kernel/failure.ts";
import type { Report } from "../../web/kernel/report.ts";

export const WORKFLOWS = Object.keys(phrases);

/** Longer than a user's, so that a busy machine does not fail a sound design. */
export const BUDGET_MS = 120_000;

type Values = Record<string, number | string>;

export interface Trial {
  /** Empty for the defaults. */
  set: Values;
  report: Report;
  faults: string[];
}

export function loadWorkflow(name: string): Design {
  const file = new URL(`../../public/examples/${name}.trammel.json`, import.meta.url);
  return JSON.parse(readFileSync(file, "utf8")) as Design;
}

/** From 0 up to 1, and the same for the same seed. */
function share(seed: string): number {
  return createHash("sha256").update(seed).digest().readUInt32BE() / 2 ** 32;
}

/** Designs break at the ends of a range, so a third of the draws land on one. */
function within(min: number, max: number, step: number, seed: string): number {
  const steps = Math.floor((max - min) / step + 1e-9);
  const index = Math.round((1.5 * share(seed) - 0.25) * steps);
  return Number((min + step * Math.min(Math.max(index, 0), steps)).toFixed(9));
}

/** A bound may be an expression, which the kernel evaluates with the values drawn so far. */
async function boundsOf(
  kernel: Kernel,
  design: Design,
  { min, max }: ParameterDeclaration,
  set: Values,
): Promise<number[]> {
  const unbounded = Object.entries(design.parameters ?? {}).map(([name, given]) => [
    name,
    typeof given === "object" ? { ...given, min: undefined, max: undefined } : given,
  ]);
  const parameters = { ...Object.fromEntries(unbounded), range_min: min, range_max: max } as Design["parameters"];
  const { report } = await kernel.build({ format: 1, parameters, steps: [] }, { set });
  if (report.error) throw new Error(describeError(report.error));
  return report.parameters.slice(-2).map(({ value }) => Number(value));
}

export async function draw(kernel: Kernel, design: Design, seed: string): Promise<Values> {
  const set: Values = {};
  for (const [name, given] of Object.entries(design.parameters ?? {})) {
    const range: ParameterDeclaration = typeof given === "object" ? given : {};
    if (range.choices) {
      const choices = Array.isArray(range.choices) ? range.choices : Object.keys(range.choices);
      set[name] = choices[Math.floor(share(seed + name) * choices.length)] ?? "";
    } else if (range.min !== undefined && range.max !== undefined) {
      const [min = 0, max = 0] = await boundsOf(kernel, design, range, set);
      set[name] = within(min, max, Number(range.step ?? 0.01), seed + name);
    }
  }
  return set;
}

/** Stricter than `ok`: a workflow also has no overlap that it allows, no loose part and no part without a material. */
export function faultsOf(report: Report): string[] {
  const error = report.error ?? report.steps.findLast((step) => step.error)?.error;
  if (error) return [describeError(error)];
  return [
    ...report.checks.filter((check) => !check.ok).map((check) => check.message),
    ...report.interferences.filter(({ allowed }) => allowed).map(({ a, b }) => `${a} and ${b} overlap`),
    ...(report.loose ?? []).map((name) => `${name} touches nothing`),
    ...report.bill.filter((line) => line.mass === undefined).map((line) => `${line.part} has no material`),
  ];
}

/** The defaults, and then each draw. */
export async function* trials(kernel: Kernel, name: string, draws: number): AsyncGenerator<Trial> {
  const design = loadWorkflow(name);
  for (let number = 0; number <= draws; number++) {
    const set = number === 0 ? {} : await draw(kernel, design, `${name} ${number} `);
    const { report } = await kernel.build(design, { set });
    yield { set, report, faults: faultsOf(report) };
  }
}
