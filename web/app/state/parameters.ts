// Hand edits of parameters. A slider previews while it moves, so that only where it stops enters the log.
import { signal } from "@preact/signals";
import { faultOf } from "../../agent/gate/feedback.ts";
import type { Fault } from "../../agent/log.ts";
import type { Session } from "../../agent/session.ts";
import type { Expression } from "../../kernel/document.ts";
import { describeError } from "../../kernel/failure.ts";
import { codeSettler } from "../code/state.ts";
import { newestWins } from "./newest.ts";
import { explain } from "./prompts.ts";
import type { Workbench } from "./workbench.ts";

/** A value that a field shows but the design does not have: not yet, or with `problem`, not at all. */
export interface Draft {
  value: Expression;
  problem?: string;
  /** Its slider is still held. */
  preview?: boolean;
}

/** Where the value itself is at fault, it does not matter which step first read it. */
function describe(fault: Fault, name: string): string {
  const text = describeError(fault);
  const own = text.indexOf(`Parameter "${name}"`);
  return own >= 0 || fault.step === undefined ? text.slice(Math.max(own, 0)) : `Step ${fault.step}: ${text}`;
}

export class Parameters {
  readonly drafts = signal<ReadonlyMap<string, Draft>>(new Map());
  readonly #workbench: Workbench;
  readonly #queued = new Map<string, Draft | undefined>();

  constructor(workbench: Workbench) {
    this.#workbench = workbench;
    const forget = (): void => {
      this.#queued.clear();
      this.drafts.value = new Map();
    };
    workbench.session.subscribe(forget);
    workbench.log.subscribe((log) => {
      if (log.at(-1)?.actor === "planner" || log.at(-1)?.restores !== undefined) forget();
    });
  }

  preview(name: string, value: number): void {
    this.#workbench.timeline.showAll();
    this.#workbench.changes.clear();
    this.#enqueue(name, { value, preview: true });
  }

  commit(name: string, value: Expression): void {
    this.#enqueue(name, { value });
  }

  /** A slider that is let go where it was taken commits nothing, so its preview must end. */
  release(name: string): void {
    if (this.drafts.value.get(name)?.preview) this.#enqueue(name, undefined);
  }

  /** The field goes back to the design's value. */
  revert(name: string): void {
    this.#setDraft(name, undefined);
  }

  /** Settles once every edit so far, in the code too, is in the design or refused. */
  readonly settle = newestWins(async () => {
    await codeSettler.settle?.();
    for (const [name, draft] of this.#queued) {
      this.#queued.delete(name);
      if (!draft) {
        await this.#workbench.rebuild();
        continue;
      }
      const { value, preview } = draft;
      const session = this.#workbench.session.value;
      const attempt = preview ? this.#show(session, name, Number(value)) : this.#apply(session, name, value);
      const problem = await attempt.catch(explain);
      if (session !== this.#workbench.session.value || this.#queued.has(name)) continue;
      this.#setDraft(name, problem !== undefined || preview ? { ...draft, problem } : undefined);
    }
  });

  #enqueue(name: string, draft: Draft | undefined): void {
    this.#queued.set(name, draft);
    this.#setDraft(name, draft);
    void this.settle();
  }

  async #show(session: Session, name: string, value: number): Promise<string | undefined> {
    const built = await this.#workbench.build(session, { [name]: value });
    const fault = faultOf(built.report);
    if (!fault) this.#workbench.show(built);
    return fault && describe(fault, name);
  }

  async #apply(session: Session, name: string, value: Expression): Promise<string | undefined> {
    try {
      const { error } = await this.#workbench.track(session.setParameter(name, value));
      return error && describe(error, name);
    } finally {
      // After a refusal too, since a preview may be showing.
      await this.#workbench.rebuild();
    }
  }

  #setDraft(name: string, draft: Draft | undefined): void {
    const drafts = new Map(this.drafts.value);
    if (draft) drafts.set(name, draft);
    else drafts.delete(name);
    this.drafts.value = drafts;
  }
}
