// The closed loop: take a planner's reply, run its actions, hand back the solver's feedback, until the turn ends.
import { explainFault } from "./gate/account.ts";
import type { Outcome } from "./outcome.ts";
import { Spending } from "./planners/budget.ts";
import type { Action, Planner, RunOptions, Turn } from "./planners/planner.ts";
import type { ToolResult } from "./result.ts";

export function takeTurn(planner: Planner, request: string, options: RunOptions = {}): Promise<Outcome> {
  const { signal } = options;
  return planner.host(request, options, async (turn) => {
    try {
      return await play(turn, new Spending(planner.budget, turn.session.design.steps.length), signal);
    } catch (thrown) {
      return turn.end(signal?.aborted ? { status: "stopped", message: "Stopped." } : turn.endingAfter(thrown));
    }
  });
}

async function play(turn: Turn, spent: Spending, signal?: AbortSignal): Promise<Outcome> {
  const { session } = turn;
  for (;;) {
    const actions = await turn.next();
    if (!Array.isArray(actions)) return turn.end(actions);
    const results = await performUntilOneFails(turn, actions);
    const outcome = results.find((result) => result.outcome)?.outcome;
    if (outcome) return outcome;
    signal?.throwIfAborted();

    const message = spent.count(actions, results, session.design.steps.length);
    if (message === undefined) continue;
    const fault = session.log.findLast(({ accepted }) => accepted === false)?.error;
    return turn.end({
      status: "unmet",
      message,
      unmet: spent.failures > 0 && fault?.step ? [explainFault(fault)] : [],
    });
  }
}

async function performUntilOneFails(turn: Turn, actions: Action[]): Promise<ToolResult[]> {
  const results: ToolResult[] = [];
  try {
    for (const action of actions) {
      const result = await action.perform();
      results.push(result);
      if (!result.ok || result.outcome) break;
    }
    return results;
  } finally {
    turn.hear?.(results);
  }
}
