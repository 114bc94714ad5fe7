// Finds the user's own edits that a planner has changed without being asked.
import { faultOf } from "../gate/feedback.ts";
import { describeValue, holdsIn, runsByHand, type Setting, settingsOf } from "../history/hand-edits.ts";
import { designAfter, inForce } from "../history/versions.ts";
import { isChange, type LogEntry, PLAN_TOOL } from "../log.ts";
import type { Version } from "./notices.ts";
import { same } from "../history/patch.ts";
import type { Session } from "../session.ts";

/** One that an earlier turn overwrote was asked for then, or has been reported. */
function standingEdits(log: readonly LogEntry[]): Setting[] {
  const kept = new Set(inForce(log));
  const lastWhere = (test: (entry: LogEntry) => boolean) => log.findLastIndex((each) => kept.has(each) && test(each));
  const start = lastWhere((entry) => isChange(entry) && (entry.tool === PLAN_TOOL || entry.tool === "open"));
  const finish = lastWhere(({ outcome }) => outcome?.status === "finished");
  const runs = runsByHand(log).filter(({ first }) => first > start);
  return settingsOf(log, runs).filter((edit) => edit.run.last > finish || holdsIn(designAfter(log, finish), edit));
}

/** The gate decides: with the user's value put back, the request at hand is no longer met, or the solid is the same. */
async function isCalledFor(session: Session, now: Version, edit: Setting, signal?: AbortSignal): Promise<boolean> {
  const met = now.requirements.filter(({ latest, state }) => latest && state === "verified").map(({ id }) => id);
  const design = edit.applyTo(now.design);
  if (!design) return false;
  const { report, requirements } = await session.audit(design, signal);
  if (faultOf(report)) return false;
  return (
    same(report.bodies, now.report.bodies) ||
    requirements.some(({ id, state }) => state === "unverified" && met.includes(id))
  );
}

/** As notices. */
export async function overwrittenEdits(session: Session, signal?: AbortSignal): Promise<string[]> {
  const overwritten = standingEdits(session.log).filter((edit) => !holdsIn(session.design, edit));
  if (overwritten.length === 0) return [];
  const now = await session.audit(session.design, signal);
  const notices: string[] = [];
  for (const edit of overwritten) {
    if (await isCalledFor(session, now, edit, signal)) continue;
    const [was, is] = [describeValue(edit.value), edit.valueIn(now.design)];
    const to = is === undefined ? "nothing" : (describeValue(is) ?? "another value");
    notices.push(`Changed ${edit.name}${was === undefined ? "" : ` from ${was}`}, which you had set, to ${to}.`);
  }
  return notices;
}
