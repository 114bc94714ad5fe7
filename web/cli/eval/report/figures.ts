// The table of figures, for the terminal and the page alike.
import type { Summary } from "../../../kernel/operations/metrics.ts";
import type { Report } from "./report.ts";

type Figure = number | null | undefined;

export const fixed = (value: Figure, digits: number, scale = 1): string =>
  value === null || value === undefined ? "–" : (value * scale).toFixed(digits);
export const percent = (share: Figure): string => (typeof share === "number" ? `${fixed(share, 1, 100)}%` : "–");
export const whole = (count: Figure): string => count?.toLocaleString("en") ?? "–";

const FIGURES: [string, (summary: Summary) => string][] = [
  ["Attempts", ({ attempts }) => whole(attempts)],
  ["Task completion", ({ completion }) => percent(completion)],
  ["Right solid", ({ match_rate }) => percent(match_rate)],
  ["Finished but wrong", ({ false_finishes }) => whole(false_finishes)],
  ["Invalid ratio (IR)", ({ invalid_ratio }) => percent(invalid_ratio)],
  ["AUC-TR", ({ auc_tr }) => fixed(auc_tr, 3)],
  ["Mean CD × 1000", ({ mean_cd }) => fixed(mean_cd, 3, 1000)],
  ["Median CD × 1000", ({ median_cd }) => fixed(median_cd, 3, 1000)],
  ["Mean IoU", ({ mean_iou }) => fixed(mean_iou, 3)],
  ["Executable rate", ({ executable_rate }) => percent(executable_rate)],
  ["Skill accuracy", ({ skill_accuracy }) => percent(skill_accuracy)],
  ["Family accuracy", ({ family_accuracy }) => percent(family_accuracy)],
  ["Exact-policy accuracy", ({ exact_policy_accuracy }) => percent(exact_policy_accuracy)],
  ["Mean turns", ({ mean_turns }) => fixed(mean_turns, 1)],
  ["Mean replies", ({ mean_replies }) => fixed(mean_replies, 1)],
  ["Tokens in", ({ input_tokens }) => whole(input_tokens)],
  ["Tokens out", ({ output_tokens }) => whole(output_tokens)],
  ["Outages", ({ outages }) => whole(outages)],
];

/** The first row is the heading, and the first column the figures' names. */
export function tableOf({ summary, tracks, difficulties, samples }: Report): string[][] {
  const several = (groups: Record<string, Summary>) => (Object.keys(groups).length > 1 ? Object.entries(groups) : []);
  const groups = [["all", summary] as const, ...several(tracks), ...several(difficulties)];
  const passAtK: typeof FIGURES =
    samples > 1 ? [[`pass@${samples}`, ({ pass_at_k }) => percent(pass_at_k.at(-1))]] : [];
  return [
    ["", ...groups.map(([name]) => name)],
    ...FIGURES.toSpliced(2, 0, ...passAtK).map(([name, show]) => [name, ...groups.map(([, group]) => show(group))]),
  ];
}

export function describeFigures(report: Report): string[] {
  const rows = tableOf(report);
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row.map((cell, at) => (at === 0 ? cell.padEnd(widthOf(at)) : cell.padStart(widthOf(at)))).join("  "),
  );
}
