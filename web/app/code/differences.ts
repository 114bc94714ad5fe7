// How two texts differ, line by line.
import { diffArrays } from "diff";

/** `lines` take the place of those from `from` up to `to`, counted from 0. */
interface Hunk {
  from: number;
  to: number;
  lines: string[];
}

export interface Replacement {
  from: number;
  to: number;
  insert: string;
}

/** Beyond so many changed lines, a search for the fewest would hold up the page. */
const MOST_EDITS = 2000;

function hunksBetween(before: string, after: string): Hunk[] {
  if (before === after) return [];
  const [old, now] = [before.split("\n"), after.split("\n")];
  const parts = diffArrays(old, now, { maxEditLength: MOST_EDITS });
  if (!parts) return [{ from: 0, to: old.length, lines: now }];
  const hunks: Hunk[] = [];
  let [at, open]: [number, Hunk | undefined] = [0, undefined];
  for (const { added, removed, value } of parts) {
    if (!added && !removed) open = undefined;
    else if (!open) hunks.push((open = { from: at, to: at, lines: [] }));
    if (!added) at += value.length;
    if (open && added) open.lines.push(...value);
    else if (open) open.to = at;
  }
  // Lines that were changed one for one have nothing to do with each other.
  return hunks.flatMap((hunk) =>
    hunk.to - hunk.from === hunk.lines.length
      ? hunk.lines.map((line, place) => ({ from: hunk.from + place, to: hunk.from + place + 1, lines: [line] }))
      : hunk,
  );
}

/** Both sets of changes to `base`. Where they change one line in two ways, `mine` stands and `clashed` says so. */
export function merge(base: string, mine: string, theirs: string): { text: string; clashed: boolean } {
  if (mine === base || mine === theirs) return { text: theirs, clashed: false };
  const own = hunksBetween(base, mine);
  const known = new Set(own.map((hunk) => JSON.stringify(hunk)));
  const others = hunksBetween(base, theirs).filter((hunk) => !known.has(JSON.stringify(hunk)));
  const clear = others.filter(({ from, to }) => !own.some((hunk) => from < hunk.to && hunk.from < to));
  let lines = base.split("\n");
  for (const hunk of [...own, ...clear].sort((a, b) => b.from - a.from || b.to - a.to))
    lines = [...lines.slice(0, hunk.from), ...hunk.lines, ...lines.slice(hunk.to)];
  return { text: lines.join("\n"), clashed: clear.length < others.length };
}

/** As small as they can be, so that a cursor beside one stays where it is. */
export function replacementsBetween(before: string, after: string): Replacement[] {
  // With a line break after it, the last line is like any other.
  const [old, now] = [`${before}\n`, `${after}\n`];
  const starts = [0, ...[...old.matchAll(/\n/g)].map(({ index }) => index + 1)];
  const narrowed = (from: number, to: number, insert: string): Replacement => {
    let [head, tail] = [0, 0];
    const most = Math.min(to - from, insert.length);
    while (tail < most && old[to - 1 - tail] === insert.at(-1 - tail)) tail++;
    while (head + tail < most && old[from + head] === insert[head]) head++;
    return { from: from + head, to: to - tail, insert: insert.slice(head, insert.length - tail) };
  };
  const replacements = hunksBetween(before, after).map(({ from, to, lines }) =>
    narrowed(starts[from] ?? 0, starts[to] ?? 0, lines.map((line) => `${line}\n`).join("")),
  );
  const last = replacements.pop();
  if (!last) return [];
  if (last.to < old.length) return [...replacements, last];
  // Whole lines come or go at the end: the break before them goes with them instead.
  const from = Math.max(last.from - 1, 0);
  return [...replacements, narrowed(from, old.length, now.slice(now.length - last.insert.length - last.from + from))];
}

/** Gives the number in `after` of a line of `before`, from 1, and nothing for one that has gone. */
export function lineMap(before: string, after: string): (line: number) => number | undefined {
  const hunks = hunksBetween(before, after);
  return (line) => {
    let shift = 0;
    for (const { from, to, lines } of hunks) {
      if (line <= from) break;
      if (line <= to) return line - from <= lines.length ? line + shift : undefined;
      shift += lines.length - (to - from);
    }
    return line + shift;
  };
}
