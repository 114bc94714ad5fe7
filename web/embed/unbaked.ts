import { isGlb } from "./glb.ts";

/** The document that a baked file carries. Any other file is returned as it is. */
export async function unbaked(file: Uint8Array): Promise<Uint8Array> {
  if (!isGlb(file)) return file;
  const { design } = await (await import("./baked.ts")).readBaked(new Uint8Array(file));
  return new TextEncoder().encode(JSON.stringify(design));
}
