// Keeps one session in the database, from its first change on.
import { signal, type Signal } from "@preact/signals";
import type { Session } from "../../agent/session.ts";
import type { Design } from "../../kernel/document.ts";
import { messageOf } from "../../kernel/failure.ts";
import { newestWins } from "../state/newest.ts";
import type { Database, Summary } from "./database.ts";

/** `untouched`: there is nothing to save, since the design is empty or can be had again from where it came. */
export type SaveState = "untouched" | "saving" | "saved" | "failed";

export interface SaveListeners {
  onFailure(cause: string): void;
  onConflict(): void;
}

const CAUSES: Record<string, string> = {
  QuotaExceededError: "This browser's storage is full.",
  VersionError: "A later release of Trammel has taken over this browser's storage.",
  SecurityError: "This browser does not let the page store anything.",
};

export function storageFault(thrown: unknown): string {
  return CAUSES[(thrown as Error).name] ?? `This browser's storage failed (${messageOf(thrown)}).`;
}

export class Autosave {
  readonly session: Session;
  readonly state: Signal<SaveState>;
  /** The record as this tab last wrote or read it. */
  readonly stored: Signal<Summary | undefined>;
  readonly recorded: number;
  readonly stop: () => void;
  readonly #database: Database;
  readonly #listeners: SaveListeners;
  #storedAssets: Design["assets"];
  /** The record that makes `saved` true, also after `branch`. */
  #lastId?: string;
  #copy: boolean;

  constructor(session: Session, database: Database, listeners: SaveListeners, from: Summary | { recorded: number }) {
    const stored = "id" in from ? from : undefined;
    this.session = session;
    this.state = signal(stored ? "saved" : "untouched");
    this.stored = signal(stored);
    this.recorded = from.recorded;
    this.#database = database;
    this.#listeners = listeners;
    this.#storedAssets = session.design.assets;
    this.#lastId = stored?.id;
    this.#copy = stored?.copy ?? false;
    this.stop = session.subscribe(() => void this.save());
  }

  /** Never rejects: the state says how it went. */
  save(): Promise<void> {
    if (this.state.value !== "failed") this.state.value = "saving";
    return this.#attempt();
  }

  /** Settles once every change so far is stored, or cannot be. */
  async settle(): Promise<void> {
    if (this.state.value === "saving" || this.state.value === "failed") await this.save();
  }

  async secure(): Promise<void> {
    const id = this.#lastId;
    if (id === undefined) return;
    // Where storage cannot even be read, the write says why.
    if (!(await this.#database.has(id).catch(() => false)) && id === this.#lastId) await this.save();
  }

  /** A copy that the user has named is a design in its own right. */
  markAsNamed(): void {
    this.#copy = false;
  }

  /** The record stays as it is, and later changes go to a new one. */
  branch(): void {
    this.stored.value = undefined;
    this.#copy = false;
  }

  readonly #attempt = newestWins(async () => {
    const { log } = this.session;
    if (this.state.value === "saved") this.state.value = "saving";
    try {
      if (!(await this.#write())) {
        this.branch();
        this.#copy = true;
        await this.#write();
        this.#listeners.onConflict();
      }
      this.state.value = log === this.session.log ? "saved" : "saving";
    } catch (thrown) {
      if (this.state.value !== "failed") this.#listeners.onFailure(storageFault(thrown));
      this.state.value = "failed";
    }
  });

  async #write(): Promise<boolean> {
    const { design, log } = this.session;
    const earlier = this.stored.value;
    const { assets, title = "" } = design;
    if (earlier && earlier.title !== title) this.markAsNamed();
    const summary: Summary = {
      // `randomUUID` needs https, which a workshop's own server may lack.
      id: earlier?.id ?? crypto.getRandomValues(new Uint32Array(4)).join("-"),
      revision: (earlier?.revision ?? 0) + 1,
      title,
      steps: design.steps.length,
      changed: Date.now(),
      recorded: this.recorded,
      copy: this.#copy,
    };
    if (!(await this.#database.write({ summary, design, log }, !earlier || assets !== this.#storedAssets)))
      return false;
    this.stored.value = summary;
    this.#lastId = summary.id;
    this.#storedAssets = assets;
    return true;
  }
}
