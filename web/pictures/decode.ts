// The work of the reader's worker.
import { KernelFailure } from "../kernel/failure.ts";
import { makeOpaque } from "./backdrop.ts";
import { encoded, surfaceOf } from "./canvas.ts";
import { kindOf } from "./header.ts";
import { damaged, type Picture } from "./picture.ts";
import type { ReaderAnswer, ReaderJob } from "./platform.ts";

/** The pixels are always encoded afresh, which leaves behind a photograph's place, time and thumbnail. */
async function decode({ file, page }: ReaderJob): Promise<Picture & { pages: number }> {
  const kind = kindOf(file);
  if (kind === "pdf") {
    const { surface, pages } = await (await import("./pdf-page.ts")).renderPage(file, page);
    return { ...(await encoded(surface)), pages };
  }
  const surface = await surfaceOf(new Uint8Array(file));
  if (kind !== "jpg") makeOpaque(surface);
  return { ...(await encoded(surface, kind === "jpg" ? "image/jpeg" : "image/png")), pages: 1 };
}

export function answer(job: ReaderJob): Promise<ReaderAnswer> {
  return decode(job).catch((thrown: unknown) => ({
    error: (thrown instanceof KernelFailure ? thrown : damaged()).toJSON(),
  }));
}
