import type { Evidence, Verdict } from "../kernel/operations/gate.ts";
import type { Plan } from "../kernel/report.ts";

/** A requirement as a turn left it. Logs go into links, so its lines and faces are asked for again to draw it. */
export interface Finding extends Omit<Verdict, "turn" | "state" | "evidence" | "advice" | "replaceable"> {
  verified: boolean;
  /** What bears it out, or what was found instead. */
  measured?: Pick<Evidence, "text" | "kind" | "value">;
  /** The planner read it from a picture. */
  pictured?: boolean;
  /** The planner's reason for finishing without it. */
  excuse?: string;
}

/** How a turn ended. Code writes it from the solver's report; an excuse and a reading are a planner's own words. */
export interface Outcome {
  status: "finished" | "question" | "unmet" | "stopped" | "error";
  message: string;
  /** The requirements that were measured on the solid. */
  verified: string[];
  /** `reason` is the planner's excuse, or else the solver's finding. */
  unverified: { id: string; text: string; reason: string }[];
  /** Both of those, with the evidence. Outcomes that the first release stored have none. */
  findings?: Finding[];
  unmet: string[];
  /** Checks dropped or loosened, the user's own edits changed, overlaps allowed. */
  notices: string[];
  /** Words of the requests that the solver has no measure for. */
  unread?: string[];
  /** Earlier requirements that this turn's request, or an edit by hand, has ended. */
  replaced?: string[];
  /** The ids of requirements that later turns are not held to, on the planner's word that they were replaced. */
  closed?: string[];
  /** The material that this turn added to an existing design or removed from it, and where. */
  changed?: string[];
  /** From the built-in planner. */
  read?: string[];
  assumed?: string[];
  /** Wordings that it would take. */
  suggestions?: string[];
  /** Nothing was done for the request, and later turns are not held to it. */
  declined?: boolean;
}

export const NOT_FOUND = "The solver found nothing to measure.";

export function describePlan({
  read,
  assumed,
  suggestions = [],
}: Plan): Pick<Outcome, "read" | "assumed" | "changed" | "suggestions"> {
  const changed = read.flatMap(({ label, value, was = value }) =>
    was === value ? [] : `${label}: from ${was} to ${value}`,
  );
  return {
    read: read.map(({ label, value, text }) => `${label}: ${value}, from "${text}"`),
    assumed: assumed.map(({ label, value }) => `${label}: ${value}`),
    ...(changed.length > 0 && { changed }),
    ...(suggestions.length > 0 && { suggestions }),
  };
}

export function section(heading: string, items: readonly string[] = []): string[] {
  return items.length > 0 ? [`${heading}:`, ...items.map((item) => `- ${item}`)] : [];
}

export function sentence(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1) + (/[.!?]$/.test(words) ? "" : ".");
}

export function quote({ text, context }: Pick<Verdict, "text" | "context">): string {
  return context === text ? text : `${text}, from "${context}"`;
}

const SUFFIXES = { length: " mm", count: "", angle: "°", mass: " g", volume: " mm³" };

/** With what the solver takes it for, or else with the words around it. */
export function nameOf(wanted: Pick<Verdict, "text" | "context" | "meaning">): string {
  const { text, meaning } = wanted;
  return meaning && meaning !== text ? `${text} (${meaning})` : quote(wanted);
}

/** A figure with its meaning, and with what it has become where that is not what was typed. */
function describeWanted(wanted: Omit<Finding, "verified">): string {
  const { value, kind = "length", change, followsEdit } = wanted;
  const now = value === undefined ? undefined : `${Number(value.toFixed(4))}${SUFFIXES[kind]}`;
  const named = nameOf(wanted);
  if (now && followsEdit) return `${named}, which your own edit made ${now}`;
  return now && change !== undefined ? `${named}, a change that leads to ${now}` : named;
}

function describeFinding(finding: Finding): string {
  const { verified, measured, pictured, reading, excuse } = finding;
  const verb = measured?.value === undefined ? "found" : "measured";
  return [
    `${describeWanted(finding)}:`,
    sentence(verified ? `${verb} ${measured?.text ?? "on the solid"}` : (finding.finding ?? NOT_FOUND)),
    pictured && "The planner read it from the picture.",
    reading && `The planner takes it for: ${sentence(reading)}`,
    excuse && `The planner says: ${sentence(excuse)}`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function describeUnread(words: readonly string[] = []): string[] {
  return words.length > 0 ? [`Nothing measures these words: ${words.map((each) => `"${each}"`).join(", ")}.`] : [];
}

export function describeOutcome({ findings = [], ...outcome }: Outcome): string {
  const those = (verified: boolean) => findings.filter((each) => each.verified === verified).map(describeFinding);
  return [
    outcome.message,
    ...section("Read", outcome.read),
    ...section("Assumed", outcome.assumed),
    ...section("Changed", outcome.changed),
    ...section("No longer applies", outcome.replaced),
    ...section("Verified", those(true)),
    ...section("Unmet", outcome.unmet),
    ...section("Not verified", those(false)),
    ...describeUnread(outcome.unread),
    ...section("Take note", outcome.notices),
    ...section("Try", outcome.suggestions),
  ].join("\n");
}
