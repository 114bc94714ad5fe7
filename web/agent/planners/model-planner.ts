// A language model as the planner. It keeps its history from one request to the next.
import type { ModelMessage } from "ai";
import { messageOf } from "../../kernel/failure.ts";
import { overwrittenEdits } from "../edits/overwrites.ts";
import { conclude } from "../gate/account.ts";
import { isChange } from "../log.ts";
import type { Outcome } from "../outcome.ts";
import { type Connection, providerOf } from "../providers/catalogue.ts";
import { ProviderFailure } from "../providers/failure.ts";
import type { Reply } from "../providers/reply.ts";
import { withoutKey } from "../providers/secrecy.ts";
import { BUILD_THE_PICTURE } from "../references.ts";
import { joined, type ToolResult } from "../result.ts";
import type { Session } from "../session.ts";
import { applyTool } from "../tools/apply.ts";
import { describeState, introduceViews, recordRequest, showReferences } from "./briefing.ts";
import { type Budget, DEFAULT_BUDGET } from "./budget.ts";
import { codeBlocks, type Dialect, toolCalls } from "./dialect.ts";
import { PlannerModel } from "./planner-model.ts";
import type { Action, Ending, Planner, RunOptions, Turn } from "./planner.ts";
import { Transcript } from "./transcript.ts";

const ONLY_PROSE = "The model answered in prose and did not finish.";
const NO_VISION =
  "The model has not seen your picture. Choose one that can see pictures, or give the dimensions in words.";

/** What a turn remembers between replies. */
interface Progress {
  /** The last, with the calls that were read in it. */
  reply?: Reply;
  /** Replies in a row that asked for nothing. */
  idle: number;
}

export class ModelPlanner implements Planner {
  readonly budget: Budget;
  readonly #session: Session;
  readonly #connection: Connection;
  readonly #model: PlannerModel;
  #dialect: Dialect;
  /** Nobody has chosen the dialect, and the model has yet to call a tool. */
  #undecided: boolean;
  /** How much of the log the history accounts for. */
  #entriesSeen = 0;

  constructor(session: Session, connection: Connection, budget: Partial<Budget> = {}) {
    this.#session = session;
    this.#connection = connection;
    this.#dialect = connection.protocol === "code" ? codeBlocks : toolCalls;
    this.#undecided = connection.protocol === undefined;
    this.budget = { ...DEFAULT_BUDGET, ...budget };
    this.#model = new PlannerModel(session, connection, budget.context);
  }

  get history(): readonly ModelMessage[] {
    return this.#model.transcript.messages;
  }

  host(text: string, options: RunOptions, play: (turn: Turn) => Promise<Outcome>): Promise<Outcome> {
    const progress: Progress = { idle: 0 };
    return play({
      session: this.#session,
      next: async () => {
        if (!progress.reply) await this.#brief(withoutKey(text, this.#connection) || BUILD_THE_PICTURE, options);
        return this.#next(progress, options);
      },
      hear: (results) => this.#answer(progress, results),
      end: (ending) => this.#end(ending),
      endingAfter: (fault) => this.#endingAfter(fault),
    });
  }

  /** The state is told afresh to a new planner, and after anyone else has changed the design. */
  async #brief(request: string, options: RunOptions): Promise<void> {
    const session = this.#session;
    this.#model.beginTurn();
    const { transcript, origin } = this.#model;
    const edited = session.log
      .slice(this.#entriesSeen)
      .some((entry) => isChange(entry) && entry.model !== origin.model);
    const stranger = edited || transcript.messages.length === 0;
    const state = stranger ? await describeState(session) : [];
    const details = await recordRequest(session, request, { ...options, correctable: true });
    const views = stranger && options.views !== false ? [await introduceViews(session, origin, options.signal)] : [];
    const pictures = await showReferences(session, transcript.references);
    const words = [state.length > 0 ? `\nThe new request:\n${request}` : request, details].join("\n\n");
    transcript.say(joined({ feedback: state.join("\n") }, pictures, ...views, { feedback: words }));
    this.#entriesSeen = session.log.length;
  }

  async #ask(options: RunOptions): Promise<Reply> {
    const ask = async () => this.#model.next(await this.#dialect.standing(this.#session.kernel, options), options);
    try {
      const reply = await ask();
      if (reply.calls.length > 0) this.#undecided = false;
      return reply;
    } catch (thrown) {
      if (!this.#undecided || !(thrown instanceof ProviderFailure) || thrown.code !== "no_tools") throw thrown;
      this.#useCodeBlocks();
      return ask();
    }
  }

  #useCodeBlocks(): void {
    [this.#dialect, this.#undecided] = [codeBlocks, false];
    // The next prompt is shorter without the tools, which must not pass for one that the server cut.
    this.#model.transcript.counted = undefined;
  }

  /** A hosted provider refuses tools to a model that has none. Other servers may drop them without a word. */
  #showsNoUseOfTools(reply: Reply, { idle }: Progress): boolean {
    if (!this.#undecided || reply.fault || providerOf(this.#connection).needsKey) return false;
    return idle > 0 || codeBlocks.read(reply).calls.some(({ name }) => name === "build");
  }

  async #next(progress: Progress, options: RunOptions): Promise<Action[] | Ending> {
    const session = this.#session;
    const { origin } = this.#model;
    const said = await this.#ask(options);
    if (this.#showsNoUseOfTools(said, progress)) {
      this.#useCodeBlocks();
      progress.idle = 0;
    }
    if (!progress.reply && this.#model.sighted === false && session.references.length > 0) {
      session.record({ actor: "solver", notices: [NO_VISION] });
    }
    const { text, calls } = (progress.reply = this.#dialect.read(said));
    if (text.trim()) session.record({ ...origin, message: text.trim() });
    options.onEvent?.({ type: "usage", usage: said.usage });

    progress.idle = calls.length > 0 ? 0 : progress.idle + 1;
    const { fault } = said;
    if (fault && (!fault.advice || progress.idle > 1)) {
      // A refusal would come again for as long as the history holds its cause.
      if (!fault.advice) this.#model.transcript = new Transcript();
      return { status: "error", message: fault.account };
    }
    if (progress.idle > 1) return { status: "unmet", message: ONLY_PROSE };
    const common = { model: origin.model, signal: options.signal, views: options.views, heard: session.log.length };
    return calls.map(({ name, input }, index) => ({
      name,
      input,
      perform: () => applyTool(session, name, input, { ...common, more: index + 1 < calls.length }),
    }));
  }

  #answer({ reply }: Progress, results: ToolResult[]): void {
    if (!reply) return;
    const { transcript } = this.#model;
    this.#dialect.answer(transcript, reply, results);
    if (results.some(({ outcome }) => outcome)) return;
    if (reply.fault?.advice) transcript.say({ feedback: reply.fault.advice });
    else if (reply.calls.length === 0) transcript.say({ feedback: this.#dialect.reminder });
  }

  #endingAfter(fault: unknown): Ending {
    // A history that was refused would be refused again, so the next request starts from the design alone.
    if (fault instanceof ProviderFailure && (fault.isTooLong || fault.code === "bad_request")) {
      this.#model.transcript = new Transcript();
    }
    return { status: "error", message: withoutKey(messageOf(fault), this.#connection) };
  }

  async #end(ending: Ending): Promise<Outcome> {
    const notices = await overwrittenEdits(this.#session);
    return conclude(this.#session, await this.#session.audit(), { unmet: [], ...ending, notices });
  }
}
