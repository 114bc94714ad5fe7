// Designs to RFC 6902 patches and back. Assets are stored once, by hash, so patches leave them out.
import { applyPatch, createPatch, type Operation, type Pointer } from "rfc6902";
import { diffAny, diffObjects } from "rfc6902/diff.js";
import type { Design } from "../../kernel/document.ts";
import type { LogEntry } from "../log.ts";

export function emptyDesign(): Design {
  return { format: 1, steps: [] };
}

export function same(a: unknown, b: unknown): boolean {
  return a === b || createPatch(a, b, diffWholeItems).length === 0;
}

export function patchBetween(before: Design, after: Design): Operation[] {
  return createPatch({ ...before, assets: undefined }, { ...after, assets: undefined }, diffInOrder);
}

/** Trammel writes no `copy`, and a few dozen of them could double a design until memory ran out. */
export function applyTo(design: Design, patch: Operation[]): void {
  applyPatch(
    design,
    patch.filter(({ op }) => op !== "copy"),
  );
}

/** An operation that does not apply, as in a log cut by hand, is skipped. */
export function replay(log: readonly LogEntry[]): Design {
  const design = emptyDesign();
  for (const { patch, accepted } of log) if (patch && accepted) applyTo(design, patch);
  return design;
}

/** Parameters and definitions are shown in their order. A member that is moved onto itself goes to the end. */
function diffInOrder(before: unknown, after: unknown, pointer: Pointer): Operation[] | undefined {
  const isMap = (value: unknown): value is object => typeof value === "object" && !!value && !Array.isArray(value);
  if (!/^(parameters|definitions)$/.test(pointer.tokens.at(-1) ?? "") || !isMap(before) || !isMap(after))
    return diffWholeItems(before, after, pointer);
  const diff = (a: unknown, b: unknown, at: Pointer): Operation[] => diffInOrder(a, b, at) ?? diffAny(a, b, at, diff);
  const wanted = Object.keys(after);
  let inPlace = 0;
  for (const name of Object.keys({ ...before, ...after })) if (name === wanted[inPlace]) inPlace++;
  const paths = wanted.slice(inPlace).map((name) => pointer.add(name).toString());
  return [
    ...diffObjects(before, after, pointer, diff),
    ...paths.map((path) => ({ op: "move" as const, from: path, path })),
  ];
}

/** A step or a check is added, replaced or removed whole. That reads better than an edit distance, and is linear. */
function diffWholeItems(before: unknown, after: unknown, pointer: Pointer): Operation[] | undefined {
  if (!Array.isArray(before) || !Array.isArray(after)) return undefined;
  const path = (index: number) => pointer.add(String(index)).toString();
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && same(before[head], after[head])) head++;
  let tail = 0;
  while (head + tail < shorter && same(before.at(-1 - tail), after.at(-1 - tail))) tail++;

  const patch: Operation[] = [];
  const end = shorter - tail;
  for (let i = head; i < end; i++) {
    if (i === head || !same(before[i], after[i]))
      patch.push({ op: "replace", path: path(i), value: after[i] as unknown });
  }
  for (let i = end; i < before.length - tail; i++) patch.push({ op: "remove", path: path(end) });
  for (let i = end; i < after.length - tail; i++) patch.push({ op: "add", path: path(i), value: after[i] as unknown });
  return patch;
}
