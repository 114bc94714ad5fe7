// One design and its log. Every change passes through `record`, so replaying the log gives the design.
import type { Kernel } from "../kernel/client.ts";
import type { Design, Expression } from "../kernel/document.ts";
import { audit } from "./gate/audit.ts";
import { withDifference } from "./edits/difference.ts";
import { documentText } from "./document-text.ts";
import { acceptance, newFault, rejection } from "./edits/edit.ts";
import { withChecksFollowing } from "./edits/following.ts";
import { logUpTo, redoTarget, undoTarget, versionAt } from "./history/versions.ts";
import { isRequest, type LogEntry, type Origin, readLog } from "./log.ts";
import type { Version } from "./edits/notices.ts";
import { withParameters } from "./edits/parameters.ts";
import { emptyDesign, patchBetween, replay } from "./history/patch.ts";
import { type Reference, referencesOf } from "./references.ts";

const USER: Origin = { actor: "user" };

export class Session {
  readonly kernel: Kernel;
  #design: Design;
  #log: readonly LogEntry[];
  #queue: Promise<unknown> = Promise.resolve();
  readonly #listeners = new Set<(entry: LogEntry) => void>();

  /** What the log does not account for, as in a file written by hand, becomes its next entry. */
  constructor(kernel: Kernel, design = emptyDesign(), log: readonly LogEntry[] = []) {
    const patch = patchBetween(replay(log), design);
    this.kernel = kernel;
    this.#design = design;
    this.#log = patch.some(({ op }) => op !== "move")
      ? [...log, { ...USER, tool: "open", patch, accepted: true }]
      : log;
  }

  static async open(kernel: Kernel, file: Uint8Array): Promise<Session> {
    const { log, ...design } = await kernel.parse(file);
    return new Session(kernel, { ...emptyDesign(), ...design }, readLog(log ?? []));
  }

  get design(): Design {
    return this.#design;
  }

  get log(): readonly LogEntry[] {
    return this.#log;
  }

  /** The pictures that came with requests, oldest first. */
  get references(): Reference[] {
    return referencesOf(this.#design, this.#log);
  }

  save(): string {
    return documentText(this.#design, this.#log);
  }

  subscribe(listener: (entry: LogEntry) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** An accepted patch comes with the design that it gives. Assets are never dropped, as earlier versions need them. */
  record(entry: LogEntry, design = this.#design): LogEntry {
    this.#design = this.#withAssets(design);
    this.#log = [...this.#log, entry];
    for (const listener of this.#listeners) listener(entry);
    return entry;
  }

  /** Builds a design and holds it against the log's requests, or against these alone. */
  audit(design = this.#design, signal?: AbortSignal, requests?: string[]): Promise<Version> {
    // One that has been logged keeps its unit.
    const unitOf = (message: string) => this.#log.findLast((each) => isRequest(each) && each.message === message)?.unit;
    const log = requests?.map((message) => ({ ...USER, message, unit: unitOf(message) })) ?? this.#log;
    return audit(this.kernel, design, log, signal);
  }

  /** Keeps a planner's edit and a person's from being made to the same earlier design. */
  exclusively<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  /** Rejected whole if it breaks a step. A failing check is accepted, and stays in the report. */
  edit(change: Design | ((design: Design) => Design), origin = USER, signal?: AbortSignal): Promise<LogEntry> {
    return this.exclusively(async () => {
      const asked = typeof change === "function" ? change(this.#design) : change;
      const { design: proposed, ...told } =
        origin === USER ? await withChecksFollowing(this.kernel, this.#design, asked) : { design: asked };
      // The user's own edit answers to no request: it is the newest one.
      const requests = origin.actor === "user" ? [] : undefined;
      const before = await this.audit(this.#design, signal, requests);
      const after = await this.audit(proposed, signal, requests);
      const fault = newFault(before, after);
      if (fault) return this.record(rejection(origin, before.design, proposed, fault));
      const entry = { ...acceptance(origin, before, after, this.#log), ...told };
      return this.record(await withDifference(this, entry, proposed, signal), proposed);
    });
  }

  setParameter(name: string, value: Expression): Promise<LogEntry> {
    return this.edit((design) => withParameters(design, { [name]: value }));
  }

  /** The design as it stood just after this entry of the log; with -1, before the first. */
  designAt(entryIndex: number): Design {
    return this.#withAssets(replay(this.#log.slice(0, entryIndex + 1)));
  }

  /** Takes back one edit by hand, or all that a planner did in one turn. */
  undo(): Promise<LogEntry | undefined> {
    return this.#travel("undo", () => undoTarget(this.#log));
  }

  redo(): Promise<LogEntry | undefined> {
    return this.#travel("redo", () => redoTarget(this.#log));
  }

  /** Makes `designAt(entryIndex)` the design again. This can be undone like any other edit. */
  restore(entryIndex: number): Promise<LogEntry | undefined> {
    return this.#travel("restore", () => versionAt(this.#log, entryIndex));
  }

  /** A session of its own with the log up to this entry, and without the pictures that came later. */
  fork(entryIndex = this.#log.length - 1): Session {
    const log = this.#log.slice(0, entryIndex + 1);
    const picturesIn = (entries: readonly LogEntry[]) => new Set(entries.flatMap(({ pictures = [] }) => pictures));
    const [earlier, all] = [picturesIn(log), picturesIn(this.#log)];
    const assets = Object.entries(this.#design.assets ?? {}).filter(([hash]) => earlier.has(hash) || !all.has(hash));
    return new Session(
      this.kernel,
      { ...replay(log), ...(assets.length > 0 && { assets: Object.fromEntries(assets) }) },
      log,
    );
  }

  #travel(tool: string, target: () => number | undefined): Promise<LogEntry | undefined> {
    return this.exclusively(() => {
      const restores = target();
      if (restores === undefined) return Promise.resolve(undefined);
      const design = replay(logUpTo(this.#log, restores));
      const patch = patchBetween(this.#design, design);
      return Promise.resolve(this.record({ ...USER, tool, patch, accepted: true, restores }, design));
    });
  }

  #withAssets(design: Design): Design {
    const { assets } = this.#design;
    return !assets || design.assets === assets ? design : { ...design, assets: { ...assets, ...design.assets } };
  }
}
