import path from "node:path";
import { Worker } from "node:worker_threads";
import { Kernel, type KernelOptions } from "./client.ts";
import { messageOf } from "./failure.ts";
import type { ModuleFiles, ModuleName, SpawnWorker } from "./messages.ts";

// These paths hold from web/kernel and from the bundle in dist/cli alike.
const WORKER = new URL(`node-worker${path.extname(import.meta.url)}`, import.meta.url);
const WASM_FOLDER = new URL("../../build/wasm/", import.meta.url);

function filesOf(name: ModuleName): ModuleFiles[ModuleName] {
  return { script: new URL(`${name}.mjs`, WASM_FOLDER).href, wasm: new URL(`${name}.wasm`, WASM_FOLDER).href };
}

export const moduleFiles: ModuleFiles = { kernel: filesOf("kernel"), step: filesOf("step") };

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
