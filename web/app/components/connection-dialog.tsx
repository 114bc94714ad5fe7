import { useSignal } from "@preact/signals";
import { Check, LogIn } from "lucide-preact";
import type { JSX } from "preact";
import {
  type Connection,
  type Endpoint,
  type ProviderId,
  providerOf,
  providers,
  REASONING,
} from "../../agent/providers/catalogue.ts";
import { useApp } from "../state/app.ts";
import { explain } from "../state/prompts.ts";
import { Dialog } from "./controls.tsx";
import { ModelField } from "./model-field.tsx";

interface Form extends Connection {
  baseUrl: string;
  key: string;
  remember: boolean;
  /** The key was typed into this form, and did not come from the store. */
  typed: boolean;
}

export function ConnectionDialog(): JSX.Element {
  const { connection, files } = useApp();
  // A stored key belongs to one provider at one address, and never follows the form to another.
  const keyFor = (endpoint: Endpoint): Pick<Form, "key" | "remember" | "typed"> => ({
    typed: false,
    key: connection.keys.get(endpoint) ?? "",
    remember: connection.keys.isRemembered(endpoint),
  });
  const signedIn = connection.signedIn.value;
  const last = connection.active.value ?? connection.lastChoice;
  const first: Connection = signedIn ? { ...signedIn, model: "" } : (last ?? { provider: "openrouter", model: "" });
  const form = useSignal<Form>({ baseUrl: "", ...first, ...keyFor(first) });
  const problem = useSignal("");
  const provider = providerOf(form.value);

  const change = (changes: Partial<Form>): void => {
    form.value = { ...form.value, ...changes };
    problem.value = "";
  };
  const aimAt = (endpoint: Endpoint): void => change({ ...endpoint, ...keyFor(endpoint) });
  const chooseAddress = (baseUrl: string): void =>
    form.value.typed ? change({ baseUrl }) : aimAt({ provider: provider.id, baseUrl });
  const chooseProvider = (id: ProviderId): void => {
    aimAt({ provider: id, baseUrl: providerOf({ provider: id }).baseUrl });
    change({ model: "", workspace: "" });
  };
  const close = (): void => {
    connection.editing.value = false;
    connection.signedIn.value = undefined;
  };
  const signIn = async (): Promise<void> => {
    if (!(await files.mayLeave())) return;
    await connection.signIn(form.value, form.value.remember).catch((thrown: unknown) => {
      problem.value = explain(thrown);
    });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    const { remember, model, ...endpoint } = form.value;
    try {
      connection.connect({ ...endpoint, model: model.trim() }, remember);
      close();
    } catch (thrown) {
      problem.value = explain(thrown);
    }
  };
  const disconnect = (): void => {
    connection.disconnect();
    close();
  };

  return (
    <Dialog title="Connect a language model" onCancel={close}>
      <form onSubmit={submit}>
        <p>This page calls the provider directly. Your key goes nowhere else, and is never put in a design.</p>
        <div class="field">
          <label for="provider">Provider</label>
          <select
            id="provider"
            value={provider.id}
            onChange={(event) => chooseProvider(event.currentTarget.value as ProviderId)}
          >
            {providers.map(({ id, label }) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
          </select>
        </div>
        {provider.id === "openrouter" && !form.value.key && (
          <div class="sign-in">
            <button type="button" class="primary" onClick={() => void signIn()}>
              <LogIn /> Sign in with OpenRouter
            </button>
            <p>One account for many makers' models, with no key to copy. Or paste a key below.</p>
          </div>
        )}
        {provider.id === signedIn?.provider && form.value.key && (
          <p class="signed-in" role="status">
            <Check class="good" /> You are signed in. Choose a model.
          </p>
        )}
        {!provider.needsKey && (
          <div class="field">
            <label for="address">Base URL</label>
            <input
              id="address"
              inputMode="url"
              required
              spellcheck={false}
              placeholder="http://localhost:8080/v1"
              value={form.value.baseUrl}
              onInput={(event) => chooseAddress(event.currentTarget.value)}
            />
          </div>
        )}
        <div class="field">
          <label for="key">API key{!provider.needsKey && " (if the server wants one)"}</label>
          {provider.keyPage && (
            <a href={provider.keyPage} target="_blank" rel="noreferrer">
              Get a key
            </a>
          )}
          <input
            id="key"
            type="password"
            autocomplete="off"
            required={provider.needsKey}
            value={form.value.key}
            onInput={({ currentTarget: { value } }) => change({ key: value, typed: value !== "" })}
          />
          <label class="tick">
            <input
              type="checkbox"
              checked={form.value.remember}
              onChange={(event) => change({ remember: event.currentTarget.checked })}
            />
            Remember on this device, not just in this tab
          </label>
        </div>
        {provider.id === "anthropic" && (
          <div class="field">
            <label for="workspace">Workspace ID (if the key is not tied to one)</label>
            <input
              id="workspace"
              autocomplete="off"
              spellcheck={false}
              placeholder="wrkspc_…"
              value={form.value.workspace ?? ""}
              onInput={(event) => change({ workspace: event.currentTarget.value })}
            />
          </div>
        )}
        <ModelField connection={form.value} listed={signedIn !== undefined} onChoose={(model) => change({ model })} />
        <div class="field">
          <label for="reasoning">Reasoning</label>
          <select
            id="reasoning"
            value={form.value.reasoning ?? ""}
            onChange={({ currentTarget: { value } }) => change({ reasoning: REASONING.find((each) => each === value) })}
          >
            <option value="">On, where the model has it</option>
            {REASONING.map((effort) => (
              <option key={effort} value={effort}>
                {effort.charAt(0).toUpperCase() + effort.slice(1)}
              </option>
            ))}
          </select>
        </div>
        {problem.value && (
          <p class="bad" role="alert">
            {problem.value}
          </p>
        )}
        <div class="actions">
          {connection.active.value && (
            <button type="button" class="quiet bad" onClick={disconnect}>
              Disconnect and forget key
            </button>
          )}
          <button type="button" onClick={close}>
            Cancel
          </button>
          <button class={form.value.key || provider.id !== "openrouter" ? "primary" : ""}>Connect</button>
        </div>
      </form>
    </Dialog>
  );
}
