import {
  describeFailedCheck,
  describeFault,
  describeLoose,
  describeStep,
  faultOf,
  topLevelSteps,
} from "../agent/feedback.ts";
import type { BodyReport, Report } from "../kernel/report.ts";

/** Names and a model's replies are untrusted, and a control character would drive the terminal. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");
}

export function print(...lines: string[]): void {
  if (lines.length > 0) process.stdout.write(`${printable(lines.join("\n"))}\n`);
}

export function warn(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

export function printJson(value: object): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

const rounded = (value: number) => Number(value.toFixed(3));

export function describeBody({ name, valid, solids, faces, volume, mass, bbox: [low, high] }: BodyReport): string {
  const facts = [
    `${high.map((end, axis) => rounded(end - (low[axis] ?? 0))).join(" × ")} mm`,
    `${rounded(volume)} mm³`,
    mass !== undefined && `${rounded(mass)} g`,
    faces === 1 ? "1 face" : `${faces} faces`,
    solids !== 1 && `${solids} solids`,
    !valid && "NOT VALID",
  ];
  return `Body ${name}: ${facts.filter(Boolean).join(", ")}`;
}

function describeBill({ bill, bodies }: Report): string[] {
  if (bodies.length < 2) return [];
  const rows = [
    ["Qty", "Part", "Material", "Mass in all (g)"],
    ...bill.map(({ quantity, part, material, total_mass }) => [
      `${quantity}`,
      part,
      material,
      total_mass?.toFixed(1) ?? "",
    ]),
  ];
  const widths = rows.reduce<number[]>((most, row) => row.map((cell, at) => Math.max(most[at] ?? 0, cell.length)), []);
  return rows.map((row) =>
    row
      .map((cell, at) => cell.padEnd(widths[at] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}

export function describeReport(report: Report): string[] {
  const fault = faultOf(report);
  return [
    ...topLevelSteps(report)
      .filter(({ ok }) => ok)
      .map(describeStep),
    ...report.bodies.map(describeBody),
    ...describeBill(report),
    ...describeLoose(report),
    ...report.checks.filter(({ ok, index }) => ok && index !== undefined).map((held) => `Check holds: ${held.message}`),
    ...report.checks.filter(({ ok }) => !ok).map(describeFailedCheck),
    ...(fault ? [describeFault(fault)] : []),
  ];
}
