// The pictures that wait to go with the next request.
import { computed, signal } from "@preact/signals";
import type { Picture } from "../../pictures/index.ts";
import { tooLarge } from "../../share/bounded.ts";
import type { Prompts } from "./prompts.ts";

/** Every picture stays in the model's context for the rest of the conversation. */
const MOST_PICTURES = 8;

export interface Pending {
  file: File;
  picture: Picture;
  page: number;
  pages: number;
}

export function nameOf({ file, page, pages }: Pending): string {
  return pages > 1 ? `${file.name}, page ${page}` : file.name;
}

async function read(file: File, page: number): Promise<Pending> {
  const { MOST_FILE_BYTES } = await import("../../pictures/header.ts");
  if (file.size > MOST_FILE_BYTES) throw new Error(tooLarge(MOST_FILE_BYTES).message);
  const { readPicture } = await import("../../pictures/index.ts");
  const { pages, ...picture } = await readPicture(new Uint8Array(await file.arrayBuffer()), { page });
  return { file, picture, page, pages };
}

export class Attachments {
  readonly pending = signal<readonly Pending[]>([]);
  readonly #jobs = signal(0);
  readonly reading = computed(() => this.#jobs.value > 0);
  readonly #prompts: Prompts;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(prompts: Prompts) {
    this.#prompts = prompts;
  }

  /** A file that cannot be read does not keep the others out. */
  async add(files: File[]): Promise<void> {
    this.#prompts.problem.value = undefined;
    const attach = async (file: File): Promise<void> => {
      if (this.pending.value.length >= MOST_PICTURES)
        throw new Error(`A request takes up to ${MOST_PICTURES} pictures.`);
      const added = await read(file, 1);
      this.pending.value = [...this.pending.value, added];
    };
    await Promise.all(files.map((file) => this.#inTurn(`${file.name} could not be attached`, () => attach(file))));
  }

  turnTo(file: File, page: number): Promise<void> {
    return this.#inTurn(`Page ${page} of ${file.name} could not be read`, async () => {
      const turned = await read(file, page);
      this.pending.value = this.pending.value.map((each) => (each.file === file ? turned : each));
    });
  }

  remove(file: File): void {
    this.pending.value = this.pending.value.filter((each) => each.file !== file);
  }

  /** Waits for the files that are still being read. False if one of those could not be. */
  async settle(): Promise<boolean> {
    const problem = this.#prompts.problem.value;
    await this.#queue;
    return this.#prompts.problem.value === problem;
  }

  async #inTurn(title: string, work: () => Promise<void>): Promise<void> {
    this.#jobs.value++;
    this.#queue = this.#queue.then(work).catch((thrown: unknown) => this.#prompts.tell(title, thrown));
    await this.#queue;
    this.#jobs.value--;
  }
}
