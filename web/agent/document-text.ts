import type { Design } from "../kernel/document.ts";
import type { LogEntry } from "./log.ts";

/** One parameter, step, check or log entry to a line, which reads and diffs well. */
export function documentText(design: Design, log?: readonly LogEntry[]): string {
  const { format, title, parameters, steps, checks, ...rest } = design;
  const members = Object.entries<unknown>({ format, title, parameters, steps, checks, ...rest, log })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  ${json(key)}: ${itemToALine(value)}`);
  return `{\n${members.join(",\n")}\n}\n`;
}

function itemToALine(value: unknown): string {
  if (!value || typeof value !== "object" || Object.keys(value).length === 0) return json(value);
  if (Array.isArray(value)) return `[\n${value.map((item) => `    ${json(item)}`).join(",\n")}\n  ]`;
  const members = Object.entries(value).map(([key, item]) => `    ${json(key)}: ${json(item)}`);
  return `{\n${members.join(",\n")}\n  }`;
}

/** Half a surrogate pair, as from a reply that broke off, would make the file unreadable. */
function json(value: unknown): string {
  return JSON.stringify(value, (_, item: unknown) => (typeof item === "string" ? item.toWellFormed() : item));
}
