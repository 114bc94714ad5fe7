// The call that the cursor is in, from the editor's syntax tree, which copes with half-typed text.
import { ensureSyntaxTree, syntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";
import type { SyntaxNode } from "@lezer/common";

export interface CallSite {
  /** As written: `hole`, `check.holes`. */
  name: string;
  /** Of the argument at the cursor: its keyword, or else its place from 0. */
  argument: string | number;
  /** The cursor is in none of the call's lists or brackets. */
  isDirect: boolean;
  keywords: string[];
  positionals: number;
}

const MOST_PARSING_MS = 1000;

/** The editor parses in spare moments, so its tree may not reach this far yet. */
export function nodeBefore(state: EditorState, position: number): SyntaxNode {
  return (ensureSyntaxTree(state, state.doc.length, MOST_PARSING_MS) ?? syntaxTree(state)).resolveInner(position, -1);
}

function siteOf(state: EditorState, list: SyntaxNode, position: number, isDirect: boolean): CallSite {
  const textOf = (node: SyntaxNode | null): string => (node ? state.sliceDoc(node.from, node.to) : "");
  const given: { from: number; keyword?: string }[] = [{ from: list.from }];
  for (let child = list.firstChild; child; child = child.nextSibling) {
    const last = given.at(-1);
    if (child.name === ",") given.push({ from: child.to });
    else if (child.name === "AssignOp" && last) last.keyword = textOf(child.prevSibling);
  }
  const place = given.findLastIndex(({ from }) => from <= position);
  return {
    name: textOf(list.prevSibling),
    argument: given[place]?.keyword ?? place,
    isDirect,
    keywords: given.flatMap(({ keyword }) => keyword ?? []),
    positionals: given.filter(({ keyword }, at) => keyword === undefined && at !== place).length,
  };
}

/** From the innermost call outwards. */
export function callSitesAt(state: EditorState, position: number): CallSite[] {
  const sites: CallSite[] = [];
  let isDirect = true;
  for (let node: SyntaxNode | null = nodeBefore(state, position); node; node = node.parent) {
    const isPast = node.to <= position && /^[)\]}]$/.test(node.lastChild?.name ?? "");
    if (isPast) continue;
    if (node.name === "ArgList") sites.push(siteOf(state, node, position, isDirect));
    if (/^(ArgList|(Array|Tuple|Parenthesized|Dictionary)\w*Expression)$/.test(node.name)) isDirect = false;
  }
  return sites;
}
