import kernelScript from "../../build/wasm/kernel.mjs?url";
import kernelWasm from "../../build/wasm/kernel.wasm?url";
import stepScript from "../../build/wasm/step.mjs?url";
import stepWasm from "../../build/wasm/step.wasm?url";
import { Kernel, type KernelOptions } from "./client.ts";
import type { SpawnWorker, WorkerMessage } from "./messages.ts";

const spawn: SpawnWorker = (receive) => {
  const worker = new Worker(new URL("./browser-worker.ts", import.meta.url), { type: "module" });
  worker.addEventListener("message", (event: MessageEvent<WorkerMessage>) => receive(event.data));
  worker.addEventListener("error", (event) => {
    receive({ type: "crashed", reason: event.message || "its worker could not be started" });
  });
  return { send: (job) => worker.postMessage(job), terminate: () => worker.terminate() };
};

const absolute = (url: string) => new URL(url, document.baseURI).href;

export function browserKernel(options?: KernelOptions): Kernel {
  const kernel = { script: absolute(kernelScript), wasm: absolute(kernelWasm) };
  const step = { script: absolute(stepScript), wasm: absolute(stepWasm) };
  return new Kernel(spawn, { kernel, step }, options);
}
