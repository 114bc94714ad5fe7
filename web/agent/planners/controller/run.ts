// A turn of the trained controller. The built-in planner reads the request, the model names each operation, and the
// solver says when the assembly is complete.
import type { Design } from "../../../kernel/document.ts";
import { describeError, KernelFailure, messageOf } from "../../../kernel/failure.ts";
import type { LearningOperations } from "../../../kernel/operations/learning.ts";
import type { RunOptions } from "../../agent.ts";
import { decline } from "../../gate/declining.ts";
import type { Usage } from "../../events.ts";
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

type Options = RunOptions & { onUsage: (usage: Usage) => void };
type Answer = LearningOperations["step"]["result"];
type Ending = Pick<Outcome, "status" | "message"> & { unmet?: string[] };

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

class Turn {
  readonly #session: Session;
  readonly #connection: Connection;
  readonly #options: Options;
  /** The earlier design stays until the first operation has been built. */
  #started = false;
  #unbuilt: string[] = [];

  constructor(session: Session, connection: Connection, options: Options) {
    this.#session = session;
    this.#connection = connection;
    this.#options = options;
  }

  async run(request: string): Promise<Outcome> {
    const plan = await this.#session.kernel.plan(request);
    const ending = await this.#build(request).catch((thrown: unknown) => this.#failure(thrown));
    if (!this.#started) return decline(this.#session, { unmet: [], ...ending });
    const version = await this.#session.audit(this.#session.design, undefined, [request]);
    const accepted = ending.status === "finished" && shortcomings(version).length === 0;
    return conclude(this.#session, version, {
      status: ending.status === "finished" && !accepted ? "unmet" : ending.status,
      message: accepted ? successMessage(version) : ending.message,
      unmet: [...(ending.unmet ?? []), ...this.#unbuilt],
      ...describePlan(plan),
    });
  }

  async #build(request: string): Promise<Ending> {
    const { kernel } = this.#session;
    const { signal, pictures = [], picks = [] } = this.#options;
    if (pictures.length + picks.length > 0) return { status: "unmet", message: WORDS_ONLY };
    // Its prompt is the request alone, so it has no other way to learn the unit.
    if (this.#options.unit === "in" && !same(await kernel.plan(request), await kernel.plan(request, { unit: "in" }))) {
      return { status: "unmet", message: NO_BARE_INCHES };
    }
    let { episode, messages } = (await kernel.ask("observe", { episode: startOf(request) })).result;
    for (;;) {
      const { text: reply, usage } = await askController(this.#connection, messages, this.#options);
      this.#options.onUsage(usage);
      const { result } = await kernel.ask("step", { episode, reply, whole: true, signal });
      signal?.throwIfAborted();
      this.#record(result);
      ({ episode, messages } = result);
      if (!result.over) continue;
      const verdict = episode.moves.at(-1)?.verdict;
      const message = "The model is not all that you asked for.";
      if (verdict === "finished") return { status: "finished", message };
      if (verdict === "unmet") return { status: "unmet", message, unmet: result.unmet };
      return { status: "unmet", message: "The controller failed too often in a row, and was stopped." };
    }
  }

  #record(answer: Answer): void {
    const entry = entryFor(answer, this.#session.design);
    const tool = entry.patch && !this.#started ? PLAN_TOOL : "add_steps";
    const origin: Origin = { actor: "planner", model: plannerNameOf(this.#connection), tool };
    this.#session.record({ ...origin, ...entry }, entry.patch && answer.design);
    this.#started ||= entry.patch !== undefined;
    this.#unbuilt = answer.unbuilt ?? [];
  }

  #failure(thrown: unknown): Ending {
    if (this.#options.signal?.aborted) return { status: "stopped", message: "Stopped." };
    if (thrown instanceof KernelFailure && thrown.code !== "unavailable") {
      return { status: "unmet", message: "The controller could not build this.", unmet: [describeError(thrown)] };
    }
    return { status: "error", message: withoutKey(messageOf(thrown), this.#connection) };
  }
}

export function runController(
  session: Session,
  connection: Connection,
  text: string,
  options: Options,
): Promise<Outcome> {
  const request = withoutKey(text, connection);
  return inNewSession(session, options, (own) => {
    own.record({ actor: "user", message: request });
    return own.exclusively(() => new Turn(own, connection, options).run(request));
  });
}
