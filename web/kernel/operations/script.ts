// A design as a script in Python's syntax, and back.
import type { Design } from "../document.ts";

/** The first and the last line, from 1. */
export type Span = [number, number];

export interface Lines {
  parameters: Record<string, Span>;
  definitions: Record<string, Span>;
  /** By id, and within a group by path. */
  steps: Record<string, Span>;
  /** With `onto`, null for a check that the text does not hold. */
  checks: (Span | null)[];
}

export interface ScriptOperations {
  /** With `onto`, the text is a few changed lines of that design. An error has its `line` and `column`. */
  readScript: { request: { text: string; onto?: Design }; result: { document: Design; lines: Lines } };
  /** Reading the text gives the same document. Each statement of `like` that still holds stays as it was typed. */
  printScript: { request: { document: Design; like?: string }; result: { text: string; lines: Lines } };
}
