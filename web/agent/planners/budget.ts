// When a planner that does not finish is stopped.
import { ONLY_LOOKING } from "../tools/only-looking.ts";
import type { ToolResult } from "../result.ts";
import type { Action } from "./planner.ts";

export interface Budget {
  /** Replies of the model to one request. */
  replies: number;
  /** Of those, the ones that leave the design no longer than it has been. */
  idle: number;
  /** The model's context, in tokens, where it is not the usual one for its provider. */
  context?: number;
  /** Failed replies in a row, after the first. */
  repairs: number;
  /** Times that the same calls may get the same answers while the design grows no longer. */
  repeats: number;
}

export const DEFAULT_BUDGET: Budget = { replies: 500, idle: 60, repairs: 6, repeats: 6 };

/** What one turn has used of its budget. */
export class Spending {
  replies = 0;
  /** In a row. */
  failures = 0;
  readonly #budget: Budget;
  readonly #exchanges = new Map<string, number>();
  #longest: number;
  #idle = 0;

  constructor(budget: Budget, steps: number) {
    this.#budget = budget;
    this.#longest = steps;
  }

  /** Counts a reply, after which the design has so many steps. Gives the reason to stop, if there is one. */
  count(calls: Action[], results: ToolResult[], steps: number): string | undefined {
    this.replies++;
    if (steps > this.#longest) this.#exchanges.clear();
    else this.#idle++;
    this.#longest = Math.max(this.#longest, steps);

    const failed = results.some(({ ok }) => !ok);
    if (failed) this.failures++;
    // Looking is neither a failure nor a repair.
    else if (calls.some(({ name }) => !ONLY_LOOKING.includes(name))) this.failures = 0;
    if (this.failures > this.#budget.repairs)
      return `The planner failed ${this.failures} times in a row, and was stopped.`;

    const exchange = JSON.stringify(calls.map(({ name, input }, at) => [name, input, results[at]?.feedback]));
    const repeats = (this.#exchanges.get(exchange) ?? 0) + 1;
    this.#exchanges.set(exchange, repeats);
    if (!failed && calls.length > 0 && repeats >= this.#budget.repeats)
      return `The planner made the same call ${repeats} times to no effect, and was stopped.`;

    const isSpent = this.replies >= this.#budget.replies || this.#idle >= this.#budget.idle;
    return isSpent ? "The planner used up its replies without finishing, and was stopped." : undefined;
  }
}
