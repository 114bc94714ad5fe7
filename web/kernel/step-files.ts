// The STEP files that a worker has read, known by their bytes. An asset's key is only its document's name for it: it
// may be written by hand, or left as it was when the data was replaced.
import type { Asset, Design } from "./document.ts";

export interface StepFile {
  /** What the kernel knows it by. */
  id: string;
  data: string;
  /** What it holds besides its solids. */
  leftOut?: string;
}

/** Files of other designs that are kept. */
const MOST_SPARE = 8;

const isStep = (asset: Asset | null): boolean => asset?.type === "model/step";

export class StepFiles {
  /** The last used first. Comparing texts is many times faster than hashing one, and needs no secure context. */
  #known: StepFile[] = [];
  #count = 0;
  readonly #ofAsset = new WeakMap<Asset, StepFile>();

  /** The files of a request's designs, each with the first key that names it. */
  of(designs: (Design | undefined)[]): Map<StepFile, string> {
    const files = new Map<StepFile, string>();
    for (const [key, asset] of designs.flatMap((design) => Object.entries(design?.assets ?? {}))) {
      if (!isStep(asset)) continue;
      const file = this.#find(asset.data);
      this.#ofAsset.set(asset, file);
      if (!files.has(file)) files.set(file, key);
    }
    if (files.size > 0) this.#known.splice(files.size + MOST_SPARE);
    return files;
  }

  /** The next request that has these bytes reads them anew. */
  forget(file: StepFile): void {
    this.#known = this.#known.filter((each) => each !== file);
  }

  /** An asset as the kernel gets it: the bytes would be copied with every call. */
  stub(asset: Asset): object {
    const file = this.#ofAsset.get(asset);
    return { ...asset, data: file?.id ?? "", left_out: file?.leftOut };
  }

  #find(data: string): StepFile {
    const file = this.#known.find((each) => each.data === data) ?? { id: `file ${++this.#count}`, data };
    this.#known = [file, ...this.#known.filter((each) => each !== file)];
    return file;
  }
}
