// Tells a request that is sent again, after its turn broke off part of the way through, from a new one in the same words.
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
