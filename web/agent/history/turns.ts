// The log as the gate takes it: what was said and done, with the designs that it was said of.
import type { Turn } from "../../kernel/operations/gate.ts";
import { type Run, runsByHand } from "./hand-edits.ts";
import { designAfter } from "./versions.ts";
import { isReshaping, type LogEntry } from "../log.ts";
import { type Statement, statementsOf } from "./statements.ts";

type Log = readonly LogEntry[];

export interface Conversation {
  turns: Turn[];
  /** What each turn stands for. An edit has no statement. */
  statements: (Statement | undefined)[];
}

/** A session makes a new log with each entry, and never alters one. */
const conversations = new WeakMap<Log, Conversation>();

function turnOf(log: Log, { index, text, reading, picks, unit, answer, undone }: Statement): Turn {
  if (reading) return { reading, undone };
  const before = undone ? undefined : designAfter(log, index);
  return { text, unit, picks, answer, undone, ...(before?.steps.length && { before }) };
}

/** Edits that `go_back` carried over were made before the request that it served, which may overrule them. */
function placeOf({ first, carried }: Run, statements: Statement[]): number {
  const request = carried ? statements.findLast(({ index, reading }) => index < first && !reading) : undefined;
  return request ? request.index - 0.5 : first;
}

function read(log: Log): Conversation {
  const statements = statementsOf(log);
  const reshapes = ({ first, last }: Run) => log.slice(first, last + 1).some(isReshaping);
  const edits = runsByHand(log)
    .filter(reshapes)
    .map((run) => ({ run, place: placeOf(run, statements) }));
  const events = [
    ...statements.map((statement) => ({ statement, place: statement.index })),
    ...edits.filter(({ place }) => place > (statements[0]?.index ?? Infinity)),
  ].sort((a, b) => a.place - b.place);
  return {
    turns: events.map((event) =>
      "run" in event
        ? { edit: { before: designAfter(log, event.run.first - 1), after: designAfter(log, event.run.last) } }
        : turnOf(log, event.statement),
    ),
    statements: events.map((event) => ("run" in event ? undefined : event.statement)),
  };
}

export function conversationOf(log: Log): Conversation {
  const conversation = conversations.get(log) ?? read(log);
  conversations.set(log, conversation);
  return conversation;
}
