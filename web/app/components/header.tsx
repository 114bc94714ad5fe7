import { useSignalEffect } from "@preact/signals";
import { Download, FilePlus, FolderOpen, Moon, Save, Shapes, Sun } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useApp } from "../state/app.ts";
import { examples } from "../state/files.ts";
import { EXPORTS } from "../state/formats.ts";
import { Menu, ToolButton } from "./controls.tsx";

export function Header(): JSX.Element {
  const { workbench, files, theme } = useApp();
  const picker = useRef<HTMLInputElement>(null);
  const openPicked = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const file = input.files?.[0];
    // Otherwise the same file could not be picked twice running.
    input.value = "";
    if (file) void files.open(file);
  };
  const empty = workbench.design.value.steps.length === 0;
  return (
    <header>
      <h1>
        <img src="icon.svg" alt="" width="26" height="26" />
        <span>Trammel</span>
      </h1>
      <Title />
      <nav aria-label="Design">
        <ToolButton icon={FilePlus} label="New" onClick={() => void files.startAfresh()} />
        <Menu icon={Shapes} label="Examples">
          {examples.map((example) => (
            <button key={example.file} onClick={() => void files.openExample(example)}>
              {example.title}
            </button>
          ))}
        </Menu>
        <ToolButton icon={FolderOpen} label="Open" onClick={() => picker.current?.click()} />
        <input ref={picker} type="file" accept=".json,.step,.stp" hidden onChange={openPicked} />
        <ToolButton icon={Save} label="Save" disabled={empty} onClick={() => void files.save()} />
        <button
          class="quiet icon"
          aria-label="Dark theme"
          aria-pressed={theme.dark.value}
          onClick={() => theme.toggle()}
        >
          {theme.dark.value ? <Sun /> : <Moon />}
        </button>
        <ExportMenu />
      </nav>
    </header>
  );
}

function Title(): JSX.Element {
  const { workbench, prompts } = useApp();
  const { title = "", steps } = workbench.design.value;
  useSignalEffect(() => {
    document.title = [workbench.design.value.title, "Trammel"].filter(Boolean).join(" · ");
  });
  const rename = (name: string): Promise<void> =>
    prompts.attempt("The design was not renamed", async () => {
      await workbench.session.value.edit((design) => ({ ...design, title: name.trim() }));
    });
  return (
    <div class="title">
      {steps.length > 0 && (
        <input
          key={title}
          aria-label="Title"
          placeholder="Untitled"
          defaultValue={title}
          onChange={(event) => void rename(event.currentTarget.value)}
        />
      )}
      {workbench.unsaved.value && <span class="unsaved">Unsaved</span>}
    </div>
  );
}

function ExportMenu(): JSX.Element {
  const { workbench, files } = useApp();
  const report = workbench.built.value?.report;
  const face = workbench.selectedFace.value?.face;
  const choose = ({ format }: (typeof EXPORTS)[number]): void => {
    if (format === "dxf" && face === undefined) files.choosingFace.value = true;
    else void files.export(format, format === "dxf" ? face : undefined);
  };
  return (
    <Menu icon={Download} label="Export" primary disabled={!report?.bodies.length}>
      {report?.ok === false && <p>A design can be exported once every step and check holds. You can still save it.</p>}
      {EXPORTS.map((choice) => (
        <button key={choice.format} class="described" disabled={!report?.ok} onClick={() => choose(choice)}>
          <b>{choice.name}</b> <span>{choice.format === "dxf" && face ? `The face ${face}` : choice.purpose}</span>
        </button>
      ))}
    </Menu>
  );
}
