// Which language model plans. The choice is remembered; the key only where the user asks.
import { signal, type Signal } from "@preact/signals";
import {
  baseUrlOf,
  type Connection,
  type Endpoint,
  providerOf,
  providers,
  REASONING,
} from "../../agent/providers/catalogue.ts";
import { KeyStore } from "../../agent/providers/keys.ts";
import { withoutKey } from "../../agent/providers/secrecy.ts";
import { leaveToSignIn, returnFromSignIn } from "./sign-in.ts";
import type { Shelf } from "./storage.ts";

const SETTING = "trammel.model";

export class ModelConnection {
  readonly keys: KeyStore;
  /** Undefined while the built-in planner plans. */
  readonly active: Signal<Connection | undefined>;
  readonly editing = signal(false);
  /** Where a sign-in has just given a key, and the model is yet to be chosen. */
  readonly signedIn = signal<Endpoint>();
  readonly #tab: Shelf;
  readonly #device: Shelf;

  constructor(tab: Shelf, device: Shelf) {
    this.keys = new KeyStore(tab, device);
    this.#tab = tab;
    this.#device = device;
    const choice = this.lastChoice;
    const key = choice && this.keys.get(choice);
    this.active = signal(choice && (key || !providerOf(choice).needsKey) ? { ...choice, key } : undefined);
  }

  get lastChoice(): Connection | undefined {
    const setting = new URLSearchParams(this.#device.getItem(SETTING) ?? "");
    const provider = providers.find(({ id }) => id === setting.get("provider"));
    const model = setting.get("model");
    if (!provider || !model) return undefined;
    const [baseUrl, workspace] = [setting.get("baseUrl") ?? "", setting.get("workspace") ?? ""];
    const reasoning = REASONING.find((effort) => effort === setting.get("reasoning"));
    return { provider: provider.id, model, baseUrl, workspace, reasoning };
  }

  /** Throws if the address is not one. */
  connect({ provider, model, key = "", workspace = "", reasoning, ...rest }: Connection, remember: boolean): void {
    // The tidied address has no user name, password or query, any of which could hold a key.
    const baseUrl = baseUrlOf({ provider, ...rest });
    const endpoint: Endpoint = { provider, baseUrl, workspace: withoutKey(workspace.trim(), { key }) };
    this.keys.set(endpoint, key, remember);
    const choice = { provider, model, baseUrl, workspace: endpoint.workspace ?? "", reasoning: reasoning ?? "" };
    this.#device.setItem(SETTING, new URLSearchParams(choice).toString());
    this.active.value = { ...endpoint, model, reasoning, key: this.keys.get(endpoint) };
  }

  /** Leaves the page. */
  signIn(endpoint: Endpoint, remember: boolean): Promise<void> {
    return leaveToSignIn(this.#tab, endpoint, remember);
  }

  async finishSignIn(): Promise<void> {
    const signedIn = await returnFromSignIn(this.#tab);
    if (!signedIn) return;
    const { key, remember, ...endpoint } = signedIn;
    this.keys.set(endpoint, key, remember);
    this.signedIn.value = endpoint;
    this.editing.value = true;
  }

  disconnect(): void {
    if (this.active.value) this.keys.forget(this.active.value);
    this.#device.removeItem(SETTING);
    this.active.value = undefined;
  }
}
