// Pictures to and from a canvas, cropped and scaled.
import { platform } from "#picture-platform";
import { damaged, type Picture, refusal, type Region, scaled, type Size } from "./picture.ts";

export type Surface = OffscreenCanvasRenderingContext2D;

const JPEG_QUALITY = 0.92;
/** Line work packs far tighter than this as a PNG, and a photograph never does. */
const PHOTO_BYTES_PER_PIXEL = 0.75;
/** A PNG under this size is kept whatever it shows. */
const SMALL_BYTES = 1_000_000;
const MOST_ENLARGEMENT = 4;

export function surfaceOfPixels(rgba: Uint8Array, { width, height }: Size): Surface {
  const surface = platform.canvas(width, height);
  const image = surface.createImageData(width, height);
  image.data.set(rgba);
  surface.putImageData(image, 0, 0);
  return surface;
}

export async function surfaceOf(bytes: Picture["bytes"], region?: Region): Promise<Surface> {
  const image = await platform.decode(bytes).catch(() => {
    throw damaged();
  });
  const { x, y, width, height } = region ?? { x: 0, y: 0, width: image.width, height: image.height };
  const surface = platform.canvas(width, height);
  surface.drawImage(image, -x, -y);
  image.close();
  return surface;
}

/** A PNG that turns out to hold a photograph becomes a JPEG. */
export async function encoded({ canvas }: Surface, type: Picture["type"] = "image/png"): Promise<Picture> {
  const { width, height } = canvas;
  const as = async (type: Picture["type"]) => ({
    type,
    bytes: await platform.encode(canvas, type, JPEG_QUALITY),
    width,
    height,
  });
  const picture = await as(type);
  const isPhoto = picture.bytes.length > Math.max(SMALL_BYTES, PHOTO_BYTES_PER_PIXEL * width * height);
  return type === "image/png" && isPhoto ? as("image/jpeg") : picture;
}

/** By halves, since one large reduction skips pixels and breaks thin lines. */
function resized(source: Surface, target: Size): Surface {
  if (source.canvas.width === target.width && source.canvas.height === target.height) return source;
  const width = Math.max(target.width, Math.ceil(source.canvas.width / 2));
  const height = Math.max(target.height, Math.ceil(source.canvas.height / 2));
  const surface = platform.canvas(width, height);
  surface.imageSmoothingQuality = width > source.canvas.width ? "high" : "low";
  surface.drawImage(source.canvas, 0, 0, width, height);
  return resized(surface, target);
}

export async function fitted(picture: Picture, longestSide: number): Promise<Picture> {
  const factor = longestSide / Math.max(picture.width, picture.height);
  if (factor >= 1) return picture;
  return encoded(resized(await surfaceOf(picture.bytes), scaled(picture, factor)), picture.type);
}

export async function zoomed(
  picture: Picture,
  wanted: Region,
  longestSide?: number,
): Promise<Picture & { region: Region }> {
  const x = Math.max(0, Math.floor(wanted.x));
  const y = Math.max(0, Math.floor(wanted.y));
  const width = Math.min(picture.width, Math.ceil(wanted.x + wanted.width)) - x;
  const height = Math.min(picture.height, Math.ceil(wanted.y + wanted.height)) - y;
  if (!(width > 0 && height > 0)) {
    throw refusal("The region holds no part of the picture.", "Pixels count from its top left corner.");
  }
  const region = { x, y, width, height };
  const factor = longestSide ? Math.min(MOST_ENLARGEMENT, longestSide / Math.max(width, height)) : 1;
  const surface = resized(await surfaceOf(picture.bytes, region), scaled(region, factor));
  return { ...(await encoded(surface, picture.type)), region };
}
