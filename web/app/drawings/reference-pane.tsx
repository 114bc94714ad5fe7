// The user's drawing, with what the planner last marked on it.
import { useSignal } from "@preact/signals";
import { toUint8Array } from "js-base64";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { LogEntry } from "../../agent/log.ts";
import { type Reference, referencesOf } from "../../agent/references.ts";
import { storedPicture } from "../../pictures/header.ts";
import type { Picture } from "../../pictures/picture.ts";
import { useApp } from "../state/app.ts";
import { explain } from "../state/prompts.ts";
import { useImageUrl } from "./hooks.ts";
import { MarkedPicture } from "./marked-picture.tsx";
import { Pane } from "./pane.tsx";
import { panes } from "./state.ts";

/** As in drawings.css. Here the pane would hide the model, so a new picture waits as a thumbnail. */
const NO_ROOM = "(width < 44rem)";

function pictureOf(reference: Reference | undefined): { picture?: Picture; problem?: string } {
  try {
    return { picture: reference && storedPicture(new Uint8Array(toUint8Array(reference.data))) };
  } catch (thrown) {
    return { problem: explain(thrown) };
  }
}

const namedIn = ({ overlay, zoom, pictures }: LogEntry) => overlay?.picture ?? zoom?.picture ?? pictures?.[0];

export function ReferencePane(): JSX.Element {
  const { design, log } = useApp().workbench;
  const references = referencesOf(design.value, log.value);
  const latest = log.value.map(namedIn).findLast(Boolean);
  const chosen = useSignal(latest);
  useLayoutEffect(() => void (chosen.value = latest), [latest]);
  useLayoutEffect(() => void (panes.reference.value = !matchMedia(NO_ROOM).matches), [references.at(-1)?.hash]);

  const reference = references.find(({ hash }) => hash === chosen.value) ?? references[0];
  const { picture, problem } = useMemo(() => pictureOf(reference), [reference?.data]);
  const url = useImageUrl(picture?.bytes, picture?.type);
  if (!panes.reference.value) {
    return (
      <button
        class="reference-thumbnail"
        aria-label="Show the reference"
        onClick={() => (panes.reference.value = true)}
      >
        <img src={url} alt="" />
      </button>
    );
  }
  const heading =
    references.length > 1 ? (
      <select
        aria-label="Picture"
        value={reference?.hash}
        onChange={(event) => (chosen.value = event.currentTarget.value)}
      >
        {references.map(({ hash, name }) => (
          <option key={hash} value={hash}>
            {name}
          </option>
        ))}
      </select>
    ) : (
      <span class="reference-name">{reference?.name}</span>
    );
  return (
    <Pane title="Reference" heading={heading} onClose={() => (panes.reference.value = false)}>
      {reference && picture ? (
        <MarkedPicture key={reference.hash} reference={reference} size={picture} url={url} />
      ) : (
        <p class="drawing-note">{problem}</p>
      )}
    </Pane>
  );
}
