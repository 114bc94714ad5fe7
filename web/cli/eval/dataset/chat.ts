// A conversation in TRL's format for tool calling, with pictures as it takes them for a model with vision.
import type { ModelMessage } from "ai";
import { picturesPlacedFor, withoutPictures } from "../../../agent/providers/pictures.ts";
import type { Prompt } from "../../../agent/providers/reply.ts";

type Part = { type: "text"; text: string } | { type: "image" };

interface Message {
  role: string;
  content: string | Part[];
  name?: string;
  tool_call_id?: string;
  tool_calls?: { id: string; type: "function"; function: { name: string; arguments: unknown } }[];
}

interface Image {
  type: string;
  bytes: Uint8Array;
}

export interface Chat {
  messages: Message[];
  tools: { type: "function"; function: { name: string; description: string; parameters: object } }[];
  images: Image[];
}

/** `images` gets each picture, in order. A provider's private reasoning is left out. */
function converted(message: ModelMessage, images: Image[]): (Message & { content: Part[] })[] {
  const { role, content } = message;
  if (typeof content === "string") return [{ role, content: [{ type: "text", text: content }] }];
  const parts: Part[] = [];
  const calls: Message["tool_calls"] = [];
  const results = [];
  for (const part of content) {
    if (part.type === "text") parts.push({ type: "text", text: part.text });
    else if (part.type === "file") {
      parts.push({ type: "image" });
      images.push({ type: part.mediaType, bytes: Buffer.from((part.data as { data: string }).data, "base64") });
    } else if (part.type === "tool-call") {
      calls.push({ id: part.toolCallId, type: "function", function: { name: part.toolName, arguments: part.input } });
    } else if (part.type === "tool-result" && part.output.type === "text") {
      const text: Part = { type: "text", text: part.output.value };
      results.push({ role, name: part.toolName, tool_call_id: part.toolCallId, content: [text] });
    }
  }
  return role === "tool" ? results : [{ role, content: parts, ...(calls.length > 0 && { tool_calls: calls }) }];
}

export function chatOf({ instructions, messages, tools = [] }: Prompt, pictures: boolean): Chat {
  const images: Image[] = [];
  // As a local server is sent them, so that training and use agree.
  const sent = pictures ? picturesPlacedFor("compatible", messages) : withoutPictures(messages);
  // The result of the last finish is never answered.
  const said = sent.slice(0, sent.findLastIndex(({ role }) => role === "assistant") + 1);
  const all = [{ role: "system", content: instructions } as const, ...said].flatMap((each) => converted(each, images));
  const flattened = (parts: Part[]) => parts.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n");
  return {
    messages: images.length > 0 ? all : all.map((message) => ({ ...message, content: flattened(message.content) })),
    tools: tools.map(({ name, description, schema }) => ({
      type: "function",
      function: { name, description, parameters: schema },
    })),
    images,
  };
}
