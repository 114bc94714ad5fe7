import pdfium from "@embedpdf/pdfium/pdfium.wasm?url";
import resvg from "@resvg/resvg-wasm/index_bg.wasm?url";
import font from "dejavu-fonts-ttf/ttf/DejaVuSans.ttf?url";
import { KernelFailure } from "../kernel/failure.ts";
import { refusal } from "./picture.ts";
import type { Platform, ReaderAnswer } from "./platform.ts";

const UNAVAILABLE = {
  code: "unavailable",
  message: "The code that draws pictures could not be downloaded.",
  hint: "Check the connection and try again.",
};

export const platform: Platform = {
  canvas(width, height) {
    const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    if (!context) throw refusal(`This browser cannot hold a picture of ${width} × ${height} pixels.`, "Scale it down.");
    return context;
  },
  decode: (bytes) => createImageBitmap(new Blob([bytes])),
  encode: async (canvas, type, quality) =>
    new Uint8Array(await (await canvas.convertToBlob({ type, quality })).arrayBuffer()),
  startReader(job) {
    const worker = new Worker(new URL("./browser-reader.ts", import.meta.url), { type: "module" });
    const answer = new Promise<ReaderAnswer>((resolve) => {
      worker.addEventListener("message", ({ data }: MessageEvent<ReaderAnswer>) => resolve(data));
      worker.addEventListener("error", () => resolve({ error: UNAVAILABLE }));
    });
    worker.postMessage(job);
    return { answer, end: () => worker.terminate() };
  },
  async load(resource) {
    const response = await fetch({ font, pdfium, resvg }[resource]).catch(() => undefined);
    if (response?.ok) return new Uint8Array(await response.arrayBuffer());
    throw new KernelFailure(UNAVAILABLE);
  },
};
