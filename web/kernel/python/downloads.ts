// How a browser gets Python. It is no part of the site's offline copy, so it is kept here once a program has needed it.
import type { PythonFiles } from "../messages.ts";
import type { PythonPlatform } from "./python.ts";

/** Nothing where the browser has no storage for us. What an earlier release left there goes. */
async function storeOf(files: PythonFiles): Promise<Cache | undefined> {
  try {
    const store = await caches.open(`trammel-python ${new URL(".", files.wasm).href}`);
    for (const { url } of await store.keys()) if (!Object.values<string>(files).includes(url)) await store.delete(url);
    return store;
  } catch {
    return undefined;
  }
}

/** A file is kept only once it has been read, since a host may answer anything with a page. */
async function download<Result>(url: string, files: PythonFiles, read: (response: Response) => Promise<Result>) {
  const store = await storeOf(files);
  const kept = await store?.match(url);
  if (kept) return read(kept);
  const response = await fetch(url);
  const result = await read(response.clone());
  await store?.put(url, response).catch(() => undefined);
  return result;
}

export const downloads: PythonPlatform = {
  compile: (url, files) => download(url, files, async (response) => WebAssembly.compile(await response.arrayBuffer())),
  gunzip: (url, files) =>
    download(url, files, async ({ body }) => {
      return new Uint8Array(await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
    }),
};
