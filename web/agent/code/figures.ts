// The figures of a drawing, as a script's comments record them: `h = 40  # fig: overall height`.
import { KernelFailure } from "../../kernel/failure.ts";
import type { Reading } from "../log.ts";

export interface Figures {
  readings: Reading[];
  withdraw: { id: string; reason: string }[];
}

const MARK = /#\s*fig(?:ure)?s?\s*:\s*/i;
const NUMBER = String.raw`(?:(\d+)\s*[ +-]\s*(?=\d+\s*/))?(\d+\.?\d*|\.\d+)(?:\s*/\s*(\d+))?`;
const UNIT = String.raw`(?:\)?\s*\*?\s*(mm|cm|m|in|inch|inches|25\.4|"|deg|°|count|x|×))?`;
const QUANTITY = new RegExp(String.raw`^(?:param\()?["(]?[ØR⌀]?${NUMBER}${UNIT}"?(?:\)|,\s*\w+\s*=.*)?$`, "i");
const UNIT_NAMES: Record<string, Reading["unit"]> = {
  ...{ mm: "mm", cm: "cm", m: "m", in: "in", inch: "in", inches: "in", "25.4": "in", '"': "in" },
  ...{ deg: "deg", "°": "deg", count: "count", x: "count", "×": "count" },
};

/** By the label's head, so that the "thickness of the angle" is a length. */
function unitFor(label: string): Reading["unit"] {
  const [head = ""] = label.toLowerCase().split(/ (?:of|between|from|to|at|in|on) /);
  if (/\b(number|count)$/.test(head)) return "count";
  return /\bangle$/.test(head) ? "deg" : "mm";
}

function readingOf(label: string, quantity: string, line: number): Reading {
  // A closing quote that has an opening one is no inch sign.
  const [, whole = 0, number, under = 1, unit] = QUANTITY.exec(quantity.trim().replace(/^"(.*)"$/, "$1")) ?? [];
  if (number === undefined || !label) {
    const hint = 'Write it as "h = 40  # fig: overall height", or as "# fig: overall height = 40".';
    throw new KernelFailure({ code: "bad_figure", message: "A figure needs a label and a plain number.", hint, line });
  }
  const value = Number(whole) + Number(number) / Number(under);
  return { label, value, unit: UNIT_NAMES[unit?.toLowerCase() ?? ""] ?? unitFor(label) };
}

/** Nothing, where the text says nothing of figures. */
export function figuresIn(text: string): Figures | undefined {
  if (!MARK.test(text)) return undefined;
  const figures: Figures = { readings: [], withdraw: [] };
  for (const [index, line] of text.split("\n").entries()) {
    const [code = "", comment = ""] = line.split(MARK);
    for (const item of comment.split(";").map((each) => each.trim())) {
      const [, id, reason = ""] = /^withdraw\s+(d\d+)\W*(.*)/i.exec(item) ?? [];
      const [label = "", quantity = code.replace(/^\s*\w+\s*=/, "")] = item.split("=");
      if (id) figures.withdraw.push({ id: id.toLowerCase(), reason });
      else if (item && !/^none\.?$/i.test(item)) figures.readings.push(readingOf(label.trim(), quantity, index + 1));
    }
  }
  return figures;
}

/** With as many lines. A parameter keeps its figure's words as its label. */
export function withoutFigures(text: string): string {
  return text
    .split("\n")
    .map((line) => {
      const [code = "", comment] = line.split(MARK);
      if (comment === undefined) return line;
      const label = comment.split(";").find((item) => !item.includes("="));
      return code.trim() && label ? `${code}# ${label.trim()}` : code;
    })
    .join("\n");
}
