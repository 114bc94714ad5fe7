// Puts a task's requests to a planner, within its limits.
import { Agent } from "../../agent/agent.ts";
import type { NewSessionOptions } from "../../agent/planners/new-session.ts";
import { readReply } from "../../agent/code/reply.ts";
import type { Outcome } from "../../agent/outcome.ts";
import type { Session } from "../../agent/session.ts";
import type { Meter, Planner } from "./planner.ts";
import type { Materials } from "./tasks/task.ts";

export interface Conversation {
  /** Of the first request that was not finished, or else of the last. */
  outcome: Outcome;
  turns: number;
}

const ONE_SHOT = `# This run
You get a single reply to each request, and no feedback. Build and finish in that one reply. \
If any step fails, the whole attempt has failed.`;

/** A half-built part is no stall, so a turn is not a reply: it ends where the planner looks or tries to finish. */
const ENDING_A_TURN = ["look", "overlay", "finish"];

async function takeTurns(
  agent: Agent,
  [request, pictures]: [string, Materials["pictures"]],
  { oneShot, views, turns: limit }: Planner,
  meter: Meter,
  { signal, onNewSession }: NewSessionOptions & { signal: AbortSignal },
): Promise<Conversation> {
  const spent = new AbortController();
  let turns = 0;
  let inTurn = false;
  const outcome = await agent.run(request, {
    pictures,
    views,
    onNewSession,
    signal: AbortSignal.any([signal, spent.signal]),
    reply: async (connection, prompt, listener) => {
      if (!inTurn && turns === limit) spent.abort();
      spent.signal.throwIfAborted();
      const instructions = oneShot ? `${prompt.instructions}\n\n${ONE_SHOT}` : prompt.instructions;
      const reply = await meter.reply(connection, { ...prompt, instructions }, listener);
      if (!inTurn) turns++;
      // A whole script is a turn, as in IterCAD, since the views answer it.
      const isScript = reply.calls.length === 0 && readReply(reply.text).calls.some(({ name }) => name !== "help");
      inTurn = !isScript && !reply.calls.some(({ name }) => ENDING_A_TURN.includes(name));
      return reply;
    },
  });
  const message = spent.signal.aborted ? `The planner had not finished by the end of turn ${limit}.` : outcome.message;
  return { outcome: { ...outcome, message }, turns };
}

/** Also gives the session that has the last design. */
export async function converse(
  first: Session,
  { requests, pictures }: Materials,
  planner: Planner,
  meter: Meter,
  signal: AbortSignal,
): Promise<Conversation & { session: Session }> {
  const { connection, oneShot, replies } = planner;
  let session = first;
  const options = { signal, onNewSession: (fresh: Session) => (session = fresh) };
  const agent = new Agent(session, connection, { replies: oneShot ? 1 : replies });
  const outcomes: Outcome[] = [];
  let turns = 0;
  for (const [index, request] of requests.entries()) {
    const taken = connection
      ? await takeTurns(agent, [request, index === 0 ? pictures : []], planner, meter, options)
      : { outcome: await agent.run(request, options), turns: 1 };
    outcomes.push(taken.outcome);
    turns += taken.turns;
    if (meter.outage || signal.aborted) break;
  }
  return {
    outcome: outcomes.find(({ status }) => status !== "finished") ?? (outcomes.at(-1) as Outcome),
    turns,
    session,
  };
}
