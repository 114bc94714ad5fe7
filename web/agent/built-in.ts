// A turn of the planner that uses no language model. Its design is built and audited like any other.
import { describeError } from "../kernel/failure.ts";
import { acceptance, rejection } from "./edit.ts";
import { describeFault, faultOf } from "./feedback.ts";
import { conclude, shortcomings, successMessage } from "./gate.ts";
import { type Origin, PLAN_TOOL } from "./log.ts";
import { describePlan, type Outcome } from "./outcome.ts";
import { emptyDesign, patchBetween } from "./patch.ts";
import { withoutKey } from "./providers/secrecy.ts";
import type { Session } from "./session.ts";

const ORIGIN: Origin = { actor: "planner", model: "built-in", tool: PLAN_TOOL };

export function runBuiltInPlanner(
  session: Session,
  request: string,
  { signal }: { signal?: AbortSignal } = {},
): Promise<Outcome> {
  const text = withoutKey(request);
  session.record({ actor: "user", message: text });
  return session.exclusively(async () => {
    const plan = await session.kernel.plan(text);
    const { read, assumed } = describePlan(plan);
    const unmet = plan.unused.map((words) => `Not used: ${words}`);
    const giveUp = async (...causes: string[]) => {
      const [status, message] = signal?.aborted
        ? (["stopped", "Stopped."] as const)
        : (["unmet", "The built-in planner could not build this."] as const);
      const version = await session.audit(session.design, undefined, []);
      return conclude(session, version, { status, message, read, assumed, unmet: [...causes, ...unmet] });
    };
    if (!plan.design) return giveUp(...(plan.error ? [describeError(plan.error)] : []));

    const after = await session.audit(plan.design, signal, [text]).catch((thrown: unknown) => {
      if (!signal?.aborted) throw thrown;
    });
    if (!after) return giveUp();
    const fault = faultOf(after.report);
    if (fault) {
      session.record(rejection(ORIGIN, session.design, plan.design, fault));
      return giveUp(describeFault(fault));
    }
    // A new part, so nothing of the earlier one counts as dropped or changed.
    const entry = acceptance(ORIGIN, await session.audit(emptyDesign(), undefined, []), after, []);
    session.record({ ...entry, patch: patchBetween(session.design, plan.design) }, plan.design);

    if (plan.error) unmet.push(describeError(plan.error));
    const complete = unmet.length === 0 && shortcomings(after).length === 0;
    const ending = complete
      ? ({ status: "finished", message: successMessage(after) } as const)
      : ({ status: "unmet", message: "The model is not all that you asked for." } as const);
    return conclude(session, after, { ...ending, read, assumed, unmet });
  });
}
