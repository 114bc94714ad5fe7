// What an undo or a redo took back or brought back, for people.
import { isChange, isRequest, type LogEntry } from "../log.ts";
import { settingsBetween } from "./hand-edits.ts";
import { designAfter, logUpTo, undoTarget } from "./versions.ts";

const MOST_NAMES = 3;
const LONGEST_REQUEST = 60;

function subjectOf(log: readonly LogEntry[], index: number, before = 0): string {
  const first = logUpTo(log, before).length;
  const change = log[first];
  const request = log.slice(0, first).findLast(isRequest)?.message;
  if (change && isChange(change) && change.actor === "planner" && request !== undefined) {
    return `the work on “${request.length > LONGEST_REQUEST ? `${request.slice(0, LONGEST_REQUEST)}…` : request}”`;
  }
  const settings = settingsBetween(designAfter(log, index - 1), designAfter(log, index));
  const names = [...new Set(settings.map(({ name }) => name))];
  const more = names.length > MOST_NAMES ? [`${names.length - MOST_NAMES} more`] : [];
  const list = new Intl.ListFormat("en-GB").format([...names.slice(0, MOST_NAMES), ...more]);
  return `the change to ${list || "the checks or settings"}`;
}

/** The entry at `index` is the user's, and restores a version. */
export function describeTravel(log: readonly LogEntry[], index: number): string {
  const { tool, restores = 0 } = log[index] ?? {};
  if (tool === "undo") return `You undid ${subjectOf(log, index, restores)}`;
  if (tool === "redo") return `You redid ${subjectOf(log, index, undoTarget(logUpTo(log, restores)))}`;
  return "You went back to an earlier version";
}
