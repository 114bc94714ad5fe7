// Numbers as the page prints them. Always with a decimal point, since that is what expressions take.
import type { Box } from "../kernel/report.ts";

const measure = new Intl.NumberFormat("en-GB", {
  maximumFractionDigits: 2,
  maximumSignificantDigits: 3,
  roundingPriority: "morePrecision",
});
const compact = new Intl.NumberFormat("en-US", { notation: "compact", maximumFractionDigits: 1 });

export const formatMeasure = (value: number): string => measure.format(value);
export const formatCompact = (value: number): string => compact.format(value);

/** Without binary noise, but with every digit that a person could have typed. */
export function formatEditable(value: number | string): string {
  return typeof value === "string" ? value : String(Number(value.toPrecision(12)));
}

export function formatMass(grams: number): string {
  return grams >= 1000 ? `${formatMeasure(grams / 1000)} kg` : `${formatMeasure(grams)} g`;
}

export function formatSize([min, max]: Box): string {
  return `${max.map((high, axis) => formatMeasure(high - (min[axis] ?? 0))).join(" × ")} mm`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatMeasure(count)} ${count === 1 ? one : many}`;
}
