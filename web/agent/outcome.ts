import type { Plan } from "../kernel/report.ts";

/** How a turn ended. Code writes it from the solver's report; only `reason` is a planner's own words. */
export interface Outcome {
  status: "finished" | "question" | "unmet" | "stopped" | "error";
  message: string;
  /** The requests' dimensions that a passing check has measured. */
  verified: string[];
  unverified: { id: string; text: string; reason: string }[];
  unmet: string[];
  /** Checks dropped or loosened, given values changed, overlaps allowed. */
  notices: string[];
  /** Dimensions of earlier requests that a later one has changed. */
  replaced?: string[];
  /** The ids of dimensions that later turns are not held to: those replaced, and changes such as "5 thicker" once made. */
  closed?: string[];
  /** The material that this turn added to an existing design or removed from it, and where. */
  changed?: string[];
  /** From the built-in planner. */
  read?: string[];
  assumed?: string[];
}

export function describePlan({ read, assumed }: Plan): Pick<Outcome, "read" | "assumed"> {
  return {
    read: read.map(({ label, value, text }) => `${label}: ${value}, from "${text}"`),
    assumed: assumed.map(({ label, value }) => `${label}: ${value}`),
  };
}

export function section(heading: string, items: readonly string[] = []): string[] {
  return items.length > 0 ? [`${heading}:`, ...items.map((item) => `- ${item}`)] : [];
}

export function describeOutcome(outcome: Outcome): string {
  const unverified = outcome.unverified.map(({ text, reason }) => `${text}: ${reason}`);
  return [
    outcome.message,
    ...section("Read", outcome.read),
    ...section("Assumed", outcome.assumed),
    ...section("Changed", outcome.changed),
    ...section("No longer applies", outcome.replaced),
    ...section("Unmet", outcome.unmet),
    ...section("Not verified", unverified),
    ...section("Take note", outcome.notices),
  ].join("\n");
}
