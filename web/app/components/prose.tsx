import { Lexer, type MarkedToken, type Token } from "marked";
import type { ComponentChild, JSX } from "preact";

// Only these few forms of Markdown are set. Links, images and HTML stay the text that they are, and so does `2*w*h`.
function set(tokens: Token[]): ComponentChild[] {
  return (tokens as MarkedToken[]).map((token) => {
    if (token.type === "paragraph") return <p>{set(token.tokens)}</p>;
    if (token.type === "heading") return <h3>{set(token.tokens)}</h3>;
    if (token.type === "strong") return <strong>{set(token.tokens)}</strong>;
    if (token.type === "codespan") return <code>{token.text}</code>;
    if (token.type === "code") return <pre>{token.text}</pre>;
    if (token.type === "table") return <pre>{token.raw}</pre>;
    if (token.type === "text" && token.tokens) return set(token.tokens);
    if (token.type !== "list") return token.type === "space" ? null : token.raw;
    const items = token.items.map((item) => <li>{set(item.tokens)}</li>);
    return token.ordered ? <ol start={Number(token.start)}>{items}</ol> : <ul>{items}</ul>;
  });
}

/** Thousands of nested quotes or lists overflow the lexer's stack. */
function setOrLeave(text: string): ComponentChild {
  try {
    return set(Lexer.lex(text));
  } catch {
    return <p>{text}</p>;
  }
}

/** A planner's own words. */
export function Prose({ text }: { text: string }): JSX.Element {
  return <div class="prose">{setOrLeave(text)}</div>;
}
