// Builds a design, and has the kernel's gate hold it against what the log requires.
import type { Kernel } from "../../kernel/client.ts";
import type { Design } from "../../kernel/document.ts";
import type { GateOperations, Turn } from "../../kernel/operations/gate.ts";
import { inForce } from "../history/versions.ts";
import { entriesAfter, isChange, type LogEntry, PLAN_TOOL } from "../log.ts";
import type { Version } from "../edits/notices.ts";
import { sentence } from "../outcome.ts";
import { isRefusal } from "../result.ts";
import { type Conversation, conversationOf } from "../history/turns.ts";

type Log = readonly LogEntry[];

/** The entries that speak of today's ids, which start again with each design of the built-in planner. */
export function sincePlan(log: Log): LogEntry[] {
  return entriesAfter(inForce(log), (entry) => entry.tool === PLAN_TOOL && isChange(entry));
}

/** An entry can close only what was stated before it. */
async function closedIds(kernel: Kernel, log: Log, { turns, statements }: Conversation): Promise<string[]> {
  const closings = new Map(
    sincePlan(log).flatMap((entry) =>
      [...(entry.outcome?.closed ?? []), ...(entry.withdrawn ?? [])].map((id) => [id, log.indexOf(entry)] as const),
    ),
  );
  if (closings.size === 0) return [];
  // What goes without saying is not listed, yet can fail and be closed.
  const stated = new Map((await kernel.requirements(turns)).map(({ id, turn }) => [id, statements[turn]?.index]));
  return [...closings].filter(([id, index]) => index > (stated.get(id) ?? -1)).map(([id]) => id);
}

type Result = GateOperations["audit"]["result"];

/** A design that the kernel cannot read is a failed build. A fault of the gate's own fails no design, and verifies nothing. */
async function build(
  kernel: Kernel,
  design: Design,
  turns: Turn[],
  closed: string[],
  signal?: AbortSignal,
): Promise<Result> {
  try {
    return await kernel.audit(design, turns, { closed, signal });
  } catch (thrown) {
    if (!isRefusal(thrown)) throw thrown;
    if (turns.length === 0) {
      const nothing = { parameters: [], steps: [], bodies: [], checks: [], interferences: [], bill: [] };
      return {
        report: { ok: false, error: thrown.toJSON(), ...nothing },
        requirements: [],
        notices: [],
        unmet: [],
        unread: [],
      };
    }
    const { report } = await build(kernel, design, [], [], signal);
    const requirements = (await kernel.requirements(turns))
      .filter(({ id }) => !closed.includes(id))
      .map((stated) => ({ ...stated, state: "unverified" as const, finding: "it could not be measured" }));
    const notices = report.error
      ? []
      : [sentence(`The model could not be held against your requests. ${thrown.message}`)];
    return { report, requirements, notices, unmet: [], unread: [] };
  }
}

export async function audit(kernel: Kernel, design: Design, log: Log, signal?: AbortSignal): Promise<Version> {
  const conversation = conversationOf(log);
  const closed = await closedIds(kernel, log, conversation);
  const { requirements, ...rest } = await build(kernel, design, conversation.turns, closed, signal);
  const finish = log.findLastIndex(({ outcome }) => outcome?.status === "finished");
  return {
    design,
    ...rest,
    requirements: requirements.map((verdict) => {
      const { index = -1, reading } = conversation.statements[verdict.turn] ?? {};
      return { ...verdict, latest: index > finish, ...(reading && { pictured: reading }) };
    }),
  };
}
