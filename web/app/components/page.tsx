import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { side } from "../code/state.ts";
import { useApp } from "../state/app.ts";
import { ConversationPanel } from "./conversation-panel.tsx";
import { ExamplesDialog, GalleryPanel } from "./gallery.tsx";
import { Header } from "./header.tsx";
import { lazy } from "./lazy.tsx";
import { Toasts, UnsavedDialog } from "./prompts.tsx";
import { SharedBanner } from "./shared-banner.tsx";
import { StartupNote } from "./startup-note.tsx";
import { Viewport } from "./viewport.tsx";

const ConnectionDialog = lazy(async () => (await import("./connection-dialog.tsx")).ConnectionDialog);
const Inspector = lazy(async () => (await import("./inspector.tsx")).Inspector);
const CodePane = lazy(async () => (await import("../code/code-pane.tsx")).CodePane);
const DIALOGS = {
  examples: ExamplesDialog,
  designs: lazy(async () => (await import("./designs-dialog.tsx")).DesignsDialog),
  share: lazy(async () => (await import("../sharing/share-dialog.tsx")).ShareDialog),
};

/** The conversation and the code share a side, and in a narrow window the design's panel shares it too. */
export function Page(): JSX.Element {
  const { connection, workbench, prompts } = useApp();
  // Once it is there it stays, with its cursor and its undo.
  const hasCode = useRef(false);
  hasCode.current ||= side.value === "code";
  const blank = workbench.design.value.steps.length === 0 && !workbench.log.value.some(({ patch }) => patch);
  const Dialog = prompts.dialog.value && DIALOGS[prompts.dialog.value];

  const designTab = (name: string, panel: typeof workbench.panel.value): JSX.Element => (
    <button
      class="design-tab"
      aria-pressed={side.value === "design" && (blank || workbench.panel.value === panel)}
      onClick={() => {
        side.value = "design";
        workbench.panel.value = panel;
      }}
    >
      {name}
    </button>
  );
  return (
    <>
      <Header />
      <main data-side={side.value}>
        <SharedBanner />
        <div class="panel-switch" role="group" aria-label="Panel">
          <button aria-pressed={side.value === "conversation"} onClick={() => (side.value = "conversation")}>
            Conversation
          </button>
          <button aria-pressed={side.value === "code"} onClick={() => (side.value = "code")}>
            Code
          </button>
          {designTab(blank ? "Gallery" : "Design", "Model")}
          {!blank && designTab("Steps", "Steps")}
        </div>
        <ConversationPanel />
        {hasCode.current && <CodePane />}
        <Viewport />
        <StartupNote />
        {blank ? <GalleryPanel /> : <Inspector />}
      </main>
      {connection.editing.value && <ConnectionDialog />}
      {Dialog && <Dialog />}
      <UnsavedDialog />
      <Toasts />
    </>
  );
}
