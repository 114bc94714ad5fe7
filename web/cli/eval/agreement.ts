// How often a planner, put in one of the strong planner's states, takes the same next action.
import { Agent } from "../../agent/agent.ts";
import { ONLY_LOOKING } from "../../agent/tools/only-looking.ts";
import { askController } from "../../agent/planners/controller/ask.ts";
import { stateAt } from "../../agent/planners/controller/episode.ts";
import { isController } from "../../agent/planners/protocol.ts";
import type { Connection } from "../../agent/providers/catalogue.ts";
import { readChange, runnable } from "../../agent/code/reading.ts";
import { type Call, readReply } from "../../agent/code/reply.ts";
import { Session } from "../../agent/session.ts";
import { readToolCall } from "../../agent/tools/definitions.ts";
import type { Kernel } from "../../kernel/client.ts";
import type { Step } from "../../kernel/document.ts";
import type { Episode } from "../../kernel/operations/learning.ts";
import type { Score } from "../../kernel/operations/metrics.ts";
import type { Meter, Planner } from "./planner.ts";

type Action = string | Step | null;
export type Agreement = Required<Pick<Score, "states" | "same_skill" | "same_family" | "same_call">>;

const NEXT_ACTION = `# This run
The design is partly built. Take only the next action: build the single next step, or finish if none is left.`;
/** Room to inspect first. */
const MOST_REPLIES = 3;

async function actionOf({ kernel, design }: Session, { name, input }: Call): Promise<Action> {
  const call = readToolCall(name, input);
  if (typeof call === "string") return null;
  if (call.name === "finish") return "finish";
  if (call.name === "add_steps") return (call.args.steps[0] as Step | undefined) ?? null;
  if (call.name !== "build") return null;
  const change = await readChange(kernel, design, runnable(call.args.script), call.args.whole).catch(() => undefined);
  return change?.document.steps[design.steps.length] ?? null;
}

async function toolAction(
  session: Session,
  request: string,
  connection: Connection,
  meter: Meter,
  signal: AbortSignal,
) {
  const chosen = new AbortController();
  let action: Action = null;
  await new Agent(session, connection, { replies: MOST_REPLIES }).run(request, {
    views: false,
    signal: AbortSignal.any([signal, chosen.signal]),
    reply: async (to, prompt, listener) => {
      const reply = await meter.reply(
        to,
        { ...prompt, instructions: `${prompt.instructions}\n\n${NEXT_ACTION}` },
        listener,
      );
      const calls: Call[] = reply.calls.length > 0 ? reply.calls : readReply(reply.text).calls;
      const call = calls.find(({ name }) => !ONLY_LOOKING.includes(name));
      if (!call) return reply;
      action = await actionOf(session, call);
      chosen.abort();
      throw chosen.signal.reason;
    },
  });
  return action as Action;
}

async function actionAt(kernel: Kernel, episode: Episode, { connection }: Planner, meter: Meter, signal: AbortSignal) {
  const { messages, expected, design } = (await kernel.ask("observe", { episode, whole: true })).result;
  // The built-in planner is the strong planner.
  if (!connection) return expected;
  if (!isController(connection))
    return toolAction(new Session(kernel, design), episode.request, connection, meter, signal);
  return askController(connection, messages, { signal, reply: meter.reply }).then(
    ({ text }) => text,
    () => null,
  );
}

/** The states are spread evenly over the strong planner's trajectory. */
export async function measureAgreement(
  kernel: Kernel,
  request: string,
  planner: Planner,
  meter: Meter,
  signal: AbortSignal,
): Promise<Agreement> {
  const whole = (await kernel.ask("demonstrate", { request })).result.episode;
  const states = Math.min(planner.states, whole.moves.length);
  const agreement = { states, same_skill: 0, same_family: 0, same_call: 0 };
  for (let index = 0; index < states && !meter.outage && !signal.aborted; index++) {
    const episode = stateAt(whole, Math.floor(((index + 0.5) * whole.moves.length) / states));
    const candidates = [await actionAt(kernel, episode, planner, meter, signal)];
    const [score] = (await kernel.ask("score", { episode, candidates })).result;
    agreement.same_skill += Number(score?.skill);
    agreement.same_family += Number(score?.family);
    agreement.same_call += Number(score?.exact);
  }
  return agreement;
}
