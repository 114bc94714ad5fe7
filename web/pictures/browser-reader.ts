import { answer } from "./decode.ts";
import type { ReaderJob } from "./platform.ts";

self.addEventListener("message", ({ data }: MessageEvent<ReaderJob>) => {
  void answer(data).then((answered) => self.postMessage(answered));
});
