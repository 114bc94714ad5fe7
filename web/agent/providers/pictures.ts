// Puts a history's pictures where a provider takes them. Each message is changed alone, so a history that only grows
// still only grows.
import type { FilePart, ModelMessage, TextPart, ToolModelMessage } from "ai";
import type { ProviderId } from "./catalogue.ts";

/** Gemini takes them there too. The rest speak Chat Completions, whose tool messages hold only text. */
const PICTURES_IN_RESULTS: ProviderId[] = ["anthropic", "openai"];

const NOT_SHOWN = "(You cannot see pictures, so this one is left out. Go by the text, and never guess what it showed.)";

/** The message with text alone, and the pictures that it held. */
function split(message: ToolModelMessage, inTheirPlace: string): [ToolModelMessage, FilePart[]] {
  const files: FilePart[] = [];
  const content = message.content.map((result) => {
    if (result.type !== "tool-result" || result.output.type !== "content") return result;
    const lines = result.output.value.map((part) => {
      if ("text" in part) return part.text;
      files.push(part as FilePart);
      return inTheirPlace;
    });
    return { ...result, output: { type: "text" as const, value: lines.join("\n") } };
  });
  return [{ ...message, content }, files];
}

/** Before Gemini 3, each text of a result goes as a response of its own, and a call may have only one. */
function withOneText(message: ToolModelMessage): ToolModelMessage {
  const content = message.content.map((result) => {
    if (result.type !== "tool-result" || result.output.type !== "content") return result;
    const { value } = result.output;
    const text = value.flatMap((part) => ("text" in part ? part.text : [])).join("\n");
    const files = value.filter((part) => !("text" in part));
    const whole: TextPart = { type: "text", text };
    return { ...result, output: { ...result.output, value: [whole, ...files] } };
  });
  return { ...message, content };
}

export function picturesPlacedFor(provider: ProviderId, messages: ModelMessage[]): ModelMessage[] {
  if (provider === "google") return messages.map((each) => (each.role === "tool" ? withOneText(each) : each));
  if (PICTURES_IN_RESULTS.includes(provider)) return messages;
  return messages.flatMap((message): ModelMessage[] => {
    if (message.role !== "tool") return [message];
    const [results, files] = split(message, "(The picture follows in the next message.)");
    const heading: TextPart = { type: "text", text: "The pictures of those tool results, in order:" };
    return files.length > 0 ? [results, { role: "user", content: [heading, ...files] }] : [results];
  });
}

/** Of messages that have been placed for Chat Completions. */
export function holdsPictures(messages: ModelMessage[]): boolean {
  return messages.some(({ content }) => typeof content !== "string" && content.some((part) => "mediaType" in part));
}

/** For a model without vision. Some servers want plain text, and refuse even a list of text parts. */
export function withoutPictures(messages: ModelMessage[]): ModelMessage[] {
  return messages.map((message) => {
    if (message.role === "tool") return split(message, NOT_SHOWN)[0];
    if (message.role !== "user" || typeof message.content === "string") return message;
    return {
      ...message,
      content: message.content.map((part) => (part.type === "text" ? part.text : NOT_SHOWN)).join("\n"),
    };
  });
}
