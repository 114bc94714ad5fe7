// Each plot is SVG, so the page needs no script. Their only words are our own.
import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import type { Summary } from "../../../kernel/operations/metrics.ts";
import { VERDICTS } from "../attempt.ts";
import type { Report } from "./report.ts";

export interface Figure {
  title: string;
  caption: string;
  /** Each is also the name of its colour in style.css. */
  series: readonly string[];
  svg: string;
}

const colourOf = ({ series }: { series: string }) => `var(--${series})`;
const share = (label: string): Plot.ScaleOptions => ({
  label,
  domain: [0, 1],
  tickFormat: ".0%",
  grid: true,
  ticks: 5,
});

function drawn(options: Plot.PlotOptions): string {
  const { document } = parseHTML("<html></html>");
  const style = { font: "inherit", fontSize: "12px" };
  return Plot.plot({
    document,
    width: 520,
    height: 300,
    marginTop: 28,
    marginBottom: 40,
    marginLeft: 48,
    style,
    ...options,
  }).outerHTML;
}

function groupsOf({ summary, tracks }: Report): [string, Summary][] {
  return [...(Object.keys(tracks).length > 1 ? Object.entries(tracks) : []), ["all", summary]];
}

function lines(points: { series: string; x: number; y: number }[], marker?: Plot.Marker): Plot.Markish {
  const strokeWidth = ({ series }: { series: string }) => (series === "all" ? 2.5 : 1.5);
  return Plot.line(points, { x: "x", y: "y", z: "series", stroke: colourOf, strokeWidth, marker });
}

function recall(report: Report): Figure {
  const points = groupsOf(report).flatMap(([series, { cd_tr }]) =>
    cd_tr.map((y, index) => ({ series, x: 10 ** (-1 - (4 * index) / (cd_tr.length - 1)), y })),
  );
  const ticks = [1e-1, 1e-2, 1e-3, 1e-4, 1e-5];
  const tickFormat = (tolerance: number) => tolerance.toExponential(0);
  return {
    title: "CD-TR",
    caption:
      "The share of all attempts that are valid and within each Chamfer distance. Sampling alone puts a perfect part near 1e-4.",
    series: groupsOf(report).map(([name]) => name),
    svg: drawn({
      x: { label: "Tolerance", type: "log", domain: [1e-1, 1e-5], ticks, tickFormat, grid: true, labelArrow: false },
      y: share("Recall"),
      marks: [lines(points)],
    }),
  };
}

function verdicts({ attempts, tracks }: Report): Figure {
  const bars = Object.keys(tracks).flatMap((track) =>
    VERDICTS.map((series) => {
      const count = attempts.filter((row) => row.track === track && row.verdict === series).length;
      return { track, series, count };
    }),
  );
  return {
    title: "Verdicts",
    caption:
      "An unfinished attempt has the right solid, which the planner did not hand over. An invalid one has no sound solid.",
    series: VERDICTS.filter((verdict) => attempts.some((row) => row.verdict === verdict)),
    svg: drawn({
      height: Math.min(300, 80 + 50 * Object.keys(tracks).length),
      marginLeft: 72,
      x: { label: "Attempts", grid: true, interval: 1, tickFormat: "d", ticks: 6, labelArrow: false },
      y: { label: null, domain: Object.keys(tracks), padding: 0.3, tickSize: 0 },
      marks: [Plot.barX(bars, { x: "count", y: "track", fill: colourOf })],
    }),
  };
}

function passAtK(report: Report): Figure {
  const points = groupsOf(report).flatMap(([series, { pass_at_k }]) =>
    pass_at_k.map((y, index) => ({ series, x: index + 1, y })),
  );
  return {
    title: "pass@k",
    caption: "The chance that at least one of k attempts at a task is completed.",
    series: groupsOf(report).map(([name]) => name),
    svg: drawn({
      x: { label: "k", interval: 1, tickFormat: "d", labelArrow: false },
      y: share("Tasks"),
      marks: [lines(points, "dot")],
    }),
  };
}

export function plotsOf(report: Report): Figure[] {
  return [recall(report), ...(report.samples > 1 ? [passAtK(report)] : []), verdicts(report)];
}
