import type { Outcome } from "../outcome.ts";
import type { Session } from "../session.ts";

/** Ends a turn that left the design as it was. Later turns are not held to its request. */
export function decline(
  session: Session,
  ending: Pick<Outcome, "status" | "message" | "unmet" | "suggestions">,
): Outcome {
  const { message, ...outcome }: Outcome = { ...ending, verified: [], unverified: [], notices: [], declined: true };
  session.record({ actor: "solver", message, outcome });
  return { ...outcome, message };
}
