import type { PackedScene } from "./protocol.ts";
import type { Scene } from "./report.ts";

/** Every array is a view of `bytes`, so transferring that one buffer moves the whole scene. */
export function unpackScene({ parts, bodies }: PackedScene, { buffer, byteOffset }: Uint8Array): Scene {
  const floats = ([start, count]: [number, number]) => new Float32Array(buffer, byteOffset + start, count);
  const integers = ([start, count]: [number, number]) => new Uint32Array(buffer, byteOffset + start, count);
  return {
    bodies,
    parts: parts.map((part) => ({
      id: part.id,
      positions: floats(part.positions),
      normals: floats(part.normals),
      indices: integers(part.indices),
      faceStarts: integers(part.faceStarts),
      edgePoints: floats(part.edgePoints),
      edgeStarts: integers(part.edgeStarts),
      edgeFaces: integers(part.edgeFaces),
    })),
  };
}
