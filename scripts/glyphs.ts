// Writes the outlines that a profile's `text` is drawn from.
import { writeFileSync } from "node:fs";
import { glyphsOf, openFont } from "./setup/fonts.ts";

const font = openFont("DejaVuSans");
const json = JSON.stringify({ capitals: font.charToGlyph("H").getBoundingBox().y2, glyphs: glyphsOf(font) });
writeFileSync(
  process.argv[2] ?? "",
  `#pragma once\nnamespace trammel::embedded {\nconstexpr const char* kGlyphs = R"json(${json})json";\n}\n`,
);
