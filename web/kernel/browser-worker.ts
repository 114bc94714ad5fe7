import type { Job } from "./messages.ts";
import { downloads } from "./python/downloads.ts";
import { KernelService } from "./service.ts";

export interface Download {
  type: "download";
  url: string;
  bytes: number;
}

async function count(url: string, { body }: Response): Promise<void> {
  const download: Download = { type: "download", url, bytes: 0 };
  const write = (chunk: Uint8Array): void => {
    download.bytes += chunk.length;
    self.postMessage(download);
  };
  // Emscripten reports a failed download.
  await body?.pipeTo(new WritableStream({ write })).catch(() => undefined);
}

// Emscripten has no hook for progress. Counting a clone leaves it the response itself, whose code the browser caches.
const send = fetch;
self.fetch = async (url, options) => {
  const response = await send(url, options);
  if (typeof url === "string") void count(url, response.clone());
  return response;
};

const service = new KernelService({
  post: (message, transfer) => self.postMessage(message, { transfer }),
  provideWasm: (url) => ({ locateFile: () => url }),
  python: downloads,
});
self.addEventListener("message", (event: MessageEvent<Job>) => void service.handle(event.data));
