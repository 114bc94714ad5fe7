// What a provider says of one of its models. None of it is needed, so a server that does not answer costs little.
import { baseUrlOf, type Connection, providerOf, type ProviderId } from "./catalogue.ts";
import { providerFetch } from "./fetch.ts";

export interface Profile {
  /** In tokens. */
  context?: number;
  output?: number;
  reasons?: boolean;
  /** Given only where the server would drop a picture without a word. */
  sees?: boolean;
  /** The model's own settings, where the server would not use them unasked. */
  sampling?: { temperature: number; topP: number };
}

/** Paths are from the base URL. Any field of the answer may be missing. */
type Ask = <Answer>(path: string, body?: object) => Promise<Partial<Answer>>;

type Reader = (ask: Ask, model: string) => Promise<Profile>;

const LONGEST_WAIT_MS = 5000;

interface Listed {
  id: string;
  context_length?: number;
  /** vLLM's and Groq's names for it. */
  max_model_len?: number;
  context_window?: number;
  supported_parameters?: string[];
}

const fromListing: Reader = async (ask, model) => {
  const listed = (await ask<{ data: Listed[] }>("models")).data?.find(({ id }) => id === model);
  return {
    context: listed?.context_length ?? listed?.max_model_len ?? listed?.context_window,
    reasons: listed?.supported_parameters?.includes("reasoning"),
  };
};

const fromOllama: Reader = async (ask, model) => {
  const [{ capabilities, parameters = "" }, { models }] = await Promise.all([
    ask<{ capabilities: string[]; parameters: string }>("../api/show", { model }),
    ask<{ models: { name: string; context_length?: number }[] }>("../api/ps"),
  ]);
  const setting = (name: string) => {
    const figure = new RegExp(`^${name}\\s+([\\d.]+)`, "m").exec(parameters)?.[1];
    return figure === undefined ? undefined : Number(figure);
  };
  const loaded = models?.find(({ name }) => [model, `${model}:latest`].includes(name));
  return {
    context: loaded?.context_length ?? setting("num_ctx"),
    reasons: capabilities?.includes("thinking") ?? false,
    sees: capabilities?.includes("vision"),
    // This route takes 1 for both, whatever the model's file says. The defaults are those of Ollama's own route.
    sampling: { temperature: setting("temperature") ?? 0.8, topP: setting("top_p") ?? 0.9 },
  };
};

const READERS: Partial<Record<ProviderId, Reader>> = {
  async anthropic(ask, model) {
    const said = await ask<{
      max_input_tokens: number;
      max_tokens: number;
      capabilities: { thinking?: { supported?: boolean } } | null;
    }>(`models/${encodeURIComponent(model)}`);
    return { context: said.max_input_tokens, output: said.max_tokens, reasons: said.capabilities?.thinking?.supported };
  },
  async google(ask, model) {
    const said = await ask<{ inputTokenLimit: number; outputTokenLimit: number; thinking: boolean }>(
      `models/${encodeURIComponent(model.replace(/^models\//, ""))}`,
    );
    // A model that cannot think has no such field.
    const reasons = said.thinking ?? (said.inputTokenLimit ? false : undefined);
    return { context: said.inputTokenLimit, output: said.outputTokenLimit, reasons };
  },
  async llamacpp(ask, model) {
    const said = await ask<{ default_generation_settings: { n_ctx?: number } }>(
      `../props?model=${encodeURIComponent(model)}`,
    );
    return { context: said.default_generation_settings?.n_ctx };
  },
  async lmstudio(ask, model) {
    const { data } = await ask<{ data: { id: string; loaded_context_length?: number }[] }>("../api/v0/models");
    return { context: data?.find(({ id }) => id === model)?.loaded_context_length };
  },
  ollama: fromOllama,
  openrouter: fromListing,
  compatible: fromListing,
};

const hosted = new WeakMap<Connection, Profile>();

const tokens = (figure: unknown) => (typeof figure === "number" && figure > 0 ? figure : undefined);

/** A local server is asked every time, since it may have loaded the model since, or been started afresh. */
export async function profileOf(connection: Connection, stop?: AbortSignal): Promise<Profile> {
  const known = hosted.get(connection);
  if (known) return known;
  const signal = AbortSignal.any([AbortSignal.timeout(LONGEST_WAIT_MS), ...(stop ? [stop] : [])]);
  const ask: Ask = async <Answer>(path: string, body?: object) => {
    const post = body && {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    };
    const answer = providerFetch(connection)(new URL(path, `${baseUrlOf(connection)}/`), { ...post, signal });
    return Object(await answer.then((response) => response.json() as unknown).catch(() => ({}))) as Partial<Answer>;
  };
  const said = await READERS[connection.provider]?.(ask, connection.model).catch(() => undefined);
  stop?.throwIfAborted();
  const profile = { ...said, context: tokens(said?.context), output: tokens(said?.output) };
  if (providerOf(connection).needsKey && profile.context) hosted.set(connection, profile);
  return profile;
}
