// Designs in and out. A file is read in full before the open design is let go, so a bad one costs nothing.
import { signal } from "@preact/signals";
import { Session } from "../../agent/index.ts";
import type { Design } from "../../kernel/document.ts";
import { KernelFailure } from "../../kernel/failure.ts";
import type { ExportFormat } from "../../kernel/protocol.ts";
import type { Parameters } from "./parameters.ts";
import type { Prompts } from "./prompts.ts";
import type { Workbench } from "./workbench.ts";

export interface Example {
  file: string;
  title: string;
}

// Vite fills this in from public/examples.
declare const EXAMPLES: Example[];
export const examples = EXAMPLES;

const STEP_ENDING = /\.(step|stp)$/i;
const DOWNLOAD_LIFETIME_MS = 60_000;

function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
}

function fileStem({ title = "" }: Design): string {
  return (
    title
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-") ?? "design"
  );
}

async function importOf(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<Design> {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).toHex();
  return {
    format: 1,
    title: name.replace(STEP_ENDING, ""),
    steps: [{ id: "imported", skill: "import", args: { asset: hash } }],
    assets: { [hash]: { name, type: "model/step", data: bytes.toBase64() } },
  };
}

export class Files {
  /** A DXF was asked for, and waits for its face. */
  readonly choosingFace = signal(false);
  readonly #workbench: Workbench;
  readonly #parameters: Parameters;
  readonly #prompts: Prompts;

  constructor(workbench: Workbench, parameters: Parameters, prompts: Prompts) {
    this.#workbench = workbench;
    this.#parameters = parameters;
    this.#prompts = prompts;
  }

  startAfresh(): Promise<void> {
    return this.#replace("A new design", (kernel) => Promise.resolve(new Session(kernel)));
  }

  openExample({ file, title }: Example): Promise<void> {
    return this.#replace(title, async (kernel) => {
      const response = await fetch(file);
      if (!response.ok) throw new Error(`The server answered ${response.status} for ${file}.`);
      return Session.open(kernel, new Uint8Array(await response.arrayBuffer()));
    });
  }

  open(file: File): Promise<void> {
    return this.#replace(file.name, async (kernel) => {
      const bytes = new Uint8Array(await file.arrayBuffer());
      if (!STEP_ENDING.test(file.name)) return Session.open(kernel, bytes);
      const session = new Session(kernel);
      const { error } = await session.edit(await importOf(file.name, bytes));
      if (error) throw new KernelFailure(error);
      return session;
    });
  }

  async save(): Promise<void> {
    await this.#parameters.settle();
    const session = this.#workbench.session.value;
    download(`${fileStem(session.design)}.trammel.json`, session.save());
    this.#workbench.markSaved();
  }

  export(format: ExportFormat, face?: string): Promise<void> {
    this.choosingFace.value = false;
    return this.#prompts.attempt("Nothing was exported", async () => {
      await this.#parameters.settle();
      const design = this.#workbench.design.value;
      const bytes = await this.#workbench.track(this.#workbench.kernel.export(design, format, { face }));
      download(`${fileStem(design)}.${format}`, bytes);
    });
  }

  /** Whether the open design may be replaced. */
  async secureUnsavedWork(): Promise<boolean> {
    await this.#parameters.settle();
    if (!this.#workbench.unsaved.value) return true;
    const choice = await this.#prompts.askAboutUnsavedWork();
    if (choice === "save") await this.save();
    return choice !== "cancel";
  }

  #replace(name: string, read: (kernel: Workbench["kernel"]) => Promise<Session>): Promise<void> {
    this.choosingFace.value = false;
    return this.#prompts.attempt(`${name} could not be opened`, async () => {
      const session = await this.#workbench.track(read(this.#workbench.kernel));
      if (await this.secureUnsavedWork()) this.#workbench.adopt(session);
    });
  }
}
