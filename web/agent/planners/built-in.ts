// A turn of the planner that uses no language model. Its design is built and audited like any other.
import type { Design } from "../../kernel/document.ts";
import { describeError } from "../../kernel/failure.ts";
import type { Plan } from "../../kernel/report.ts";
import { decline } from "../gate/declining.ts";
import { acceptance, newFault } from "../edits/edit.ts";
import { faultOf } from "../gate/feedback.ts";
import { withChecksFollowing } from "../edits/following.ts";
import { conclude, shortcomings, successMessage } from "../gate/account.ts";
import { type LogEntry, type Origin, PLAN_TOOL } from "../log.ts";
import { takeTurn } from "../loop.ts";
import { DEFAULT_BUDGET } from "./budget.ts";
import type { Planner, Turn } from "./planner.ts";
import { holdsWork, inNewSession, type NewSessionOptions } from "./new-session.ts";
import type { Version } from "../edits/notices.ts";
import { describePlan, type Outcome } from "../outcome.ts";
import { same } from "../history/patch.ts";
import { withoutKey } from "../providers/secrecy.ts";
import type { Session } from "../session.ts";
import { statementsOf } from "../history/statements.ts";

export interface BuiltInOptions extends NewSessionOptions {
  signal?: AbortSignal;
  /** Of the figures that have none. */
  unit?: "mm" | "in";
}

const WOULD_BREAK = "The design would not hold with that change, so it stays as it was.";

const originOf = (tool: string): Origin => ({ actor: "planner", model: "built-in", tool });
const unusedIn = ({ unused }: Plan) => unused.map((words) => `Not used: ${words}`);

export function requestEntry(text: string, unit?: BuiltInOptions["unit"]): LogEntry {
  return { actor: "user", message: withoutKey(text), ...(unit === "in" && { unit }) };
}

/** What the planner makes of a request to this session, whether or not it has been logged. */
export function planFor({ kernel, design, log }: Session, request: LogEntry): Promise<Plan> {
  const statements = statementsOf(log.includes(request) ? log : [...log, request]);
  return kernel.plan(request.message ?? "", {
    unit: request.unit,
    open: { ...design, assets: undefined },
    earlier: statements.slice(0, -1),
  });
}

function giveUp(
  session: Session,
  plan: Plan,
  causes: string[],
  message = "The built-in planner could not do this.",
): Outcome {
  const asks = plan.error?.code.startsWith("ambiguous");
  return decline(session, {
    status: "unmet",
    message: asks ? "The request can be read in two ways." : message,
    unmet: [...causes, ...unusedIn(plan)],
    ...(plan.suggestions?.length && { suggestions: plan.suggestions }),
  });
}

function account(session: Session, plan: Plan, version: Version): Outcome {
  const unmet = unusedIn(plan);
  const ending =
    unmet.length + shortcomings(version).length === 0
      ? ({ status: "finished", message: successMessage(version) } as const)
      : ({ status: "unmet", message: "The model is not all that you asked for." } as const);
  return conclude(session, version, { ...ending, ...describePlan(plan), unmet });
}

async function build(session: Session, plan: Plan, design: Design, request: string, signal?: AbortSignal) {
  const before = await session.audit(session.design, signal, []);
  const after = await session.audit(design, signal, [request]);
  signal?.throwIfAborted();
  const fault = faultOf(after.report);
  if (fault) return giveUp(session, plan, [describeError(fault)]);
  session.record(acceptance(originOf(PLAN_TOOL), before, after, []), design);
  return account(session, plan, after);
}

/** Builds a change, and says what it breaks. */
async function tryOut(session: Session, changed: Design, signal?: AbortSignal) {
  const { assets } = session.design;
  const asked = { ...changed, ...(assets && { assets }) };
  const before = await session.audit(session.design, signal, []);
  const { design, notices } = await withChecksFollowing(session.kernel, session.design, asked);
  const after = await session.audit(design, signal);
  signal?.throwIfAborted();
  const fault = newFault(before, after);
  const failing = ({ report }: Version) => report.checks.filter(({ ok }) => !ok).length;
  const broken = fault ? [fault.message] : failing(after) > failing(before) ? shortcomings(after) : [];
  return { before, after, notices, broken };
}

/** Nobody is there to repair it, so a change that breaks a step or a check is not made. */
async function change(session: Session, { suggestions = [], ...plan }: Plan, changed: Design, signal?: AbortSignal) {
  if (same(changed, { ...session.design, assets: undefined }))
    return account(session, plan, await session.audit(session.design, signal));
  const { before, after, notices, broken } = await tryOut(session, changed, signal);
  if (broken.length > 0) {
    const working: string[] = [];
    for (const text of suggestions) {
      const other = (await planFor(session, requestEntry(text))).change;
      if (other && (await tryOut(session, other, signal)).broken.length === 0) working.push(text);
    }
    return giveUp(session, { ...plan, suggestions: working }, broken, WOULD_BREAK);
  }
  const tool = after.design.steps.length > before.design.steps.length ? "add_steps" : "set_parameters";
  session.record({ ...acceptance(originOf(tool), before, after, session.log), notices }, after.design);
  return account(session, plan, after);
}

function carryOut(session: Session, plan: Plan, request: string, signal?: AbortSignal): Promise<Outcome> {
  if (plan.design) return build(session, plan, plan.design, request, signal);
  if (plan.change) return change(session, plan, plan.change, signal);
  return Promise.resolve(giveUp(session, plan, plan.error ? [describeError(plan.error)] : []));
}

/** Its one action ends the turn, since it cannot learn from feedback. */
function turnFor(session: Session, plan: Plan, request: LogEntry, signal?: AbortSignal): Turn {
  if (!session.log.includes(request)) session.record(request);
  const perform = async () => {
    const outcome = await carryOut(session, plan, request.message ?? "", signal);
    return { ok: outcome.status === "finished", feedback: outcome.message, outcome };
  };
  return {
    session,
    next: () => Promise.resolve([{ name: PLAN_TOOL, input: plan, perform }]),
    end: (ending) => Promise.resolve(decline(session, { unmet: [], ...ending })),
    endingAfter(fault) {
      throw fault;
    },
  };
}

export function builtInPlanner(session: Session): Planner {
  return {
    budget: DEFAULT_BUDGET,
    host(text, options, play) {
      const request = requestEntry(text, options.unit);
      // On a first visit the kernel may still be on its way, and the request should show at once.
      if (!holdsWork(session)) session.record(request);
      return session.exclusively(async () => {
        const plan = await planFor(session, request);
        const playIn = (own: Session) => play(turnFor(own, plan, request, options.signal));
        return plan.design ? inNewSession(session, options, playIn) : playIn(session);
      });
    },
  };
}

/** For a page that has no model connected, and need not load what talks to one. */
export function runBuiltInPlanner(session: Session, text: string, options: BuiltInOptions = {}): Promise<Outcome> {
  return takeTurn(builtInPlanner(session), text, options);
}
