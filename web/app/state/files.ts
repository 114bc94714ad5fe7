// Designs in and out. A file is read in full before the open design is let go, so a bad one costs nothing.
import { signal } from "@preact/signals";
import { openFile } from "../../agent/import.ts";
import { Session } from "../../agent/session.ts";
import { unbaked } from "../../embed/unbaked.ts";
import type { Kernel } from "../../kernel/client.ts";
import type { Ending, ExportOptions } from "../../pictures/export.ts";
import { MOST_DOCUMENT_BYTES, tooLarge } from "../../share/bounded.ts";
import { isLink } from "../../share/fragment.ts";
import { fetchDocument, hostedSourceOf } from "../../share/hosted.ts";
import { download, fileStem } from "./download.ts";
import { type Example, examples } from "./examples.ts";
import type { Library, Source } from "./library.ts";
import type { Parameters } from "./parameters.ts";
import type { Prompts } from "./prompts.ts";
import type { Workbench } from "./workbench.ts";

const FOREIGN_ENDING = /\.(stl|3mf|obj|ply|gltf|dxf|dwg|ige?s|sldprt|f3d|fcstd|scad|csv|zip)$/i;

const queryOf = ({ file }: Example): string => `?src=${file}`;

export const namesDesign = (address: string): boolean => isLink(address) || new URL(address).searchParams.has("src");

async function bytesAt(address: string): Promise<Uint8Array> {
  const hosted = isLink(address) ? undefined : hostedSourceOf(address);
  return hosted ? unbaked(await fetchDocument(hosted)) : (await import("../../share/link.ts")).documentBytesOf(address);
}

interface Collaborators {
  workbench: Workbench;
  parameters: Parameters;
  library: Library;
  prompts: Prompts;
}

export class Files {
  /** A DXF was asked for, and waits for its face. */
  readonly choosingFace = signal(false);
  readonly #with: Collaborators;
  #replacements = 0;

  constructor(collaborators: Collaborators) {
    this.#with = collaborators;
  }

  async startAfresh(): Promise<void> {
    await this.#replace("A new design", (kernel) => Promise.resolve(new Session(kernel)));
  }

  openExample(example: Example): Promise<void> {
    return this.openAddress(new URL(queryOf(example), location.href).href);
  }

  /** Opens the design that an address of this page holds or names, if any. Nothing else is ever read from it. */
  async openAddress(address: string): Promise<void> {
    if (!namesDesign(address)) return;
    const linked = isLink(address);
    const example = linked ? undefined : examples.find((each) => queryOf(each) === new URL(address).search);
    const source: Source = { address, kind: linked ? "link" : example ? "example" : "hosted" };
    const read = async (kernel: Kernel): Promise<Session> => Session.open(kernel, await bytesAt(address));
    const opened = await this.#replace(example?.title ?? "The link", read, source);
    if (opened && !example) this.#with.workbench.replay();
  }

  async open(file: File): Promise<void> {
    await this.#replace(file.name, async (kernel) => {
      const foreign = FOREIGN_ENDING.exec(file.name)?.[1]?.toUpperCase();
      if (foreign) throw new Error(`Trammel does not read ${foreign} files. It takes a solid as STEP.`);
      if (file.size > MOST_DOCUMENT_BYTES) throw tooLarge(MOST_DOCUMENT_BYTES);
      return openFile(kernel, file.name, await unbaked(new Uint8Array(await file.arrayBuffer())), (detail) => {
        this.#with.prompts.notice.value = { title: `${file.name} holds more than solids`, detail };
      });
    });
  }

  openSaved(id: string): Promise<void> {
    const { library, prompts } = this.#with;
    return prompts.attempt("The design could not be opened", async () => {
      if (id === library.openId.value || !(await this.mayLeave())) return;
      this.#replacements++;
      if (!(await library.open(id))) throw new Error("It was deleted in another tab.");
    });
  }

  async save(): Promise<void> {
    await this.#with.parameters.settle();
    const session = this.#with.workbench.session.value;
    download(`${fileStem(session.design)}.trammel.json`, session.save());
  }

  /** A string is the face that a DXF shows. */
  export(ending: Ending, options: ExportOptions | string = {}): Promise<void> {
    const { workbench, parameters, prompts } = this.#with;
    this.choosingFace.value = false;
    return prompts.attempt("Nothing was exported", async () => {
      const [{ exportFile }] = await Promise.all([import("../../pictures/export.ts"), parameters.settle()]);
      const design = workbench.design.value;
      const job = exportFile(workbench.kernel, design, ending, {
        ...(typeof options === "string" ? { face: options } : options),
        onNotice: (detail) => (prompts.notice.value = { title: "The file is not complete", detail }),
      });
      download(`${fileStem(design)}.${ending}`, await workbench.track(job));
    });
  }

  /** Whether the open design may be let go. The user is asked only where the browser could not store it. */
  async mayLeave(): Promise<boolean> {
    await this.#with.parameters.settle();
    if (await this.#with.library.settle()) return true;
    const choice = await this.#with.prompts.askAboutUnsavedWork();
    if (choice === "save") await this.save();
    return choice !== "cancel";
  }

  /** Whether the session may go on to another part. The present one stays among the saved designs. */
  async secureUnsavedWork(): Promise<boolean> {
    const secure = await this.mayLeave();
    if (secure) this.#with.library.branch();
    return secure;
  }

  async #replace(name: string, read: (kernel: Kernel) => Promise<Session>, source?: Source): Promise<boolean> {
    const { workbench, library, prompts } = this.#with;
    const turn = ++this.#replacements;
    let replaced = false;
    this.choosingFace.value = false;
    await prompts.attempt(`${name} could not be opened`, async () => {
      const session = await workbench.track(read(workbench.kernel));
      // A slow download must not displace what the user has opened since.
      replaced = turn === this.#replacements && (await this.mayLeave());
      if (replaced) library.adopt(session, source);
    });
    return replaced;
  }
}
