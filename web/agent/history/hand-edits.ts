// The user's own edits: where they are in the log, and what each of them set.
import type { Design, Expression, Json, Step } from "../../kernel/document.ts";
import { designAfter, lineage } from "./versions.ts";
import { isChange, isRequest, KEEP_TOOL, type LogEntry } from "../log.ts";
import { withParameters } from "../edits/parameters.ts";
import { same } from "./patch.ts";

type Log = readonly LogEntry[];

/** Edits by hand with nothing else between them, by their places in the log. */
export interface Run {
  first: number;
  last: number;
  /** `go_back` made them again on an earlier version. */
  carried: boolean;
}

/** The title, a parameter, an argument of a step, or whether a step is there, and the value that an edit gave it. */
export interface Setting {
  /** The same for every edit of this thing. */
  key: string;
  /** For people. */
  name: string;
  value: Json | undefined;
  valueIn(design: Design): Json | undefined;
  /** Nothing, where the design lacks what it belongs to. */
  applyTo(design: Design): Design | undefined;
}

/** Those among `versions`. An undo, a redo or a restore is no edit: it decides which edits are in the lineage. */
export function runsByHand(log: Log, versions = lineage(log)): Run[] {
  const runs: Run[] = [];
  let run: Run | undefined;
  let version = 0;
  for (const [index, entry] of log.entries()) {
    if (isRequest(entry) || entry.outcome) run = undefined;
    if (!isChange(entry) || !versions.has(++version)) continue;
    const byUser = entry.actor === "user" && entry.tool !== "open";
    if (byUser && entry.restores !== undefined) continue;
    if (entry.tool === KEEP_TOOL) runs.push({ first: index, last: index, carried: true });
    if (!byUser) run = undefined;
    else if (run) run.last = index;
    else runs.push((run = { first: index, last: index, carried: false }));
  }
  return runs;
}

const stepIn = ({ steps }: Design, id: string) => steps.find((step) => step.id === id);

function withStep(design: Design, id: string, change: (step: Step) => Step): Design | undefined {
  const steps = design.steps.map((step) => (step.id === id ? change(step) : step));
  return stepIn(design, id) && { ...design, steps };
}

function parameterSetting(name: string, before: Design, after: Design): Setting {
  const valueIn = ({ parameters }: Design): Expression | undefined => {
    const declared = parameters?.[name];
    return typeof declared === "object" ? declared.value : declared;
  };
  const [declared, value] = [after.parameters?.[name], valueIn(after)];
  return {
    key: `parameter ${name}`,
    name: (typeof declared === "object" && declared.label) || name,
    value,
    valueIn,
    applyTo(design) {
      if (valueIn(design) !== undefined) return withParameters(design, { [name]: value ?? null });
      return valueIn(before) === undefined ? withParameters(design, { [name]: declared ?? null }) : undefined;
    },
  };
}

function presenceSetting({ id, skill }: Step, before: Design, after: Design): Setting {
  const valueIn = (design: Design) => {
    const step = stepIn(design, id);
    return step ? (step.suppressed ? "suppressed" : "present") : "deleted";
  };
  const made = stepIn(after, id);
  return {
    key: `step ${id}`,
    name: `the ${skill} step`,
    value: valueIn(after),
    valueIn,
    applyTo(design) {
      const { steps } = design;
      if (!made) return { ...design, steps: steps.filter((step) => step.id !== id) };
      if (stepIn(before, id) ?? stepIn(design, id))
        return withStep(design, id, (step) => ({ ...step, suppressed: made.suppressed }));
      const earlier = new Set(after.steps.slice(0, after.steps.indexOf(made)).map((step) => step.id));
      return { ...design, steps: steps.toSpliced(steps.findLastIndex((step) => earlier.has(step.id)) + 1, 0, made) };
    },
  };
}

function argumentSetting({ id, skill, args }: Step, argument: string): Setting {
  const value = args?.[argument];
  const set = (step: Step): Step => {
    const all = Object.entries({ ...step.args, [argument]: value });
    return { ...step, args: Object.fromEntries(all.filter(([, each]) => each !== undefined)) as Step["args"] };
  };
  return {
    key: `argument ${argument} of ${id}`,
    name: `the ${skill} step's ${argument === "at" ? "position" : argument.replaceAll("_", " ")}`,
    value,
    valueIn: (design) => stepIn(design, id)?.args?.[argument],
    applyTo: (design) => withStep(design, id, set),
  };
}

function titleSetting({ title }: Design): Setting {
  const applyTo = (design: Design) => ({ ...design, title });
  return { key: "title", name: "the title", value: title, valueIn: (design) => design.title, applyTo };
}

export function holdsIn(design: Design, setting: Setting): boolean {
  return same(setting.valueIn(design), setting.value);
}

export function settingsBetween(before: Design, after: Design): Setting[] {
  const earlier = new Map(before.steps.map((step) => [step.id, step]));
  const later = new Set(after.steps.map(({ id }) => id));
  const changed = after.steps.filter((step) => !same(earlier.get(step.id), step));
  const argumentsOf = (step: Step) => {
    const was = earlier.get(step.id);
    return was ? Object.keys({ ...was.args, ...step.args }).map((argument) => argumentSetting(step, argument)) : [];
  };
  return [
    titleSetting(after),
    ...Object.keys({ ...before.parameters, ...after.parameters }).map((name) => parameterSetting(name, before, after)),
    ...[...before.steps.filter(({ id }) => !later.has(id)), ...changed].map((step) =>
      presenceSetting(step, before, after),
    ),
    ...changed.flatMap(argumentsOf),
  ].filter((setting) => !holdsIn(before, setting));
}

/** The last value that these runs gave to each thing. */
export function settingsOf(log: Log, runs: Run[]): (Setting & { run: Run })[] {
  const settings = runs.flatMap((run) =>
    settingsBetween(designAfter(log, run.first - 1), designAfter(log, run.last)).map((each) => ({ ...each, run })),
  );
  return [...new Map(settings.map((setting) => [setting.key, setting])).values()];
}

const isFigures = (value: Json): value is number[] =>
  Array.isArray(value) && value.every((each) => typeof each === "number");

/** A figure, a size, some points or a plain word. A selector or a profile would tell a person nothing. */
export function describeValue(value: Json | undefined, between = ", "): string | undefined {
  if (Array.isArray(value)) {
    if (isFigures(value)) return value.join(between);
    return value.every(isFigures) ? value.map((point) => `(${point.join(", ")})`).join(", ") : undefined;
  }
  const isPlain = typeof value === "string" ? !/[a-z]\.[a-z]|[(|<>[]/i.test(value) : typeof value === "number";
  return isPlain ? (value as string | number).toString() : undefined;
}

export function describeSetting({ name, value }: Setting): string {
  const shown = describeValue(value);
  return shown === undefined ? name : `${name} (${shown})`;
}
