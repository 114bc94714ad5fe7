// The SDK's settings for each provider. OpenAI and Gemini cache prompts unasked.
import type { LanguageModel, streamText } from "ai";
import { baseUrlOf, type Connection } from "./catalogue.ts";
import type { Concessions } from "./concessions.ts";
import { providerFetch } from "./fetch.ts";
import type { Profile } from "./profile.ts";

export type ModelSettings = Pick<
  Parameters<typeof streamText>[0],
  "providerOptions" | "maxOutputTokens" | "reasoning" | "temperature" | "topP"
> & { model: LanguageModel };

type Effort = "none" | "low" | "medium" | "high";

/** Where the server is not Anthropic's own, and the SDK would allow 4,096. */
const UNKNOWN_OUTPUT = 32_000;

/** `usual` is whether to ask a model of which the provider says nothing. A local server reasons unasked. */
function effortFor({ reasoning }: Connection, { reasons }: Profile, usual: boolean): Effort | undefined {
  if (reasons === false) return undefined;
  if (reasoning === undefined) return usual ? "medium" : undefined;
  return reasoning === "off" ? "none" : reasoning;
}

/** Ollama reads earlier reasoning under another name than the SDK gives it. */
function forOllama(body: Record<string, unknown>): Record<string, unknown> {
  const messages = body.messages as Record<string, unknown>[];
  return { ...body, messages: messages.map(({ reasoning_content: reasoning, ...rest }) => ({ ...rest, reasoning })) };
}

/** Loads the one provider's package. */
export async function modelSettings(
  connection: Connection,
  profile: Profile,
  { noSummary, affordable }: Concessions,
): Promise<ModelSettings> {
  const { provider, model } = connection;
  // Our fetch adds the key. The stand-in keeps the SDK from taking one from the environment for any address.
  const settings = { baseURL: baseUrlOf(connection), apiKey: "unused", fetch: providerFetch(connection) };
  const reasoning = effortFor(connection, profile, true);
  switch (provider) {
    case "anthropic": {
      const { createAnthropic } = await import("@ai-sdk/anthropic");
      const isClaude = model.includes("claude");
      return {
        model: createAnthropic(settings)(model),
        reasoning: effortFor(connection, profile, isClaude),
        maxOutputTokens: profile.output ?? (isClaude ? undefined : UNKNOWN_OUTPUT),
        providerOptions: { anthropic: { cacheControl: { type: "ephemeral" } } },
      };
    }
    case "openai": {
      const { createOpenAI } = await import("@ai-sdk/openai");
      const openai = { store: false, ...(noSummary && { reasoningSummary: null }) };
      return { model: createOpenAI(settings).responses(model), reasoning, providerOptions: { openai } };
    }
    case "google": {
      const { createGoogleGenerativeAI } = await import("@ai-sdk/google");
      const google = reasoning && reasoning !== "none" ? { thinkingConfig: { includeThoughts: true } } : undefined;
      return {
        model: createGoogleGenerativeAI(settings)(model),
        reasoning,
        maxOutputTokens: profile.output,
        providerOptions: google && { google },
      };
    }
    case "openrouter": {
      const { createOpenRouter } = await import("@openrouter/ai-sdk-provider");
      const caching = model.includes("anthropic/") ? { cache_control: { type: "ephemeral" as const } } : {};
      const own = { usage: { include: true }, ...caching, ...(reasoning && { reasoning: { effort: reasoning } }) };
      // A limit that is not needed would rule out the upstream providers that allow less.
      return { model: createOpenRouter(settings).chat(model, own), maxOutputTokens: affordable };
    }
    default: {
      const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
      const transformRequestBody = provider === "ollama" ? forOllama : undefined;
      const chosen = effortFor(connection, profile, false);
      // Its progress through a long prompt shows that a slow server is at work.
      const llamacpp = {
        return_progress: true,
        ...(chosen && { chat_template_kwargs: { enable_thinking: chosen !== "none", reasoning_effort: chosen } }),
      };
      return {
        model: createOpenAICompatible({ ...settings, name: provider, includeUsage: true, transformRequestBody })(model),
        ...profile.sampling,
        ...(provider === "llamacpp" ? { providerOptions: { llamacpp } } : { reasoning: chosen }),
      };
    }
  }
}
