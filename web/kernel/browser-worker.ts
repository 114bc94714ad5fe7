import type { Job } from "./messages.ts";
import { KernelService } from "./service.ts";

const service = new KernelService({
  post: (message, transfer) => self.postMessage(message, { transfer }),
  provideWasm: (url) => ({ locateFile: () => url }),
});
self.addEventListener("message", (event: MessageEvent<Job>) => void service.handle(event.data));
