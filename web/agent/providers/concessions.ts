// What a server may turn out to want, which it tells only by refusing a request.
import type { ModelMessage, UserModelMessage } from "ai";
import type { ProviderFailure } from "./failure.ts";

export interface Concessions {
  /** Mistral, and the templates of some local models. */
  alternating?: boolean;
  /** OpenAI shows reasoning only to organisations that it has verified. */
  noSummary?: boolean;
  /** OpenRouter wants credit for the longest reply that could come. */
  affordable?: number;
}

/** With fewer tokens, a reply would be paid for and then cut short. */
const FEWEST_AFFORDABLE = 2000;
const ALTERNATING = /Unexpected role 'user' after role|roles must alternate/i;

/** What to do otherwise after this refusal, if it names anything that has not been done. */
export function concede({ said }: ProviderFailure, made: Concessions): Concessions | undefined {
  if (!made.alternating && ALTERNATING.test(said)) return { ...made, alternating: true };
  if (!made.noSummary && said.includes("reasoning summaries")) return { ...made, noSummary: true };
  const affordable = Number(/can only afford (\d+)/.exec(said)?.[1]);
  const isLess = affordable >= FEWEST_AFFORDABLE && affordable < (made.affordable ?? Infinity);
  return isLess ? { ...made, affordable: Math.floor(0.9 * affordable) } : undefined;
}

function joined(first: UserModelMessage["content"], second: UserModelMessage["content"]): UserModelMessage["content"] {
  if (typeof first === "string" && typeof second === "string") return `${first}\n\n${second}`;
  return [first, second].flatMap((text) => (typeof text === "string" ? [{ type: "text" as const, text }] : text));
}

/** The same history, in which a user's message follows only the model's. */
export function alternated(messages: ModelMessage[]): ModelMessage[] {
  const result: ModelMessage[] = [];
  for (const message of messages) {
    const last = result.at(-1);
    if (message.role === "user" && last?.role === "user") {
      result[result.length - 1] = { role: "user", content: joined(last.content, message.content) };
      continue;
    }
    if (message.role === "user" && last?.role === "tool") result.push({ role: "assistant", content: "Noted." });
    result.push(message);
  }
  return result;
}
