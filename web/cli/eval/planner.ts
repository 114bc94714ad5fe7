// The planner under test, and the conditions that it works in.
import type { Usage } from "../../agent/events.ts";
import type { Connection } from "../../agent/providers/catalogue.ts";
import { ProviderFailure } from "../../agent/providers/failure.ts";
import { type Reply, requestReply } from "../../agent/providers/reply.ts";

export interface Conditions {
  /** One reply to each request, and so no feedback. */
  oneShot: boolean;
  views: boolean;
  /** Limits for each request. */
  turns: number;
  replies: number;
  /** How many of the strong planner's states each workflow task shows. */
  states: number;
}

export interface Planner extends Conditions {
  /** Absent for the built-in planner. */
  connection?: Connection;
}

/** The other failures come of what the planner sent. */
const PLANNERS_OWN = ["context_full", "no_vision", "no_tools", "malformed", "bad_request"];

/** Calls the provider, and keeps the account that the agent's outcome leaves out. */
export class Meter {
  replies = 0;
  readonly usage: Pick<Usage, "input" | "output"> = { input: 0, output: 0 };
  outage?: ProviderFailure;

  readonly reply: typeof requestReply = async (...call): Promise<Reply> => {
    try {
      const reply = await requestReply(...call);
      this.replies++;
      this.usage.input += reply.usage.input;
      this.usage.output += reply.usage.output;
      return reply;
    } catch (thrown) {
      if (thrown instanceof ProviderFailure && !PLANNERS_OWN.includes(thrown.code)) this.outage = thrown;
      throw thrown;
    }
  };
}
