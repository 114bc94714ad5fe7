// Designs to RFC 6902 patches and back. Assets are stored once, by hash, so patches leave them out.
import { applyPatch, createPatch, type Operation, type Pointer } from "rfc6902";
import type { Design } from "../../kernel/document.ts";
import type { LogEntry } from "../log.ts";

export function emptyDesign(): Design {
  return { format: 1, steps: [] };
}

export function same(a: unknown, b: unknown): boolean {
  return a === b || createPatch(a, b, diffWholeItems).length === 0;
}

export function patchBetween(before: Design, after: Design): Operation[] {
  return createPatch({ ...before, assets: undefined }, { ...after, assets: undefined }, diffWholeItems);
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
