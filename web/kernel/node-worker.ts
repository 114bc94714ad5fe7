import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";
import { parentPort } from "node:worker_threads";
import { gunzip } from "node:zlib";
import type { Job } from "./messages.ts";
import { KernelService } from "./service.ts";

const service = new KernelService({
  post: (message, transfer) => parentPort?.postMessage(message, transfer),
  provideWasm: (url) => ({ wasmBinary: readFileSync(new URL(url)) }),
  python: {
    compile: async (url) => WebAssembly.compile(await readFile(new URL(url))),
    gunzip: async (url) => promisify(gunzip)(await readFile(new URL(url)), { chunkSize: 1 << 23 }),
  },
});
parentPort?.on("message", (job: Job) => void service.handle(job));
