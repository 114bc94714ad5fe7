// The closed loop: ask the model, apply its calls, hand back the solver's feedback, until the gate opens.
import type { ModelMessage } from "ai";
import { messageOf } from "../kernel/failure.ts";
import { applyTool } from "./tools/apply.ts";
import { describeState, type Enclosures, introduceViews, recordRequest, showReferences } from "./planners/briefing.ts";
import { type Budget, DEFAULT_BUDGET, Spending } from "./planners/budget.ts";
import { isController } from "./planners/controller/name.ts";
import type { Usage } from "./events.ts";
import { conclude, explainFault } from "./gate/account.ts";
import { isChange } from "./log.ts";
import type { NewSessionOptions } from "./planners/new-session.ts";
import type { Outcome } from "./outcome.ts";
import { overwrittenEdits } from "./edits/overwrites.ts";
import { PlannerModel, type ReplyOptions } from "./planners/planner-model.ts";
import { instructions } from "./planners/prompt.ts";
import { type Connection, contextOf } from "./providers/catalogue.ts";
import { ProviderFailure } from "./providers/failure.ts";
import type { Reply } from "./providers/reply.ts";
import { withoutKey } from "./providers/secrecy.ts";
import { BUILD_THE_PICTURE } from "./references.ts";
import { joined, type ToolResult } from "./result.ts";
import type { Session } from "./session.ts";
import { toolDefinitions } from "./tools/definitions.ts";
import { Transcript } from "./planners/transcript.ts";

export interface RunOptions extends ReplyOptions, Enclosures, NewSessionOptions {}

const USE_A_TOOL = "Prose changes nothing. Go on with a tool: build, ask_user, or finish if the model is complete.";
const CUT_SHORT = "Your reply reached its length limit. Send fewer steps in each call.";
const NO_VISION =
  "This model cannot see pictures, so it has not seen yours. Choose one that can, or give the dimensions in words.";

export class Agent {
  readonly #session: Session;
  readonly #connection: Connection;
  readonly #budget: Budget;
  readonly #model: PlannerModel;
  /** How much of the log the history accounts for. */
  #entriesSeen = 0;
  #usage: Usage = { input: 0, cached: 0, output: 0 };

  constructor(session: Session, connection: Connection, budget: Partial<Budget> = {}) {
    this.#session = session;
    this.#connection = connection;
    this.#budget = { ...DEFAULT_BUDGET, context: contextOf(connection), ...budget };
    this.#model = new PlannerModel(session, connection, this.#budget.context);
  }

  get usage(): Usage {
    return this.#usage;
  }

  /** The messages since the last fresh start, the same for every provider. */
  get history(): readonly ModelMessage[] {
    return this.#model.transcript.messages;
  }

  async run(text: string, options: RunOptions = {}): Promise<Outcome> {
    if (isController(this.#connection)) {
      const { runController } = await import("./planners/controller/run.ts");
      const onUsage = (usage: Usage) => this.#hear({ text: "", usage }, options);
      return runController(this.#session, this.#connection, text, { ...options, onUsage });
    }
    try {
      await this.#brief(withoutKey(text, this.#connection) || BUILD_THE_PICTURE, options);
      return await this.#loop(options);
    } catch (thrown) {
      if (options.signal?.aborted) return await this.#end("stopped", "Stopped.");
      // A history that was refused would be refused again, so the next request starts from the design alone.
      if (thrown instanceof ProviderFailure && ["context_full", "bad_request"].includes(thrown.code)) {
        this.#model.transcript = new Transcript();
      }
      return await this.#end("error", withoutKey(messageOf(thrown), this.#connection));
    }
  }

  /** The state is told afresh to a new planner, and after anyone else has changed the design. */
  async #brief(request: string, options: RunOptions): Promise<void> {
    const session = this.#session;
    const { transcript, origin } = this.#model;
    const edited = session.log
      .slice(this.#entriesSeen)
      .some((entry) => isChange(entry) && entry.model !== origin.model);
    const stranger = edited || transcript.messages.length === 0;
    const state = stranger ? await describeState(session) : [];
    const details = await recordRequest(session, request, options);
    const views = stranger && options.views !== false ? [await introduceViews(session, origin, options.signal)] : [];
    const pictures = await showReferences(session, transcript.references);
    const words = [state.length > 0 ? `\nThe new request:\n${request}` : request, details].join("\n\n");
    transcript.say(joined({ feedback: state.join("\n") }, pictures, ...views, { feedback: words }));
    this.#entriesSeen = session.log.length;
  }

  async #loop(options: RunOptions): Promise<Outcome> {
    const standing = {
      instructions: await instructions(this.#session.kernel, options),
      tools: toolDefinitions(options),
    };
    const spent = new Spending(this.#budget, this.#session.design.steps.length);
    let reminded = false;
    for (;;) {
      const reply = await this.#model.next(standing, options);
      if (spent.replies === 0) this.#warnOfBlindness();
      this.#hear(reply, options);

      const results = await this.#answer(reply, options);
      const outcome = results.find((result) => result.outcome)?.outcome;
      if (outcome) return outcome;
      options.signal?.throwIfAborted();
      if (results.length === 0 && reminded) {
        return this.#end("unmet", "The model answered in prose and did not finish. It may not support tool calls.");
      }
      reminded = results.length === 0;
      if (reply.cutShort || reminded) this.#model.transcript.say({ feedback: reply.cutShort ? CUT_SHORT : USE_A_TOOL });

      const reason = spent.count(reply, results, this.#session.design.steps.length);
      if (reason === undefined) continue;
      const lastFault = this.#session.log.findLast(({ accepted }) => accepted === false)?.error;
      return this.#end("unmet", reason, spent.failures > 0 && lastFault?.step ? explainFault(lastFault) : undefined);
    }
  }

  #warnOfBlindness(): void {
    if (this.#model.sighted === false && this.#session.references.length > 0) {
      this.#session.record({ actor: "solver", notices: [NO_VISION] });
    }
  }

  #hear({ text, usage }: Pick<Reply, "text" | "usage">, { onEvent }: RunOptions): void {
    const { input, cached, output } = this.#usage;
    this.#usage = { input: input + usage.input, cached: cached + usage.cached, output: output + usage.output };
    if (text.trim()) this.#session.record({ ...this.#model.origin, message: text.trim() });
    onEvent?.({ type: "usage", usage: this.#usage });
  }

  async #answer({ calls }: Reply, { signal, views }: RunOptions): Promise<ToolResult[]> {
    const results: ToolResult[] = [];
    const options = { model: this.#model.origin.model, signal, views, heard: this.#session.log.length };
    try {
      for (const [index, { name, input }] of calls.entries()) {
        const result = await applyTool(this.#session, name, input, { ...options, more: index + 1 < calls.length });
        results.push(result);
        if (!result.ok || result.outcome) break;
      }
      return results;
    } finally {
      this.#model.transcript.answer(calls, results);
    }
  }

  async #end(status: Outcome["status"], message: string, cause?: string): Promise<Outcome> {
    const ending = { status, message, unmet: cause ? [cause] : [], notices: await overwrittenEdits(this.#session) };
    return conclude(this.#session, await this.#session.audit(), ending);
  }
}
