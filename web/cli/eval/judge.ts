// Holds what a planner left against the reference. Nothing here goes by the planner's own checks or words.
import { isReshaping, type LogEntry } from "../../agent/log.ts";
import { stepsOf } from "../../agent/edits/notices.ts";
import { isRefusal } from "../../agent/result.ts";
import type { Session } from "../../agent/session.ts";
import type { Comparison } from "../../kernel/operations/metrics.ts";
import { compareShapes, type Shape, shapeOf } from "./shapes.ts";
import type { Track } from "./tasks/task.ts";

export interface Judgement {
  /** Why there is no valid solid. */
  fault?: string;
  comparison?: Comparison;
  matched: boolean;
}

const isAction = ({ actor, tool }: LogEntry) => actor === "planner" && tool !== "finish";

export function refusedActions(log: readonly LogEntry[]): LogEntry[] {
  return log.filter((entry) => isAction(entry) && entry.accepted === false);
}

/** An action is a step that was sent, or another edit. Steps behind a failed one never ran, and do not count. */
export function countActions(log: readonly LogEntry[]): { actions: number; executed: number } {
  const edits = log.filter((entry) => isAction(entry) && isReshaping(entry));
  const executed = edits.reduce((sum, entry) => sum + Math.max(1, stepsOf(entry).length), 0);
  return { actions: executed + refusedActions(log).length, executed };
}

export async function judge({ kernel, design, log }: Session, reference: Shape, track: Track): Promise<Judgement> {
  const invalid = (fault: string) => ({ fault, matched: false });
  // Or a planner that refuses every edit would score the near miss that it was given.
  if (countActions(log).executed === 0) return invalid("The planner built nothing.");
  try {
    const shape = await shapeOf(kernel, { design });
    if (shape.unsound) return invalid(shape.unsound);
    const comparison = await compareShapes(kernel, shape, reference);
    // A new part may lie along any axes, but an edited one must stay as it lay.
    return { comparison, matched: track === "edit" ? comparison.same : comparison.congruent };
  } catch (thrown) {
    if (!isRefusal(thrown)) throw thrown;
    return invalid(thrown.message);
  }
}
