import type { Protocol } from "../planners/protocol.ts";
import { ProviderFailure } from "./failure.ts";
import { withoutKey } from "./secrecy.ts";

export type ProviderId =
  "anthropic" | "openai" | "google" | "openrouter" | "ollama" | "lmstudio" | "llamacpp" | "compatible";

export interface Provider {
  id: ProviderId;
  label: string;
  /** Empty where the user must give one. */
  baseUrl: string;
  needsKey: boolean;
  keyPage?: string;
  /** Where the command line looks for the key. */
  keyVariables?: string[];
  /** How to let a page call this server. */
  corsHint?: string;
  /** How to give a model more context. */
  contextHint?: string;
}

export interface Endpoint {
  provider: ProviderId;
  key?: string;
  baseUrl?: string;
  /** Anthropic wants it with a key that belongs to no one workspace. */
  workspace?: string;
}

export const REASONING = ["off", "low", "medium", "high"] as const;

export type Reasoning = (typeof REASONING)[number];

export interface Connection extends Endpoint {
  model: string;
  /** Chosen from the model's name and its first replies, unless given. */
  protocol?: Protocol;
  /** Absent for on, where the model has it. */
  reasoning?: Reasoning;
}

export const providers: Provider[] = [
  {
    id: "anthropic",
    label: "Anthropic",
    baseUrl: "https://api.anthropic.com/v1",
    needsKey: true,
    keyPage: "https://platform.claude.com/settings/keys",
    keyVariables: ["ANTHROPIC_API_KEY"],
    corsHint: "Your organisation may forbid calls from browsers.",
  },
  {
    id: "openai",
    label: "OpenAI",
    baseUrl: "https://api.openai.com/v1",
    needsKey: true,
    keyPage: "https://platform.openai.com/api-keys",
    keyVariables: ["OPENAI_API_KEY"],
  },
  {
    id: "google",
    label: "Google Gemini",
    baseUrl: "https://generativelanguage.googleapis.com/v1beta",
    needsKey: true,
    keyPage: "https://aistudio.google.com/apikey",
    keyVariables: ["GEMINI_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY"],
  },
  {
    id: "openrouter",
    label: "OpenRouter",
    baseUrl: "https://openrouter.ai/api/v1",
    needsKey: true,
    keyPage: "https://openrouter.ai/keys",
    keyVariables: ["OPENROUTER_API_KEY"],
  },
  {
    id: "ollama",
    label: "Ollama",
    baseUrl: "http://localhost:11434/v1",
    needsKey: false,
    corsHint: "Start Ollama with this page's origin in OLLAMA_ORIGINS.",
    contextHint: "Start Ollama with OLLAMA_CONTEXT_LENGTH=32768.",
  },
  {
    id: "lmstudio",
    label: "LM Studio",
    baseUrl: "http://localhost:1234/v1",
    needsKey: false,
    corsHint: "Start it with `lms server start --cors`.",
    contextHint: "Load the model with a context length of 32768.",
  },
  {
    id: "llamacpp",
    label: "llama.cpp",
    baseUrl: "http://localhost:8080/v1",
    needsKey: false,
    corsHint: "Start it with this page's origin in `--cors-origins`.",
    contextHint: "Start it with `--ctx-size 32768`.",
  },
  { id: "compatible", label: "OpenAI-compatible server", baseUrl: "", needsKey: false },
];

export function providerOf({ provider }: Endpoint): Provider {
  const found = providers.find(({ id }) => id === provider);
  if (!found) throw new ProviderFailure("bad_request", `There is no provider "${provider}".`);
  return found;
}

/** As the log has it. */
export function plannerNameOf(connection: Connection): string {
  return withoutKey(`${connection.provider}/${connection.model}`, connection);
}

/** Tokens that a model is taken to hold, where its provider does not say. */
export function contextOf(endpoint: Endpoint): number {
  return providerOf(endpoint).needsKey ? 128_000 : 32_000;
}

/** The origin that this endpoint's requests go to; undefined where the address is not one. */
export function originOf(endpoint: Endpoint): string | undefined {
  const address = typedAddress(endpoint);
  return /^https?:\/\//i.test(address) && URL.canParse(address) ? new URL(address).origin : undefined;
}

/** An address without a path gets the provider's usual one, which people often leave off. */
export function baseUrlOf(endpoint: Endpoint): string {
  const address = typedAddress(endpoint);
  const origin = originOf(endpoint);
  if (!origin) {
    throw new ProviderFailure("bad_address", "The server's address must look like http://localhost:8080/v1.");
  }
  const usual = providerOf(endpoint).baseUrl;
  const path = new URL(address).pathname.replace(/(\/chat\/completions)?\/*$/, "");
  return origin + (path || (usual ? new URL(usual).pathname : "/v1"));
}

function typedAddress(endpoint: Endpoint): string {
  return endpoint.baseUrl?.trim() || providerOf(endpoint).baseUrl;
}
