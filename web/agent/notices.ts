// Finds what a planner's edit gave up, so that the user hears it from code.
import type { Check, Design, Json, Step } from "../kernel/document.ts";
import type { AuditedDimension } from "../kernel/report.ts";
import { isWantedValue } from "./checks.ts";
import { type Audit, describeSetAside, quoteDimension } from "./feedback.ts";
import { designBeforeTurn } from "./history.ts";
import type { LogEntry } from "./log.ts";
import { same } from "./patch.ts";

export interface Version extends Audit {
  design: Design;
}

type Values = Map<string, number | string>;

const valuesOf = ({ report }: Audit): Values => new Map(report.parameters.map(({ name, value }) => [name, value]));
const isOverlap = ({ check }: Check) => /^\s*allow_overlap\s*$/i.test(check);

/** With its dots, so that the face `bore.wall` is not taken for the parameter `bore`. */
const NAME = /[\p{L}_][\p{L}\p{N}_.]*/gu;

/** Writes each parameter's value in place of its name, so that a change through a parameter shows. */
function substitute(value: Json | undefined, values: Values): Json | undefined {
  if (typeof value === "string") {
    return values.get(value) ?? value.replace(NAME, (name) => String(values.get(name) ?? name));
  }
  if (Array.isArray(value)) return value.map((item) => substitute(item, values) ?? null);
  if (!value || typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, substitute(item, values) ?? null]));
}

interface Demand {
  check: string;
  terms: Record<string, Json | undefined>;
  holds: boolean;
  measurable: boolean;
  /** It verifies a dimension of the latest request. */
  requested: boolean;
}

function demandsOf(version: Version): Demand[] {
  const values = valuesOf(version);
  return (version.design.checks ?? []).flatMap((declared, index) => {
    if (isOverlap(declared)) return [];
    const terms = Object.entries(declared)
      .filter(([key]) => key !== "check" && key !== "covers")
      .map(([key, value]) => [key, key === "body" ? value : substitute(value, values)] as const);
    const { ok = false, error } = version.report.checks.find((check) => check.index === index) ?? {};
    const covers = [declared.covers].flat();
    const requested = version.dimensions.some(({ id, latest, verified }) => latest && verified && covers.includes(id));
    return [{ check: declared.check, terms: Object.fromEntries(terms), holds: ok, measurable: !error, requested }];
  });
}

/** The terms in which `now` asks for something else than `was`, or for less. */
function concessions(was: Demand, now: Demand): string[] {
  return Object.keys({ ...was.terms, ...now.terms }).filter((key) => {
    const [earlier, later] = [was.terms[key], now.terms[key]];
    // A further term asks more of a check that holds, but may be what lets a failing one pass.
    if (key !== "tolerance") return (earlier !== undefined || !was.holds) && !same(earlier, later);
    return typeof earlier === "number" && typeof later === "number" ? later > earlier : !same(earlier, later);
  });
}

const show = (value: Json | undefined) => (value === undefined ? "the default" : JSON.stringify(value));

/** In an edit, a check rightly follows the model to its new size. The gate still asks after any dimension that this loses. */
function followsEdit(was: Demand, now: Demand): boolean {
  return (
    now.holds && (was.holds || now.requested) && concessions(was, now).every((key) => isWantedValue(was.check, key))
  );
}

function weakenedChecks(before: Version, after: Version, editing: boolean): string[] {
  const [earlier, later] = [demandsOf(before), demandsOf(after)];
  const keeps = (was: Demand, now: Demand) => was.check === now.check && concessions(was, now).length === 0;
  const fresh = later.filter((now) => !earlier.some((was) => keeps(was, now)));
  return earlier
    .filter((was) => !later.some((now) => keeps(was, now)))
    .flatMap((was) => {
      const subject = was.terms.faces ?? was.terms.body;
      const name = `the ${was.check} check${typeof subject === "string" ? ` on ${subject}` : ""}`;
      const [heir] = fresh
        .filter((now) => now.check === was.check)
        .sort((a, b) => concessions(was, a).length - concessions(was, b).length);
      if (!heir)
        return `Dropped ${name}${was.measurable ? "" : ", which could not be measured"}: ${show(was.terms as Json)}.`;
      fresh.splice(fresh.indexOf(heir), 1);
      if (editing && followsEdit(was, heir)) return [];
      const changes = concessions(was, heir).map(
        (key) => `${key} from ${show(was.terms[key])} to ${show(heir.terms[key])}`,
      );
      return `Changed ${name}: ${changes.join("; ")}.`;
    });
}

