// Ollama, LM Studio and others drop what does not fit their context, and tell of it only in their count of tokens.
import type { ModelMessage } from "ai";
import type { Usage } from "../events.ts";
import { type Connection, providerOf } from "./catalogue.ts";
import { explain } from "./diagnose.ts";
import { ProviderFailure } from "./failure.ts";
import type { Prompt } from "./reply.ts";

/** Plain English has about 5 to a token. Our instructions, with their code and figures, have 3.5 in OpenAI's o200k. */
const MOST_CHARACTERS_A_TOKEN = 6;
const MOST_IN_INSTRUCTIONS = 4;
const FEWEST_CHARACTERS_A_TOKEN = 2;

/** Runs of one character, such as indentation, may be a single token. */
const sizeOf = (text: string) => text.replace(/(.)\1+/gs, "$1").length;

function charactersIn(messages: ModelMessage[], kind: "said" | "reasoning"): number {
  const texts = messages.flatMap(({ content }) => {
    if (typeof content === "string") return kind === "said" ? [content] : [];
    return content.map((part) => {
      if (kind === "reasoning") return part.type === "reasoning" ? part.text : "";
      if (part.type === "tool-result") return part.output.type === "text" ? part.output.value : "";
      return part.type === "text" ? part.text : "";
    });
  });
  return sizeOf(texts.join(""));
}

/** Templates differ in how they show tools and calls, and may leave reasoning out, so none of those count. */
function fewestTokensIn({ instructions, messages, counted }: Prompt): number {
  const whole = sizeOf(instructions) / MOST_IN_INSTRUCTIONS + charactersIn(messages, "said") / MOST_CHARACTERS_A_TOKEN;
  if (!counted) return whole;
  const added = charactersIn(messages.slice(counted.messages), "said") / MOST_CHARACTERS_A_TOKEN;
  const forgotten = charactersIn(messages.slice(0, counted.messages), "reasoning") / FEWEST_CHARACTERS_A_TOKEN;
  return Math.max(whole, counted.tokens + added - forgotten);
}

/** Throws if the model cannot have read all of the prompt. Hosted providers refuse what they cannot take. */
export function checkWholeRead(connection: Connection, prompt: Prompt, usage: Usage, context = Infinity): void {
  const { input, cached } = usage;
  if (providerOf(connection).needsKey || input === 0) return;
  const fewest = Math.floor(fewestTokensIn(prompt));
  // Some servers leave out of their count what they had cached.
  const isShort = input + cached < fewest;
  if (!isShort && input < context - 1) return;
  const whole = isShort ? `of at least ${fewest.toLocaleString("en")}` : "which is all its context";
  const said = `It counted ${input.toLocaleString("en")} tokens, ${whole}`;
  throw new ProviderFailure("prompt_cut", `${explain("prompt_cut", connection)} (${said})`);
}
