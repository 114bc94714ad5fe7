// Whether all that the page shows of the design would be there after the tab is closed.
import { signal } from "@preact/signals";
import { hasUnappliedCode } from "../code/state.ts";
import type { SaveState } from "../saved/autosave.ts";
import type { App } from "./app.ts";

/** A field of the design holds text that it has not handed over. Only the one with the focus can. */
export const isTyping = signal(false);

/** `editing`: the user has yet to finish a change. `saving` also covers the solver's check of one. */
export function saveStateOf({ library, parameters, workbench: { stepEdits } }: App): SaveState | "editing" {
  const stored = library.state.value;
  if (stored === "failed") return stored;
  const drafts = [...parameters.drafts.value.values()];
  if (isTyping.value || hasUnappliedCode.value || drafts.some(({ preview }) => preview)) return "editing";
  if (stepEdits.busy.value || drafts.some(({ problem }) => problem === undefined)) return "saving";
  return stepEdits.hasUnapplied.value ? "editing" : stored;
}
