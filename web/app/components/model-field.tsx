import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Connection } from "../../agent/providers/catalogue.ts";
import { listModels, type ModelChoice } from "../../agent/providers/models.ts";
import { counted } from "../numbers.ts";
import { explain } from "../state/prompts.ts";
import { Spinner } from "./controls.tsx";

interface Listing {
  models: ModelChoice[];
  loading?: boolean;
  problem?: string;
}

/** The list is fetched only when asked for, so a key never goes to a half-typed address. Any name can be typed. */
export function ModelField({
  connection,
  listed,
  onChoose,
}: {
  connection: Connection;
  /** Starts with the list. */
  listed: boolean;
  onChoose: (model: string) => void;
}): JSX.Element {
  const { provider, baseUrl, key, workspace, model } = connection;
  const listing = useSignal<Listing>({ models: [] });
  const request = useRef<AbortController | undefined>(undefined);
  useEffect(() => {
    listing.value = { models: [] };
    return () => request.current?.abort();
  }, [provider, baseUrl, key, workspace]);

  const list = async (): Promise<void> => {
    request.current?.abort();
    const { signal } = (request.current = new AbortController());
    listing.value = { models: [], loading: true };
    const result = await listModels({ provider, baseUrl, workspace, key: key?.trim() }, signal).then(
      (models) => ({ models, problem: models.length === 0 ? "The server lists no models." : undefined }),
      (thrown: unknown) => ({ models: [], problem: explain(thrown) }),
    );
    if (!signal.aborted) listing.value = result;
  };
  useEffect(() => {
    if (listed) void list();
  }, []);

  const { models, loading, problem } = listing.value;
  const typed = models.some(({ id }) => id === model) ? "" : model.trim().toLowerCase();
  const matches = models.filter(({ id, label }) => `${id} ${label}`.toLowerCase().includes(typed));
  return (
    <div class="field">
      <label for="model">Model</label>
      <div class="with-button">
        <input
          id="model"
          required
          pattern=".*\S.*"
          autocomplete="off"
          spellcheck={false}
          placeholder={models.length > 0 ? `Search ${counted(models.length, "model")}` : "Type its name, or list them"}
          value={model}
          onInput={(event) => onChoose(event.currentTarget.value)}
        />
        <button type="button" onClick={() => void list()}>
          {loading && <Spinner />} List models
        </button>
      </div>
      {matches.length > 0 && (
        <div class="choices" role="radiogroup" aria-label="Available models">
          {matches.map(({ id, label }) => (
            <label key={id} class="tick">
              <input type="radio" name="listed" checked={id === model} onChange={() => onChoose(id)} />
              {label}
            </label>
          ))}
        </div>
      )}
      {problem && (
        <p class="bad" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
