// The solver's report as lines for a planner: only what is new, changed or wrong.
import { describeError } from "../../kernel/failure.ts";
import type { Requirement, Verdict } from "../../kernel/operations/gate.ts";
import type { CheckReport, Report, StepReport } from "../../kernel/report.ts";
import type { Fault, Reading } from "../log.ts";
import { quote, sentence } from "../outcome.ts";
import { same } from "../history/patch.ts";

export interface Demanded extends Verdict {
  /** It has been stated since the last finish. */
  latest: boolean;
  /** Present where the planner read it from a picture. */
  pictured?: Reading;
}

export interface Audit {
  report: Report;
  requirements: Demanded[];
  /** The gate's own. */
  notices: string[];
  unmet: string[];
  unread: string[];
}

export const isOpen = ({ state }: Verdict): boolean => state === "unverified";

export const HOW_TO_REPLACE =
  "If a later request overrides one that is marked replaceable, name it in finish's replaced.";

const MOST_LINES = 12;

export function abridge(lines: string[], most = MOST_LINES): string[] {
  return lines.length <= most + 1 ? lines : [...lines.slice(0, most), `... and ${lines.length - most} more`];
}

export function faultOf(report: Report): Fault | undefined {
  // The last is the document's own step; its message names the step within it that failed.
  const step = report.steps.findLast(({ ok }) => !ok);
  return step?.error ? { step: step.id, ...step.error } : report.error;
}

export function describeFault(fault: Fault): string {
  return `${fault.step === undefined ? "The design" : `Step ${fault.step}`} fails (${fault.code}): ${describeError(fault)}`;
}

export function describeFailedCheck({ check, index, message, error }: CheckReport): string {
  const name = index === undefined ? `The ${check} check` : `checks[${index}] (${check})`;
  return `${name} fails: ${error ? describeError(error) : message}`;
}

export function describeRequirement(requirement: Requirement): string {
  return `${requirement.id}: ${quote(requirement)}${requirement.meaning ? ` (${requirement.meaning})` : ""}`;
}

export function describeOpen(verdict: Verdict): string {
  const { value, change, followsEdit, finding, advice, replaceable } = verdict;
  const wanted = value !== undefined && (followsEdit === true || change !== undefined);
  const more = [
    wanted && `${followsEdit ? "The user's own edit made it" : "It leads to"} ${Number(value.toFixed(4))}`,
    finding,
    advice,
    replaceable && "Replaceable",
  ];
  return [`${describeRequirement(verdict)}.`, ...more.flatMap((words) => (words ? sentence(words) : []))].join(" ");
}

/** A group's own summary stands for the steps inside it. */
export function topLevelSteps({ steps }: Report): StepReport[] {
  return steps.filter(({ id }) => !id.includes("/"));
}

export function changedSteps(before: Report, after: Report): StepReport[] {
  const known = new Map(before.steps.map((step) => [step.id, step]));
  return topLevelSteps(after).filter(({ id, ok, summary, resolved }) => {
    const earlier = known.get(id);
    return ok && (earlier?.summary !== summary || !same(earlier.resolved, resolved));
  });
}

export function describeStep({ id, summary }: StepReport): string {
  return summary.startsWith(id) ? summary : `${id}: ${summary}`;
}

/** A change can ripple through hundreds of later steps, so those are abridged harder than new ones. */
export function describeChanges(before: Report, after: Report): string[] {
  const known = new Set(before.steps.map(({ id }) => id));
  const changed = changedSteps(before, after);
  const added = changed.filter(({ id }) => !known.has(id)).map(describeStep);
  const rebuilt = changed.filter(({ id }) => known.has(id)).map(describeStep);
  const wereLoose = new Set(before.loose);
  const loose = after.loose?.filter((name) => !wereLoose.has(name));
  return [...abridge(added, 4 * MOST_LINES), ...abridge(rebuilt), ...describeLoose({ loose })];
}

export function describeLoose({ loose = [] }: Pick<Report, "loose">): string[] {
  return loose.length > 0 ? [`These touch no other part: ${abridge(loose).join(", ")}.`] : [];
}

export function describeMass({ bodies }: Report): string[] {
  const weighed = bodies.flatMap(({ mass }) => mass ?? []);
  const total = Number(weighed.reduce((sum, mass) => sum + mass, 0).toPrecision(6));
  const without = bodies.length - weighed.length;
  return weighed.length > 0 ? [`Mass: ${total} g${without > 0 ? `, less ${without} without a density` : ""}.`] : [];
}

export function describeSetAside({ set_aside = [] }: Pick<Report, "set_aside">): string[] {
  return set_aside.map(({ title, reason }) => `The check on ${title} is set aside: ${reason}.`);
}

export function describeChecks({ checks, set_aside }: Report): string[] {
  const declared = checks.filter(({ index }) => index !== undefined);
  const tally = `Declared checks: ${declared.filter(({ ok }) => ok).length} of ${declared.length} hold.`;
  return [
    ...abridge(checks.filter(({ ok }) => !ok).map(describeFailedCheck)),
    ...abridge(describeSetAside({ set_aside })),
    ...(declared.length > 0 ? [tally] : []),
  ];
}

/** What the solver found is left out where it is as it was `before`. */
export function describeStanding({ report, requirements, notices }: Audit, before?: Audit): string[] {
  const fault = faultOf(report);
  if (fault) return [describeFault(fault)];
  const open = requirements.filter(isOpen);
  const lines = [...describeMass(report), ...describeChecks(report)];
  if (open.length > 0) lines.push(`Not yet verified: ${open.map(({ id }) => id).join(", ")}.`);
  else if (requirements.length > 0)
    lines.push(`Every requirement is verified${report.ok ? "" : ", but the design is NOT right while a check fails"}.`);
  const known = new Set(before?.report.bodies.length ? before.requirements.filter(isOpen).map(describeOpen) : []);
  const findings = report.bodies.length > 0 ? open.map(describeOpen).filter((line) => !known.has(line)) : [];
  const noticed = notices.filter((notice) => !before?.notices.includes(notice));
  return [...lines, ...abridge(findings), ...noticed.map((notice) => `As it stands, the user will be told: ${notice}`)];
}
