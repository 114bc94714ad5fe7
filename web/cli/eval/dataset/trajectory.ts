// Has a teacher do one task, and keeps the conversation if it is well formed and its solid is right.
import { Agent } from "../../../agent/agent.ts";
import { readReply } from "../../../agent/code/reply.ts";
import type { Connection } from "../../../agent/providers/catalogue.ts";
import type { Prompt } from "../../../agent/providers/reply.ts";
import { Session } from "../../../agent/session.ts";
import type { Kernel } from "../../../kernel/client.ts";
import type { Design } from "../../../kernel/document.ts";
import { judge, refusedActions } from "../judge.ts";
import { Meter } from "../planner.ts";
import { type Shape, shapeOf } from "../shapes.ts";
import type { Task } from "../tasks/task.ts";
import { type Chat, chatOf } from "./chat.ts";
import { teacherFor } from "./teacher.ts";

export interface Assignment {
  id: string;
  task: Task;
  /** A student's failed attempt, as a document with its log. */
  failure?: () => Promise<Uint8Array>;
}

export interface Teaching {
  /** A model as the teacher. Without one, the teacher is the task's own answer. */
  connection?: Connection;
  views: boolean;
  pictures?: boolean;
}

export type Dropped = "format" | "geometry" | "unfinished" | "outage" | "no_answer";

export interface Trajectory extends Chat {
  design: Design;
  size: Shape["size"];
}

const CORRECT_IT = "This is not yet what I asked for. Hold the model against my requests, and correct it.";
const KNOWN_ANSWER: Connection = { provider: "compatible", model: "answer" };
/** The history must never be given up, since one row is one conversation. */
const ENDLESS = { context: Infinity };

export async function trajectoryFor(
  kernel: Kernel,
  { task, failure }: Assignment,
  { connection, views, pictures: keepsViews = false }: Teaching,
  signal: AbortSignal,
): Promise<Trajectory | Dropped> {
  const { requests, pictures, start, answers, drawn, reference } = await task.load(kernel);
  if (!connection && !answers) return "no_answer";
  // The student's work reaches the teacher as the state of the design, so none of its mistakes is trained on.
  const session = failure ? await Session.open(kernel, await failure()) : new Session(kernel, start);
  const begun = session.log.length;
  const agent = new Agent(session, connection ?? KNOWN_ANSWER, ENDLESS);
  const meter = new Meter();
  const prompts: Prompt[] = [];
  for (const [index, request] of (failure ? [CORRECT_IT] : requests).entries()) {
    const answer = answers?.at(failure ? -1 : index);
    const stepwise = task.track === "workflow";
    const teacher = connection || !answer ? meter.reply : teacherFor(session, { answer, drawn, stepwise });
    const { status } = await agent.run(request, {
      pictures: index === 0 && !failure ? pictures : [],
      views,
      signal,
      reply: async (...call) => {
        const reply = await teacher(...call);
        prompts.push(call[1]);
        return reply;
      },
    });
    if (status !== "finished") return meter.outage ? "outage" : "unfinished";
  }

  const chat = chatOf(
    { ...(prompts.at(-1) as Prompt), messages: [...agent.history] },
    keepsViews || pictures.length > 0,
  );
  const replies = chat.messages.filter(({ role }) => role === "assistant");
  const isIdle = ({ tool_calls, content }: (typeof replies)[number]) =>
    !tool_calls &&
    (chat.tools.length > 0 ||
      readReply(
        typeof content === "string" ? content : content.map((part) => ("text" in part ? part.text : "")).join(""),
      ).calls.length === 0);
  // A model may fail a step and repair it, which is worth learning. The answer has no such excuse.
  const faults = refusedActions(session.log.slice(begun)).filter(
    ({ error }) => !connection || error?.code === "bad_call",
  );
  if (faults.length > 0 || replies.length !== prompts.length || replies.some(isIdle)) return "format";
  const shape = await shapeOf(kernel, reference);
  const { matched } = await judge(session, shape, task.track);
  return matched ? { ...chat, design: session.design, size: shape.size } : "geometry";
}
