// The kernel's typed client, the same in the browser and in Node.
import type { Design } from "./document.ts";
import type { Answer, ModuleFiles, SpawnWorker, WorkerOperations } from "./messages.ts";
import type { Requirement, Turn } from "./operations/gate.ts";
import type { BuildRequest, ExportFormat, Registry } from "./protocol.ts";
import type { Plan, Report } from "./report.ts";
import { Supervisor } from "./supervisor.ts";

export const DEFAULT_BUDGET_MS = 20_000;

export interface KernelOptions {
  /** How long one step, check, mesh or export may take. */
  budgetMs?: number;
}

export interface BuildOptions extends Pick<BuildRequest, "set"> {
  /** Ends the worker. The step at hand is reported as `cancelled`; outside a step the request is refused so. */
  signal?: AbortSignal;
}

type Operation = keyof WorkerOperations;
type Options<Name extends Operation> = BuildOptions & Omit<WorkerOperations[Name]["request"], keyof BuildRequest>;
type Result<Name extends Operation> = WorkerOperations[Name]["result"];

/** Every method rejects with a `KernelFailure`. */
export class Kernel {
  readonly #supervisor: Supervisor;

  constructor(spawn: SpawnWorker, files: ModuleFiles, { budgetMs = DEFAULT_BUDGET_MS }: KernelOptions = {}) {
    this.#supervisor = new Supervisor(spawn, files, budgetMs);
  }

  async parse(file: Uint8Array): Promise<Design & { log?: unknown }> {
    return (await this.ask("parse", {}, file)).result;
  }

  async readScript(text: string, onto?: Design): Promise<Result<"readScript">> {
    return (await this.ask("readScript", { text, onto })).result;
  }

  async printScript(document: Design, like?: string): Promise<Result<"printScript">> {
    return (await this.ask("printScript", { document, like })).result;
  }

  async readProgram(text: string): Promise<Result<"readProgram">> {
    return (await this.ask("readProgram", { text })).result;
  }

  async printProgram(document: Design, options: BuildOptions = {}): Promise<Result<"printProgram">> {
    return (await this.ask("printProgram", { document, ...options })).result;
  }

  async registry(): Promise<Registry> {
    return (await this.ask("registry", {})).result;
  }

  async build(document: Design, options: Options<"build"> = {}): Promise<Result<"build">> {
    return (await this.ask("build", { document, ...options })).result;
  }

  async export(
    document: Design,
    format: ExportFormat,
    options: Omit<Options<"export">, "format"> = {},
  ): Promise<Uint8Array<ArrayBuffer>> {
    const { bytes } = await this.ask("export", { document, format, ...options });
    return format === "3mf" ? (await import("./three-mf.ts")).threeMfFile(bytes) : bytes;
  }

  async inspect(document: Design, options: Options<"inspect"> = {}): Promise<string> {
    return (await this.ask("inspect", { document, ...options })).result.text;
  }

  async inspectStep(file: Uint8Array, signal?: AbortSignal): Promise<Report> {
    return (await this.ask("inspectStep", { signal }, file)).result;
  }

  async plan(text: string, options: Omit<WorkerOperations["plan"]["request"], "text"> = {}): Promise<Plan> {
    return (await this.ask("plan", { text, ...options })).result;
  }

  async requirements(turns: Turn[]): Promise<Requirement[]> {
    return (await this.ask("requirements", { turns })).result;
  }

  async audit(
    document: Design,
    turns: Turn[],
    options: Omit<Options<"audit">, "turns"> = {},
  ): Promise<Result<"audit">> {
    return (await this.ask("audit", { document, turns, ...options })).result;
  }

  close(): void {
    this.#supervisor.close();
  }

  /** Any operation of the protocol. */
  ask<Name extends Operation>(
    op: Name,
    { signal, ...request }: WorkerOperations[Name]["request"] & BuildOptions,
    input: Uint8Array = new Uint8Array(),
  ): Promise<Answer<Result<Name>>> {
    return this.#supervisor.run({ op, ...request }, input, signal) as Promise<Answer<Result<Name>>>;
  }
}
