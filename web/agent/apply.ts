// Applies one tool call to a session. The agent's loop and `trammel call` both come through here.
import type { Check, Design, Step } from "../kernel/document.ts";
import { describeError, KernelFailure } from "../kernel/failure.ts";
import { addSteps } from "./add-steps.ts";
import { abridge, describeDimension, describeStanding } from "./feedback.ts";
import { conclude, earlierReasons, shortcomings, successMessage, unaccounted } from "./gate.ts";
import type { LogEntry, Origin } from "./log.ts";
import { describeOutcome, type Outcome, section } from "./outcome.ts";
import { type ParameterChanges, withParameters } from "./parameters.ts";
import { describeDesign } from "./prompt.ts";
import type { Session } from "./session.ts";
import { readToolCall, type ToolArguments, type ToolCall } from "./tools.ts";

export interface ToolResult {
  /** The call did all that it was asked to. */
  ok: boolean;
  feedback: string;
  /** Present where the call ends the turn. */
  outcome?: Outcome;
}

export interface CallOptions {
  model?: string;
  signal?: AbortSignal;
}

const UNCHANGED = "Nothing was changed.";

export async function applyTool(
  session: Session,
  name: string,
  input: unknown,
  { model, signal }: CallOptions = {},
): Promise<ToolResult> {
  const origin: Origin = { actor: "planner", ...(model && { model }), tool: name };
  const refuse = (code: string, message: string) => {
    const sent = typeof input === "string" ? input : JSON.stringify(input ?? {});
    session.record({
      ...origin,
      message: sent,
      accepted: false,
      feedback: message,
      error: { code, message, hint: "" },
    });
    return { ok: false, feedback: `${message}\n${UNCHANGED}` };
  };
  const call = readToolCall(name, input);
  if (typeof call === "string") return refuse("bad_call", call);
  const problem = misnamedStep(session.design, call);
  if (problem) return refuse("bad_step_id", problem);

  const edit = async (change: (design: Design) => Design) => resultOf([await session.edit(change, origin, signal)]);
  switch (call.name) {
    case "add_steps": {
      const result = resultOf(await session.exclusively(() => addSteps(session, call.args, origin, signal)));
      const missing = call.args.steps.filter(({ id }) => !session.design.steps.some((step) => step.id === id));
      if (missing.length === 0) return result;
      const ids = missing.map(({ id }) => id).join(", ");
      return { ...result, feedback: `${result.feedback}\nNot in the design, so send again with add_steps: ${ids}.` };
    }
    case "replace_step":
      return edit((design) => replaceStep(design, call.args));
    case "remove_step":
      return edit((design) => ({ ...design, steps: design.steps.filter(({ id }) => id !== call.args.id) }));
    case "set_parameters":
      return edit((design) => withParameters(design, call.args.parameters as ParameterChanges));
    case "set_checks":
      return edit((design) => ({ ...design, checks: call.args.checks as Check[] }));
    case "inspect":
      return inspect(session, call.args, signal);
    case "ask_user": {
      session.record({ ...origin, message: call.args.question });
      const ending = { status: "question", message: "The planner is waiting for your answer." } as const;
      const outcome = conclude(session, await session.audit(), ending);
      return { ok: true, feedback: "The user has been asked; the answer comes as the next request.", outcome };
    }
    case "finish":
      return session.exclusively(() => finish(session, call.args, origin, signal));
  }
}

function misnamedStep({ steps }: Design, call: ToolCall): string | undefined {
  const ids = steps.map(({ id }) => id);
  const unknown = (id: string | undefined) =>
    id === undefined || ids.includes(id)
      ? undefined
      : `There is no step "${id}"; one that failed was never added. The steps are: ${abridge(ids, 50).join(", ") || "none"}.`;
  if (call.name === "replace_step" || call.name === "remove_step") return unknown(call.args.id);
  if (call.name !== "add_steps") return undefined;
  const added = call.args.steps.map(({ id }) => id);
  const taken = added.find((id, index) => ids.includes(id) || added.indexOf(id) < index);
  if (taken === undefined) return unknown(call.args.before);
  return `The id "${taken}" is taken. Send only new steps, each with its own id; replace_step changes one in the design.`;
}

function replaceStep(design: Design, { id, skill, args, parameters }: ToolArguments<"replace_step">): Design {
  const steps = design.steps.map((step) =>
    step.id === id ? ({ id, skill: skill ?? step.skill, args } as Step) : step,
  );
  return { ...withParameters(design, parameters as ParameterChanges), steps };
}

function resultOf(entries: LogEntry[]): ToolResult {
  const ok = entries.every(({ accepted }) => accepted);
  const lines = entries.flatMap(({ feedback, notices }) => [feedback, ...section("The user will be told", notices)]);
  if (!ok)
    lines.push(entries.length > 1 ? "Everything else before that step was kept, as were any checks." : UNCHANGED);
  return { ok, feedback: lines.filter(Boolean).join("\n") || "Done." };
}

async function inspect(session: Session, query: ToolArguments<"inspect">, signal?: AbortSignal): Promise<ToolResult> {
  const asked = Object.fromEntries(Object.entries(query).filter(([, value]) => value));
  const overview =
    Object.keys(asked).length > 0
      ? []
      : [describeDesign(session.design), ...describeStanding(await session.audit(session.design, signal))];
  try {
    const text = await session.kernel.inspect(session.design, { ...asked, signal });
    return { ok: true, feedback: [...overview, text].join("\n") };
  } catch (thrown) {
    if (!(thrown instanceof KernelFailure) || thrown.code === "unavailable") throw thrown;
    return { ok: false, feedback: [...overview, describeError(thrown)].join("\n") };
  }
}

async function finish(
  session: Session,
  { summary, unverified = [] }: ToolArguments<"finish">,
  origin: Origin,
  signal?: AbortSignal,
): Promise<ToolResult> {
  const version = await session.audit(session.design, signal);
  const reasons = earlierReasons(session.log);
  for (const { id, reason } of unverified) if (reason.trim()) reasons.set(id, reason);
  const obstacles = [
    ...abridge(shortcomings(version)),
    ...section(
      "Cover each of these with a check that measures it, or list it in unverified with the reason",
      unaccounted(version, reasons).map(describeDimension),
    ),
  ];
  if (obstacles.length > 0) {
    const feedback = ["Not finished.", ...obstacles].join("\n");
    session.record({ ...origin, message: summary, accepted: false, feedback });
    return { ok: false, feedback };
  }
  session.record({ ...origin, message: summary, accepted: true });
  const outcome = conclude(session, version, { status: "finished", message: successMessage(version) }, reasons);
  return { ok: true, feedback: describeOutcome(outcome), outcome };
}
