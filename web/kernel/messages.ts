// What passes between the client and its worker.
import type { Design } from "./document.ts";
import type { BuildRequest, ExportFormat, KernelOperations } from "./protocol.ts";
import type { KernelError, Report, Scene } from "./report.ts";

export type ModuleName = "kernel" | "step" | "toolbox";

export interface WasmFiles {
  script: string;
  wasm: string;
}

/** The interpreter, and its images without and with NumPy. */
export type PythonFiles = Record<"wasm" | "plain" | "numpy", string>;

/** Absolute URLs. The page has no toolbox. */
export interface ModuleFiles {
  kernel: WasmFiles;
  step: WasmFiles;
  toolbox?: WasmFiles;
  python: PythonFiles;
}

/** A result's `scene` leaves the worker as typed arrays. */
type Unpacked<Result> = "scene" extends keyof Result
  ? { [Key in keyof Result]: Key extends "scene" ? Scene : Result[Key] }
  : Result;

type PassedOperations = {
  [Name in Exclude<keyof KernelOperations, "missing" | "supply" | "inspectBundle">]: {
    request: KernelOperations[Name]["request"];
    result: Unpacked<KernelOperations[Name]["result"]>;
  };
};

interface ProgramLines extends Record<"parameters" | "steps" | "definitions", Record<string, [number, number]>> {
  checks: [];
}

export interface WorkerOperations extends PassedOperations {
  /** Input: a STEP file. */
  inspectStep: { request: object; result: Report };
  /** A CadQuery program's design. Nothing of the program is run. */
  readProgram: { request: { text: string }; result: { document: Design; lines: ProgramLines } };
  /** The source of the design's program, with the parameters' values written in. */
  printProgram: { request: BuildRequest; result: { text: string } };
}

export interface Job {
  request: Partial<BuildRequest> & { op: keyof WorkerOperations; format?: ExportFormat; other?: Design; text?: string };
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
  /** A program's stage goes on after each of its steps, with what is left of its budget. */
  | { type: "running"; stage?: string; spentMs: number }
  | ({ type: "answer" } & Answer)
  | { type: "refused"; error: KernelError }
  | { type: "crashed"; reason: string };

export interface WorkerHandle {
  send(job: Job): void;
  terminate(): void;
}

/** A worker that dies is reported as `crashed`. */
export type SpawnWorker = (receive: (message: WorkerMessage) => void) => WorkerHandle;
