// Applies one tool call to a session. The agent's loop, `trammel call` and `trammel mcp` all come through here.
import { describeError } from "../../kernel/failure.ts";
import { describeDesign } from "../code/design-text.ts";
import { help } from "../guide/help.ts";
import { applyEdit, type EditCall, misnamed, UNCHANGED } from "./edit-tools.ts";
import { describeStanding, isOpen } from "../gate/feedback.ts";
import { finish, type FinishOptions } from "./finish.ts";
import { conclude } from "../gate/account.ts";
import { describeHistory } from "../history/versions-text.ts";
import { turnStart } from "../history/versions.ts";
import type { Origin } from "../log.ts";
import { hasLooked, look, offerViews, overlay, zoom } from "./looking.ts";
import type { Version } from "../edits/notices.ts";
import { recordDimensions } from "./readings.ts";
import { isRefusal, joined, type Told, type ToolResult } from "../result.ts";
import type { Session } from "../session.ts";
import { readToolCall, type ToolArguments } from "./definitions.ts";

export type { ToolResult };

export interface CallOptions extends FinishOptions {
  model?: string;
  /** Further calls follow in the same reply, so views of this state would be wasted. */
  more?: boolean;
}

/** So many edits of a turn bring the views unasked. A long build gets them again once its last requirement is verified. */
const EARLY_VIEWS = 3;
const WHOLE_HISTORY_LINES = 1000;

export async function applyTool(
  session: Session,
  name: string,
  input: unknown,
  options: CallOptions = {},
): Promise<ToolResult> {
  const { model, signal } = options;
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
  const call = readToolCall(name, input, options);
  if (typeof call === "string") return refuse("bad_call", call);
  const problem = misnamed(session, call);
  if (problem) return refuse(call.name === "go_back" ? "bad_version" : "bad_step_id", problem);

  switch (call.name) {
    case "help":
      return help(session.kernel, call.args.topics);
    case "inspect":
      return inspect(session, call.args, signal);
    case "look":
      return attempt(look(session, call.args, origin, signal));
    case "zoom":
      return attempt(zoom(session, call.args, origin));
    case "overlay":
      return attempt(overlay(session, call.args, origin, signal));
    case "record_dimensions":
      return recordDimensions(session, call.args, origin, signal);
    case "ask_user": {
      session.record({ ...origin, message: call.args.question });
      const ending = { status: "question", message: "The planner is waiting for your answer." } as const;
      const outcome = conclude(session, await session.audit(), ending);
      return { ok: true, feedback: "The user has been asked; the answer comes as the next request.", outcome };
    }
    case "finish":
      return session.exclusively(() => finish(session, call.args, origin, options));
    default:
      return editAndShow(session, call, origin, options);
  }
}

function isComplete({ report, requirements }: Version): boolean {
  return report.ok && !requirements.some((each) => each.latest && isOpen(each));
}

/** The views come with an edit after which the planner is likely to finish, which spares it a reply. */
async function editAndShow(
  session: Session,
  call: EditCall,
  origin: Origin,
  options: CallOptions,
): Promise<ToolResult> {
  const { signal, views = true, more } = options;
  const earlier = session.design;
  const result = await applyEdit(session, call, origin, signal);
  if (!views || more || !result.ok || hasLooked(session.log)) return result;
  const early =
    session.log.slice(turnStart(session.log) + 1).filter((entry) => entry.look && entry.actor === "solver").length <
    EARLY_VIEWS;
  const now = await session.audit(session.design, signal);
  if (!now.report.ok || now.report.bodies.length === 0) return result;
  const due = early || (isComplete(now) && !isComplete(await session.audit(earlier, signal)));
  return due ? joined(result, await offerViews(session, origin, signal)) : result;
}

async function attempt(telling: Promise<Told>): Promise<ToolResult> {
  try {
    return { ok: true, ...(await telling) };
  } catch (thrown) {
    if (!isRefusal(thrown)) throw thrown;
    return { ok: false, feedback: describeError(thrown) };
  }
}

async function inspect(
  session: Session,
  { history, ...query }: ToolArguments<"inspect">,
  signal?: AbortSignal,
): Promise<ToolResult> {
  if (history)
    return {
      ok: true,
      feedback: describeHistory(session.log, WHOLE_HISTORY_LINES).join("\n") || "Nothing has been built.",
    };
  const asked = Object.fromEntries(Object.entries(query).filter(([, value]) => value));
  const overview =
    Object.keys(asked).length > 0
      ? []
      : [
          await describeDesign(session.kernel, session.design),
          ...describeStanding(await session.audit(session.design, signal)),
        ];
  const found = await attempt(
    session.kernel.inspect(session.design, { ...asked, signal }).then((feedback) => ({ feedback })),
  );
  return joined({ ok: found.ok, feedback: overview.join("\n") }, found);
}
