// The closed loop: ask the model, apply its calls, hand back the solver's feedback, until the gate opens.
import type { ModelMessage, ToolResultPart } from "ai";
import { messageOf } from "../kernel/failure.ts";
import type { ToolResult } from "./apply.ts";
import type { AgentEvent, Usage } from "./events.ts";
import { conclude } from "./gate.ts";
import type { Outcome } from "./outcome.ts";
import { describeState, instructions, recordRequest } from "./prompt.ts";
import type { Connection } from "./providers/catalogue.ts";
import { ProviderFailure, withoutKey } from "./providers/failure.ts";
import type { Reply } from "./providers/reply.ts";
import type { Session } from "./session.ts";

export interface Budget {
  /** Replies of the model to one request. */
  turns: number;
  /** Failed replies in a row, after the first. */
  repairs: number;
}

export interface RunOptions {
  signal?: AbortSignal;
  onEvent?: (event: AgentEvent) => void;
}

export const DEFAULT_BUDGET: Budget = { turns: 60, repairs: 6 };

const USE_A_TOOL = "Prose changes nothing. Go on with a tool: build, ask_user, or finish if the model is complete.";
const CUT_SHORT = "Your reply reached its length limit. Send fewer steps in each call.";

export class Agent {
  readonly #session: Session;
  readonly #connection: Connection;
  readonly #budget: Budget;
  /** Only ever appended to: providers cache it, and some refuse a history that has changed. */
  #messages: ModelMessage[] = [];
  /** How much of the log the history accounts for. */
  #entriesSeen = 0;
  #usage: Usage = { input: 0, cached: 0, output: 0 };

  constructor(session: Session, connection: Connection, budget: Partial<Budget> = {}) {
    this.#session = session;
    this.#connection = connection;
    this.#budget = { ...DEFAULT_BUDGET, ...budget };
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
    const { requestReply } = await import("./providers/reply.ts");
    const prompt = { instructions: await instructions(this.#session.kernel), messages: this.#messages };
    let failures = 0;
    let reminded = false;
    for (let turn = 0; turn < this.#budget.turns; turn++) {
      const reply = await requestReply(this.#connection, prompt, { signal, onEvent });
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

      // Looking is neither a failure nor a repair.
      if (results.some(({ ok }) => !ok)) failures++;
      else if (reply.calls.some(({ name }) => name !== "inspect")) failures = 0;
      if (failures > this.#budget.repairs) {
        const last = this.#session.log.findLast(({ accepted }) => accepted === false)?.feedback;
        return this.#end("unmet", `The planner failed ${failures} times in a row, and was stopped.`, last);
      }
    }
    return this.#end("unmet", `The planner did not finish within ${this.#budget.turns} replies, and was stopped.`);
  }

  get #model(): string {
    return `${this.#connection.provider}/${this.#connection.model}`;
  }

  #say(content: string): void {
    this.#messages.push({ role: "user", content });
  }

  #hear({ messages, text, usage }: Reply): void {
    this.#messages.push(...messages);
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
