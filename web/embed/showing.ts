// One source, and the state that the page and the reader have put it in. The newest wish wins. No DOM.
import { describeError, KernelFailure, messageOf } from "../kernel/failure.ts";
import type { Scene } from "../kernel/report.ts";
import { newFaces, type Mark } from "../viewer/marks.ts";
import type { Values } from "./api.ts";
import type { Built } from "./building.ts";
import type { Source } from "./source.ts";

export interface Wish {
  values: Values;
  /** From 1; the last where it is absent. */
  step?: number;
}

export interface Shown extends Built {
  values: Values;
  step: number;
  /** The model at that step; `scene` is the finished one. */
  partial: Scene;
  /** What that step made, unless it is the last. */
  made: Mark[];
}

export interface Trouble {
  code: string;
  message: string;
  /** The message without its remedy, which only the page's author could apply. */
  cause: string;
}

export function troubleOf(thrown: unknown): Trouble {
  return thrown instanceof KernelFailure
    ? { code: thrown.code, message: describeError(thrown), cause: thrown.message }
    : { code: "crashed", message: messageOf(thrown), cause: messageOf(thrown) };
}

export class Showing {
  readonly source: Source;
  wish: Wish = { values: {} };
  shown: Shown | undefined;
  /** Why the last wish could not even be tried. `shown` is then an earlier one. */
  trouble: Trouble | undefined;
  working = false;
  readonly #changed: () => void;

  constructor(source: Source, changed: () => void) {
    this.source = source;
    this.#changed = changed;
  }

  want(wish: Partial<Wish>): void {
    this.wish = { ...this.wish, ...wish };
    if (!this.working) void this.#catchUp();
    this.#changed();
  }

  async #catchUp(): Promise<void> {
    this.working = true;
    // Wishes made in one go are granted in one go.
    await Promise.resolve();
    while (this.working) {
      const { wish } = this;
      try {
        this.shown = await this.#grant(wish);
        this.trouble = undefined;
      } catch (thrown) {
        this.trouble = troubleOf(thrown);
      }
      this.working = wish !== this.wish;
      this.#changed();
    }
  }

  async #grant({ values, step: wanted }: Wish): Promise<Shown> {
    const built = this.shown?.values === values ? this.shown : await this.source.build(values);
    const { info, scene } = built;
    const step = Math.min(wanted ?? Infinity, info.steps.length);
    if (step === info.steps.length) return { ...built, values, step, partial: scene, made: [] };
    const partial = await this.source.sceneAt(step, values);
    // On the first step everything is new, and colouring it all would say nothing.
    const made = step > 1 ? newFaces(await this.source.sceneAt(step - 1, values), partial) : [];
    return { ...built, values, step, partial, made };
  }
}
