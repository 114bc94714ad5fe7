// A planner that knows the answer. It stands in for the provider in the real agent's loop, so that the prompt, the
// feedback and the gate in its trajectories are exactly those that a model meets.
import { isOpen } from "../../../agent/gate/feedback.ts";
import { versionAt } from "../../../agent/history/versions.ts";
import { same } from "../../../agent/history/patch.ts";
import type { Reply } from "../../../agent/providers/reply.ts";
import { hasUnreadPicture } from "../../../agent/tools/readings.ts";
import type { Session } from "../../../agent/session.ts";
import type { Check, Design } from "../../../kernel/document.ts";
import type { DrawnDimension } from "../../../kernel/operations/drawing.ts";
import type { ToolName } from "../../../agent/tools/definitions.ts";
import { scriptBetween } from "./edits.ts";
import { figuresOf } from "./readings.ts";

export interface Lesson {
  answer: Design;
  drawn?: DrawnDimension[];
  /** The strong planner's design. Each of its steps is a reply. */
  stepwise?: boolean;
}

interface Call {
  name: ToolName;
  input: Record<string, unknown>;
}

const shapeIn = ({ parameters, steps }: Design) => ({ parameters, steps });

/** Only to before the last request: going further would take back requirements that still hold. */
function undoing(session: Session, answer: Design): Call | undefined {
  const { log } = session;
  const previous = log.flatMap(({ actor, message }, index) => (actor === "user" && message ? index : [])).at(-2);
  if (previous === undefined || !same(shapeIn(session.designAt(previous)), shapeIn(answer))) return undefined;
  return { name: "go_back", input: { to: versionAt(log, previous) } };
}

/** Figures need no checks. It keeps those that the design has, so as to drop none, and the overlaps that are meant. */
function withoutNewChecks({ checks = [], ...answer }: Design, present: Design): Design {
  const plain = (check: Check) => Object.fromEntries(Object.entries(check).filter(([key]) => key !== "covers"));
  const isNeeded = (check: Check) =>
    check.check === "allow_overlap" || present.checks?.some((old) => old.check === check.check && isAbout(old, check));
  return { ...answer, checks: checks.filter(isNeeded).map((check) => plain(check) as Check) };
}

const isAbout = (a: Check, b: Check) => same([a.body, a.faces, a.between], [b.body, b.faces, b.between]);

async function finishing(session: Session): Promise<Call> {
  const { requirements, report } = await session.audit();
  const open = requirements.filter(isOpen);
  const replaced = open.filter(({ replaceable }) => replaceable).map(({ id }) => id);
  const unverified = open
    .filter(({ replaceable }) => !replaceable)
    .map(({ id }) => ({ id, reason: "It is built as asked, but the solver has no measurement for it." }));
  const sizes = report.bodies.map(({ bbox: [low, high] }) =>
    high.map((end, axis) => Number((end - (low[axis] ?? 0)).toFixed(2))).join(" × "),
  );
  const summary =
    sizes.length === 1 ? `The part is ${sizes.join()} mm overall.` : `The assembly has ${sizes.length} bodies.`;
  return {
    name: "finish",
    input: { summary, ...(unverified.length > 0 && { unverified }), ...(replaced.length > 0 && { replaced }) },
  };
}

async function* callsFor(session: Session, { drawn, stepwise, ...lesson }: Lesson): AsyncGenerator<Call[]> {
  const answer = withoutNewChecks(lesson.answer, session.design);
  const undo = undoing(session, answer);
  if (undo) yield [undo];
  const first = stepwise ? session.design.steps.length : answer.steps.length;
  for (let count = first; !undo && count <= answer.steps.length; count++) {
    const next = { ...answer, steps: answer.steps.slice(0, count) };
    const input = await scriptBetween(session.kernel, session.design, next);
    const figures = drawn && hasUnreadPicture(session) ? figuresOf(drawn) : [];
    const script = [...figures, input?.script ?? ""].join("\n");
    if (script) yield [{ name: "build", input: { ...input, script } }];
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
    return { messages: [{ role: "assistant", content }], text: "", calls, usage };
  };
}
