// Decides whether a change to the design is accepted, and words the log's entry for it.
import {
  changedSteps,
  describeChanges,
  describeChecks,
  describeFault,
  describeStanding,
  faultOf,
  topLevelSteps,
} from "../gate/feedback.ts";
import type { Design } from "../../kernel/document.ts";
import type { Fault, LogEntry, Origin } from "../log.ts";
import { noticesBetween, type Version } from "./notices.ts";
import { patchBetween, same } from "../history/patch.ts";

type Build = Pick<Version, "design" | "report">;

function stepsThatRan({ report }: Build): number {
  return topLevelSteps(report).filter(({ ok }) => ok).length;
}

/** A fault that the design had before does not count, or a document with two broken steps could never be mended. */
export function newFault(before: Build, after: Build): Fault | undefined {
  const fault = faultOf(after.report);
  const earlier = faultOf(before.report);
  if (!fault || !earlier || fault.code === "cancelled") return fault;
  if (fault.step === undefined) return earlier.step === undefined ? undefined : fault;
  // Steps are told apart by content and place, since a faulty design may use one id, or one whole step, twice.
  const failing = stepsThatRan(after);
  const placesIn = ({ design }: Build) =>
    design.steps.flatMap((step, place) => (same(step, after.design.steps[failing]) ? place : []));
  const formerPlace = placesIn(before)[placesIn(after).indexOf(failing)];
  return formerPlace !== undefined && formerPlace >= stepsThatRan(before) ? undefined : fault;
}

export function rejection(origin: Origin, before: Design, proposed: Design, error: Fault): LogEntry {
  return { ...origin, patch: patchBetween(before, proposed), accepted: false, feedback: describeFault(error), error };
}

export function acceptance(origin: Origin, before: Version, after: Version, log: readonly LogEntry[]): LogEntry {
  const resolved = changedSteps(before.report, after.report).flatMap((step) =>
    step.resolved === undefined ? [] : [[step.id, step.resolved] as const],
  );
  const notices = origin.actor === "planner" ? noticesBetween(before, after, log) : [];
  return {
    ...origin,
    patch: patchBetween(before.design, after.design),
    accepted: true,
    feedback: [...describeChanges(before.report, after.report), ...describeStanding(after, before)].join("\n"),
    ...(resolved.length > 0 && { resolved: Object.fromEntries(resolved) }),
    ...(notices.length > 0 && { notices }),
  };
}

/** A check on a step that has yet to run cannot be measured, and would only distract from the failure. */
export function partialAcceptance(origin: Origin, before: Version, kept: Version, log: readonly LogEntry[]): LogEntry {
  const checks = describeChecks({ ...kept.report, checks: kept.report.checks.filter(({ error }) => !error) });
  const soFar = checks.length > 0 ? ["Of the checks that can be measured without the missing steps:", ...checks] : [];
  const feedback = [...describeChanges(before.report, kept.report), ...soFar].join("\n");
  return { ...acceptance(origin, before, kept, log), feedback };
}
