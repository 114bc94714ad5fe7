// Why a reply ended, where it did not simply come to its end, and how much of it may go back to the provider.
import type { AssistantModelMessage, FinishReason, ModelMessage, ProviderMetadata } from "ai";
import { type Connection, providerOf } from "./catalogue.ts";
import { quoting } from "./diagnose.ts";

export interface ReplyFault {
  /** For the user, with the provider's words. */
  account: string;
  /** For the model. Absent where asking again would be no use. */
  advice?: string;
}

export interface Ending {
  finishReason: FinishReason;
  /** The provider's own name for it. */
  rawFinishReason?: string;
  providerMetadata?: ProviderMetadata;
  text: string;
  reasoningText?: string;
  /** Those that are whole, and those that were begun. */
  calls: number;
  begun: number;
  output: number;
}

/** An empty reply has a token or two that end it. */
const MOST_TOKENS_UNSEEN = 8;
const REFUSAL = /refusal|safety|prohibited|recitation|blocklist|content_filter/i;
const MALFORMED = /malformed|unexpected_tool_call/i;

function explanationIn({ anthropic, google }: ProviderMetadata = {}): string | undefined {
  const { stopDetails, finishMessage, promptFeedback } = { ...anthropic, ...google } as {
    stopDetails?: { explanation?: string };
    finishMessage?: string | null;
    promptFeedback?: { blockReasonMessage?: string } | null;
  };
  return stopDetails?.explanation ?? finishMessage ?? promptFeedback?.blockReasonMessage;
}

export function faultOf(connection: Connection, ending: Ending): ReplyFault | undefined {
  const { finishReason, rawFinishReason: reason = "", text, calls, begun, output } = ending;
  const { label } = providerOf(connection);
  const account = (ours: string, ...more: string[]) =>
    quoting(ours, [reason, explanationIn(ending.providerMetadata), ...more], connection);
  if (finishReason === "content-filter" || REFUSAL.test(reason)) {
    return { account: account(`${label} or its model refused to answer.`, text) };
  }
  if (finishReason === "length") {
    const isThought = begun === 0 && !text.trim();
    const limit = `The reply reached its length limit${output > 0 ? ` at ${output.toLocaleString("en")} tokens` : ""}`;
    return {
      account: account(
        isThought ? `${limit}, before the model had finished reasoning. Try less reasoning.` : `${limit}.`,
      ),
      advice: `Your reply reached its length limit, and what was unfinished is lost. ${isThought ? "Think less" : "Write less"}, and build in smaller pieces.`,
    };
  }
  // Ollama drops a call that it cannot parse, which then shows only in its count.
  const isSwallowed =
    connection.provider === "ollama" && begun === 0 && !text && !ending.reasoningText && output > MOST_TOKENS_UNSEEN;
  if (MALFORMED.test(reason) || begun > calls || isSwallowed) {
    return {
      account: account(
        `The model wrote a tool call that ${label} could not read.`,
        isSwallowed ? `${output} tokens, of which none came` : "",
      ),
      advice: "A tool call of yours was malformed, and was not run. Send it again, with valid JSON as its arguments.",
    };
  }
  if (calls > 0) return undefined;
  const isAbnormal = finishReason === "error" || finishReason === "other";
  if (text.trim() && !isAbnormal) return undefined;
  return {
    account: account(isAbnormal ? `${label} ended the reply early.` : "The model's reply was empty."),
    advice: "Your reply was empty or broke off. Go on.",
  };
}

/** The reply for the history. Providers refuse blank text, a message that ends in reasoning, and an unanswered call. */
export function replayable(messages: ModelMessage[], callIds: string[]): AssistantModelMessage[] {
  return messages.flatMap((message) => {
    if (message.role !== "assistant" || typeof message.content === "string") return [];
    const parts = message.content.filter((part) => {
      if (part.type === "tool-call") return callIds.includes(part.toolCallId);
      // Gemini signs an empty text.
      return part.type !== "text" || part.text.trim() !== "" || part.providerOptions?.google !== undefined;
    });
    if (!parts.some((part) => part.type === "tool-call" || (part.type === "text" && part.text.trim()))) return [];
    return [{ ...message, content: parts.slice(0, parts.findLastIndex(({ type }) => type !== "reasoning") + 1) }];
  });
}
