// The built-in planner and the controller make new designs, and a new design carries nothing of the one before.
import { isChange } from "../log.ts";
import type { Outcome } from "../outcome.ts";
import { Session } from "../session.ts";

export interface NewSessionOptions {
  /** The turn goes on in this session, which has the new design. The earlier session stays as it was. */
  onNewSession?: (session: Session) => void;
}

/** Whether it has more than words, such as a design that was undone, a failed attempt or a picture. */
export function holdsWork({ log, design }: Session): boolean {
  return design.assets !== undefined || log.some(({ patch, pictures }) => patch ?? pictures);
}

/** Takes a turn that makes a new design. One that builds nothing is told in `session`, which then stays open. */
export async function inNewSession(
  session: Session,
  { onNewSession }: NewSessionOptions,
  turn: (session: Session) => Promise<Outcome>,
): Promise<Outcome> {
  if (!holdsWork(session)) return turn(session);
  const fresh = new Session(session.kernel);
  const unsubscribe = fresh.subscribe((entry) => {
    if (!isChange(entry)) return;
    unsubscribe();
    onNewSession?.(fresh);
  });
  const outcome = await turn(fresh);
  if (!fresh.log.some(isChange)) for (const entry of fresh.log) if (!entry.patch) session.record(entry);
  return outcome;
}
