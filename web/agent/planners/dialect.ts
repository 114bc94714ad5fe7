// How a language model is asked to act, and how its reply is read and answered.
import type { Kernel } from "../../kernel/client.ts";
import type { Prompt, Reply } from "../providers/reply.ts";
import type { ToolResult } from "../result.ts";
import { toolDefinitions } from "../tools/definitions.ts";
import { instructions } from "./prompt.ts";
import type { Transcript } from "./transcript.ts";

export interface Dialect {
  standing(kernel: Kernel, offer: { views?: boolean }): Promise<Omit<Prompt, "messages">>;
  /** The reply with its `calls`, and as `text` what it says to the user. */
  read(reply: Reply): Reply;
  answer(transcript: Transcript, reply: Reply, results: ToolResult[]): void;
  /** Said after a reply that asks for nothing. */
  reminder: string;
}

export const toolCalls: Dialect = {
  standing: async (kernel, offer) => ({
    instructions: await instructions(kernel, offer),
    tools: toolDefinitions(offer),
  }),
  read: (reply) => reply,
  answer: (transcript, { calls }, results) => transcript.answer(calls, results),
  reminder: "Prose changes nothing. Go on with a tool: build, ask_user, or finish if the model is complete.",
};
