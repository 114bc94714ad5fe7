import { readFileSync } from "node:fs";
import { parentPort } from "node:worker_threads";
import type { Job } from "./messages.ts";
import { KernelService } from "./service.ts";

const service = new KernelService({
  post: (message, transfer) => parentPort?.postMessage(message, transfer),
  provideWasm: (url) => ({ wasmBinary: readFileSync(new URL(url)) }),
});
parentPort?.on("message", (job: Job) => void service.handle(job));
