// Decodes a picture or a PDF's page in a worker of its own, so that the page stays live and the memory goes afterwards.
import { KernelFailure } from "../../kernel/failure.ts";
import type { KernelError } from "../../kernel/report.ts";
import type { Answer, Order, Read } from "./worker.ts";

const BUDGET_MS = 120_000;
const TOO_SLOW: KernelError = {
  code: "timeout",
  message: `It could not be read within ${BUDGET_MS / 60_000} minutes.`,
  hint: "Attach a screenshot of it instead.",
};
const UNAVAILABLE: KernelError = {
  code: "unavailable",
  message: "The code that reads pictures could not be loaded.",
  hint: "Check the connection. If Trammel has been updated meanwhile, reload the page.",
};

/** Rejects with a `KernelFailure`. */
export async function readInWorker(order: Order): Promise<Read> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  let timer: ReturnType<typeof setTimeout> | undefined;
  const answer = await new Promise<Answer>((resolve) => {
    timer = setTimeout(() => resolve({ error: TOO_SLOW }), BUDGET_MS);
    worker.addEventListener("message", ({ data }: MessageEvent<Answer>) => resolve(data));
    worker.addEventListener("error", () => resolve({ error: UNAVAILABLE }));
    worker.postMessage(order);
  });
  clearTimeout(timer);
  worker.terminate();
  if ("error" in answer) throw new KernelFailure(answer.error);
  return answer.read;
}
