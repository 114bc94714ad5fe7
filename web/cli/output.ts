// Writing files.
import { existsSync } from "node:fs";
import { access, constants, mkdir, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import { fileError } from "./status.ts";

/** The file is either whole or as it was. */
export async function writeOutput(file: string, content: string | Uint8Array): Promise<void> {
  const { default: writeAtomically } = await import("write-file-atomic");
  try {
    await mkdir(path.dirname(file), { recursive: true });
    // The library writes once and ignores how much was written, so on a full disk it would put half a file in place.
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- it awaits the hook
    await writeAtomically(file, "", { tmpfileCreated: (draft) => writeFile(draft, content) });
  } catch (thrown) {
    throw fileError("write", file, thrown);
  }
}

/** Holds the file against other Trammel processes. It also shows, before any work, that the file can be written. */
export async function whileLocked<Result>(file: string, work: () => Promise<Result>): Promise<Result> {
  const { lock } = await import("proper-lockfile");
  const release = await mkdir(path.dirname(file), { recursive: true })
    .then(() => access(path.dirname(file), constants.W_OK))
    .then(() => lock(file, { realpath: false, retries: { retries: 600, factor: 1, minTimeout: 200 } }))
    .catch((thrown: unknown) => {
      throw fileError("write", file, thrown);
    });
  try {
    return await work();
  } finally {
    await release();
  }
}

export async function isSameFile(a: string, b: string): Promise<boolean> {
  if (!existsSync(a) || !existsSync(b)) return false;
  const [first, second] = await Promise.all([stat(a), stat(b)]);
  return first.dev === second.dev && first.ino === second.ino;
}
