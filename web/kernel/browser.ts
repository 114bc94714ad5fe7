import kernelScript from "../../build/wasm/kernel.mjs?url";
import kernelWasm from "../../build/wasm/kernel.wasm?url";
import numpyImage from "../../build/wasm/numpy.image?url";
import pythonImage from "../../build/wasm/python.image?url";
import pythonWasm from "../../build/wasm/python.wasm?url";
import stepScript from "../../build/wasm/step.mjs?url";
import stepWasm from "../../build/wasm/step.wasm?url";
import type { Download } from "./browser-worker.ts";
import { Kernel, type KernelOptions } from "./client.ts";
import type { SpawnWorker, WorkerMessage } from "./messages.ts";

export interface BrowserKernelOptions extends KernelOptions {
  /** Told how many bytes of the kernel's wasm have arrived. */
  onDownload?: (bytes: number) => void;
}

/** Emscripten's own words for a file that is missing or cut off would tell a user nothing. */
const UNAVAILABLE: WorkerMessage = {
  type: "refused",
  error: {
    code: "unavailable",
    message: "The geometry kernel could not be loaded.",
    hint: "Check the connection. If you are online, Trammel has been updated: reload the page.",
  },
};

const absolute = (url: string) => new URL(url, document.baseURI).href;

export function browserKernel({ onDownload, ...options }: BrowserKernelOptions = {}): Kernel {
  const kernel = { script: absolute(kernelScript), wasm: absolute(kernelWasm) };
  const step = { script: absolute(stepScript), wasm: absolute(stepWasm) };
  const python = { wasm: absolute(pythonWasm), plain: absolute(pythonImage), numpy: absolute(numpyImage) };
  const spawn: SpawnWorker = (receive) => {
    const worker = new Worker(new URL("./browser-worker.ts", import.meta.url), { type: "module" });
    worker.addEventListener("message", ({ data }: MessageEvent<WorkerMessage | Download>) => {
      if (data.type === "refused" && data.error.code === "unavailable") receive(UNAVAILABLE);
      else if (data.type !== "download") receive(data);
      else if (data.url === kernel.wasm) onDownload?.(data.bytes);
    });
    worker.addEventListener("error", (event) => {
      // An event with no message says that the worker's own script did not arrive.
      receive(event.message ? { type: "crashed", reason: event.message } : UNAVAILABLE);
    });
    return { send: (job) => worker.postMessage(job), terminate: () => worker.terminate() };
  };
  return new Kernel(spawn, { kernel, step, python }, options);
}
