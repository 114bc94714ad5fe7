// The log's failed attempts, each filed under the step that it was meant to be, with what then repaired it.
import { inForce } from "../../agent/history/versions.ts";
import { type Fault, isChange, isRequest, type LogEntry, PLAN_TOOL } from "../../agent/log.ts";
import { applyTo, emptyDesign } from "../../agent/history/patch.ts";
import type { Step } from "../../kernel/document.ts";
import { isObject } from "./controls.ts";

/** A step's argument, a parameter or the skill, as it was tried and as it was then accepted. */
export interface Mend {
  name: string;
  tried?: string;
  accepted?: string;
}

export interface Attempt {
  actor: LogEntry["actor"];
  error: Fault;
  /** Absent where nothing came of it. */
  repair?: Mend[];
}

export interface Attempts {
  byStep: ReadonlyMap<string, Attempt[]>;
  /** Those at steps that the design does not have. */
  abandoned: Attempt[];
}

function valuesOf({ patch = [] }: LogEntry, section: string): [path: string[], value: unknown][] {
  return patch.flatMap((operation) => {
    const [, first, ...path] = operation.path.split("/");
    return first === section && "value" in operation ? [[path, operation.value] as [string[], unknown]] : [];
  });
}

function stepsIn(entry: LogEntry): Step[] {
  const written = valuesOf(entry, "steps").flatMap(([, value]) => value);
  return written.filter((step): step is Step => isObject(step) && typeof step.id === "string");
}

function leavesOf(value: unknown, path: string[]): [string, string][] {
  const isNested = isObject(value) || (Array.isArray(value) && value.some(isObject));
  if (!isNested) return [[path.join("."), typeof value === "string" ? value : JSON.stringify(value)]];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
}

/** What an entry writes into one step and into the parameters' values. */
function settingsOf(entry: LogEntry, step: Step | undefined): Map<string, string> {
  const parameters = valuesOf(entry, "parameters")
    .flatMap(([path, value]) => leavesOf(value, path))
    .map(([name, value]): [string, string] => [name.replace(/\.value$/, ""), value])
    .filter(([name]) => !name.includes("."));
  return new Map([...(step ? leavesOf({ skill: step.skill, ...step.args }, []) : []), ...parameters]);
}

function mendsBetween(failure: LogEntry, repair: LogEntry, repaired: Step | undefined): Mend[] {
  const attempted = stepsIn(failure).find(({ id }) => id === failure.error?.step);
  const [tried, accepted] = [settingsOf(failure, attempted), settingsOf(repair, repaired)];
  // Unless both wrote the step, what only one of them names has not changed.
  const names = attempted && repaired ? new Set([...tried.keys(), ...accepted.keys()]) : accepted.keys();
  return [...names]
    .map((name) => ({ name, tried: tried.get(name), accepted: accepted.get(name) }))
    .filter((mend) => mend.tried !== mend.accepted);
}

/** A planner repairs within its turn, perhaps under another id; a person, with the very next edit. */
function repairOf(failure: LogEntry, later: LogEntry[]): { entry: LogEntry; step?: Step } | undefined {
  const end = later.findIndex((entry) => isRequest(entry) || entry.outcome !== undefined);
  const changes = later.slice(0, end < 0 ? undefined : end).filter(isChange);
  const own = changes.filter(({ actor, restores }) => actor === failure.actor && restores === undefined);
  const isPlanner = failure.actor === "planner";
  for (const entry of isPlanner ? own : own.slice(0, 1)) {
    const step = stepsIn(entry).find(({ id }) => id === failure.error?.step);
    if (step) return { entry, step };
  }
  const [next] = own;
  if (!next) return undefined;
  const tried = settingsOf(failure, undefined);
  if ([...settingsOf(next, undefined).keys()].some((name) => tried.has(name))) return { entry: next };
  const skill = stepsIn(failure).find(({ id }) => id === failure.error?.step)?.skill;
  const step = isPlanner ? stepsIn(next).find((each) => each.skill === skill) : undefined;
  return step && { entry: next, step };
}

/** The entry with which the present part began, and for each step the one since which it has been there. */
function beginningsIn(log: LogEntry[]): { part: number; steps: Map<string, number> } {
  const design = emptyDesign();
  let [part, steps] = [0, new Map<string, number>()];
  for (const [index, entry] of log.entries()) {
    const { patch = [], actor, tool, restores } = entry;
    // What a restoring entry takes back is not in this log.
    if (!isChange(entry) || restores !== undefined) continue;
    applyTo(design, patch);
    const retitled = patch.some(({ op, path }) => op === "replace" && path === "/title");
    const isAnotherPart = tool === PLAN_TOOL || (actor === "planner" && retitled && stepsIn(entry).length > 0);
    if (isAnotherPart || (design.steps.length === 0 && steps.size > 0))
      [part, steps] = [index, new Map<string, number>()];
    const earlier = steps;
    steps = new Map(design.steps.map(({ id }) => [id, earlier.get(id) ?? index]));
  }
  return { part, steps };
}

export function attemptsIn(wholeLog: readonly LogEntry[]): Attempts {
  const log = inForce(wholeLog);
  if (!log.some(({ accepted }) => accepted === false)) return { byStep: new Map(), abandoned: [] };
  const began = beginningsIn(log);
  const byStep = new Map<string, Attempt[]>();
  const abandoned: Attempt[] = [];
  log.forEach((failure, index) => {
    const { actor, error, accepted } = failure;
    if (accepted !== false || error?.step === undefined) return;
    // A mistyped parameter is no attempt at the step that happened to read it first.
    if (actor === "user" && stepsIn(failure).length === 0 && error.message.includes('Parameter "')) return;
    const repair = repairOf(failure, log.slice(index + 1));
    const settled = repair ? log.indexOf(repair.entry) : index;
    if (settled < began.part) return;
    const attempt = { actor, error, repair: repair && mendsBetween(failure, repair.entry, repair.step) };
    // A person's refused edit belongs to the step that they edited, whichever step it broke.
    const edited = actor === "user" ? stepsIn(failure)[0]?.id : undefined;
    // A later step of the same name is another step.
    const wasThere = (id?: string): boolean => id !== undefined && (began.steps.get(id) ?? Infinity) <= settled;
    const id = [repair?.step?.id, edited, error.step].find(wasThere);
    if (id === undefined) abandoned.push(attempt);
    else byStep.set(id, [...(byStep.get(id) ?? []), attempt]);
  });
  return { byStep, abandoned };
}
