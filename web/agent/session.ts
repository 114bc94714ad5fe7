// One design and its log. Every change passes through `record`, so replaying the log gives the design.
import type { Kernel } from "../kernel/client.ts";
import type { Design, Expression } from "../kernel/document.ts";
import { KernelFailure } from "../kernel/failure.ts";
import { documentText } from "./document-text.ts";
import { acceptance, newFault, rejection } from "./edit.ts";
import { type LogEntry, type Origin, readLog, requestsOf } from "./log.ts";
import type { Version } from "./notices.ts";
import { withParameters } from "./parameters.ts";
import { emptyDesign, patchBetween, replay } from "./patch.ts";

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
    this.#log = patch.length > 0 ? [...log, { ...USER, tool: "open", patch, accepted: true }] : log;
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

  save(): string {
    return documentText(this.#design, this.#log);
  }

  subscribe(listener: (entry: LogEntry) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** An accepted patch comes with the design that it gives. */
  record(entry: LogEntry, design = this.#design): LogEntry {
    this.#design = design;
    this.#log = [...this.#log, entry];
    for (const listener of this.#listeners) listener(entry);
    return entry;
  }

  /** Builds a design and holds it against the requests. One that the kernel cannot read is a failed build. */
  async audit(design = this.#design, signal?: AbortSignal, requests = requestsOf(this.#log)): Promise<Version> {
    try {
      return { design, ...(await this.kernel.audit(design, requests, { signal })) };
    } catch (thrown) {
      if (!(thrown instanceof KernelFailure) || ["cancelled", "unavailable"].includes(thrown.code)) throw thrown;
      const nothing = { parameters: [], steps: [], bodies: [], checks: [], interferences: [], bill: [] };
      const dimensions = (await this.kernel.dimensions(requests)).map((stated) => ({ ...stated, verified: false }));
      return { design, report: { ok: false, error: thrown.toJSON(), ...nothing }, dimensions };
    }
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
      const proposed = typeof change === "function" ? change(this.#design) : change;
      const before = await this.audit(this.#design, signal);
      const after = await this.audit(proposed, signal);
      const fault = newFault(before, after);
      if (fault) return this.record(rejection(origin, before.design, proposed, fault));
      return this.record(acceptance(origin, before, after, this.#log), proposed);
    });
  }

  setParameter(name: string, value: Expression): Promise<LogEntry> {
    return this.edit((design) => withParameters(design, { [name]: value }));
  }
}
