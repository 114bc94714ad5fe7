import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { ConnectionDialog } from "./connection-dialog.tsx";
import { ConversationPanel } from "./conversation-panel.tsx";
import { Header } from "./header.tsx";
import { Inspector } from "./inspector.tsx";
import { ProblemToast, UnsavedDialog } from "./prompts.tsx";
import { Viewport } from "./viewport.tsx";
import { useApp } from "../state/app.ts";

const PANELS = ["Conversation", "Design"] as const;

/** A narrow window shows one of the two side panels at a time. */
export function Page(): JSX.Element {
  const { connection } = useApp();
  const panel = useSignal<(typeof PANELS)[number]>("Conversation");
  return (
    <>
      <Header />
      <main data-panel={panel.value}>
        <div class="panel-switch" role="group" aria-label="Panel">
          {PANELS.map((name) => (
            <button key={name} aria-pressed={panel.value === name} onClick={() => (panel.value = name)}>
              {name}
            </button>
          ))}
        </div>
        <ConversationPanel />
        <Viewport />
        <Inspector />
      </main>
      {connection.editing.value && <ConnectionDialog />}
      <UnsavedDialog />
      <ProblemToast />
    </>
  );
}
