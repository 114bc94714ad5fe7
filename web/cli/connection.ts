// Which model `trammel ask` talks to, and with which key.
import {
  baseUrlOf,
  type Connection,
  type Endpoint,
  originOf,
  providers,
  type Reasoning,
} from "../agent/providers/catalogue.ts";
import { listModels } from "../agent/providers/models.ts";
import { InputError } from "./status.ts";

export interface ConnectionOptions {
  provider?: string;
  model?: string;
  baseUrl?: string;
  reasoning?: Reasoning;
  protocol?: Connection["protocol"];
}

/** Goes only to the address in `--base-url`, or to a local server that `--provider` names. */
const OWN_SERVER_KEY = "TRAMMEL_API_KEY";

/** Undefined for the built-in planner. */
export async function connectionFor(options: ConnectionOptions): Promise<Connection | undefined> {
  const { model, baseUrl, reasoning, protocol } = options;
  const name = options.provider?.toLowerCase() ?? (baseUrl === undefined ? undefined : "compatible");
  if (name === undefined && model === undefined) return undefined;
  const provider = providers.find(({ id }) => id === name);
  if (!provider) throw new InputError(`--provider must be one of ${providers.map(({ id }) => id).join(", ")}.`);
  if (!provider.baseUrl && !baseUrl) throw new InputError(`--provider ${provider.id} needs --base-url.`);

  const endpoint: Endpoint = { provider: provider.id, baseUrl, workspace: process.env.ANTHROPIC_WORKSPACE_ID };
  endpoint.baseUrl = baseUrlOf(endpoint);
  const atHome = originOf(endpoint) === originOf({ provider: provider.id });
  const variables = (atHome && provider.keyVariables) || [OWN_SERVER_KEY];
  endpoint.key = variables.map((variable) => process.env[variable]).find(Boolean);
  if (atHome && provider.needsKey && !endpoint.key) {
    throw new InputError(`Set ${variables.join(" or ")} to your ${provider.label} key.`);
  }
  if (model) return { ...endpoint, model, reasoning, protocol };

  const [only, ...others] = (await listModels(endpoint)).map(({ id }) => id);
  if (only && others.length === 0) return { ...endpoint, model: only, reasoning, protocol };
  throw new InputError(
    `Choose a model with --model. ${provider.label} offers: ${[only ?? "none", ...others].join(", ")}.`,
  );
}
