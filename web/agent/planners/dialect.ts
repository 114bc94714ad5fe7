// How a language model is asked to act, and how its reply is read and answered.
import type { Kernel } from "../../kernel/client.ts";
import type { Prompt, Reply } from "../providers/reply.ts";
import { readReply } from "../code/reply.ts";
import { joined, type ToolResult } from "../result.ts";
import { toolDefinitions } from "../tools/definitions.ts";
import { blockInstructions, instructions } from "./prompt.ts";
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

const GO_ON = "Reply with the whole script in one fenced python block, or with <DONE> if the model is complete.";

/** IterCAD's protocol. */
export const codeBlocks: Dialect = {
  standing: async (kernel) => ({ instructions: await blockInstructions(kernel), plain: {} }),
  read(reply) {
    const { calls, prose } = readReply(reply.text);
    return { ...reply, text: prose, calls: calls.map((call) => ({ ...call, id: call.name })) };
  },
  answer(transcript, _, results) {
    // The next request follows an ending, and some chat templates refuse two messages of the user's in a row.
    if (results.length === 0 || results.some(({ outcome }) => outcome)) return;
    transcript.say(joined({ feedback: "" }, ...results, { feedback: GO_ON }));
  },
  reminder: `Prose changes nothing. ${GO_ON}`,
};
