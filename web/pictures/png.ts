export interface Chunk {
  name: string;
  /** Where its length is. Its name, its data and its checksum follow. */
  start: number;
  /** Beyond the file, if that is cut off. */
  end: number;
}

export function* chunksOf(png: Uint8Array): Generator<Chunk> {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  for (let start = 8; start + 12 <= png.length;) {
    const end = start + 12 + view.getUint32(start);
    yield { name: String.fromCharCode(...png.subarray(start + 4, start + 8)), start, end };
    start = end;
  }
}
