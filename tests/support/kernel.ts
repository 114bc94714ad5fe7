import { afterAll } from "vitest";
import { nodeKernel } from "../../web/kernel/node.ts";

/** The real wasm kernel, for one test file. */
export function useKernel(options?) {
  const kernel = nodeKernel(options);
  afterAll(() => kernel.close());
  return kernel;
}

export const box = (id, size, more = {}) => ({ id, skill: "box", args: { size, ...more } });
export const fillet = (id, body, radius, edges = "|Z") => ({ id, skill: "fillet", args: { body, edges, radius } });
export const bytesOf = (text) => new TextEncoder().encode(text);
