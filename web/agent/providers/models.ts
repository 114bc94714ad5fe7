import { baseUrlOf, type Endpoint, type ProviderId } from "./catalogue.ts";
import { ProviderFailure } from "./failure.ts";
import { providerFetch } from "./fetch.ts";

export interface ModelChoice {
  id: string;
  label: string;
}

interface Listing {
  data?: { id: string; display_name?: string; name?: string; supported_parameters?: string[] }[];
  models?: { name: string; displayName?: string; supportedGenerationMethods?: string[] }[];
}

const WHOLE_LIST: Partial<Record<ProviderId, string>> = { anthropic: "?limit=1000", google: "?pageSize=1000" };
const NOT_FOR_PLANNING = /embed|whisper|tts|dall-e|moderation|transcribe|realtime|-audio|-image/i;

/** The models that may be able to plan, in the provider's order. */
export async function listModels(endpoint: Endpoint, signal?: AbortSignal): Promise<ModelChoice[]> {
  const url = `${baseUrlOf(endpoint)}/models${WHOLE_LIST[endpoint.provider] ?? ""}`;
  const response = await providerFetch(endpoint)(url, { signal });
  try {
    return choicesIn((await response.json()) as Listing).filter(({ id }) => !NOT_FOR_PLANNING.test(id));
  } catch {
    signal?.throwIfAborted();
    throw new ProviderFailure("bad_address", `${url} is not a list of models. Check the server's address.`);
  }
}

function choicesIn({ data, models = [] }: Listing): ModelChoice[] {
  if (data) {
    return data
      .filter((model) => model.supported_parameters?.includes("tools") ?? true)
      .map((model) => ({ id: model.id, label: model.display_name ?? model.name ?? model.id }));
  }
  return models
    .filter((model) => model.supportedGenerationMethods?.includes("generateContent") ?? true)
    .map(({ name, displayName }) => ({ id: name.replace(/^models\//, ""), label: displayName ?? name }));
}
