// What a baked file and a live viewer both ask of the kernel.
import type { Kernel } from "../kernel/client.ts";
import type { Design } from "../kernel/document.ts";
import { describeError } from "../kernel/failure.ts";
import type { Report, Scene } from "../kernel/report.ts";
import type { BuildInfo, Values } from "./api.ts";
import { complaintsOf } from "./complaints.ts";

const TOLERANCE_MM = 0.05;

export interface Built {
  info: BuildInfo;
  scene: Scene;
  /** `info.problems`, which are for the page's author, in words for its reader. */
  complaints?: string[];
}

export interface Order {
  design: Design;
  set?: Values;
  /** Only this many of the document's steps, without its checks. */
  count?: number;
  tolerance?: number;
}

function problemsOf({ ok, error, steps, checks }: Report): string[] {
  // The last failed step is the document's own; its message names the step within it that failed.
  const step = steps.findLast((each) => !each.ok);
  if (step?.error) return [`Step ${step.id} fails: ${describeError(step.error)}`];
  const problems = checks
    .filter((check) => !check.ok)
    .map((check) => `The ${check.check} check fails: ${check.error ? describeError(check.error) : check.message}`);
  if (error) problems.unshift(describeError(error));
  return ok || problems.length > 0 ? problems : ["The design does not build."];
}

export async function build(kernel: Kernel, { design, set, count, tolerance = TOLERANCE_MM }: Order): Promise<Built> {
  const asked = count === undefined ? design : { ...design, steps: design.steps.slice(0, count), checks: [] };
  const { report, scene = { parts: [], bodies: [] } } = await kernel.build(asked, { set, mesh: tolerance });
  const reports = new Map(report.steps.map((step) => [step.id, step]));
  const steps = asked.steps.map(({ id, skill }) => {
    const { level = 0, summary = "" } = reports.get(id) ?? {};
    return { id, skill, level, summary };
  });
  const volume = report.bodies.reduce((sum, body) => sum + body.volume, 0);
  const info = { ok: report.ok, problems: problemsOf(report), parameters: report.parameters, steps, volume };
  return { scene, info, complaints: complaintsOf(report, design, set) };
}
