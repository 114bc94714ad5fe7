// Any chat as the planner, with the user carrying the messages: a prompt out, a reply in, and feedback out.
import { type Call, readReply } from "../code/reply.ts";
import { overwrittenEdits } from "../edits/overwrites.ts";
import { conclude, explainFault } from "../gate/account.ts";
import { isAtHand } from "../history/resending.ts";
import { takeTurn } from "../loop.ts";
import type { Outcome } from "../outcome.ts";
import { withoutKey } from "../providers/secrecy.ts";
import type { ToolResult } from "../result.ts";
import type { Session } from "../session.ts";
import { applyTool } from "../tools/apply.ts";
import { describeState, type Enclosures, recordRequest } from "./briefing.ts";
import { DEFAULT_BUDGET } from "./budget.ts";
import type { Action, Planner, Turn } from "./planner.ts";
import { chatInstructions } from "./prompt.ts";

/** As the log has it. */
const CHAT = "chat";
const MOST_CHARACTERS = 1_000_000;
const NEXT =
  'Reply with the whole script again, mended, in one python block. If a requirement is met and only cannot be verified, add <DONE> and a line "d3: REASON" for it.';

/** It leaves the session as it is, so the user may think better of it. */
export async function chatPrompt(session: Session, request: string, enclosures: Enclosures = {}): Promise<string> {
  const state = session.design.steps.length > 0 ? await describeState(session) : [];
  const copy = session.fork();
  const details = await recordRequest(copy, withoutKey(request), enclosures, { versions: false });
  const instructions = await chatInstructions(session.kernel, copy.references.length > 0);
  return [instructions, state.join("\n"), `# The request\n${withoutKey(request)}`, details]
    .filter(Boolean)
    .join("\n\n");
}

/** A chat asks its questions of the user, and has no versions to go back to. */
function callsIn(reply: string): Call[] {
  return readReply(reply, { loose: true }).calls.filter(({ name }) => name !== "ask_user" && name !== "go_back");
}

/** What is wrong with a pasted reply as a whole, in words for the user. */
export function flawOfReply(reply: string): string | undefined {
  if (reply.length > MOST_CHARACTERS) return "This is too long to be a reply: the limit is a million characters.";
  if (reply.includes("# The script\n") && reply.includes("# The request\n"))
    return "This is the prompt. Give it to the chat, and paste the chat's reply here.";
  if (readReply(reply).broken)
    return "The reply ends in the middle of its script. Copy all of it, or have the chat go on.";
  return callsIn(reply).length > 0
    ? undefined
    : "There is no script in this reply. Have the chat write one in a code block.";
}

/** The user does the looking, so a script that builds goes straight to the gate. */
function chatPlanner(session: Session, reply: string, heard: ToolResult[]): Planner {
  const written = callsIn(reply);
  const builds = written.at(-1)?.name === "build";
  const calls = builds ? [...written, { name: "finish", input: { summary: "" } }] : written;
  return {
    budget: DEFAULT_BUDGET,
    host(request, options, play) {
      const actions = calls.map(({ name, input }): Action => {
        const perform = () => applyTool(session, name, input, { model: CHAT, signal: options.signal, views: false });
        return { name, input, perform };
      });
      const turn: Turn = {
        session,
        async next() {
          if (heard.length > 0 || actions.length === 0) {
            const asks = calls.every(({ name }) => name === "help");
            const message = asks ? "The chat asks for more of the guide." : "The model is not yet what you asked for.";
            return { status: "unmet", message };
          }
          if (!isAtHand(session.log, request)) await recordRequest(session, request, options);
          return actions;
        },
        hear: (results) => heard.push(...results),
        async end(ending) {
          const fault = session.log.at(-1)?.error;
          const unmet = fault ? [explainFault(fault)] : [];
          return conclude(session, await session.audit(), {
            unmet,
            ...ending,
            notices: await overwrittenEdits(session),
          });
        },
        endingAfter(fault) {
          throw fault;
        },
      };
      return play(turn);
    },
  };
}

/** Builds a reply that has no flaw and holds it against the request. `feedback` is for the chat, unless it is finished. */
export async function takeReply(
  session: Session,
  request: string,
  reply: string,
  options: Enclosures & { signal?: AbortSignal } = {},
): Promise<{ outcome: Outcome; feedback?: string }> {
  const heard: ToolResult[] = [];
  const outcome = await takeTurn(chatPlanner(session, withoutKey(reply), heard), withoutKey(request), options);
  if (outcome.status !== "unmet") return { outcome };
  return { outcome, feedback: [...heard.map(({ feedback }) => feedback), NEXT].join("\n") };
}
