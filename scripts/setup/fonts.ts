// The outlines that text is drawn from. The font's version is pinned, since it shapes saved designs.
import { readFileSync } from "node:fs";
import opentype from "opentype.js";

const LATIN_GREEK_CYRILLIC = /[ -~¡-žȘ-țΆ-ώЀ-џ–-„€№™−]/u;

export function openFont(name: string): opentype.Font {
  const file = readFileSync(new URL(import.meta.resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`)));
  return opentype.parse(new Uint8Array(file).buffer);
}

/** Each contour is its start, then the further poles of each straight or quadratic segment. */
function contoursOf(glyph: opentype.Glyph): number[][][] {
  const contours: number[][][] = [];
  const draw = (poles: number[]): void => {
    const contour = contours.at(-1) ?? [];
    if (String(contour.at(-1)?.slice(-2)) !== String(poles.slice(-2))) contour.push(poles);
  };
  for (const command of glyph.path.commands) {
    if (command.type === "M") contours.push([[command.x, command.y]]);
    else if (command.type === "Q") draw([command.x1, command.y1, command.x, command.y]);
    else if (command.type === "L") draw([command.x, command.y]);
  }
  return contours
    .filter((contour) => contour.length > 2)
    .map((contour) =>
      String(contour[0]) === String(contour.at(-1)?.slice(-2)) ? contour : [...contour, contour[0] ?? []],
    );
}

function lettersOf(font: opentype.Font): string[] {
  return Array.from({ length: 0x2300 }, (_, code) => String.fromCodePoint(code)).filter(
    (letter) => LATIN_GREEK_CYRILLIC.test(letter) && font.charToGlyphIndex(letter) > 0,
  );
}

/** By letter: its advance, and then its contours. */
export function glyphsOf(font: opentype.Font): Record<string, unknown[]> {
  const glyphOf = (glyph: opentype.Glyph) => [glyph.advanceWidth, ...contoursOf(glyph)];
  return Object.fromEntries(lettersOf(font).map((letter) => [letter, glyphOf(font.charToGlyph(letter))]));
}

/** By pair of letters, from the `kern` table, which is the one that OpenCASCADE reads. */
function kerningOf(font: opentype.Font): Record<string, number> {
  const letters = new Map(lettersOf(font).map((letter) => [String(font.charToGlyphIndex(letter)), letter]));
  const pairs = Object.entries(font.kerningPairs).map(
    ([indices, shift]) => [indices.split(",").map((index) => letters.get(index)), shift] as const,
  );
  return Object.fromEntries(
    pairs.filter(([pair]) => pair.every(Boolean)).map(([pair, shift]) => [pair.join(""), shift]),
  );
}

/** A Python module for each kind of CadQuery's `text`, which is imported only when a program draws with it. */
export function fontModules(): Record<string, Uint8Array> {
  const kinds = { regular: "DejaVuSans", bold: "DejaVuSans-Bold", italic: "DejaVuSans-Oblique" };
  const moduleOf = (font: opentype.Font) => {
    const sizes = { em: font.unitsPerEm, ascent: font.ascender, line: font.ascender - font.descender };
    const json = JSON.stringify({ ...sizes, glyphs: glyphsOf(font), kerning: kerningOf(font) });
    return Buffer.from(`FONT = ${JSON.stringify(json)}\n`);
  };
  return Object.fromEntries(
    Object.entries(kinds).map(([kind, name]) => [`cadquery/_font_${kind}.py`, moduleOf(openFont(name))]),
  );
}
