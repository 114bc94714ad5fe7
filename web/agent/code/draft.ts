// A script that failed is kept as text, so that its repair takes only the lines that were wrong.
import { isChange, isRequest, type LogEntry } from "../log.ts";

export interface Draft {
  text: string;
  /** Where it failed. */
  line?: number;
  whole?: boolean;
}

interface Statement {
  text: string;
  /** The name that it gives, or else how it begins. */
  key: string;
  first: number;
  last: number;
}

const GOES_ON = /^(\s|[)\]}]|$|(else|elif)\b)/;

/** The last script, if it failed and nothing has come of it or after it. */
export function draftIn(log: readonly LogEntry[]): Draft | undefined {
  const last = log.findLast(
    (entry) => entry.draft !== undefined || isChange(entry) || isRequest(entry) || entry.outcome?.status === "finished",
  );
  return last?.draft && { ...last.draft, line: last.error?.line };
}

function keyOf(text: string): string {
  const [, defined] = /^def\s+(\w+)/m.exec(text) ?? /^with\b.*\bas\s+(\w+)\s*:/.exec(text) ?? [];
  return defined ?? /^(\w+)\s*=/.exec(text)?.[1] ?? text.replace(text.startsWith("#") ? /=.*/ : /\(.*/s, "").trim();
}

/** By indentation alone, since a bracket that is never closed may be the very fault. */
export function statementsIn(script: string): Statement[] {
  const found: Omit<Statement, "key">[] = [];
  for (const [index, line] of script.split("\n").entries()) {
    const open = found.at(-1);
    if (open && (GOES_ON.test(line) || /^@[^\n]*$/.test(open.text))) {
      Object.assign(open, { text: `${open.text}\n${line}`, last: index + 1 });
      continue;
    }
    const parts = /^\w+\s*=/.test(line) ? line.split(/;(?<!["'#].*)\s*(?=\w+\s*=)/) : [line];
    found.push(...parts.map((text) => ({ text, first: index + 1, last: index + 1 })));
  }
  return found
    .filter(({ text }) => text.trim())
    .map((each) => ({ ...each, text: each.text.trimEnd(), key: keyOf(each.text) }));
}

export function statementAt(script: string, line = 0): Statement | undefined {
  return statementsIn(script).find(({ first, last }) => first <= line && line <= last);
}

/** A parser stumbles only at the statement after a bracket that was left open. */
export function unclosedBefore(script: string, line = 0): Statement | undefined {
  const last = statementsIn(script).findLast((each) => each.last < line);
  const code = last?.text.replace(/"[^"\n]*"|'[^'\n]*'|#.*/g, "") ?? "";
  return code.split(/[([{]/).length > code.split(/[)\]}]/).length ? last : undefined;
}

/** The draft with each of these lines in place of the one of its name. */
export function mended(draft: Draft, lines: string): string {
  const statements = statementsIn(draft.text);
  const failing = statements.find(({ first, last }) => first <= (draft.line ?? 0) && (draft.line ?? 0) <= last);
  const texts = new Map<Statement, string[]>();
  const counterpart = ({ key, text }: Pick<Statement, "key" | "text">) => {
    const alike = statements.filter((each) => each.key === key && !texts.has(each));
    const sure = alike.find((each) => each.text === text) ?? alike.find((each) => each === failing);
    return sure ?? (alike.length === 1 ? alike[0] : undefined);
  };
  // New statements wait for the next that has a place, which may need them.
  const waiting: string[] = [];
  for (const statement of statementsIn(lines)) {
    const names = /^del\s+([\w\s,]+)$/
      .exec(statement.text)?.[1]
      ?.split(",")
      .map((name) => name.trim());
    for (const { key, text } of names?.map((name) => ({ key: name, text: `del ${name}` })) ?? [statement]) {
      const place = counterpart({ key, text });
      if (!place) waiting.push(text);
      else if (names) texts.set(place, []);
      else texts.set(place, [...waiting.splice(0), text]);
    }
  }
  // With nothing replaced, they can only be what the failing statement lacked.
  if (texts.size === 0 && failing) texts.set(failing, [...waiting.splice(0), failing.text]);
  return [...statements.flatMap((each) => texts.get(each) ?? each.text), ...waiting].join("\n");
}
