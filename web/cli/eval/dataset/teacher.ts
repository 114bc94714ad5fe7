// A planner that knows the answer. It stands in for the provider in the real agent's loop, so that the prompt, the
// feedback and the gate in its trajectories are exactly those that a model meets.
import { applyTool } from "../../../agent/apply.ts";
import { versionAt } from "../../../agent/history.ts";
import { same } from "../../../agent/patch.ts";
import type { Reply } from "../../../agent/providers/reply.ts";
import { hasUnreadPicture, leftOut } from "../../../agent/readings.ts";
import type { Session } from "../../../agent/session.ts";
import type { Design } from "../../../kernel/document.ts";
import type { DrawnDimension } from "../../../kernel/operations/drawing.ts";
import { withTrueCovers } from "./covers.ts";
import { type Call, callsBetween } from "./edits.ts";
import { readingsOf } from "./readings.ts";

export interface Lesson {
  answer: Design;
  drawn?: DrawnDimension[];
  /** The strong planner's design, whose checks have their covers. Each of its steps is a reply. */
  stepwise?: boolean;
}

const shapeIn = ({ parameters, steps }: Design) => ({ parameters, steps });

/** Only to before the last request: going further would take back dimensions that still hold. */
function undoing(session: Session, answer: Design): Call | undefined {
  const { log } = session;
  const previous = log.flatMap(({ actor, message }, index) => (actor === "user" && message ? index : [])).at(-2);
  if (previous === undefined || !same(shapeIn(session.designAt(previous)), shapeIn(answer))) return undefined;
  return { name: "go_back", input: { to: versionAt(log, previous) } };
}

/** A figure that no check can measure and no step uses would bar the finish, so it is not recorded. */
async function recording(session: Session, answer: Design, drawn: DrawnDimension[]): Promise<Call> {
  const readings = readingsOf(drawn);
  const trial = session.fork();
  await applyTool(trial, "record_dimensions", { dimensions: readings });
  const version = await trial.audit(await withTrueCovers(trial, answer, drawn));
  const barring = leftOut(
    version,
    version.dimensions.filter(({ verified }) => !verified),
  );
  const dimensions = readings.filter((each) => !barring.some(({ reading }) => same(reading, each)));
  return { name: "record_dimensions", input: { dimensions } };
}

async function finishing(session: Session): Promise<Call> {
  const { dimensions, report } = await session.audit();
  const open = dimensions.filter(({ verified }) => !verified);
  const unverified = open.map(({ id }) => ({ id, reason: "No check measures this figure directly." }));
  const sizes = report.bodies.map(({ bbox: [low, high] }) =>
    high.map((end, axis) => Number((end - (low[axis] ?? 0)).toFixed(2))).join(" × "),
  );
  const summary =
    sizes.length === 1 ? `The part is ${sizes.join()} mm overall.` : `The assembly has ${sizes.length} bodies.`;
  return { name: "finish", input: { summary, ...(unverified.length > 0 && { unverified }) } };
}

async function* callsFor(session: Session, { answer, drawn, stepwise }: Lesson): AsyncGenerator<Call[]> {
  if (drawn && hasUnreadPicture(session)) yield [await recording(session, answer, drawn)];
  const undo = undoing(session, answer);
  if (undo) yield [undo];
  else if (stepwise) {
    for (let count = session.design.steps.length; count <= answer.steps.length; count++) {
      const calls = callsBetween(session.design, { ...answer, steps: answer.steps.slice(0, count) });
      if (calls.length > 0) yield calls;
    }
  } else {
    const calls = callsBetween(session.design, await withTrueCovers(session, answer, drawn));
    if (calls.length > 0) yield calls;
  }
  // The first may be answered with the views.
  yield [await finishing(session)];
  yield [await finishing(session)];
}

/** The replies to one request. */
export function teacherFor(session: Session, lesson: Lesson): () => Promise<Reply> {
  const replies = callsFor(session, lesson);
  return async () => {
    const next = await replies.next();
    if (next.done) throw new Error("The answer was not accepted.");
    const calls = next.value.map((call, index) => ({ ...call, id: `call_${session.log.length}_${index}` }));
    const content = calls.map(({ id, name, input }) => ({
      type: "tool-call" as const,
      toolCallId: id,
      toolName: name,
      input,
    }));
    const usage = { input: 0, cached: 0, output: 0 };
    return { messages: [{ role: "assistant", content }], text: "", calls, cutShort: false, usage };
  };
}
