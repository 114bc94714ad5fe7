// The account of a turn that the user gets, whether or not the gate opens. It is worded for people.
import { describeError } from "../../kernel/failure.ts";
import type { CheckReport } from "../../kernel/report.ts";
import { sincePlan } from "./audit.ts";
import { type Audit, type Demanded, describeLoose, faultOf, isOpen, topLevelSteps } from "./feedback.ts";
import { inForce } from "../history/versions.ts";
import { entriesAfter, type Fault, type LogEntry, PLAN_TOOL } from "../log.ts";
import { checkName, stepsOf, type Version } from "../edits/notices.ts";
import { type Finding, nameOf, NOT_FOUND, type Outcome, quote, sentence } from "../outcome.ts";
import type { Session } from "../session.ts";

/** The planner's reason, by id, for finishing with each of these unverified. */
export type Excuses = Map<string, string>;

export function faultsOf(
  { report }: Audit,
  ofStep: (fault: Fault) => string,
  ofCheck: (check: CheckReport) => string,
): string[] {
  const fault = faultOf(report);
  if (fault) return [ofStep(fault)];
  const failed = report.checks.filter(({ ok }) => !ok).map(ofCheck);
  if (report.bodies.length === 0) return ["The model is empty.", ...failed];
  return failed.length > 0 || report.ok ? failed : ["The solver does not accept the model."];
}

export function explainFault(fault: Fault): string {
  return `${fault.step === undefined ? "The design" : "A step"} fails: ${describeError(fault)}`;
}

/** A declared check's message starts with its selectors, and so does the error of one that cannot be measured. */
function explainCheck({ check, finding, message, error }: CheckReport): string {
  if (error) return sentence(`${checkName(check)} could not be measured`);
  return sentence(finding === undefined ? message : `${checkName(check)} fails: ${finding}`);
}

/** Whatever keeps a turn from being finished, however the planner excuses it. */
export function shortcomings(version: Audit): string[] {
  return [...faultsOf(version, explainFault, explainCheck), ...version.unmet];
}

/** What the user has been told need not be listed again, for as long as the solver finds the same. */
export function earlierExcuses({ requirements }: Audit, log: readonly LogEntry[]): Excuses {
  const told = sincePlan(log).findLast(({ outcome }) => outcome)?.outcome?.findings ?? [];
  const isAsTold = ({ id, text, finding, measured }: Finding) =>
    requirements.some(
      (now) => now.id === id && now.text === text && now.finding === finding && now.evidence?.text === measured?.text,
    );
  return new Map(told.flatMap((each) => (each.excuse && isAsTold(each) ? [[each.id, each.excuse]] : [])));
}

/** A feature without a number has no figure to miss, so a step that was given up is named. */
function abandonedSteps({ design }: Version, entries: LogEntry[]): string[] {
  return entries.flatMap((entry, index) => {
    const step = stepsOf(entry).find(({ id }) => id === entry.error?.step);
    if (!step || entry.actor !== "planner" || design.steps.some(({ id }) => id === step.id)) return [];
    const later = entries.slice(index).filter(({ accepted }) => accepted);
    if (later.flatMap(stepsOf).some(({ skill }) => skill === step.skill)) return [];
    return [`A ${step.skill} step failed, and no other took its place. Check that its feature was built another way.`];
  });
}

function noticesFor(version: Version, log: readonly LogEntry[], more: string[] = []): string[] {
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
      ...version.notices,
      ...more,
      ...entries.flatMap(({ notices = [] }) => notices),
      ...abandonedSteps(version, entries),
      ...overlaps,
      ...warnings,
      ...describeLoose(version.report),
    ]),
  ];
}

const standing = ({ requirements }: Audit) => requirements.filter(({ state }) => state !== "replaced");

/** To follow a sentence. */
export function tallyOf(version: Audit): string {
  const { length: all } = standing(version);
  const verified = all - version.requirements.filter(isOpen).length;
  return all === 0 ? "" : ` Requirements verified: ${verified} of ${all}.`;
}

export function successMessage(version: Audit): string {
  return `Finished: every step and check holds.${tallyOf(version)}`;
}

const rounded = (value: number | undefined) => value && Number(value.toFixed(6));

function findingOf(requirement: Demanded, excuses: Excuses): Finding {
  const { id, text, context, meaning, kind, value, change, finding, reading, followsEdit, evidence } = requirement;
  const verified = requirement.state === "verified";
  const whole: Finding = {
    ...{ id, text, context, meaning, kind, value: rounded(value), change: rounded(change), followsEdit, verified },
    measured: evidence && { text: evidence.text, kind: evidence.kind, value: rounded(evidence.value) },
    finding,
    reading,
    pictured: requirement.pictured && true,
    excuse: verified ? undefined : excuses.get(id),
  };
  // As it will be read back from a file, without the fields that are undefined.
  return JSON.parse(JSON.stringify(whole)) as Finding;
}

/** Each is told once: at the first ending after it was replaced. */
function newlyReplaced({ requirements }: Audit, log: readonly LogEntry[]): string[] {
  const finishes = sincePlan(log).filter(({ outcome }) => outcome?.status === "finished");
  const told = new Set(finishes.flatMap(({ outcome }) => outcome?.replaced ?? []));
  const held = new Set(finishes.at(-1)?.outcome?.findings?.map(({ id }) => id));
  return requirements
    .filter((each) => each.state === "replaced" && (held.has(each.id) || !told.has(nameOf(each))))
    .map(nameOf);
}

type Ending = Pick<Outcome, "status" | "message"> &
  Partial<Pick<Outcome, "unmet" | "notices" | "read" | "assumed" | "changed" | "closed">>;

function unmetAt({ status, unmet = [] }: Ending, version: Audit): string[] {
  if (status === "question") return unmet;
  // That a turn which broke off changed nothing is no news.
  const brokeOff = status === "stopped" || status === "error";
  return [...new Set([...unmet, ...shortcomings(brokeOff ? { ...version, unmet: [] } : version)])];
}

/** Ends a turn: writes the account of this version of the design into the log. */
export function conclude(
  session: Session,
  version: Version,
  ending: Ending,
  excuses = earlierExcuses(version, session.log),
): Outcome {
  // Before anything is built, listing every requirement as unverified would bury the message.
  const findings = version.design.steps.length > 0 ? standing(version).map((each) => findingOf(each, excuses)) : [];
  const replaced = ending.status === "finished" ? newlyReplaced(version, session.log) : [];
  const { message, ...outcome }: Outcome = {
    ...ending,
    verified: findings.filter(({ verified }) => verified).map(quote),
    unverified: findings
      .filter(({ verified }) => !verified)
      .map((each) => ({ id: each.id, text: quote(each), reason: each.excuse ?? each.finding ?? NOT_FOUND })),
    unmet: unmetAt(ending, version),
    notices: noticesFor(version, session.log, ending.notices),
    ...(replaced.length > 0 && { replaced }),
    ...(findings.length > 0 && { findings }),
    ...(ending.status === "finished" && version.unread.length > 0 && { unread: version.unread }),
  };
  session.record({ actor: "solver", message, outcome });
  return { ...outcome, message };
}
