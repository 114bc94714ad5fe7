// The numbered versions of a design, a line each, from which a planner chooses where to go back to.
import type { Design } from "../../kernel/document.ts";
import { abridge } from "../gate/feedback.ts";
import { isChange, isRequest, KEEP_TOOL, type LogEntry } from "../log.ts";
import { applyTo, emptyDesign, same } from "./patch.ts";

const MOST_NAMES = 8;
const LONGEST_REQUEST = 80;

function valuesOf({ parameters = {} }: Design): Map<string, unknown> {
  return new Map(
    Object.entries(parameters).map(([name, is]) => [name, (Object(is) as { value?: unknown }).value ?? is]),
  );
}

function describeChange(before: Pick<Design, "steps">, was: Map<string, unknown>, after: Design): string {
  const earlier = new Map(before.steps.map((step) => [step.id, step]));
  const later = new Set(after.steps.map(({ id }) => id));
  const named = (verb: string, steps: Design["steps"]) =>
    steps.length > 0
      ? [
          `${verb} ${abridge(
            steps.map(({ id }) => id),
            MOST_NAMES,
          ).join(", ")}`,
        ]
      : [];
  const values = [...valuesOf(after)]
    .filter(([name, value]) => was.has(name) && was.get(name) !== value)
    .map(([name, value]) => `${name} ${JSON.stringify(was.get(name))} → ${JSON.stringify(value)}`);
  const parts = [
    ...named(
      "added",
      after.steps.filter(({ id }) => !earlier.has(id)),
    ),
    ...named(
      "changed",
      after.steps.filter((step) => earlier.has(step.id) && !same(earlier.get(step.id), step)),
    ),
    ...named(
      "removed",
      before.steps.filter(({ id }) => !later.has(id)),
    ),
    ...abridge(values, MOST_NAMES),
  ];
  return parts.join("; ") || "no step changed";
}

/** The last `most` lines. */
export function describeHistory(log: readonly LogEntry[], most: number): string[] {
  const design = emptyDesign();
  const lines = ["0: empty"];
  let version = 0;
  for (const entry of log) {
    const { message = "", patch = [], restores, actor, tool } = entry;
    if (isRequest(entry) && (!entry.again || entry.edited)) {
      lines.push(
        `Request: ${JSON.stringify(message.length > LONGEST_REQUEST ? `${message.slice(0, LONGEST_REQUEST)}…` : message)}`,
      );
    }
    if (!isChange(entry)) continue;
    const [before, was] = [{ steps: [...design.steps] }, valuesOf(design)];
    applyTo(design, patch);
    const what = restores === undefined ? describeChange(before, was, design) : `back to ${restores}`;
    const byUser = actor === "user" || tool === KEEP_TOOL;
    lines.push(`${++version}: ${what}${byUser ? (tool === "open" ? " (opened)" : " (by the user)") : ""}`);
  }
  if (version === 0) return [];
  const cut = lines.length > most ? ["... inspect with history shows more"] : [];
  return [`Versions, for go_back. The design is at ${version}:`, ...cut, ...lines.slice(-most)];
}
