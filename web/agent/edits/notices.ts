// Finds what a planner's edit gave up, so that the user hears it from code.
import type { Check, Design, Json, Step } from "../../kernel/document.ts";
import { isWantedValue } from "./checks.ts";
import type { Audit } from "../gate/feedback.ts";
import { describeValue } from "../history/hand-edits.ts";
import { designBeforeTurn } from "../history/versions.ts";
import type { LogEntry } from "../log.ts";
import { same } from "../history/patch.ts";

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
}

function demandsOf(version: Version): Demand[] {
  const values = valuesOf(version);
  return (version.design.checks ?? []).flatMap((declared, index) => {
    if (isOverlap(declared)) return [];
    const terms = Object.entries(declared)
      .filter(([key]) => key !== "check" && key !== "covers")
      .map(([key, value]) => [key, key === "body" ? value : substitute(value, values)] as const);
    const { ok = false, error } = version.report.checks.find((check) => check.index === index) ?? {};
    return [{ check: declared.check, terms: Object.fromEntries(terms), holds: ok, measurable: !error }];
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

export const checkName = (check: string): string => `the ${check.replaceAll("_", " ")} check`;

const separatorFor = ({ check }: Demand) => (check === "size" ? " × " : ", ");

function describeConcession(key: string, was: Demand, now: Demand): string {
  const isFigure = key === "tolerance" || isWantedValue(was.check, key);
  const [from, to] = [was, now].map(({ terms }) =>
    terms[key] === undefined ? "the default" : describeValue(terms[key], separatorFor(was)),
  );
  if (!isFigure) return "what it measures";
  const what = key === "equals" ? "the value that it wants" : `its ${key}`;
  return from && to ? `${what}, from ${from} to ${to}` : what;
}

/** In an edit, a check rightly follows the model to its new size. The gate holds that size to the request. */
function followsEdit(was: Demand, now: Demand, { requirements }: Version): boolean {
  const isAsked = was.holds || requirements.some(({ latest, state }) => latest && state === "verified");
  return now.holds && isAsked && concessions(was, now).every((key) => isWantedValue(was.check, key));
}

function weakenedChecks(before: Version, after: Version, editing: boolean): string[] {
  const [earlier, later] = [demandsOf(before), demandsOf(after)];
  const keeps = (was: Demand, now: Demand) => was.check === now.check && concessions(was, now).length === 0;
  const fresh = later.filter((now) => !earlier.some((was) => keeps(was, now)));
  return earlier
    .filter((was) => !later.some((now) => keeps(was, now)))
    .flatMap((was) => {
      const name = checkName(was.check);
      const [heir] = fresh
        .filter((now) => now.check === was.check)
        .sort((a, b) => concessions(was, a).length - concessions(was, b).length);
      if (!heir) {
        const wanted = describeValue(was.terms.equals, separatorFor(was));
        return `Dropped ${name}${wanted ? ` for ${wanted}` : ""}${was.measurable ? "" : ", which could not be measured"}.`;
      }
      fresh.splice(fresh.indexOf(heir), 1);
      if (editing && followsEdit(was, heir, after)) return [];
      const changes = new Set(concessions(was, heir).map((key) => describeConcession(key, was, heir)));
      return `Changed ${name}: ${[...changes].join("; ")}.`;
    });
}

function allowedOverlaps(before: Design, after: Design): string[] {
  return (after.checks ?? [])
    .filter((check) => isOverlap(check) && !before.checks?.some((earlier) => same(earlier, check)))
    .map(({ between }) => `Allowed an overlap between ${([between].flat() as string[]).join(" and ")}.`);
}

/** The steps of a patch, which always carries them whole. */
export function stepsOf({ patch = [] }: LogEntry): Step[] {
  return patch.flatMap((operation) =>
    /^\/steps\/\d+$/.test(operation.path) && "value" in operation && operation.value ? [operation.value as Step] : [],
  );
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
    .map(
      (was) =>
        `Dropped or changed ${checkName(describeValue((Object(was) as Check).check) ?? "unnamed")} within a group or definition.`,
    );
}

function checksSetAside({ report: before }: Audit, { report: after }: Audit): string[] {
  return (after.set_aside ?? [])
    .filter(({ title, reason }) => !before.set_aside?.some((was) => was.title === title && was.reason === reason))
    .map(({ check, reason }) => `Set aside ${checkName(check)}: ${reason}.`);
}

export function noticesBetween(before: Version, after: Version, log: readonly LogEntry[]): string[] {
  const editing = designBeforeTurn(log).steps.length > 0;
  return [
    ...weakenedChecks(before, after, editing),
    ...weakenedInnerChecks(before.design, after.design),
    ...allowedOverlaps(before.design, after.design),
    ...checksSetAside(before, after),
  ];
}
