// Plain JavaScript: this runs on the user's own Node, before the toolchain exists.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { accessSync, constants, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const cache = path.resolve(
  process.env.TRAMMEL_CACHE ?? path.join(process.env.XDG_CACHE_HOME ?? path.join(homedir(), ".cache"), "trammel"),
);

/** A failure whose message says all that the user needs, so no stack is shown. */
export class SetupError extends Error {}

/** @param {unknown} value @returns {string} */
export function keyOf(value) {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 12);
}

/** @param {string[]} names @returns {string | undefined} the first of these programs on PATH */
export function findProgram(names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return names
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find((file) => {
      try {
        accessSync(file, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}

/**
 * @param {string} program
 * @param {string[]} words
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {string} standard output, where `options` pipes it
 */
export function run(program, words, options = {}) {
  const done = spawnSync(program, words, { cwd: root, stdio: "inherit", maxBuffer: 1 << 28, ...options });
  if (done.status !== 0) {
    const why = done.error?.message ?? done.signal ?? `exit status ${String(done.status)}`;
    throw new SetupError(`${path.basename(program)} ${words.slice(0, 3).join(" ")} failed (${why}).`);
  }
  return String(done.stdout);
}

/**
 * Does the work unless the stamp shows it finished for this key, so interrupted work is taken up again.
 * @param {string} stamp @param {string} key @param {() => void} work @returns {void}
 */
export function once(stamp, key, work) {
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === key) return;
  work();
  writeIfChanged(stamp, key);
}

/** Leaves an unchanged file's date alone, so Ninja rebuilds nothing. @param {string} file @param {string} text @returns {void} */
export function writeIfChanged(file, text) {
  if (existsSync(file) && readFileSync(file, "utf8") === text) return;
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text);
}
