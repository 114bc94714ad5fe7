// One design's text, and what becomes of typing. It shows on the stage at a short pause, and enters the log at a long
// one, so that a burst of it is one edit by hand.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { newFault } from "../../agent/edits/edit.ts";
import { faultOf } from "../../agent/gate/feedback.ts";
import { patchBetween } from "../../agent/history/patch.ts";
import { isChange } from "../../agent/log.ts";
import type { Session } from "../../agent/session.ts";
import { KernelFailure } from "../../kernel/failure.ts";
import { newestWins } from "../state/newest.ts";
import type { Workbench } from "../state/workbench.ts";
import { merge } from "./differences.ts";
import { type Problem, problemOf, problemsIn } from "./problems.ts";
import { print, read, type Writing } from "./writing.ts";

const SHOW_AFTER_MS = 300;
const APPLY_AFTER_MS = 2500;

/** Typing that is not in the design, and the design's text that it was made to. */
export interface Draft {
  base: string;
  text: string;
}

/** With the text that their lines count in. */
export interface Problems {
  text: string;
  list: Problem[];
}

export class Typing {
  readonly text = signal("");
  /** The text of what is on the stage: the last that built. */
  readonly shown = signal<Writing>();
  /** A change from elsewhere met unapplied typing on the same line, and gave way. */
  readonly clashed = signal(false);
  readonly #refusal = signal<Problems>();
  readonly #baseText = signal("");
  readonly #workbench: Workbench;
  readonly #session: Session;
  readonly #held: ReadonlySignal<boolean>;
  readonly #stops: (() => void)[];
  /** The session's design, as last seen. */
  #base?: Writing;
  #tried?: string;
  #due = false;
  #timers: ReturnType<typeof setTimeout>[] = [];

  readonly draft = computed((): Draft | undefined =>
    this.text.value === this.#baseText.value ? undefined : { base: this.#baseText.value, text: this.text.value },
  );
  readonly isRefused = computed(() => this.#refusal.value !== undefined);
  /** The stage's model, once it is the one that `shown` describes. */
  readonly built = computed(() => {
    const built = this.#workbench.built.value;
    return built?.design === this.shown.value?.design ? built : undefined;
  });
  readonly problems = computed((): Problems | undefined => {
    const [shown, built] = [this.shown.value, this.built.value];
    return this.#refusal.value ?? (shown && built && { text: shown.text, list: problemsIn(shown, built.report) });
  });

  /** While `held`, as during a planner's turn, typing waits. */
  constructor(workbench: Workbench, held: ReadonlySignal<boolean>, draft?: Draft) {
    this.#workbench = workbench;
    this.#session = workbench.session.peek();
    this.#held = held;
    this.#baseText.value = draft?.base ?? "";
    this.text.value = draft?.text ?? "";
    this.#stops = [
      this.#session.subscribe((entry) => isChange(entry) && void this.#work()),
      held.subscribe((isHeld) => void (isHeld ? this.#work() : this.settle())),
    ];
  }

  type(text: string): void {
    if (text === this.text.value) return;
    this.text.value = text;
    this.clashed.value = false;
    this.#clearTimers();
    this.#due = false;
    this.#timers = [
      setTimeout(() => void this.#work(), SHOW_AFTER_MS),
      setTimeout(() => void this.settle(), APPLY_AFTER_MS),
    ];
  }

  /** Settles once the last text that built is the design. Never rejects. */
  settle(): Promise<void> {
    this.#clearTimers();
    this.#due = true;
    return this.#work();
  }

  /** Also builds a text again that has been refused, perhaps for a passing fault of the kernel's. */
  retry(): Promise<void> {
    this.#tried = undefined;
    return this.settle();
  }

  dispose(): void {
    this.#clearTimers();
    for (const stop of this.#stops) stop();
  }

  #clearTimers(): void {
    this.#timers.forEach(clearTimeout);
  }

  readonly #work = newestWins(async () => {
    try {
      // The design may change at any wait, and the text must then follow it before anything else.
      while (this.#session === this.#workbench.session.value) {
        const base = this.#base;
        if (base?.design !== this.#session.design) await this.#follow();
        else if (this.#held.value) return;
        else if (this.#tried !== this.text.value) {
          if (!(await this.#show(base))) return;
        } else if (this.#due && this.shown.value && this.shown.value !== base)
          await this.#apply(base, this.shown.value);
        else return;
      }
    } catch (thrown) {
      this.#refusal.value = { text: this.text.value, list: [problemOf(thrown)] };
    }
  });

  async #follow(): Promise<void> {
    const base = await print(this.#workbench.kernel, this.#session.design, this.#baseText.value);
    const { text, clashed } = merge(this.#baseText.value, this.text.value, base.text);
    batch(() => {
      this.#rebase(base);
      this.text.value = text;
      if (clashed) this.clashed.value = true;
    });
    this.#tried = undefined;
    if (text === base.text) this.#refusal.value = undefined;
  }

  #rebase(base: Writing): void {
    batch(() => {
      this.shown.value = this.#base = base;
      this.#baseText.value = base.text;
    });
  }

  /** False where the text must wait for a longer pause. */
  async #show(base: Writing): Promise<boolean> {
    const workbench = this.#workbench;
    const text = this.text.value;
    const refuse = (list: Problem[]): void => void (this.#refusal.value = { text, list });
    if (text === base.text) {
      if (this.shown.value !== base) void workbench.rebuild();
      this.#accept(base);
    } else {
      try {
        const writing = await read(workbench.kernel, text, base.design);
        // All of a text is often deleted to make room for another.
        if (!this.#due && writing.design.steps.length === 0 && base.design.steps.length > 0) return false;
        const built = await workbench.build(this.#session, undefined, writing.design);
        const before = faultOf(built.report) && (await workbench.kernel.build(base.design));
        if (base.design !== this.#session.design) return true;
        if (before && newFault({ ...before, design: base.design }, built)) refuse(problemsIn(writing, built.report));
        else {
          batch(() => {
            workbench.timeline.showAll();
            workbench.changes.clear();
            workbench.show(built);
            this.#accept(writing);
          });
        }
      } catch (thrown) {
        refuse([problemOf(thrown)]);
      }
    }
    this.#tried = text;
    // More has been typed meanwhile, and has its own timer.
    return this.#due || text === this.text.value;
  }

  #accept(writing: Writing): void {
    batch(() => {
      this.shown.value = writing;
      this.#refusal.value = undefined;
    });
  }

  async #apply(base: Writing, typed: Writing): Promise<void> {
    if (patchBetween(base.design, typed.design).length === 0) {
      this.#rebase({ ...typed, design: base.design });
      return this.#workbench.rebuild();
    }
    const overtaken = new Error("The design has changed meanwhile.");
    try {
      const { error } = await this.#workbench.track(
        this.#session.edit((design) => {
          if (design !== base.design) throw overtaken;
          return typed.design;
        }),
      );
      if (error) throw new KernelFailure(error);
      this.#rebase(typed);
    } catch (thrown) {
      if (thrown === overtaken) return;
      this.shown.value = base;
      void this.#workbench.rebuild();
      throw thrown;
    }
  }
}
