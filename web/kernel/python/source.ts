// Telling a CadQuery program from the other kinds of design, and reading its text as editors save it.

export const LONGEST_PROGRAM = 1 << 20;

const ESCAPE = /\\./g;
const QUOTED_OR_COMMENT = /"""[^]*?"""|'''[^]*?'''|"[^"\n]*"|'[^'\n]*'|#.*/g;
const USES_CADQUERY = /\bcadquery\b|\bcq\.[A-Z]/;

function decode(bytes: Uint8Array): string {
  const mark = bytes.subarray(0, 2).join();
  if (mark === "255,254" || mark === "254,255")
    return new TextDecoder(mark === "255,254" ? "utf-16le" : "utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Any other encoding agrees with this one on all that is not a comment or a text.
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** Without a chat's code fence or a web page's spaces. Every line keeps its number. */
export function plainSource(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ")
    .replace(/^\ufeff|^```\w*[ \t]*$/gm, "");
}

/** The file's text, if it is a program. A document or a script can name CadQuery only in a text or a comment. */
export function programIn(file: Uint8Array): string | undefined {
  // Enough to tell that it is too long.
  const text = plainSource(decode(file.subarray(0, 4 * LONGEST_PROGRAM)));
  const isOther = /^\s*[{</]/.test(text);
  return !isOther && USES_CADQUERY.test(text.replace(ESCAPE, "").replace(QUOTED_OR_COMMENT, "")) ? text : undefined;
}
