// The go_back tool. It takes back a planner's work, and makes the user's own edits since then again.
import type { Design } from "../../kernel/document.ts";
import { withDifference } from "../edits/difference.ts";
import { newFault } from "../edits/edit.ts";
import { withChecksFollowing } from "../edits/following.ts";
import { describeSetting, holdsIn, runsByHand, type Setting, settingsOf } from "../history/hand-edits.ts";
import { lineage, logUpTo } from "../history/versions.ts";
import { KEEP_TOOL, type LogEntry, type Origin } from "../log.ts";
import { patchBetween, replay } from "../history/patch.ts";
import type { Session } from "../session.ts";
import type { ToolArguments } from "./definitions.ts";

const ONLY_BY_HAND =
  "All that differs from that version is the user's own edits, which stay. If they ask to take those back, set discard_edits.";

const listed = (edits: Setting[]) => edits.map(describeSetting).join(", ");

/** Edits may need one another, so they are tried together before they are tried one by one. */
async function withEdits(session: Session, target: Design, edits: Setting[], signal?: AbortSignal): Promise<Design> {
  const whole = (design: Design) => ({ ...design, assets: session.design.assets });
  const before = await session.audit(whole(target), signal, []);
  const builds = async (design: Design) => !newFault(before, await session.audit(whole(design), signal, []));
  let design = edits.reduce((earlier, edit) => edit.applyTo(earlier) ?? earlier, target);
  if (!(await builds(design))) {
    design = target;
    for (const edit of edits) {
      const edited = edit.applyTo(design);
      if (edited && (await builds(edited))) design = edited;
    }
  }
  signal?.throwIfAborted();
  const { checks } = (await withChecksFollowing(session.kernel, whole(target), whole(design))).design;
  return checks ? { ...design, checks } : design;
}

function describeLoss(edit: Setting, design: Design): string {
  const cause = edit.applyTo(design)
    ? "the earlier version does not build with it"
    : "it is part of what was taken back";
  return `Your own edit of ${describeSetting(edit)} could not be kept: ${cause}.`;
}

/** Returns the entries that it has recorded. */
export async function goBack(
  session: Session,
  { to: restores, discard_edits: discard }: ToolArguments<"go_back">,
  origin: Origin,
  signal?: AbortSignal,
): Promise<LogEntry[]> {
  const { log, design: present } = session;
  const earlierLog = logUpTo(log, restores);
  const target = replay(earlierLog);
  const earlier = lineage(earlierLog);
  const since = new Set([...lineage(log)].filter((version) => !earlier.has(version)));
  const edits = settingsOf(log, runsByHand(log, since)).filter((edit) => !holdsIn(target, edit));
  const design = discard || edits.length === 0 ? target : await withEdits(session, target, edits, signal);
  const kept = edits.filter((edit) => holdsIn(design, edit));
  if (kept.length > 0 && patchBetween(present, design).length === 0) {
    const error = { code: "bad_version", message: ONLY_BY_HAND, hint: "" };
    return [session.record({ ...origin, accepted: false, feedback: ONLY_BY_HAND, error })];
  }

  const lost = edits.filter((edit) => !kept.includes(edit));
  const notices = lost.map((edit) =>
    discard ? `Took back your own edit of ${describeSetting(edit)}.` : describeLoss(edit, design),
  );
  const patch = patchBetween(present, target);
  const back = { ...origin, patch, accepted: true, restores, feedback: `Went back to version ${restores}.` };
  const entry = await withDifference(session, { ...back, ...(notices.length > 0 && { notices }) }, design, signal);
  const entries = [session.record(entry, target)];
  if (kept.length === 0) return entries;
  // An entry of its own, since one that restores a version must give exactly that version.
  const keeping = { ...origin, tool: KEEP_TOOL, patch: patchBetween(target, design), accepted: true };
  return [...entries, session.record({ ...keeping, feedback: `Kept, as set by hand: ${listed(kept)}.` }, design)];
}