function allowedOverlaps(before: Design, after: Design): string[] {
  return (after.checks ?? [])
    .filter((check) => isOverlap(check) && !before.checks?.some((earlier) => same(earlier, check)))
    .map(({ between }) => `Allowed an overlap between ${show(between)}.`);
}

function* changedNumbers(name: string, was: unknown, now: unknown): Generator<[string, number, string]> {
  if (typeof was === "number" && (typeof now === "number" || typeof now === "string")) {
    if (was !== now) yield [name, was, String(now)];
  } else if (was && now && typeof was === "object" && typeof now === "object") {
    for (const [key, item] of Object.entries(was)) {
      yield* changedNumbers(Array.isArray(was) ? name : `${name} ${key}`, item, (now as Record<string, unknown>)[key]);
    }
  }
}

/** The steps of a patch, which always carries them whole. */
export function stepsOf({ patch = [] }: LogEntry): Step[] {
  return patch.flatMap((operation) =>
    /^\/steps\/\d+$/.test(operation.path) && "value" in operation && operation.value ? [operation.value as Step] : [],
  );
}

/** A step is compared with its earlier self, or with the failed attempt that it repairs. */
function changedGivenValues(before: Version, after: Version, log: readonly LogEntry[], editing: boolean): string[] {
  const [earlierValues, laterValues] = [valuesOf(before), valuesOf(after)];
  const changes = [...earlierValues].flatMap(([name, was]) => [...changedNumbers(name, was, laterValues.get(name))]);
  const attempts = log.filter(({ accepted }) => accepted === false).flatMap(stepsOf);
  const earlierSteps = new Map([...attempts, ...before.design.steps].map((step) => [step.id, step]));
  for (const { id, args } of after.design.steps) {
    const earlier = earlierSteps.get(id)?.args;
    if (same(earlier, args)) continue;
    changes.push(...changedNumbers(id, substitute(earlier, earlierValues), substitute(args, laterValues)));
  }

  const wasVerified = new Set(before.dimensions.filter(({ verified }) => verified).map(({ id }) => id));
  const lost = after.dimensions.filter(({ verified }) => !verified);
  const notices = new Map<AuditedDimension, string>();
  for (const [name, was, now] of changes) {
    const stated = lost.filter(({ value }) => Math.abs(Math.abs(value) - Math.abs(was)) < 1e-6);
    const given = stated.find(({ id }) => wasVerified.has(id)) ?? stated[0];
    if (!given || notices.has(given)) continue;
    // An edit is meant to change something, and the gate will have this dimension listed as replaced or unverified.
    if (editing && !given.latest && wasVerified.has(given.id)) continue;
    notices.set(given, `Changed ${name} from ${was} to ${now}; you gave ${quoteDimension(given)}.`);
  }
  return [...notices.values()];
}

function changedHandEdits(before: Version, after: Version, log: readonly LogEntry[]): string[] {
  return Object.entries(before.design.parameters ?? {}).flatMap(([name, declared]) => {
    const [was, now] = [valuesOf(before).get(name), valuesOf(after).get(name)];
    if (was === now || same(declared, after.design.parameters?.[name])) return [];
    const touches = ({ path }: { path: string }) => `${path}/`.startsWith(`/parameters/${name}/`);
    const byHand = log.findLast(({ patch, accepted }) => accepted && patch?.some(touches))?.actor === "user";
    return byHand ? [`Changed ${name} from ${show(was)}, which you had set, to ${now ?? "nothing"}.`] : [];
  });
}

/** The checks of a group, macro or family bind the planner as the design's own do. */
function weakenedInnerChecks(before: Design, after: Design): string[] {
  const checksIn = (value: unknown): unknown[] => {
    if (!value || typeof value !== "object") return [];
    return Object.entries(value).flatMap(([key, item]: [string, unknown]) =>
      key === "checks" && Array.isArray(item) ? (item as unknown[]) : checksIn(item),
    );
  };
  const later = checksIn([after.definitions, after.steps]);
  return checksIn([before.definitions, before.steps])
    .filter((was) => !later.some((now) => same(was, now)))
    .map((was) => `Dropped or changed a check within a group or definition: ${show(was as Json)}.`);
}

export function noticesBetween(before: Version, after: Version, log: readonly LogEntry[]): string[] {
  const editing = designBeforeTurn(log).steps.length > 0;
  return [
    ...changedGivenValues(before, after, log, editing),
    ...changedHandEdits(before, after, log),
    ...weakenedChecks(before, after, editing),
    ...weakenedInnerChecks(before.design, after.design),
    ...allowedOverlaps(before.design, after.design),
    ...describeSetAside(after.report).filter((line) => !describeSetAside(before.report).includes(line)),
  ];
}
