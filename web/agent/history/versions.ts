// Versions of a design. Version n is the design after the log's first n accepted patches, and 0 is the empty one.
import type { Design } from "../../kernel/document.ts";
import { isChange, isRequest, type LogEntry } from "../log.ts";
import { applyTo, emptyDesign } from "./patch.ts";

type Log = readonly LogEntry[];

export function versionAt(log: Log, entryIndex = log.length - 1): number {
  return log.slice(0, entryIndex + 1).filter(isChange).length;
}

/** The entries that made each version, from version 1 on, with their places in the log. */
function changesOf(log: Log): (LogEntry & { index: number })[] {
  return log.flatMap((entry, index) => (isChange(entry) ? [{ ...entry, index }] : []));
}

export function logUpTo(log: Log, version: number): Log {
  return log.slice(0, changesOf(log)[version]?.index);
}

/** In a log that was cut by hand, `restores` may point ahead. */
function restoredBy(change: LogEntry | undefined, version: number): number | undefined {
  return change?.restores !== undefined && change.restores < version ? change.restores : undefined;
}

/** The versions that the present design descends from, which leaves out those that were taken back. */
export function lineage(log: Log): Set<number> {
  const changes = changesOf(log);
  const versions = new Set([0]);
  for (let version = changes.length; version > 0; version = restoredBy(changes[version - 1], version) ?? version - 1) {
    versions.add(version);
  }
  return versions;
}

/** The log without what was done or said while the design stood at a version that has been taken back. */
export function inForce(log: Log): LogEntry[] {
  const kept = lineage(log);
  let version = 0;
  return log.filter((entry) => kept.has(isChange(entry) ? ++version : version));
}

const stepsThroughHistory = ({ actor, tool }: LogEntry) => actor === "user" && (tool === "undo" || tool === "redo");

/** Undo and redo are no edits of their own: they stand for the version that they lead to. */
function editBehind(changes: LogEntry[], version: number): number {
  for (;;) {
    const change = changes[version - 1];
    const restored = change && stepsThroughHistory(change) ? restoredBy(change, version) : undefined;
    if (restored === undefined) return version;
    version = restored;
  }
}

/** The version before the last edit by hand, or before the last turn of a planner. */
export function undoTarget(log: Log): number | undefined {
  const changes = changesOf(log);
  let first = editBehind(changes, changes.length);
  // A document that was opened has no earlier state worth having.
  if (first === 0 || (first === 1 && changes[0]?.tool === "open")) return undefined;
  for (; first > 1; first--) {
    const [earlier, later] = [changes[first - 2], changes[first - 1]];
    if (earlier?.actor !== "planner" || later?.actor !== "planner") break;
    if (log.slice(earlier.index, later.index).some((entry) => isRequest(entry) || entry.outcome)) break;
  }
  return first - 1;
}

/** The version that the last undo left, unless an edit has come since. */
export function redoTarget(log: Log): number | undefined {
  const changes = changesOf(log);
  let redone = 0;
  for (let version = changes.length; version > 0; version--) {
    const change = changes[version - 1];
    if (!change || !stepsThroughHistory(change)) break;
    if (change.tool === "redo") redone++;
    else if (redone-- === 0) return version - 1;
  }
  return undefined;
}

/** The entry after which the planner's work at hand begins: the request, an edit by someone else, or the last finish. */
export function turnStart(log: Log): number {
  return log.findLastIndex(
    (entry) =>
      (isRequest(entry) && !entry.again) ||
      entry.outcome?.status === "finished" ||
      (isChange(entry) && entry.actor !== "planner"),
  );
}

/** Designs that have been replayed, under the entry that made each. A log only grows, so they stay true. */
const replayed = new WeakMap<LogEntry, { index: number; design: Design }>();

/** The design just after this entry, without its assets. It is shared, so it must not be altered. */
export function designAfter(log: Log, entryIndex: number): Design {
  const patches: LogEntry[] = [];
  let known: Design | undefined;
  let last: number | undefined;
  for (let index = entryIndex; index >= 0 && !known; index--) {
    const entry = log[index];
    if (!entry || !isChange(entry)) continue;
    last ??= index;
    const stored = replayed.get(entry);
    if (stored?.index === index) known = stored.design;
    else patches.push(entry);
  }
  const [newest] = patches;
  if (!newest || last === undefined) return known ?? emptyDesign();
  const design = known ? structuredClone(known) : emptyDesign();
  for (const { patch = [] } of patches.reverse()) applyTo(design, patch);
  replayed.set(newest, { index: last, design });
  return design;
}

export function designBeforeTurn(log: Log): Design {
  return designAfter(log, turnStart(log));
}
