// What the loop asks of a planner, be it a language model, the controller or the built-in one.
import type { Outcome } from "../outcome.ts";
import type { ToolResult } from "../result.ts";
import type { Session } from "../session.ts";
import type { Enclosures } from "./briefing.ts";
import type { Budget } from "./budget.ts";
import type { NewSessionOptions } from "./new-session.ts";
import type { ReplyOptions } from "./planner-model.ts";

export interface RunOptions extends ReplyOptions, Enclosures, NewSessionOptions {}

/** One thing that a planner asks of the solver. */
export interface Action {
  name: string;
  input: unknown;
  perform(): Promise<ToolResult>;
}

export type Ending = Pick<Outcome, "status" | "message"> & { unmet?: string[] };

/** A planner at work on one request. */
export interface Turn {
  readonly session: Session;
  /** The actions of its next reply, or why it has no more. */
  next(): Promise<Action[] | Ending>;
  /** The results of the actions that ran, which may be fewer than it asked for. */
  hear?(results: ToolResult[]): void;
  /** Writes the account of a turn that no action has ended. */
  end(ending: Ending): Promise<Outcome>;
  /** How the turn ends after this fault. It may throw it on instead. */
  endingAfter(fault: unknown): Ending;
}

export interface Planner {
  readonly budget: Budget;
  /** Has `play` take the turn for this request. A planner that makes new designs takes it in a session of its own. */
  host(request: string, options: RunOptions, play: (turn: Turn) => Promise<Outcome>): Promise<Outcome>;
}
