// What a design answers to: the user's requests, and the figures that a planner read from their pictures.
import { lineage } from "./versions.ts";
import { isChange, isRequest, type LogEntry, PLAN_TOOL, type Reading } from "../log.ts";

export interface Statement extends Pick<LogEntry, "picks" | "unit"> {
  /** The place in the log of the request, or of the entry that recorded the reading. */
  index: number;
  /** A request's words, or a reading's label. */
  text: string;
  reading?: Reading;
  /** It follows a question of the planner's. */
  answer?: boolean;
  /** It was declined, or all that was done for it is taken back. It keeps its place, so that later ids stay. */
  undone: boolean;
}

/** Requests with no work between them, such as one and the answer to a question about it, and the versions made for them. */
interface Task {
  statements: Omit<Statement, "undone">[];
  versions: number[];
}

/**
 * From the built-in planner's last design on. A request counts once if it is sent again because nothing came of it, or
 * is marked `again`, and an `edited` one takes the place of the last. The ids in stored logs depend on these rules.
 */
export function statementsOf(log: readonly LogEntry[]): Statement[] {
  const kept = lineage(log);
  let task: Task = { statements: [], versions: [] };
  let tasks = [task];
  let version = 0;
  let fruitless = false;
  let answer = false;
  const declined = new Set<unknown>();
  for (const [index, entry] of log.entries()) {
    const lastRequest = task.statements.findLast(({ reading }) => !reading);
    if (isRequest(entry)) {
      const { message: text = "", picks, unit, again, edited } = entry;
      if (lastRequest && (text === lastRequest.text ? fruitless || again : again && edited)) {
        Object.assign(lastRequest, { text, unit }, picks && { picks });
        declined.delete(lastRequest);
        continue;
      }
      if (edited && lastRequest) {
        declined.add(lastRequest);
        answer = lastRequest.answer ?? false;
      }
      if (!fruitless) tasks.push((task = { statements: [], versions: [] }));
      task.statements.push({ index, text, picks, unit, answer });
      fruitless = true;
      answer = false;
    } else if (isChange(entry)) {
      version++;
      fruitless = false;
      if (entry.actor === "planner") task.versions.push(version);
      if (entry.tool === PLAN_TOOL && kept.has(version)) {
        task.statements = lastRequest ? [lastRequest] : [];
        tasks = [task];
      }
    }
    if (entry.outcome) answer = entry.outcome.status === "question";
    if (entry.outcome?.declined && fruitless) declined.add(lastRequest);
    for (const reading of entry.readings ?? []) task.statements.push({ index, text: reading.label, reading });
  }
  return tasks.flatMap(({ statements, versions }) => {
    const undone = versions.length > 0 && !versions.some((made) => kept.has(made));
    return statements.map((statement) => ({ ...statement, undone: undone || declined.has(statement) }));
  });
}
