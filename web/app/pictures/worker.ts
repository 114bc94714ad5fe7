import { KernelFailure, messageOf } from "../../kernel/failure.ts";
import type { KernelError } from "../../kernel/report.ts";
import { readPicture } from "../../pictures/index.ts";

export interface Order {
  file: File;
  page: number;
}

export type Read = Awaited<ReturnType<typeof readPicture>>;
export type Answer = { read: Read } | { error: KernelError };

async function answer({ file, page }: Order): Promise<Answer> {
  try {
    return { read: await readPicture(new Uint8Array(await file.arrayBuffer()), { page }) };
  } catch (thrown) {
    if (thrown instanceof KernelFailure) return { error: thrown.toJSON() };
    return { error: { code: "bad_picture", message: `The file could not be read (${messageOf(thrown)}).`, hint: "" } };
  }
}

self.addEventListener("message", ({ data }: MessageEvent<Order>) => {
  void answer(data).then((message) => self.postMessage(message));
});
