// Pictures in and out, the same in Node and the browser. Each part loads when it is first used, and each refusal is a
// `KernelFailure` that names its cause.
import type { Kernel } from "../kernel/client.ts";
import type { Design } from "../kernel/document.ts";
import type { Drawing } from "../kernel/operations/drawing.ts";
import type { ShadeOptions } from "../kernel/operations/picture.ts";
import type { Alignment } from "./overlay.ts";
import type { Picture, Region } from "./picture.ts";
import type { ReadOptions } from "./read.ts";

export { type Alignment, type Overlay, overlayOf } from "./overlay.ts";
export type { Picture, Region } from "./picture.ts";

/** A PNG, JPEG, WebP or one page of a PDF, told by its content, at full resolution. */
export async function readPicture(file: Uint8Array, options: ReadOptions = {}): Promise<Picture & { pages: number }> {
  return (await import("./read.ts")).readPicture(file, options);
}

/** What `readPicture` once gave, from its bytes alone and unchanged. */
export async function storedPicture(bytes: Picture["bytes"]): Promise<Picture> {
  return (await import("./header.ts")).storedPicture(bytes);
}

/** Never enlarges. */
export async function fitted(picture: Picture, longestSide: number): Promise<Picture> {
  return (await import("./canvas.ts")).fitted(picture, longestSide);
}

/**
 * The part of the region that lies in the picture, which comes back as `region`. It is pixel for pixel, or with
 * `longestSide` is reduced to that or enlarged towards it, at most four times.
 */
export async function zoomed(
  picture: Picture,
  region: Region,
  longestSide?: number,
): Promise<Picture & { region: Region }> {
  return (await import("./canvas.ts")).zoomed(picture, region, longestSide);
}

/** One of our drawings, on white. */
export async function rasterised(svg: string, longestSide: number): Promise<Picture> {
  return (await import("./svg.ts")).rasterised(svg, longestSide);
}

/** The reference, at its own size, under the magenta lines of one view that was drawn `bare`. */
export async function overlaid(reference: Picture, drawing: Drawing, pairs: Alignment): Promise<Picture> {
  return (await import("./svg.ts")).overlaid(reference, drawing, pairs);
}

/** The page is the SVG's view box, in millimetres. */
export async function pdfOf(svg: string, title?: string): Promise<Uint8Array<ArrayBuffer>> {
  return (await import("./pdf.ts")).pdfOf(svg, title);
}

/** `text` says in words what the picture shows. */
export async function shaded(
  kernel: Kernel,
  design: Design,
  options: ShadeOptions & { signal?: AbortSignal } = {},
): Promise<Picture & { text: string }> {
  return (await import("./shade.ts")).shaded(kernel, design, options);
}
