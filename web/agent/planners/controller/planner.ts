// A turn of the trained controller. The built-in planner reads the request, the model names each operation, and the
// solver says when the assembly is complete.
import type { Design } from "../../../kernel/document.ts";
import { describeError, messageOf } from "../../../kernel/failure.ts";
import type { Episode, LearningOperations, Observation } from "../../../kernel/operations/learning.ts";
import { isRefusal, type ToolResult } from "../../result.ts";
import { DEFAULT_BUDGET } from "../budget.ts";
import type { Action, Ending, Planner, RunOptions, Turn } from "../planner.ts";
import { decline } from "../../gate/declining.ts";
import { describeStep } from "../../gate/feedback.ts";
import { conclude, shortcomings, successMessage } from "../../gate/account.ts";
import { type LogEntry, type Origin, PLAN_TOOL } from "../../log.ts";
import { inNewSession } from "../new-session.ts";
import { describePlan, type Outcome } from "../../outcome.ts";
import { patchBetween, same } from "../../history/patch.ts";
import { type Connection, plannerNameOf } from "../../providers/catalogue.ts";
import { withoutKey } from "../../providers/secrecy.ts";
import type { Session } from "../../session.ts";
import { askController } from "./ask.ts";
import { startOf } from "./episode.ts";

type Answer = LearningOperations["step"]["result"];

const WORDS_ONLY = "The controller reads words only. Choose another model for a picture or a picked face.";
const NO_BARE_INCHES = 'The page is in inches. Give the controller a unit with each length, or add "in inches".';

function entryFor({ episode, report, design, unmet }: Answer, before: Design): Partial<LogEntry> {
  const { reply = "", verdict, feedback = "" } = episode.moves.at(-1) ?? {};
  if (verdict === "built" && report && design) {
    const resolved = { [report.id]: report.resolved ?? null };
    return { patch: patchBetween(before, design), accepted: true, feedback: describeStep(report), resolved };
  }
  if (verdict === "malformed") {
    const error = { code: "bad_call", message: `"${reply}" is no operation of this workflow.`, hint: "" };
    return { accepted: false, feedback: error.message, error };
  }
  if (report?.error) {
    return { accepted: false, feedback: `${reply}: ${feedback}`, error: { step: report.id, ...report.error } };
  }
  if (verdict === "finished") return { tool: "finish", accepted: true };
  return { tool: "finish", accepted: false, feedback: ["Not finished.", ...unmet].join("\n") };
}

function endingOf({ episode, unmet }: Answer): Ending {
  const verdict = episode.moves.at(-1)?.verdict;
  const message = "The model is not all that you asked for.";
  if (verdict === "finished") return { status: "finished", message };
  if (verdict === "unmet") return { status: "unmet", message, unmet };
  return { status: "unmet", message: "The controller failed too often in a row, and was stopped." };
}

class ControllerTurn implements Turn {
  readonly session: Session;
  readonly #connection: Connection;
  readonly #request: string;
  readonly #options: RunOptions;
  #seen?: Observation;
  /** The earlier design stays until the first operation has been built. */
  #started = false;
  #unbuilt: string[] = [];

  constructor(session: Session, connection: Connection, request: string, options: RunOptions) {
    this.session = session;
    this.#connection = connection;
    this.#request = request;
    this.#options = options;
  }

  async next(): Promise<Action[] | Ending> {
    if (!this.#seen) {
      const message = await this.#objection();
      if (message) return { status: "unmet", message };
      this.#seen = (await this.session.kernel.ask("observe", { episode: startOf(this.#request) })).result;
    }
    const { episode, messages } = this.#seen;
    const { text, usage } = await askController(this.#connection, messages, this.#options);
    this.#options.onEvent?.({ type: "usage", usage });
    return [{ name: "operation", input: text, perform: () => this.#perform(episode, text) }];
  }

  async end(ending: Ending): Promise<Outcome> {
    const { session } = this;
    if (!this.#started) return decline(session, { unmet: [], ...ending });
    const version = await session.audit(session.design, undefined, [this.#request]);
    const accepted = ending.status === "finished" && shortcomings(version).length === 0;
    return conclude(session, version, {
      status: ending.status === "finished" && !accepted ? "unmet" : ending.status,
      message: accepted ? successMessage(version) : ending.message,
      unmet: [...(ending.unmet ?? []), ...this.#unbuilt],
      ...describePlan(await session.kernel.plan(this.#request)),
    });
  }

  endingAfter(fault: unknown): Ending {
    if (isRefusal(fault)) {
      return { status: "unmet", message: "The controller could not build this.", unmet: [describeError(fault)] };
    }
    return { status: "error", message: withoutKey(messageOf(fault), this.#connection) };
  }

  async #objection(): Promise<string | undefined> {
    const { pictures = [], picks = [], unit } = this.#options;
    if (pictures.length + picks.length > 0) return WORDS_ONLY;
    // Its prompt is the request alone, so it has no other way to learn the unit.
    const planIn = (bare: typeof unit) => this.session.kernel.plan(this.#request, { unit: bare });
    return unit === "in" && !same(await planIn(undefined), await planIn(unit)) ? NO_BARE_INCHES : undefined;
  }

  async #perform(episode: Episode, reply: string): Promise<ToolResult> {
    const { signal } = this.#options;
    const { result } = await this.session.kernel.ask("step", { episode, reply, whole: true, signal });
    signal?.throwIfAborted();
    this.#seen = result;
    const { accepted = false, feedback = "" } = this.#record(result);
    return { ok: accepted, feedback, ...(result.over && { outcome: await this.end(endingOf(result)) }) };
  }

  #record(answer: Answer): LogEntry {
    const entry = entryFor(answer, this.session.design);
    const tool = entry.patch && !this.#started ? PLAN_TOOL : "add_steps";
    const origin: Origin = { actor: "planner", model: plannerNameOf(this.#connection), tool };
    this.#started ||= entry.patch !== undefined;
    this.#unbuilt = answer.unbuilt ?? [];
    return this.session.record({ ...origin, ...entry }, entry.patch && answer.design);
  }
}

export function controllerPlanner(session: Session, connection: Connection): Planner {
  return {
    // A reply is one operation, and the workflow has only so many.
    budget: { ...DEFAULT_BUDGET, replies: Infinity, idle: Infinity },
    host(text, options, play) {
      const request = withoutKey(text, connection);
      return inNewSession(session, options, (own) => {
        own.record({ actor: "user", message: request });
        return own.exclusively(() => play(new ControllerTurn(own, connection, request, options)));
      });
    },
  };
}
