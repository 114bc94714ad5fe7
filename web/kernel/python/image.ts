// An image as a file: the length of a JSON header, the header, then the bytes that it counts. The whole is gzipped.
import type { Image, Placement } from "./interpreter.ts";

export interface ImageHeader extends Pick<Image, "pages" | "tableLength"> {
  segments: { at: number; length: number }[];
  extensions: (Placement & { length: number })[];
}

export async function readImage(file: Uint8Array<ArrayBuffer>): Promise<Image> {
  let end = 4;
  const take = (length: number) => file.subarray(end, (end += length));
  const headerLength = new DataView(file.buffer, file.byteOffset).getUint32(0, true);
  const header = JSON.parse(new TextDecoder().decode(take(headerLength))) as ImageHeader;
  const segments = header.segments.map(({ at, length }) => ({ at, bytes: take(length) }));
  const extensions = header.extensions.map(async (each) => ({
    ...each,
    module: await WebAssembly.compile(take(each.length)),
  }));
  return { ...header, segments, extensions: await Promise.all(extensions) };
}
