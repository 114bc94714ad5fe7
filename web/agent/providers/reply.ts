// One streamed reply of a language model, tried again while the provider's trouble is passing.
import { jsonSchema, type ModelMessage, streamText, type ToolSet } from "ai";
import type { AgentEvent, Usage } from "../events.ts";
import { type ToolDefinition, toolDefinitions } from "../tools/definitions.ts";
import type { Connection } from "./catalogue.ts";
import { diagnose, explain } from "./diagnose.ts";
import { ProviderFailure } from "./failure.ts";
import { type ModelSettings, modelSettings } from "./language-model.ts";
import { picturesPlacedFor } from "./pictures.ts";
import { jsonWithoutKey, withoutKey } from "./secrecy.ts";

export interface Prompt {
  instructions: string;
  messages: ModelMessage[];
  /** All of the planner's, unless given. */
  tools?: ToolDefinition[];
  /** Asks for text alone, with no tools. */
  plain?: { temperature?: number; maxOutputTokens?: number };
}

export interface Reply {
  /** For the history, with reasoning and signatures as the provider wants them back. */
  messages: ModelMessage[];
  text: string;
  calls: { id: string; name: string; input: unknown }[];
  cutShort: boolean;
  usage: Usage;
}

interface Listener {
  signal?: AbortSignal;
  onEvent?: (event: AgentEvent) => void;
}

const RETRIES = 3;
const LONGEST_WAIT_SECONDS = 90;
/** With reasoning. It is twice what a hosted model may write; a local one that repeats itself may never stop. */
const MOST_CHARACTERS = 1_000_000;

function toolSetOf({ tools = toolDefinitions() }: Prompt): ToolSet {
  return Object.fromEntries(
    tools.map(({ name, description, schema }) => [name, { description, inputSchema: jsonSchema(schema) }]),
  );
}

/** The SDK's own retries are off: they are silent, miss Gemini's delay and repeat requests that have no credit. */
export async function requestReply(connection: Connection, prompt: Prompt, listener: Listener): Promise<Reply> {
  const settings = await modelSettings(connection);
  for (let retry = 0; ; retry++) {
    try {
      return await streamReply(connection, settings, prompt, listener);
    } catch (thrown) {
      listener.signal?.throwIfAborted();
      const failure = thrown instanceof ProviderFailure ? thrown : streamFailure(connection, thrown);
      const seconds = failure.waitSeconds ?? 2 ** (retry + 1);
      if (!failure.isPassing || retry === RETRIES) throw failure;
      if (seconds > LONGEST_WAIT_SECONDS) {
        throw new ProviderFailure(failure.code, `${failure.message} Try again in ${Math.ceil(seconds / 60)} minutes.`);
      }
      listener.onEvent?.({ type: "retry", message: failure.message, seconds });
      await pause(seconds, listener.signal);
    }
  }
}

async function streamReply(
  connection: Connection,
  settings: ModelSettings,
  prompt: Prompt,
  { signal, onEvent }: Listener,
): Promise<Reply> {
  const endless = new AbortController();
  // Errors arrive in the stream; the default handler would also print them.
  const onError = () => undefined;
  const result = streamText({
    ...settings,
    ...(prompt.plain ?? { tools: toolSetOf(prompt) }),
    instructions: prompt.instructions,
    messages: picturesPlacedFor(connection.provider, prompt.messages),
    maxRetries: 0,
    abortSignal: signal ? AbortSignal.any([signal, endless.signal]) : endless.signal,
    onError,
  });
  let characters = 0;
  for await (const part of result.stream) {
    if (part.type === "text-delta" || part.type === "reasoning-delta") characters += part.text.length;
    else if (part.type === "tool-input-delta") characters += part.delta.length;
    if (characters > MOST_CHARACTERS) {
      endless.abort();
      throw new ProviderFailure("endless", explain("endless", connection));
    }
    if (part.type === "text-delta") onEvent?.({ type: "text", delta: part.text });
    else if (part.type === "reasoning-delta") onEvent?.({ type: "reasoning", delta: part.text });
    else if (part.type === "tool-input-start") onEvent?.({ type: "tool", name: part.toolName });
    else if (part.type === "error") throw part.error;
  }
  signal?.throwIfAborted();
  const { response, text, toolCalls, finishReason, rawFinishReason, usage } = await result.finalStep;
  if (finishReason === "other" && rawFinishReason === undefined) throw diagnose(connection, { body: "" });
  return {
    messages: response.messages.filter(({ role }) => role === "assistant"),
    text: withoutKey(text, connection),
    calls: toolCalls.map(({ toolCallId, toolName, input }) => ({
      id: toolCallId,
      name: withoutKey(toolName, connection),
      input: jsonWithoutKey(input, connection),
    })),
    cutShort: finishReason === "length",
    usage: {
      input: usage.inputTokens ?? 0,
      cached: usage.inputTokenDetails.cacheReadTokens ?? 0,
      output: usage.outputTokens ?? 0,
    },
  };
}

/** A fault after the status line said all was well. */
function streamFailure(connection: Connection, thrown: unknown): ProviderFailure {
  const { message, type, code, statusCode, data, cause } = Object(thrown) as Record<string, unknown>;
  // A connection that dropped has no words of the provider's, only the SDK's.
  if (statusCode === 200 && cause instanceof Error) return diagnose(connection, { body: "" });
  const status = [statusCode, code].filter((value) => typeof value === "number").find((value) => value >= 400);
  return diagnose(connection, { status, body: JSON.stringify({ message, type, code, data }) });
}

function pause(seconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const resume = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", resume);
      resolve();
    };
    const timer = setTimeout(resume, signal?.aborted ? 0 : seconds * 1000);
    signal?.addEventListener("abort", resume);
  });
}
