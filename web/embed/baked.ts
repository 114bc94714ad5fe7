// Reads a baked file, with neither the kernel nor three.js. docs/embedding.md describes the format.
import type { Design } from "../kernel/document.ts";
import { KernelFailure } from "../kernel/failure.ts";
import type { PackedScene } from "../kernel/protocol.ts";
import type { PartMesh, PlacedMesh, Scene } from "../kernel/report.ts";
import { unpackScene } from "../kernel/scene.ts";
import type { BuildInfo } from "./api.ts";
import { isGlb, joined, unpackGlb, type Bytes } from "./glb.ts";
import type { BufferView } from "./gltf.ts";

export const BAKED_VERSION = 1;
export const MOST_INFLATED_BYTES = 256 << 20;

/** The glTF's `extras.trammel`. Both name buffer views, which hold gzip streams and follow all the others. */
export interface Pointer {
  version: number;
  manifest: number;
  arrays: number;
}

/** The bodies that a step made or changed, and the names of those that it used up. */
export interface Change {
  bodies: PlacedMesh[];
  removed: string[];
}

export interface Manifest {
  design: Design;
  info: BuildInfo;
  /** Their spans count through the buffer's plain views, and on through the inflated `arrays`. */
  parts: PackedScene["parts"];
  changes: Change[];
}

export interface Baked extends BuildInfo {
  design: Design;
  scene: Scene;
  /** The model after this many of the document's steps. */
  sceneAt(count: number): Scene;
}

const BAKE_AGAIN = "Make it with `trammel bake`.";
let filesRead = 0;

function refuse(code: string, message: string, hint = BAKE_AGAIN): never {
  throw new KernelFailure({ code, message, hint });
}

async function inflated(bytes: Bytes): Promise<Bytes> {
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks: Bytes[] = [];
  for (let size = 0, next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    size += next.value.length;
    if (size > MOST_INFLATED_BYTES)
      refuse("limit", `The baked file holds more than ${MOST_INFLATED_BYTES >> 20} MB.`, "");
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

function sceneAfter(changes: readonly Change[], allParts: readonly PartMesh[]): Scene {
  const byName = new Map<string, PlacedMesh>();
  for (const { bodies, removed } of changes) {
    for (const name of removed) byName.delete(name);
    for (const body of bodies) byName.set(body.name, body);
  }
  const parts: PartMesh[] = [];
  const places = new Map<number, number>();
  const bodies = [...byName.values()].map((body) => {
    const mesh = allParts[body.part];
    if (!mesh || body.matrix.length !== 16) throw new RangeError("A body has no mesh or no place.");
    const part = places.get(body.part) ?? parts.push(mesh) - 1;
    places.set(body.part, part);
    return { ...body, part };
  });
  return { parts, bodies };
}

async function read(file: Bytes): Promise<Baked> {
  const { json, binary } = unpackGlb(file) ?? refuse("cut_off", "The baked file was cut off.", "Upload it again.");
  const { extras, bufferViews } = json as { extras?: { trammel?: Pointer }; bufferViews: BufferView[] };
  const pointer =
    extras?.trammel ?? refuse("format", "This GLB is not a baked file: it carries no Trammel design, only triangles.");
  if (pointer.version !== BAKED_VERSION) {
    const message = `The baked file has version ${pointer.version}, and this release reads version ${BAKED_VERSION}.`;
    refuse("format", message, "Use the script of a later release.");
  }
  const viewAt = (index: number): BufferView => bufferViews[index] as BufferView;
  const contentOf = ({ byteOffset, byteLength }: BufferView): Promise<Bytes> =>
    inflated(binary.subarray(byteOffset, byteOffset + byteLength));
  const text = new TextDecoder().decode(await contentOf(viewAt(pointer.manifest)));
  const { design, info, parts, changes } = JSON.parse(text) as Manifest;
  const plain = binary.subarray(0, viewAt(pointer.manifest).byteOffset);
  const arrays = joined([plain, await contentOf(viewAt(pointer.arrays))]);

  // A viewer keeps its buffers by id, so no two files may share one.
  const prefix = `baked-${filesRead++}-`;
  const meshes = unpackScene({ parts, bodies: [] }, arrays).parts.map((part) => ({ ...part, id: prefix + part.id }));
  const sceneAt = (count: number): Scene => sceneAfter(changes.slice(0, count), meshes);
  return { ...info, design, scene: sceneAt(changes.length), sceneAt };
}

/** Rejects with a `KernelFailure` that names what is wrong with the file. */
export async function readBaked(file: Bytes): Promise<Baked> {
  if (!isGlb(file)) refuse("format", "This is not a baked file: it is not a GLB.");
  return read(file).catch((thrown: unknown) => {
    if (thrown instanceof KernelFailure) throw thrown;
    return refuse("damaged", "The baked file is damaged, or another tool has rewritten it.");
  });
}
