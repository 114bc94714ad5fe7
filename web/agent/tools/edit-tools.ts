// The tools that change the design.
import type { Check, Design, Step } from "../../kernel/document.ts";
import { addSteps } from "./add-steps.ts";
import { build } from "./build.ts";
import { describeState } from "../planners/briefing.ts";
import { withChecks } from "../edits/checks.ts";
import { abridge } from "../gate/feedback.ts";
import { goBack } from "./go-back.ts";
import { versionAt } from "../history/versions.ts";
import type { LogEntry, Origin } from "../log.ts";
import { section } from "../outcome.ts";
import { overwrittenEdits } from "../edits/overwrites.ts";
import { type ParameterChanges, withParameters } from "../edits/parameters.ts";
import { joined, type ToolResult } from "../result.ts";
import type { Session } from "../session.ts";
import type { ToolArguments, ToolCall } from "./definitions.ts";

type Editing = "build" | "add_steps" | "replace_step" | "remove_step" | "set_parameters" | "set_checks" | "go_back";
export type EditCall = Extract<ToolCall, { name: Editing }>;

export const UNCHANGED = "Nothing was changed.";

/** What is wrong with the step or version that a call names. */
export function misnamed({ design, log }: Session, call: ToolCall): string | undefined {
  if (call.name === "go_back") {
    const { to } = call.args;
    const now = versionAt(log);
    return Number.isInteger(to) && to >= 0 && to < now
      ? undefined
      : `The design is at version ${now}. Name an earlier one.`;
  }
  const ids = design.steps.map(({ id }) => id);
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

export async function applyEdit(
  session: Session,
  call: EditCall,
  origin: Origin,
  signal?: AbortSignal,
): Promise<ToolResult> {
  const result = await perform(session, call, origin, signal);
  if (!result.ok) return result;
  const overwritten = await overwrittenEdits(session, signal);
  return joined(result, { feedback: section("Unless you put it back, the user will be told", overwritten).join("\n") });
}

async function perform(session: Session, call: EditCall, origin: Origin, signal?: AbortSignal): Promise<ToolResult> {
  const edit = async (change: (design: Design) => Design) => resultOf([await session.edit(change, origin, signal)]);
  switch (call.name) {
    case "build":
      return session.exclusively(() => build(session, call.args, origin, signal));
    case "add_steps": {
      const result = resultOf(await session.exclusively(() => addSteps(session, call.args, origin, signal)));
      const missing = call.args.steps.filter(({ id }) => !session.design.steps.some((step) => step.id === id));
      if (missing.length === 0) return result;
      const ids = missing.map(({ id }) => id).join(", ");
      return joined(result, { feedback: `Not in the design, so send again with add_steps: ${ids}.` });
    }
    case "replace_step":
      return edit((design) => amended(replaceStep(design, call.args), call.args));
    case "remove_step":
      return edit((design) => removeStep(design, call.args.id));
    case "set_parameters":
      return edit((design) => amended(design, call.args));
    case "set_checks":
      return edit((design) => ({ ...design, checks: call.args.checks as Check[] }));
    case "go_back": {
      const result = resultOf(await session.exclusively(() => goBack(session, call.args, origin, signal)));
      return result.ok ? joined(result, { feedback: (await describeState(session)).join("\n") }) : result;
    }
  }
}

function amended(design: Design, { parameters, checks }: { parameters?: object; checks?: object[] }): Design {
  return withChecks(withParameters(design, parameters as ParameterChanges), checks as Check[]);
}

/** Where a faulty design has an id twice, the later step is the one that fails. */
function placeOf({ steps }: Design, id: string): number {
  return steps.findLastIndex((step) => step.id === id);
}

function removeStep(design: Design, id: string): Design {
  const place = placeOf(design, id);
  return { ...design, steps: design.steps.filter((_, at) => at !== place) };
}

function replaceStep(design: Design, { id, skill, args }: ToolArguments<"replace_step">): Design {
  const place = placeOf(design, id);
  const steps = design.steps.map((step, at) =>
    at === place ? ({ id, skill: skill ?? step.skill, args } as Step) : step,
  );
  return { ...design, steps };
}

function resultOf(entries: LogEntry[]): ToolResult {
  const ok = entries.every(({ accepted }) => accepted);
  const lines = entries.flatMap(({ feedback, notices }) => [feedback, ...section("The user will be told", notices)]);
  if (!ok)
    lines.push(entries.length > 1 ? "Everything else before that step was kept, as were any checks." : UNCHANGED);
  return { ok, feedback: lines.filter(Boolean).join("\n") || "Done." };
}
