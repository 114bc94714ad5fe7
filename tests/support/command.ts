// The bundled command, on the user's own Node and not the toolchain's, in a new folder for each test.
import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterEach, beforeEach } from "vitest";

const COMMAND = [process.env.TRAMMEL_USER_NODE ?? process.execPath, path.resolve("scripts/trammel")];

export function useCommand() {
  let folder;
  beforeEach(() => void (folder = mkdtempSync(path.join(tmpdir(), "trammel-"))));
  afterEach(() => rmSync(folder, { recursive: true }));
  const place = (name = "") => path.join(folder, name);

  /** `caps` are options of `ulimit`, such as "-t 10". The answer has the process as `child`. */
  function trammel(words, { env = {}, caps = [], input = "" } = {}) {
    const script = [...caps.map((cap) => `ulimit ${cap}`), 'exec "$@"'].join(" && ");
    const { promise, resolve } = Promise.withResolvers();
    const options = { cwd: folder, env, maxBuffer: 1 << 28 };
    const child = execFile("/bin/sh", ["-c", script, "sh", ...COMMAND, ...words], options, (error, out, err) =>
      resolve({ status: error?.signal ?? error?.code ?? 0, out, err }),
    );
    child.stdin.on("error", () => undefined).end(input);
    return Object.assign(promise, { child });
  }

  return {
    trammel,
    place,
    list: () => readdirSync(folder),
    read: (name, encoding = "utf8") => readFileSync(place(name), encoding),
    write: (name, content) => writeFileSync(place(name), content),
  };
}
