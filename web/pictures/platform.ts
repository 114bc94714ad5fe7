// All that differs between Node and the browser. `#picture-platform` is node.ts or browser.ts.
import type { KernelError } from "../kernel/report.ts";
import type { Picture } from "./picture.ts";

export interface ReaderJob {
  file: Uint8Array;
  page: number;
}

export type ReaderAnswer = (Picture & { pages: number }) | { error: KernelError };

export type Resource = "font" | "pdfium" | "resvg";

export interface Platform {
  canvas(width: number, height: number): OffscreenCanvasRenderingContext2D;
  /** Turned as its EXIF orientation says. */
  decode(bytes: Uint8Array<ArrayBuffer>): Promise<ImageBitmap>;
  encode(canvas: OffscreenCanvas, type: "image/png" | "image/jpeg", quality: number): Promise<Uint8Array<ArrayBuffer>>;
  /** A worker that answers this one job with decode.ts. */
  startReader(job: ReaderJob): { answer: Promise<ReaderAnswer>; end(): void };
  load(resource: Resource): Promise<Uint8Array<ArrayBuffer>>;
}
