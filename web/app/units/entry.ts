// Between a design's values, where a bare length is millimetres, and a field's text, where it is the chosen unit.
import type { Expression } from "../../kernel/document.ts";
import type { Unit } from "../../kernel/operations/probing.ts";
import { formatEditable, inUnit, unit } from "../numbers.ts";

type Units = Record<string, Unit>;

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
/** What a unit can follow: `2`, `1/4`, `1 1/2`. */
export const FIGURE = /^[+-]?(\d+\.?\d*|\.\d+|(\d+ +)?\d+\/\d+|\d* ?[½¼¾])(e[+-]?\d+)?$/i;
const WORDS = /(?<![\d.])[\p{L}_][\p{L}\p{N}_]*|(?<=[\d.])(?!e[+-]?\d)\p{L}+|["″”°]/gu;
const PLAIN_WORDS =
  /^(i|pi|sqrt|a?(sin|cos|tan)2?|min|max|abs|round|rint|trunc|floor|ceil|exp|ln|hypot|degrees|radians|mod|if|count)$/i;

/** A sum's terms with the signs between them, and a function's arguments likewise. */
function termsOf(text: string, signs: string): string[] {
  const pieces = [""];
  let depth = 0;
  for (const character of text) {
    depth += Number("([".includes(character)) - Number(")]".includes(character));
    const last = pieces.at(-1) ?? "";
    const belongsToNumber = /(^|[*/^×]|\de)\s*$/i.test(last);
    if (depth === 0 && signs.includes(character) && !belongsToNumber) pieces.push(character, "");
    else pieces[pieces.length - 1] = last + character;
  }
  return pieces;
}

function withinBrackets(term: string, change: (inside: string) => string): string {
  let [result, inside, depth] = ["", "", 0];
  for (const character of term) {
    if (character === ")" && --depth === 0) [result, inside] = [result + change(inside), ""];
    if (depth > 0) inside += character;
    else result += character;
    if (character === "(") depth++;
  }
  return result + inside;
}

/** Gives the unit to each term that is a length but has none: `od - 2` becomes `od - 2 in`, and `od / 2` stays. */
function withUnit(text: string, name: string, units: Units, isWhole = true): string {
  const pieces = termsOf(text, isWhole ? "+-−" : "+-−,");
  const isLength = isWhole || pieces.some((piece) => units[piece.trim()] === "mm");
  const isPlain = (word: string): boolean => (units[word] ?? (PLAIN_WORDS.test(word) ? "" : "mm")) !== "mm";
  return pieces
    .map((piece, at) => {
      const term = piece.trim();
      if (at % 2 === 1 || term === "") return piece;
      if (!isLength || /[<>=]/.test(term) || !(term.match(WORDS) ?? []).every(isPlain))
        return withinBrackets(piece, (inside) => withUnit(inside, name, units, false));
      return piece.replace(term, () => `${term} ${FIGURE.test(term) ? "" : "* 1 "}${name}`);
    })
    .join("");
}

export function textOf(value: Expression, kind: Unit | undefined, units: Units = {}): string {
  if (kind !== "mm" || unit.value === "mm") return formatEditable(value);
  if (typeof value === "number") return formatEditable(Number(inUnit(value).toFixed(4)) || inUnit(value));
  const figure = value.replace(/\s*in$/, "");
  return figure !== value && FIGURE.test(figure) ? figure : withUnit(value, "mm", units);
}

/** Inches are stored as they were typed, with their unit, so nothing is rounded. */
export function valueOf(typed: string, kind: Unit | undefined, units: Units = {}): Expression {
  const text = typed.trim();
  if (kind !== "mm" || unit.value === "mm") return DECIMAL.test(text) && isFinite(Number(text)) ? Number(text) : text;
  // Machinists write one and a half as 1-1/2.
  return withUnit(text.replace(/^(\d+)-(\d+\/\d+)(?=\s*(in|"|″)?$)/, "$1 $2"), "in", units);
}
