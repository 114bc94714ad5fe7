// The designs that this browser keeps. Every later release must open what is written here.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { LogEntry } from "../../agent/log.ts";
import type { Design } from "../../kernel/document.ts";

const NAME = "trammel";
const VERSION = 1;

export interface Summary {
  id: string;
  /** Counts the writes, so that one tab does not overwrite another's. */
  revision: number;
  title: string;
  steps: number;
  /** Milliseconds since 1970. */
  changed: number;
  /** How many of the log's entries came with the design, from a link or a file. */
  recorded: number;
  /** It was split off from a design that another tab had changed. */
  copy: boolean;
}

export interface SavedDesign {
  summary: Summary;
  design: Design;
  log: readonly LogEntry[];
}

/** Assets lie apart, being large and seldom changed. All three stores are keyed by the design's id. */
interface Schema extends DBSchema {
  summaries: { key: string; value: Summary };
  documents: { key: string; value: Omit<SavedDesign, "summary"> };
  assets: { key: string; value: Design["assets"] };
}

const STORES = ["summaries", "documents", "assets"] as const;

export class Database {
  #connection?: IDBPDatabase<Schema>;
  readonly #otherTabs = new BroadcastChannel(NAME);

  /** `onRemoval` is told when another tab has deleted a design. */
  constructor(onRemoval: () => void) {
    this.#otherTabs.onmessage = onRemoval;
  }

  async has(id: string): Promise<boolean> {
    return (await (await this.#open()).getKey("summaries", id)) !== undefined;
  }

  /** Newest first. */
  async list(): Promise<Summary[]> {
    return (await (await this.#open()).getAll("summaries")).sort((a, b) => b.changed - a.changed);
  }

  async read(id: string): Promise<SavedDesign | undefined> {
    const transaction = (await this.#open()).transaction(STORES);
    const [summary, document, assets] = await Promise.all([
      transaction.objectStore("summaries").get(id),
      transaction.objectStore("documents").get(id),
      transaction.objectStore("assets").get(id),
    ]);
    return (
      summary && document && { summary, log: document.log, design: { ...document.design, ...(assets && { assets }) } }
    );
  }

  /** All or nothing. False, with nothing written, unless the revision before this one is what is stored. */
  async write({ summary, design: { assets, ...design }, log }: SavedDesign, withAssets: boolean): Promise<boolean> {
    const transaction = (await this.#open()).transaction(STORES, "readwrite");
    const put = async (): Promise<boolean> => {
      const stored = await transaction.objectStore("summaries").get(summary.id);
      if ((stored?.revision ?? 0) !== summary.revision - 1) return false;
      await Promise.all([
        transaction.objectStore("documents").put({ design, log }, summary.id),
        withAssets && transaction.objectStore("assets").put(assets, summary.id),
        transaction.objectStore("summaries").put(summary, summary.id),
      ]);
      return true;
    };
    return (await Promise.all([put(), transaction.done]))[0];
  }

  async remove(id: string): Promise<void> {
    const transaction = (await this.#open()).transaction(STORES, "readwrite");
    await Promise.all([...STORES.map((store) => transaction.objectStore(store).delete(id)), transaction.done]);
    this.#otherTabs.postMessage(id);
  }

  async #open(): Promise<IDBPDatabase<Schema>> {
    const close = (event?: Event): void => {
      (event?.target as IDBDatabase | undefined)?.close();
      this.#connection = undefined;
    };
    return (this.#connection ??= await openDB<Schema>(NAME, VERSION, {
      upgrade: (database) => STORES.forEach((store) => database.createObjectStore(store)),
      // A later release, in another tab, waits for this to upgrade the schema.
      blocking: (_, __, event) => close(event),
      terminated: close,
    }));
  }
}
