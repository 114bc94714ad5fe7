// Decides whether a change to the design is accepted, and words the log's entry for it.
import { changedSteps, describeChanges, describeFault, describeStanding, faultOf } from "./feedback.ts";
import type { Design } from "../kernel/document.ts";
import type { Fault, LogEntry, Origin } from "./log.ts";
import { noticesBetween, type Version } from "./notices.ts";
import { patchBetween, same } from "./patch.ts";

/** A fault that the design had before does not count, or a document with two broken steps could never be mended. */
export function newFault(before: Version, after: Version): Fault | undefined {
  const fault = faultOf(after.report);
  const earlier = faultOf(before.report);
  if (!fault || !earlier || fault.code === "cancelled") return fault;
  if (fault.step === undefined) return earlier.step === undefined ? undefined : fault;
  const worked = before.report.steps.some(({ id, ok }) => ok && id === fault.step);
  const step = after.design.steps.find(({ id }) => id === fault.step);
  return !worked && before.design.steps.some((old) => same(old, step)) ? undefined : fault;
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
    feedback: [...describeChanges(before.report, after.report), ...describeStanding(after)].join("\n"),
    ...(resolved.length > 0 && { resolved: Object.fromEntries(resolved) }),
    ...(notices.length > 0 && { notices }),
  };
}
