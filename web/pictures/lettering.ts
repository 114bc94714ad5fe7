// Labels in scripts that DejaVu Sans lacks. A font for them all would be larger than the kernel, so they are drawn with
// the machine's own fonts and go into the sheet as pictures.
import { fromUint8Array } from "js-base64";
import { platform } from "#picture-platform";
import { encoded, type Surface } from "./canvas.ts";

const SCRIPTS = ["Latin", "Greek", "Cyrillic", "Armenian", "Georgian", "Hebrew", "Arabic", "Common", "Inherited"];
const LACKING = new RegExp(
  `[^${SCRIPTS.map((script) => `\\p{sc=${script}}`).join("")}]|[\\u3000-\\u33ff\\uff00-\\uffef\\p{Emoji_Presentation}]`,
  "gu",
);
/** As src/drawing/paper/svg.cpp writes a level label. Only dimensions are turned. */
const LABEL = /<text x="([^"]*)" y="([^"]*)" font-size="([^"]*)">([^<]*)<\/text>/g;
const ENTITIES: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"' };
const IN_NO_FONT = "\u{10FFFF}";

const EM_PIXELS = 96;
/** In ems, with room for the marks that Thai and Devanagari stack. */
const [ASCENT, HEIGHT] = [1.25, 1.75];

function drawn(text: string): Surface {
  const font = `${EM_PIXELS}px "DejaVu Sans", sans-serif`;
  const { width } = Object.assign(platform.canvas(1, 1), { font }).measureText(text);
  const surface = Object.assign(platform.canvas(Math.ceil(width) + 1, HEIGHT * EM_PIXELS), { font });
  surface.fillText(text, 0, ASCENT * EM_PIXELS);
  return surface;
}

function pixelsOf(letter: string): string {
  const surface = drawn(letter);
  return fromUint8Array(new Uint8Array(surface.getImageData(0, 0, surface.canvas.width, surface.canvas.height).data));
}

/** `missing` holds the letters that no font of this machine has, which stay empty boxes. */
export async function withOtherScripts(sheet: string): Promise<{ svg: string; missing: string[] }> {
  const letters = [...new Set(sheet.match(LACKING))];
  if (letters.length === 0) return { svg: sheet, missing: [] };
  const box = pixelsOf(IN_NO_FONT);
  const missing = letters.filter((letter) => pixelsOf(letter) === box);
  let svg = sheet;
  for (const [label, x, y, size, content = ""] of sheet.matchAll(LABEL)) {
    if (!content.match(LACKING)?.some((letter) => !missing.includes(letter))) continue;
    const { bytes, width } = await encoded(
      drawn(content.replace(/&(\w+);/g, (_, name: string) => ENTITIES[name] ?? "")),
    );
    const em = Number(size);
    const place = `x="${x}" y="${Number(y) - ASCENT * em}" width="${(width * em) / EM_PIXELS}" height="${HEIGHT * em}"`;
    svg = svg.replace(label, `<image ${place} href="data:image/png;base64,${fromUint8Array(bytes)}"/>`);
  }
  return { svg, missing };
}
