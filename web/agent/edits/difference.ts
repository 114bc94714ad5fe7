// What a planner's edit did to the material of a design that was there before its turn.
import type { Kernel } from "../../kernel/client.ts";
import type { Design } from "../../kernel/document.ts";
import { describeError } from "../../kernel/failure.ts";
import type { Difference } from "../../kernel/operations/picture.ts";
import { designBeforeTurn } from "../history/versions.ts";
import { isReshaping, type LogEntry } from "../log.ts";
import { isRefusal } from "../result.ts";

const MOST_REGIONS_LOGGED = 20;

export async function differenceBetween(
  kernel: Kernel,
  other: Design,
  document: Design,
  signal?: AbortSignal,
): Promise<Pick<Difference, "regions" | "text">> {
  try {
    return (await kernel.ask("difference", { document, other, signal })).result;
  } catch (thrown) {
    if (!isRefusal(thrown)) throw thrown;
    return { regions: [], text: `The material added and removed could not be measured: ${describeError(thrown)}` };
  }
}

/** `entry` is about to be logged, and leads from the session's design to `after`. */
export async function withDifference(
  { kernel, design, log }: { kernel: Kernel; design: Design; log: readonly LogEntry[] },
  entry: LogEntry,
  after: Design,
  signal?: AbortSignal,
): Promise<LogEntry> {
  if (entry.actor !== "planner" || !isReshaping(entry) || designBeforeTurn(log).steps.length === 0) return entry;
  const { regions, text } = await differenceBetween(kernel, design, { assets: design.assets, ...after }, signal);
  const difference = regions
    .toSorted((a, b) => b.volume - a.volume)
    .slice(0, MOST_REGIONS_LOGGED)
    .map(({ kind, body, volume, bbox }) => ({ kind, body, volume, bbox }));
  return { ...entry, feedback: [entry.feedback, text.trim()].filter(Boolean).join("\n"), difference };
}
