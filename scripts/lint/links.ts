// The docs' links to each other and to the repository's files.
import path from "node:path";
import { marked, type MarkedToken } from "marked";
import type { Sources } from "./structure.ts";

function tokensOf(text: string): MarkedToken[] {
  const tokens: MarkedToken[] = [];
  void marked.walkTokens(marked.lexer(text), (token) => void tokens.push(token as MarkedToken));
  return tokens;
}

/** As GitHub makes them. */
function anchorsOf(text: string): string[] {
  return tokensOf(text)
    .flatMap((token) => (token.type === "heading" ? token.text.toLowerCase() : []))
    .map((heading) => heading.replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-"));
}

export function brokenLinks(pages: Sources, files: string[]): string[] {
  const leadsSomewhere = (page: string, link: string): boolean => {
    const [name, anchor] = link.split("#");
    const target = name ? path.posix.join(path.posix.dirname(page), name) : page;
    if (anchor) return anchorsOf(pages.get(target) ?? "").includes(anchor);
    return files.some((file) => file === target || file.startsWith(`${target}/`));
  };
  return [...pages].flatMap(([page, text]) =>
    tokensOf(text)
      .flatMap((token) => (token.type === "link" || token.type === "image" ? token.href : []))
      .filter((link) => !URL.canParse(link) && !leadsSomewhere(page, link))
      .map((link) => `${page} links to ${link}, which is not there.`),
  );
}
