// Reading what the user names: a file, a share link, or standard input for `-`.
import { createReadStream, existsSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { Readable } from "node:stream";
import { unbaked } from "../embed/unbaked.ts";
import { describeError, KernelFailure } from "../kernel/failure.ts";
import { MOST_DOCUMENT_BYTES, readAtMost, tooLarge } from "../share/bounded.ts";
import { isLink } from "../share/fragment.ts";
import { fetchDocument, hostedSourceOf } from "../share/hosted.ts";
import { fileError, InputError } from "./status.ts";

const MOST_FILE_BYTES = 512 << 20;
const ADDRESS = /^\s*<?https?:\/\//i;

function namesLink(source: string): boolean {
  return (ADDRESS.test(source) || isLink(source)) && !existsSync(source);
}

async function follow(link: string): Promise<Uint8Array> {
  const hosted = isLink(link) ? undefined : hostedSourceOf(link);
  return hosted ? fetchDocument(hosted) : (await import("../share/link.ts")).documentBytesOf(link);
}

async function contentsOf(source: string, mostBytes: number): Promise<Uint8Array> {
  try {
    const file = source === "-" ? undefined : await stat(source);
    if (file && file.size > mostBytes) throw tooLarge(mostBytes);
    if (file?.isFile()) return await readFile(source);
    const stream = Readable.toWeb(file ? createReadStream(source) : process.stdin);
    return await readAtMost(stream as ReadableStream, mostBytes);
  } catch (thrown) {
    throw thrown instanceof KernelFailure ? thrown : fileError("read", source, thrown);
  }
}

async function bytesOf(source: string, mostBytes: number): Promise<Uint8Array> {
  if (namesLink(source)) return follow(source);
  const bytes = await contentsOf(source, mostBytes);
  // A link can be too long for a command line.
  const start = new TextDecoder().decode(bytes.subarray(0, 1000));
  return ADDRESS.test(start) && isLink(start) ? follow(new TextDecoder().decode(bytes)) : bytes;
}

async function naming<Result>(source: string, read: () => Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (thrown) {
    if (!(thrown instanceof KernelFailure) || thrown.code === "unavailable") throw thrown;
    throw new InputError(`${namesLink(source) ? "Cannot open the link" : source}: ${describeError(thrown)}`);
  }
}

type Interpret<Result> = (bytes: Uint8Array) => Result | Promise<Result>;

/** Names the source in whatever `interpret` finds wrong with it. */
export function readInput<Result>(
  source: string,
  interpret: Interpret<Result>,
  mostBytes = MOST_FILE_BYTES,
): Promise<Result> {
  return naming(source, async () => interpret(await bytesOf(source, mostBytes)));
}

export function readDocument<Result>(source: string, interpret: Interpret<Result>): Promise<Result> {
  return readInput(source, async (bytes) => interpret(await unbaked(bytes)), MOST_DOCUMENT_BYTES);
}

/** Another encoding is refused, since a letter that is lost may be the ½ or the µ of a size. */
export async function readText(source: string): Promise<string> {
  const bytes = await naming(source, () => contentsOf(source, MOST_DOCUMENT_BYTES));
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${source === "-" ? "Standard input" : source} is not UTF-8 text. Save it as that.`);
  }
}
