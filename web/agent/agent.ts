// The closed loop: ask the model, apply its calls, hand back the solver's feedback, until the gate opens.
import type { ModelMessage, ToolResultPart } from "ai";
import { messageOf } from "../kernel/failure.ts";
import type { ToolResult } from "./apply.ts";
import type { AgentEvent, Usage } from "./events.ts";
import { conclude } from "./gate.ts";
import type { Outcome } from "./outcome.ts";
import { describeFreshStart, describeState, instructions, recordRequest } from "./prompt.ts";
import { type Connection, contextOf } from "./providers/catalogue.ts";
import { ProviderFailure, withoutKey } from "./providers/failure.ts";
import type { Reply } from "./providers/reply.ts";
import type { Session } from "./session.ts";

export interface Budget {
  /** Replies of the model to one request. */
  replies: number;
  /** Of those, the ones that leave the design no longer than it has been. */
  idle: number;
  /** The model's context, in tokens. */
  context: number;
  /** Failed replies in a row, after the first. */
  repairs: number;
}

export interface RunOptions {
  signal?: AbortSignal;
  onEvent?: (event: AgentEvent) => void;
}

const DEFAULT_BUDGET: Omit<Budget, "context"> = { replies: 500, idle: 60, repairs: 6 };

/** The share of the context at which the history is given up, and the replies that a new one gets in any case. */
const FULL = 0.85;
const FEWEST_REPLIES = 3;

const USE_A_TOOL = "Prose changes nothing. Go on with a tool: build, ask_user, or finish if the model is complete.";
const CUT_SHORT = "Your reply reached its length limit. Send fewer steps in each call.";

export class Agent {
  readonly #session: Session;
  readonly #connection: Connection;
  readonly #budget: Budget;
  /** Appended to or replaced whole: providers cache it, and some refuse a history that has been pruned. */
  #messages: ModelMessage[] = [];
  /** The size of the history with the instructions, as the provider last counted it. */
  #tokens = 0;
  /** How much of the log the history accounts for. */
  #entriesSeen = 0;
  #usage: Usage = { input: 0, cached: 0, output: 0 };

  constructor(session: Session, connection: Connection, budget: Partial<Budget> = {}) {
    this.#session = session;
    this.#connection = connection;
    this.#budget = { ...DEFAULT_BUDGET, context: contextOf(connection), ...budget };
  }

  get usage(): Usage {
    return this.#usage;
  }

  async run(text: string, options: RunOptions = {}): Promise<Outcome> {
    const request = withoutKey(text, this.#connection);
    const state = await this.#unseenState();
    const dimensions = await recordRequest(this.#session, request);
    this.#say([...state, state.length > 0 ? `The new request:\n${request}` : request, dimensions].join("\n\n"));
    try {
      return await this.#loop(options);
    } catch (thrown) {
      if (options.signal?.aborted) return await this.#end("stopped", "Stopped.");
      // A history that was refused would be refused again, so the next request starts from the design alone.
      if (thrown instanceof ProviderFailure && ["context_full", "bad_request"].includes(thrown.code)) {
        this.#messages = [];
      }
      return await this.#end("error", withoutKey(messageOf(thrown), this.#connection));
    }
  }

  async #loop({ signal, onEvent }: RunOptions): Promise<Outcome> {
    const standing = await instructions(this.#session.kernel);
    let longest = this.#session.design.steps.length;
    let idle = 0;
    let failures = 0;
    let reminded = false;
    for (let turn = 0; turn < this.#budget.replies && idle < this.#budget.idle; turn++) {
      const reply = await this.#nextReply(standing, { signal, onEvent });
      this.#hear(reply);
      onEvent?.({ type: "usage", usage: this.#usage });

      const results = await this.#answer(reply, signal);
      const outcome = results.find((result) => result.outcome)?.outcome;
      if (outcome) return outcome;
      signal?.throwIfAborted();
      if (results.length === 0 && reminded) {
        return this.#end("unmet", "The model answered in prose and did not finish. It may not support tool calls.");
      }
      reminded = results.length === 0;
      if (reply.cutShort || reminded) this.#say(reply.cutShort ? CUT_SHORT : USE_A_TOOL);

      if (this.#session.design.steps.length <= longest) idle++;
      longest = Math.max(longest, this.#session.design.steps.length);

      // Looking is neither a failure nor a repair.
      if (results.some(({ ok }) => !ok)) failures++;
      else if (reply.calls.some(({ name }) => name !== "inspect")) failures = 0;
      if (failures > this.#budget.repairs) {
        const last = this.#session.log.findLast(({ accepted }) => accepted === false)?.feedback;
        return this.#end("unmet", `The planner failed ${failures} times in a row, and was stopped.`, last);
      }
    }
    return this.#end("unmet", "The planner used up its replies without finishing, and was stopped.");
  }

  async #nextReply(instructions: string, options: RunOptions): Promise<Reply> {
    const { requestReply } = await import("./providers/reply.ts");
    const ask = () => requestReply(this.#connection, { instructions, messages: this.#messages }, options);
    const replies = this.#messages.filter(({ role }) => role === "assistant").length;
    if (this.#tokens < FULL * this.#budget.context || replies < FEWEST_REPLIES) {
      try {
        return await ask();
      } catch (thrown) {
        if (replies === 0 || !(thrown instanceof ProviderFailure) || thrown.code !== "context_full") throw thrown;
        this.#budget.context = Math.min(this.#budget.context, this.#tokens);
      }
    }
    this.#messages = [{ role: "user", content: await describeFreshStart(this.#session) }];
    return ask();
  }

  get #model(): string {
    return `${this.#connection.provider}/${this.#connection.model}`;
  }

  #say(content: string): void {
    this.#messages.push({ role: "user", content });
  }

  #hear({ messages, text, usage }: Reply): void {
    this.#messages.push(...messages);
    this.#tokens = usage.input + usage.output;
    const { input, cached, output } = this.#usage;
    this.#usage = { input: input + usage.input, cached: cached + usage.cached, output: output + usage.output };
    if (text.trim()) this.#session.record({ actor: "planner", model: this.#model, message: text.trim() });
  }

  /** Every call gets a result, even after a fault, or providers would refuse the history. */
  async #answer({ calls }: Reply, signal?: AbortSignal): Promise<ToolResult[]> {
    const results: ToolResult[] = [];
    try {
      const { applyTool } = await import("./apply.ts");
      for (const { name, input } of calls) {
        const result = await applyTool(this.#session, name, input, { model: this.#model, signal });
        results.push(result);
        if (!result.ok || result.outcome) break;
      }
      return results;
    } finally {
      const content = calls.map(({ id, name }, index): ToolResultPart => {
        const value = results[index]?.feedback ?? "Not run: an earlier call failed, or the turn ended.";
        return { type: "tool-result", toolCallId: id, toolName: name, output: { type: "text", value } };
      });
      if (content.length > 0) this.#messages.push({ role: "tool", content });
    }
  }

  /** The state is told afresh to a new planner, and after anyone else has changed the design. */
  async #unseenState(): Promise<string[]> {
    const unseen = this.#session.log.slice(this.#entriesSeen);
    this.#entriesSeen = this.#session.log.length;
    const edited = unseen.some(({ patch, accepted, model }) => patch && accepted && model !== this.#model);
    return edited || this.#messages.length === 0 ? describeState(this.#session) : [];
  }

  async #end(status: Outcome["status"], message: string, cause?: string): Promise<Outcome> {
    return conclude(this.#session, await this.#session.audit(), { status, message, unmet: cause ? [cause] : [] });
  }
}
