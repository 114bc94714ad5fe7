// The finish gate, and the account that the user gets whether or not it opens.
import {
  type Audit,
  type Demanded,
  describeFailedCheck,
  describeFault,
  describeLoose,
  faultOf,
  quoteDimension,
  topLevelSteps,
} from "./feedback.ts";
import { sincePlan } from "./audit.ts";
import { inForce } from "./history.ts";
import { entriesAfter, type LogEntry, PLAN_TOOL } from "./log.ts";
import { stepsOf, type Version } from "./notices.ts";
import type { Outcome } from "./outcome.ts";
import type { Session } from "./session.ts";

/** Why each of these dimensions, by id, is not verified. */
export type Reasons = Map<string, string>;

export function shortcomings({ report }: Audit): string[] {
  const fault = faultOf(report);
  if (fault) return [describeFault(fault)];
  const unmet = report.checks.filter(({ ok }) => !ok).map(describeFailedCheck);
  if (report.bodies.length === 0) return ["The model is empty.", ...unmet];
  return unmet.length > 0 || report.ok ? unmet : ["The solver does not accept the model."];
}

/** What the user has been told at an earlier finish need not be listed again. */
export function earlierReasons({ dimensions }: Audit, log: readonly LogEntry[]): Reasons {
  const finish = sincePlan(log).findLast(({ outcome }) => outcome?.status === "finished");
  const quotes = new Map(dimensions.map((dimension) => [dimension.id, quoteDimension(dimension)]));
  const listed = finish?.outcome?.unverified.filter(({ id, text }) => quotes.get(id) === text);
  return new Map(listed?.map(({ id, reason }) => [id, reason]));
}

export function unaccounted({ dimensions }: Audit, reasons: Reasons): Demanded[] {
  return dimensions.filter(({ id, verified }) => !verified && !reasons.has(id));
}

/** A feature without a number has no dimension to miss, so a step that was given up is named. */
function abandonedSteps({ design }: Version, entries: LogEntry[]): string[] {
  return entries.flatMap((entry, index) => {
    const step = stepsOf(entry).find(({ id }) => id === entry.error?.step);
    if (!step || entry.actor !== "planner" || design.steps.some(({ id }) => id === step.id)) return [];
    const later = entries.slice(index).filter(({ accepted }) => accepted);
    if (later.flatMap(stepsOf).some(({ skill }) => skill === step.skill)) return [];
    return [
      `Step ${step.id} failed, and no ${step.skill} step took its place. Check that its feature was built another way.`,
    ];
  });
}

function noticesFor(version: Version, log: readonly LogEntry[]): string[] {
  const entries = entriesAfter(
    inForce(log),
    ({ outcome, tool, accepted }) => outcome?.status === "finished" || (tool === PLAN_TOOL && accepted === true),
  );
  const overlaps = version.report.interferences
    .filter(({ allowed }) => allowed)
    .map(({ a, b, volume }) => `${a} and ${b} overlap by ${Number(volume.toPrecision(4))} mm³.`);
  const warnings = topLevelSteps(version.report).flatMap(({ warnings = [] }) => warnings.map((text) => `${text}.`));
  return [
    ...new Set([
      ...entries.flatMap(({ notices = [] }) => notices),
      ...abandonedSteps(version, entries),
      ...overlaps,
      ...warnings,
      ...describeLoose(version.report),
    ]),
  ];
}

export function successMessage({ dimensions }: Audit): string {
  const verified = dimensions.filter((dimension) => dimension.verified).length;
  const tally = dimensions.length === 0 ? "" : ` Dimensions verified: ${verified} of ${dimensions.length}.`;
  return `Finished: every step and check holds.${tally}`;
}

type Ending = Pick<Outcome, "status" | "message"> &
  Partial<Pick<Outcome, "unmet" | "read" | "assumed" | "changed" | "replaced" | "closed">>;

/** Ends a turn: writes the account of this version of the design into the log. */
export function conclude(
  session: Session,
  version: Version,
  ending: Ending,
  reasons = earlierReasons(version, session.log),
): Outcome {
  // Before anything is built, listing every dimension as unverified would bury the message.
  const dimensions = version.design.steps.length > 0 ? version.dimensions : [];
  const { message, ...outcome }: Outcome = {
    ...ending,
    verified: dimensions.filter(({ verified }) => verified).map(quoteDimension),
    unverified: dimensions
      .filter(({ verified }) => !verified)
      .map((dimension) => ({
        id: dimension.id,
        text: quoteDimension(dimension),
        reason: reasons.get(dimension.id) ?? dimension.problem ?? "No check measures it.",
      })),
    unmet: [...(ending.unmet ?? []), ...(ending.status === "question" ? [] : shortcomings(version))],
    // That a value was changed is no news where the user asked for it.
    notices: noticesFor(version, session.log).filter(
      (notice) => !ending.replaced?.some((quoted) => notice.endsWith(`you gave ${quoted}.`)),
    ),
  };
  session.record({ actor: "solver", message, outcome });
  return { ...outcome, message };
}
