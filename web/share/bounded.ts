import { KernelFailure } from "../kernel/failure.ts";

/** The kernel's own limit. */
export const MOST_DOCUMENT_BYTES = 128 << 20;

export function tooLarge(mostBytes: number): KernelFailure {
  const message = `The file is larger than ${mostBytes >> 20} MB.`;
  return new KernelFailure({ code: "limit", message, hint: "Split it, or leave out large imported files." });
}

/** Stops at the limit, since a stream may never end. */
export async function readAtMost(stream: ReadableStream | null, mostBytes: number): Promise<Uint8Array<ArrayBuffer>> {
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      size += chunk.length;
      if (size > mostBytes) onward.terminate();
      else onward.enqueue(chunk);
    },
  });
  const bytes = await new Response(stream?.pipeThrough(bounded)).arrayBuffer();
  if (size > mostBytes) throw tooLarge(mostBytes);
  return new Uint8Array(bytes);
}
