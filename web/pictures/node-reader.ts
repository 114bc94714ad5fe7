import { parentPort, workerData } from "node:worker_threads";
import { answer } from "./decode.ts";
import type { ReaderJob } from "./platform.ts";

void answer(workerData as ReaderJob).then((answered) => parentPort?.postMessage(answered));
