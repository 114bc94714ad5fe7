// One reply of a language model, asked for again while the provider's trouble is passing or can be met.
import type { ModelMessage } from "ai";
import type { AgentEvent, Usage } from "../events.ts";
import type { ToolDefinition } from "../tools/definitions.ts";
import type { Connection } from "./catalogue.ts";
import { alternated, concede, type Concessions } from "./concessions.ts";
import { diagnoseStream, explain } from "./diagnose.ts";
import type { ReplyFault } from "./ending.ts";
import { ProviderFailure } from "./failure.ts";
import { modelSettings } from "./language-model.ts";
import { holdsPictures, picturesPlacedFor } from "./pictures.ts";
import { type Profile, profileOf } from "./profile.ts";
import { checkWholeRead } from "./prompt-size.ts";
import { streamReply } from "./stream.ts";

export interface Prompt {
  instructions: string;
  messages: ModelMessage[];
  /** All of the planner's, unless given. */
  tools?: ToolDefinition[];
  /** Asks for text alone, with no tools. A reply of a set length has no reasoning either. */
  plain?: { temperature?: number; maxOutputTokens?: number };
  /** The tokens that the provider counted when the history had only so many messages. */
  counted?: { messages: number; tokens: number };
}

export interface Reply {
  /** For the history, with reasoning and signatures as the provider wants them back. */
  messages: ModelMessage[];
  text: string;
  calls: { id: string; name: string; input: unknown }[];
  fault?: ReplyFault;
  usage: Usage;
  /** The model's, in tokens, where its provider says. */
  context?: number;
}

export interface Listener {
  signal?: AbortSignal;
  onEvent?: (event: AgentEvent) => void;
}

const RETRIES = 3;
const LONGEST_WAIT_SECONDS = 90;

// The SDK would print, among the command line's output, that a model lacks a setting such as reasoning.
globalThis.AI_SDK_LOG_WARNINGS = false;

const conceded = new WeakMap<Connection, Concessions>();

async function attempt(connection: Connection, prompt: Prompt, listener: Listener, made: Concessions): Promise<Reply> {
  const isBare = prompt.plain?.maxOutputTokens !== undefined;
  const learn = (): Promise<Profile> =>
    isBare ? Promise.resolve({ reasons: false }) : profileOf(connection, listener.signal);
  listener.onEvent?.({ type: "asking" });
  const profile = await learn();
  const placed = picturesPlacedFor(connection.provider, prompt.messages);
  if (profile.sees === false && holdsPictures(placed))
    throw new ProviderFailure("no_vision", explain("no_vision", connection));
  const messages = made.alternating ? alternated(placed) : placed;
  const settings = await modelSettings(connection, profile, made);
  const reply = await streamReply(connection, settings, { ...prompt, messages }, listener);
  // These two load a model when it is first asked, and only then know its context.
  const { context } =
    !profile.context && ["ollama", "lmstudio"].includes(connection.provider) ? await learn() : profile;
  if (!isBare) checkWholeRead(connection, prompt, reply.usage, context);
  return { ...reply, context };
}

/** The SDK's own retries are off: they are silent, miss Gemini's delay and repeat requests that have no credit. */
export async function requestReply(connection: Connection, prompt: Prompt, listener: Listener): Promise<Reply> {
  let made = conceded.get(connection) ?? {};
  for (let retries = 0; ;) {
    try {
      return await attempt(connection, prompt, listener, made);
    } catch (thrown) {
      listener.signal?.throwIfAborted();
      const failure = thrown instanceof ProviderFailure ? thrown : diagnoseStream(connection, thrown);
      const more = concede(failure, made);
      if (more) {
        made = more;
        // The balance may be another by the next reply.
        conceded.set(connection, { ...more, affordable: undefined });
        continue;
      }
      if (!failure.isPassing || retries === RETRIES) throw failure;
      retries++;
      const seconds = failure.waitSeconds ?? 2 ** retries;
      if (seconds > LONGEST_WAIT_SECONDS) {
        throw new ProviderFailure(failure.code, `${failure.message} Try again in ${Math.ceil(seconds / 60)} minutes.`);
      }
      listener.onEvent?.({ type: "retry", message: failure.message, seconds });
      await pause(seconds, listener.signal);
      listener.signal?.throwIfAborted();
    }
  }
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
