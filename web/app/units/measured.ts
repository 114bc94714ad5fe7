// The gate's figures in the page's unit.
import type { Finding } from "../../agent/outcome.ts";
import { formatAngle, formatLength, formatMass, formatMeasure, formatVolume } from "../numbers.ts";

export function formatQuantity(value: number, kind: string | undefined): string {
  if (kind === "count") return formatMeasure(value);
  if (kind === "angle") return formatAngle(value);
  if (kind === "mass") return formatMass(value);
  return kind === "volume" ? formatVolume(value) : formatLength(value);
}

/** A word such as "through" has no value, only the solver's own account. */
export function formatMeasured({ text, kind, value }: NonNullable<Finding["measured"]>): string {
  if (value === undefined) return text;
  return `${kind === "diameter" ? "Ø" : kind === "radius" ? "R" : ""}${formatQuantity(value, kind)}`;
}
