// Writes the outlines that a profile's `text` is drawn from. The font's version is pinned, since it shapes saved designs.
import { readFileSync, writeFileSync } from "node:fs";
import opentype from "opentype.js";

const LATIN_GREEK_CYRILLIC = /[ -~¡-žȘ-țΆ-ώЀ-џ–-„€№™−]/u;

const file = readFileSync(new URL(import.meta.resolve("dejavu-fonts-ttf/ttf/DejaVuSans.ttf")));
const font = opentype.parse(new Uint8Array(file).buffer);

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

const letters = Array.from({ length: 0x2300 }, (_, code) => String.fromCodePoint(code)).filter(
  (letter) => LATIN_GREEK_CYRILLIC.test(letter) && font.charToGlyphIndex(letter) > 0,
);
const glyphs = Object.fromEntries(
  letters.map((letter) => [letter, [font.charToGlyph(letter).advanceWidth, ...contoursOf(font.charToGlyph(letter))]]),
);
const json = JSON.stringify({ capitals: font.charToGlyph("H").getBoundingBox().y2, glyphs });
writeFileSync(
  process.argv[2] ?? "",
  `#pragma once\nnamespace trammel::embedded {\nconstexpr const char* kGlyphs = R"json(${json})json";\n}\n`,
);
