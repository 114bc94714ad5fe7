import path from "node:path";
import { Worker } from "node:worker_threads";
import { Kernel, type KernelOptions } from "./client.ts";
import { messageOf } from "./failure.ts";
import type { ModuleFiles, ModuleName, SpawnWorker, WasmFiles } from "./messages.ts";

// These paths hold from web/kernel and from the bundle in dist/cli alike.
const WORKER = new URL(`node-worker${path.extname(import.meta.url)}`, import.meta.url);
const WASM_FOLDER = new URL("../../build/wasm/", import.meta.url);

const built = (file: string) => new URL(file, WASM_FOLDER).href;

function filesOf(name: ModuleName): WasmFiles {
  return { script: built(`${name}.mjs`), wasm: built(`${name}.wasm`) };
}

export const moduleFiles: Required<ModuleFiles> = {
  kernel: filesOf("kernel"),
  step: filesOf("step"),
  toolbox: filesOf("toolbox"),
  python: { wasm: built("python.wasm"), plain: built("python.image"), numpy: built("numpy.image") },
};

export const spawnThread: SpawnWorker = (receive) => {
  const worker = new Worker(WORKER, { execArgv: [] });
  worker.on("message", receive);
  worker.on("error", (error) => receive({ type: "crashed", reason: messageOf(error) }));
  worker.on("exit", () => receive({ type: "crashed", reason: "its worker ended" }));
  return { send: (job) => worker.postMessage(job), terminate: () => void worker.terminate() };
};

/** Its worker keeps the process alive until `close`. */
export function nodeKernel(options?: KernelOptions): Kernel {
  return new Kernel(spawnThread, moduleFiles, options);
}
