import type { Check, Design } from "../../kernel/document.ts";
import { same } from "../history/patch.ts";

/** The arguments that say what a check wants, as against where it looks and how closely. */
const WANTED = ["equals", "diameter", "standard", "count", "at", "depth", "circle", "pitch", "second", "length"];

export function isWantedValue(check: string, key: string): boolean {
  return WANTED.includes(key) || (check === "bounds" && (key === "min" || key === "max"));
}

const coversOf = (check: Check) => [check.covers ?? []].flat();

function renews(old: Check, check: Check): boolean {
  if (same({ ...old, covers: [] }, { ...check, covers: [] })) return true;
  const subjectOf = (each: Check) =>
    Object.fromEntries(Object.entries(each).filter(([key]) => key !== "covers" && !isWantedValue(each.check, key)));
  if (!same(subjectOf(old), subjectOf(check))) return false;
  // Two checks on one body, such as of its small and its large holes, are told apart by what they cover.
  const covered = coversOf(old);
  if (covered.length > 0 && covered.every((id) => coversOf(check).includes(id))) return true;
  // One thing has one size, so a new value for the same axes can only be meant in place of the old.
  const axesOf = ({ equals }: Check) => [equals].flat().map((value) => value !== null);
  return old.equals !== undefined && check.equals !== undefined && same(axesOf(old), axesOf(check));
}

/** A check takes the place of one that is the same but for `covers`, or that it repeats with new values. */
export function withChecks(design: Design, checks: Check[] = []): Design {
  if (checks.length === 0) return design;
  const renewed = (design.checks ?? []).map((old) => checks.find((check) => renews(old, check)) ?? old);
  return { ...design, checks: [...new Set([...renewed, ...checks])] };
}
