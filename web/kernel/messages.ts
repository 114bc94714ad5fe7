// What passes between the client and its worker.
import type { BuildRequest, ExportFormat, KernelOperations } from "./protocol.ts";
import type { KernelError, Report, Scene } from "./report.ts";

export type ModuleName = "kernel" | "step";

/** Absolute URLs of each module's two files. */
export type ModuleFiles = Record<ModuleName, { script: string; wasm: string }>;

export interface WorkerOperations extends Omit<KernelOperations, "missing" | "supply" | "build" | "inspectBundle"> {
  build: { request: KernelOperations["build"]["request"]; result: { report: Report; scene?: Scene } };
  /** Input: a STEP file. */
  inspectStep: { request: object; result: Report };
}

export interface Job {
  request: Partial<BuildRequest> & { op: keyof WorkerOperations; format?: ExportFormat };
  input: Uint8Array;
  files: ModuleFiles;
}

export interface Answer<Result = unknown> {
  result: Result;
  bytes: Uint8Array<ArrayBuffer>;
}

export type WorkerMessage =
  /** A download has no time budget. */
  | { type: "loading" }
  /** Work outside any stage has a budget too, but cannot be left out of a second attempt. */
  | { type: "working"; stage?: string }
  | ({ type: "answer" } & Answer)
  | { type: "refused"; error: KernelError }
  | { type: "crashed"; reason: string };

export interface WorkerHandle {
  send(job: Job): void;
  terminate(): void;
}

/** A worker that dies is reported as `crashed`. */
export type SpawnWorker = (receive: (message: WorkerMessage) => void) => WorkerHandle;
