// Skia follows the EXIF orientation of a JPEG or WebP, but not, as browsers do, that of a PNG.
import { type Canvas, createCanvas, type Image, loadImage } from "@napi-rs/canvas";
import readExif from "exif-reader";
import { chunksOf } from "./png.ts";

/** By orientation, where the stored picture's x and y point. */
const TURNS: Record<number, [number, number, number, number]> = {
  2: [-1, 0, 0, 1],
  3: [-1, 0, 0, -1],
  4: [1, 0, 0, -1],
  5: [0, 1, 1, 0],
  6: [0, 1, -1, 0],
  7: [0, -1, -1, 0],
  8: [0, -1, 1, 0],
};

function orientationIn(exif: Uint8Array): number {
  try {
    return readExif(Buffer.from(exif)).Image?.Orientation ?? 1;
  } catch {
    return 1;
  }
}

export async function loadUpright(bytes: Uint8Array): Promise<Image | Canvas> {
  const exif = bytes[1] === "P".charCodeAt(0) && [...chunksOf(bytes)].find(({ name }) => name === "eXIf");
  const turn = exif && TURNS[orientationIn(bytes.subarray(exif.start + 8, exif.end - 4))];
  if (!exif || !turn) return loadImage(bytes);
  // Without the chunk, in case a later Skia follows it too.
  const image = await loadImage(Buffer.concat([bytes.subarray(0, exif.start), bytes.subarray(exif.end)]));
  const [width, height] = turn[0] === 0 ? [image.height, image.width] : [image.width, image.height];
  const canvas = createCanvas(width, height);
  const context = canvas.getContext("2d");
  context.setTransform(...turn, turn[0] + turn[2] < 0 ? width : 0, turn[1] + turn[3] < 0 ? height : 0);
  context.drawImage(image, 0, 0);
  return canvas;
}
