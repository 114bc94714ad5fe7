// One request to a language model, and its reply as it streams.
import { jsonSchema, streamText, type ToolSet } from "ai";
import { toolDefinitions } from "../tools/definitions.ts";
import type { Connection } from "./catalogue.ts";
import { ChatChunks } from "./chat-chunks.ts";
import { diagnose, explain } from "./diagnose.ts";
import { faultOf, replayable } from "./ending.ts";
import { PATIENCE_SECONDS, ProviderFailure } from "./failure.ts";
import type { ModelSettings } from "./language-model.ts";
import type { Listener, Prompt, Reply } from "./reply.ts";
import { jsonWithoutKey, withoutKey } from "./secrecy.ts";

/** With reasoning. It is twice what a hosted model may write; a local one that repeats itself may never stop. */
const MOST_CHARACTERS = 1_000_000;

function toolSetOf({ tools = toolDefinitions() }: Prompt): ToolSet {
  return Object.fromEntries(
    tools.map(({ name, description, schema }) => [name, { description, inputSchema: jsonSchema(schema) }]),
  );
}

/** Reads the stream to its end, or gives up on one that falls silent or never ends. */
async function listen(connection: Connection, settings: ModelSettings, prompt: Prompt, { signal, onEvent }: Listener) {
  const limits = new AbortController();
  const giveUp = (code: "silent" | "endless") => limits.abort(new ProviderFailure(code, explain(code, connection)));
  // A second early, to come before Node's own limit.
  const wait = () => setTimeout(() => giveUp("silent"), (PATIENCE_SECONDS - 1) * 1000);
  const abortSignal = AbortSignal.any([limits.signal, ...(signal ? [signal] : [])]);
  const result = streamText({
    ...settings,
    ...(prompt.plain ?? { tools: toolSetOf(prompt) }),
    instructions: prompt.instructions,
    messages: prompt.messages,
    include: { rawChunks: true },
    maxRetries: 0,
    abortSignal,
    // Errors arrive in the stream; the default handler would also print them.
    onError: () => undefined,
  });
  const chunks = new ChatChunks();
  let [characters, begun, timer] = [0, 0, wait()];
  try {
    for await (const part of result.stream) {
      clearTimeout(timer);
      timer = wait();
      if (part.type === "text-delta" || part.type === "reasoning-delta") {
        characters += part.text.length;
        if (characters <= MOST_CHARACTERS && part.text)
          onEvent?.({ type: part.type === "text-delta" ? "text" : "reasoning", delta: part.text });
      } else if (part.type === "tool-input-start") {
        begun++;
        onEvent?.({ type: "tool", name: part.toolName });
      } else if (part.type === "tool-input-delta") characters += part.delta.length;
      else if (part.type === "raw" && connection.provider === "openrouter") chunks.add(part.rawValue);
      else if (part.type === "error") throw part.error;
      if (characters > MOST_CHARACTERS) giveUp("endless");
      abortSignal.throwIfAborted();
    }
  } finally {
    clearTimeout(timer);
  }
  abortSignal.throwIfAborted();
  return { step: await result.finalStep, chunks, begun: Math.max(begun, chunks.begun) };
}

export async function streamReply(
  connection: Connection,
  settings: ModelSettings,
  prompt: Prompt,
  listener: Listener,
): Promise<Reply> {
  const { step, chunks, begun } = await listen(connection, settings, prompt, listener);
  const { response, text, reasoningText, finishReason, providerMetadata } = step;
  const rawFinishReason = chunks.nativeReason ?? step.rawFinishReason;
  if (finishReason === "other" && rawFinishReason === undefined) throw diagnose(connection, { body: "" });
  const usage = {
    input: step.usage.inputTokens ?? 0,
    cached: step.usage.inputTokenDetails.cacheReadTokens ?? 0,
    output: step.usage.outputTokens ?? 0,
  };
  // A call that the limit cut into is no mistake of the model's to be repaired.
  const whole = step.toolCalls.filter(({ invalid }) => !invalid || finishReason !== "length");
  const ending = { finishReason, rawFinishReason, providerMetadata, text, reasoningText, begun, output: usage.output };
  const fault = faultOf(connection, { ...ending, calls: whole.length });
  if (fault && !fault.advice) return { messages: [], text: "", calls: [], fault, usage };
  const calls = whole.map(({ toolCallId: id, toolName, input }) => ({
    id,
    name: withoutKey(toolName, connection),
    input: jsonWithoutKey(chunks.inputOf(id, input), connection),
  }));
  const messages = replayable(
    response.messages,
    calls.map(({ id }) => id),
  );
  return { messages, text: withoutKey(text, connection), calls, fault, usage };
}
