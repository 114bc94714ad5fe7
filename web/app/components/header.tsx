import { useSignalEffect } from "@preact/signals";
import {
  Check,
  CloudCheck,
  CloudDownload,
  Ellipsis,
  FilePlus,
  FolderOpen,
  Library,
  Moon,
  Pencil,
  Save,
  Shapes,
  Share2,
  Sun,
  TriangleAlert,
} from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { offlineCopy } from "../offline/register.ts";
import { useApp } from "../state/app.ts";
import { retitle } from "../state/library.ts";
import { RECEIVABLE, receive } from "../state/receive.ts";
import { isTyping, saveStateOf } from "../state/unsaved.ts";
import { Menu, ToolButton } from "./controls.tsx";
import { ExportMenu } from "./export-menu.tsx";

export function Header(): JSX.Element {
  const app = useApp();
  const { workbench, files, prompts, theme } = app;
  const picker = useRef<HTMLInputElement>(null);
  const openPicked = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const picked = [...(input.files ?? [])];
    // Otherwise the same file could not be picked twice running.
    input.value = "";
    void receive(app, picked);
  };
  const show = (dialog: typeof prompts.dialog.value) => (): void => void (prompts.dialog.value = dialog);
  const empty = workbench.log.value.length === 0;
  const commands = [
    { icon: FilePlus, label: "New", onClick: () => void files.startAfresh() },
    { icon: Library, label: "Designs", onClick: show("designs") },
    { icon: Shapes, label: "Examples", onClick: show("examples") },
    { icon: FolderOpen, label: "Open", onClick: () => picker.current?.click() },
    { icon: Save, label: "Save", disabled: empty, onClick: () => void files.save() },
  ];
  const ThemeIcon = theme.dark.value ? Sun : Moon;
  return (
    <header>
      <h1>
        <img src="icon.svg" alt="" width="26" height="26" />
        <span>Trammel</span>
      </h1>
      <Title />
      <OfflineState />
      <nav aria-label="Design">
        <div class="in-a-row">
          {commands.map((command) => (
            <ToolButton key={command.label} {...command} />
          ))}
          <button
            class="quiet icon"
            aria-label="Dark theme"
            title="Dark theme"
            aria-pressed={theme.dark.value}
            onClick={() => theme.toggle()}
          >
            <ThemeIcon />
          </button>
        </div>
        <div class="in-a-menu">
          <Menu icon={Ellipsis} label="More">
            {commands.map(({ icon: Icon, label, ...button }) => (
              <button key={label} {...button}>
                <Icon /> {label}
              </button>
            ))}
            <button onClick={() => theme.toggle()}>
              <ThemeIcon /> {theme.dark.value ? "Light theme" : "Dark theme"}
            </button>
          </Menu>
        </div>
        <input ref={picker} type="file" accept={RECEIVABLE} multiple hidden onChange={openPicked} />
        <ToolButton icon={Share2} label="Share" disabled={empty} onClick={show("share")} />
        <ExportMenu />
      </nav>
    </header>
  );
}

function Title(): JSX.Element {
  const { workbench } = useApp();
  const { title = "", steps } = workbench.design.value;
  useSignalEffect(() => {
    document.title = [workbench.design.value.title, "Trammel"].filter(Boolean).join(" · ");
  });
  return (
    <div class="title">
      {steps.length > 0 && (
        <input
          key={title}
          aria-label="Title"
          placeholder="Untitled"
          defaultValue={title}
          onInput={({ currentTarget }) => (isTyping.value = currentTarget.value !== title)}
          onBlur={() => (isTyping.value = false)}
          onChange={({ currentTarget }) =>
            void retitle(workbench.session.value, currentTarget.value).then(() => (isTyping.value = false))
          }
        />
      )}
      <SaveState />
    </div>
  );
}

const SAVE_STATES = {
  saved: { Icon: Check, label: "Saved", title: "Saved in this browser, under Designs" },
  saving: { Icon: Ellipsis, label: "Saving", title: "The last change is not stored yet" },
  editing: { Icon: Pencil, label: "Editing", title: "This change is stored once you finish it" },
};

function SaveState(): JSX.Element | null {
  const app = useApp();
  const { files } = app;
  const state = saveStateOf(app);
  if (state === "failed") {
    return (
      <button class="quiet save-state bad" title="Download it as a file" onClick={() => void files.save()}>
        <TriangleAlert /> <span>Not saved</span>
      </button>
    );
  }
  if (state === "untouched") return null;
  const { Icon, label, title } = SAVE_STATES[state];
  return (
    <span class="save-state" data-state={state} title={title}>
      <Icon /> <span>{label}</span>
    </span>
  );
}

const OFFLINE_STATES = {
  storing: "Storing for offline use",
  interrupted: "Not stored for offline use yet",
  ready: "Works offline",
};

function OfflineState(): JSX.Element {
  const state = offlineCopy.value;
  const Icon = state === "ready" ? CloudCheck : CloudDownload;
  return (
    <span class="offline-state" aria-live="polite" title={state && OFFLINE_STATES[state]}>
      {state && (
        <>
          <Icon /> <span>{OFFLINE_STATES[state]}</span>
        </>
      )}
    </span>
  );
}
