// The user's pictures. Each is stored once, in the design's assets under its hash, and requests name it.
import { fromUint8Array, isValid, toUint8Array } from "js-base64";
import type { Asset, Design } from "../kernel/document.ts";
import type { Picture } from "../pictures/index.ts";
import type { LogEntry } from "./log.ts";

/** Stands for the words of a request that is only a picture. */
export const BUILD_THE_PICTURE = "Build the part in the picture.";

/** A picture on its way into a request. */
export interface Attachment extends Picture {
  name?: string;
}

export interface Reference extends Asset {
  hash: string;
}

export function referencesOf({ assets = {} }: Design, log: readonly LogEntry[]): Reference[] {
  const hashes = new Set([...log.flatMap(({ pictures = [] }) => pictures), ...Object.keys(assets)]);
  return [...hashes].flatMap((hash) => {
    const asset = Object.hasOwn(assets, hash) ? assets[hash] : undefined;
    return asset?.type === "image/png" || asset?.type === "image/jpeg" ? [{ ...asset, hash }] : [];
  });
}

/** Nothing, where the asset is not Base64. */
export function bytesOf({ data }: Pick<Asset, "data">): Uint8Array<ArrayBuffer> {
  return new Uint8Array(isValid(data) ? toUint8Array(data) : []);
}

/** The asset, under its hash, unless a document from elsewhere has given that key to other bytes. */
export async function assetOf(
  name: string,
  type: string,
  bytes: Uint8Array,
  beside: Design["assets"] = {},
): Promise<[string, Asset]> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", new Uint8Array(bytes)));
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const data = fromUint8Array(bytes);
  let key = hash;
  for (let count = 2; (beside[key]?.data ?? data) !== data; count++) key = `${hash}-${count}`;
  return [key, { name, type, data }];
}
