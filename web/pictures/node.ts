// Skia's canvas has the browser's methods under types of its own.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import { Worker } from "node:worker_threads";
import { type Canvas, createCanvas } from "@napi-rs/canvas";
import type { Platform, ReaderAnswer, Resource } from "./platform.ts";
import { loadUpright } from "./upright.ts";

// This path holds from web/pictures and from the bundle in dist/cli alike.
const READER = new URL(`node-reader${path.extname(import.meta.url)}`, import.meta.url);

const FILES: Record<Resource, string> = {
  font: "dejavu-fonts-ttf/ttf/DejaVuSans.ttf",
  pdfium: "@embedpdf/pdfium/pdfium.wasm",
  resvg: "@resvg/resvg-wasm/index_bg.wasm",
};

export const platform: Platform = {
  canvas: (width, height) =>
    createCanvas(width, height).getContext("2d") as unknown as OffscreenCanvasRenderingContext2D,
  decode: async (bytes) => Object.assign(await loadUpright(bytes), { close: () => undefined }),
  async encode(canvas, type, quality) {
    const skia = canvas as unknown as Canvas;
    return new Uint8Array(await (type === "image/png" ? skia.encode("png") : skia.encode("jpeg", quality * 100)));
  },
  startReader(job) {
    const worker = new Worker(READER, { workerData: job, execArgv: [] });
    return {
      answer: once(worker, "message").then(([answer]) => answer as ReaderAnswer),
      end: () => void worker.terminate(),
    };
  },
  load: async (resource) => new Uint8Array(await readFile(createRequire(import.meta.url).resolve(FILES[resource]))),
};
