// The trajectory that a document carries in its `log`. Released files depend on these names.
import type { Operation } from "rfc6902";
import * as z from "zod/mini";
import type { Json } from "../kernel/document.ts";
import { KernelFailure } from "../kernel/failure.ts";
import type { KernelError } from "../kernel/report.ts";
import type { Outcome } from "./outcome.ts";

export interface Origin {
  actor: "user" | "planner" | "solver";
  /** `provider/model`, or `built-in`. */
  model?: string;
  tool?: string;
}

export interface Fault extends KernelError {
  step?: string;
}

export interface LogEntry extends Origin {
  message?: string;
  /** Over the design as it stood; it took effect only if `accepted`. */
  patch?: Operation[];
  accepted?: boolean;
  feedback?: string;
  error?: Fault;
  /** For each new or changed step, its arguments as numbers. */
  resolved?: Record<string, Json>;
  /** What the user must be told about a planner's edit. */
  notices?: string[];
  outcome?: Omit<Outcome, "message">;
}

/** The `tool` of the built-in planner's patch, which starts a design afresh. */
export const PLAN_TOOL = "plan";

const text = z.optional(z.string());
const lines = z.array(z.string());
const logSchema = z.array(
  z.object({
    actor: z.string(),
    model: text,
    tool: text,
    message: text,
    patch: z.optional(z.array(z.object({ op: z.string(), path: z.string(), from: text }))),
    accepted: z.optional(z.boolean()),
    feedback: text,
    error: z.optional(z.object({ code: z.string(), message: z.string(), hint: z.string(), step: text })),
    notices: z.optional(lines),
    outcome: z.optional(
      z.object({
        status: z.string(),
        verified: lines,
        unverified: z.array(z.object({ id: z.string(), text: z.string(), reason: z.string() })),
        unmet: lines,
        notices: lines,
        read: z.optional(lines),
        assumed: z.optional(lines),
      }),
    ),
  }),
);

/** Fields that this version does not know are kept. */
export function readLog(log: unknown): LogEntry[] {
  const issue = logSchema.safeParse(log).error?.issues[0];
  if (!issue) return log as LogEntry[];
  throw new KernelFailure({
    code: "structure",
    message: `The document's ${z.core.toDotPath(["log", ...issue.path])} is missing or of the wrong type.`,
    hint: 'Correct it, or delete "log": the design does not depend on it.',
  });
}

/** The requests that the design answers to. One sent again because nothing came of it counts once. */
export function requestsOf(log: readonly LogEntry[]): string[] {
  let requests: string[] = [];
  let fruitless = false;
  for (const { actor, message, patch, accepted, tool } of log) {
    if (actor === "user" && message !== undefined && !patch) {
      if (!fruitless || message !== requests.at(-1)) requests.push(message);
      fruitless = true;
    } else if (patch && accepted) {
      fruitless = false;
      if (tool === PLAN_TOOL) requests = requests.slice(-1);
    }
  }
  return requests;
}

export function entriesAfter(log: readonly LogEntry[], marks: (entry: LogEntry) => boolean): LogEntry[] {
  return log.slice(log.findLastIndex(marks) + 1);
}
