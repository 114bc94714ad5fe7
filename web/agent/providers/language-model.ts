import type { LanguageModel, streamText } from "ai";
import { baseUrlOf, type Connection } from "./catalogue.ts";
import { providerFetch } from "./fetch.ts";

export type ModelSettings = Pick<Parameters<typeof streamText>[0], "providerOptions" | "maxOutputTokens"> & {
  model: LanguageModel;
};

/** Loads the one provider's package. OpenAI and Gemini cache prompts unasked. */
export async function modelSettings(connection: Connection): Promise<ModelSettings> {
  const { provider, model } = connection;
  // Our fetch adds the key. The stand-in keeps the SDK from taking one from the environment for any address.
  const settings = { baseURL: baseUrlOf(connection), apiKey: "unused", fetch: providerFetch(connection) };
  switch (provider) {
    case "anthropic": {
      const { createAnthropic } = await import("@ai-sdk/anthropic");
      return {
        model: createAnthropic(settings)(model),
        maxOutputTokens: 32_000,
        providerOptions: { anthropic: { cacheControl: { type: "ephemeral" } } },
      };
    }
    case "openai": {
      const { createOpenAI } = await import("@ai-sdk/openai");
      return { model: createOpenAI(settings).responses(model), providerOptions: { openai: { store: false } } };
    }
    case "google": {
      const { createGoogleGenerativeAI } = await import("@ai-sdk/google");
      return { model: createGoogleGenerativeAI(settings)(model) };
    }
    case "openrouter": {
      const { createOpenRouter } = await import("@openrouter/ai-sdk-provider");
      const caching = model.includes("anthropic/") ? { cache_control: { type: "ephemeral" as const } } : {};
      return { model: createOpenRouter(settings).chat(model, { usage: { include: true }, ...caching }) };
    }
    default: {
      const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
      return { model: createOpenAICompatible({ ...settings, name: provider, includeUsage: true })(model) };
    }
  }
}
