// Tells a request that is sent again, after its turn broke off part of the way through, from a new one in the same words,
// and one that has been edited from a further one.
import { runsByHand, settingsBetween, settingsOf } from "./hand-edits.ts";
import { designAfter } from "./versions.ts";
import { isChange, type LogEntry } from "../log.ts";
import { same } from "./patch.ts";
import { statementsOf } from "./statements.ts";

/** `request` is about to be logged. */
export function isSentAgain(log: readonly LogEntry[], { message, unit, picks, pictures = [] }: LogEntry): boolean {
  const last = statementsOf(log).findLast(({ reading }) => !reading);
  if (!last || last.undone || last.text !== message || last.unit !== unit) return false;
  const turn = log.slice(last.index);
  const isOfOtherThings =
    (picks !== undefined && !same(picks, last.picks)) ||
    !pictures.every((hash) => turn.some((entry) => entry.pictures?.includes(hash)));
  const worked = log.findLastIndex((entry) => entry.actor === "planner" && isChange(entry));
  if (isOfOtherThings || worked < last.index || turn.some(({ outcome }) => outcome?.status === "finished"))
    return false;

  // Where the user has since set by hand what the planner had changed, the words are said of that new value.
  const done = settingsBetween(designAfter(log, last.index), designAfter(log, worked)).map(({ key }) => key);
  const runs = runsByHand(log).filter(({ first }) => first > worked);
  return !settingsOf(log, runs).some(({ key }) => done.includes(key));
}

/** The share of their words that a request and an edit of it have in common, at least. */
const LEAST_IN_COMMON = 0.6;

function isRewording(earlier: string, later: string): boolean {
  const wordsOf = (text: string) => new Set(text.toLowerCase().match(/\d+(?:[.,]\d+)?|\p{L}+/gu));
  const [before, after] = [wordsOf(earlier), wordsOf(later)];
  const shared = [...before].filter((word) => after.has(word)).length;
  // Words that were only added keep all that was said, and so lose nothing by taking its place.
  const isExtended = shared > 0 && later.startsWith(earlier.replace(/\W+$/, ""));
  return isExtended || 2 * shared >= LEAST_IN_COMMON * (before.size + after.size);
}

/** The marks for a request that corrects the last one, whose turn broke off or came to nothing. */
export function marksOfEdit(log: readonly LogEntry[], { message = "" }: LogEntry): Pick<LogEntry, "again" | "edited"> {
  const last = statementsOf(log).findLast(({ reading }) => !reading);
  if (!last || last.undone || last.text === message || !isRewording(last.text, message)) return {};
  const turn = log.slice(last.index);
  const changes = turn.filter(isChange);
  const broken = ["error", "stopped", ...(changes.length === 0 ? ["unmet"] : [])];
  if (turn.some(({ outcome }) => outcome && !broken.includes(outcome.status))) return {};
  if (!changes.some(({ actor }) => actor === "planner")) return { edited: true };
  // It is measured from where the first wording was, and so renumbers the ids since.
  const isPlain = changes.every(({ actor }) => actor === "planner") && !turn.some(({ withdrawn }) => withdrawn);
  return isPlain ? { edited: true, again: true } : {};
}

/** Whether these words are the last request, which is in force and has yet to be finished. */
export function isAtHand(log: readonly LogEntry[], text: string): boolean {
  const last = statementsOf(log).findLast(({ reading }) => !reading);
  if (!last || last.undone || last.text !== text) return false;
  return !log.slice(last.index).some(({ outcome }) => outcome?.status === "finished");
}
