// The saved designs, and which of them is open. Whatever session the workbench adopts saves itself.
import { computed, signal, type Signal } from "@preact/signals";
import { patchBetween } from "../../agent/history/patch.ts";
import { Session } from "../../agent/session.ts";
import { draftKeyOf } from "../code/state.ts";
import { Autosave, type SaveListeners, storageFault } from "../saved/autosave.ts";
import { Database, type Summary } from "../saved/database.ts";
import type { Prompts } from "./prompts.ts";
import { shelf } from "./storage.ts";
import type { Workbench } from "./workbench.ts";

/** Where an unchanged design can be had again. */
export interface Source {
  kind: "link" | "hosted" | "example";
  address: string;
}

export class Library {
  /** Undefined until it has been read. */
  readonly designs = signal<Summary[]>();
  readonly #autosave: Signal<Autosave>;
  readonly #source = signal<Source>();
  readonly #database = new Database(() => void this.secure());
  readonly #workbench: Workbench;
  readonly #listeners: SaveListeners;

  readonly state = computed(() => this.#autosave.value.state.value);
  readonly openId = computed(() => this.#autosave.value.stored.value?.id);
  /** The log's entries before this index came from a link or a file: their verdicts are not this kernel's. */
  readonly recorded = computed(() => this.#autosave.value.recorded);
  /** Until the design has a record of its own. */
  readonly source = computed(() => (this.openId.value === undefined ? this.#source.value : undefined));

  constructor(workbench: Workbench, prompts: Prompts) {
    this.#workbench = workbench;
    this.#listeners = {
      onFailure: (cause) => {
        const detail = `${cause} Your changes are only in this tab: use Save to keep them as a file.`;
        prompts.problem.value = { title: "The design is not saved", detail };
      },
      onConflict: () => {
        const detail = "Another tab changed or deleted this design. What you do here is saved as a copy, in Designs.";
        prompts.notice.value = { title: "Saved as a copy", detail };
      },
    };
    this.#autosave = signal(this.#track(workbench.session.value, { recorded: 0 }));
    workbench.session.subscribe((session) => {
      if (session !== this.#autosave.value.session) this.#takeFork(session);
    });
    this.openId.subscribe((id) => {
      if (id === undefined) return;
      this.#source.value = undefined;
      // Otherwise a browser that is short of space may delete the designs unasked.
      // WebKitGTK has no such thing, nor has any browser over plain http.
      if ("storage" in navigator) void navigator.storage.persist();
    });
  }

  /** It changes just before the workbench's does. */
  get session(): Session {
    return this.#autosave.peek().session;
  }

  /** Opens a design from outside. One without a source is saved at once. */
  adopt(session: Session, source?: Source): void {
    this.#show(this.#track(session, { recorded: session.log.length }), source);
    if (!source && session.log.length > 0) void this.keep();
  }

  /** Opens a design that this tab has just begun. */
  continueIn(session: Session): void {
    this.#show(this.#track(session, { recorded: 0 }));
    void this.keep();
  }

  /** Saves the open design even if it is unchanged. */
  keep(): Promise<void> {
    return this.#autosave.value.save();
  }

  /** Whether all of the open design can be had again. */
  async settle(): Promise<boolean> {
    await this.#autosave.value.settle();
    return this.state.value !== "failed";
  }

  /** Saves the open design again if its record has gone. */
  secure(): Promise<void> {
    return this.#autosave.value.secure();
  }

  branch(): void {
    this.#autosave.value.branch();
  }

  async refresh(): Promise<void> {
    this.designs.value = await this.#stored(this.#database.list());
  }

  /** False where there is no such design. */
  async open(id: string): Promise<boolean> {
    const autosave = await this.#load(id);
    if (autosave) this.#show(autosave);
    return autosave !== undefined;
  }

  /** Takes over what another tab has made of the open design, provided that this one is still `idle`. */
  async catchUp(idle: () => boolean): Promise<void> {
    const own = this.#autosave.value;
    const known = own.stored.value;
    const latest = known && (await this.#load(known.id));
    const unchanged = own === this.#autosave.value && own.stored.value === known && own.state.value === "saved";
    if (latest && latest.stored.value?.revision !== known.revision && unchanged && idle()) this.#show(latest);
  }

  async rename(id: string, title: string): Promise<void> {
    const autosave = id === this.openId.value ? this.#autosave.value : await this.#load(id);
    if (autosave) {
      autosave.markAsNamed();
      await retitle(autosave.session, title);
      await autosave.save();
    }
    await this.refresh();
  }

  async remove(id: string): Promise<void> {
    if (id === this.openId.value) {
      const deleted = this.#autosave.value;
      deleted.stop();
      this.adopt(new Session(this.#workbench.kernel));
      if (deleted.state.value === "saving") await deleted.settle();
    }
    await this.#stored(this.#database.remove(id));
    shelf("localStorage").removeItem(draftKeyOf(id));
    await this.refresh();
  }

  #track(session: Session, from: Summary | { recorded: number }): Autosave {
    return new Autosave(session, this.#database, this.#listeners, from);
  }

  #show(autosave: Autosave, source?: Source): void {
    this.#autosave.value = autosave;
    this.#source.value = source;
    this.#workbench.adopt(autosave.session);
  }

  /** A fork's log starts as its parent's does, so it shares what was recorded elsewhere. */
  #takeFork(session: Session): void {
    this.#autosave.value = this.#track(session, { recorded: Math.min(this.recorded.value, session.log.length) });
    void this.keep();
  }

  async #load(id: string): Promise<Autosave | undefined> {
    const saved = await this.#stored(this.#database.read(id));
    return saved && this.#track(new Session(this.#workbench.kernel, saved.design, saved.log), saved.summary);
  }

  #stored<Result>(request: Promise<Result>): Promise<Result> {
    return request.catch((thrown: unknown) => {
      throw new Error(storageFault(thrown), { cause: thrown });
    });
  }
}

/** A title cannot break a step, so nothing is built. */
export function retitle(session: Session, title: string): Promise<void> {
  return session.exclusively(() => {
    const renamed = { ...session.design, title: title.trim() };
    const patch = patchBetween(session.design, renamed);
    if (patch.length > 0) session.record({ actor: "user", patch, accepted: true }, renamed);
    return Promise.resolve();
  });
}
