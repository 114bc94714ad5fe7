// A build's report for the terminal.
import {
  describeFailedCheck,
  describeFault,
  describeLoose,
  describeSetAside,
  describeStep,
  faultOf,
  topLevelSteps,
} from "../agent/gate/feedback.ts";
import type { BodyReport, Report } from "../kernel/report.ts";

export const rounded = (value: number): number => Number(value.toFixed(3));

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
      part.replace(/\s+/g, " "),
      material.replace(/\s+/g, " "),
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
    ...(report.left_out ? [`${report.left_out}.`] : []),
    ...describeBill(report),
    ...describeLoose(report),
    ...report.checks.filter(({ ok, index }) => ok && index !== undefined).map((held) => `Check holds: ${held.message}`),
    ...report.checks.filter(({ ok }) => !ok).map(describeFailedCheck),
    ...describeSetAside(report),
    ...(fault ? [describeFault(fault)] : []),
  ];
}
