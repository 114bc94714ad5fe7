// What goes into the interpreter: CPython from Pyodide's package, NumPy from its makers' wheel, and our own packages.
import { createHash } from "node:crypto";
import { globSync, readFileSync } from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { cache, once, root, run, SetupError } from "./system.mjs";

/** Files by their paths in a Python library. */
export type Library = Record<string, Uint8Array>;

export const PYODIDE = path.join(root, "node_modules/pyodide");

// The Python version and the platform are those of the Pyodide in package.json.
export const NUMPY = {
  version: "2.6.0",
  python: "314",
  platform: "pyemscripten_2026_0_wasm32",
  sha256: "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
};

/** Of no use without a network, a terminal, other processes or JavaScript. Leaving them out only makes the download smaller. */
const USELESS_MODULES = [
  "_pyodide _pyrepl _ssl antigravity asyncio bdb cmd ctypes doctest email ftplib http imaplib mailbox modulefinder",
  "multiprocessing pdb poplib pyclbr pydoc pyodide smtplib socketserver sqlite3 ssl tarfile trace unittest webbrowser",
  "wsgiref xmlrpc zoneinfo",
].flatMap((line) => line.split(" "));

function unzipped(file: string, isWanted: (name: string) => boolean): Library {
  return unzipSync(readFileSync(file), { filter: ({ name }) => isWanted(name) });
}

export function standardLibrary(): Library {
  const isWanted = (name: string) => name.endsWith(".py") && !USELESS_MODULES.includes(name.split(/[/.]/)[0] ?? "");
  return unzipped(path.join(PYODIDE, "python_stdlib.zip"), isWanted);
}

export function ownPackages(): Library {
  const cwd = path.join(root, "python");
  const names = globSync("**/*.py", { cwd }).sort();
  return Object.fromEntries(names.map((name) => [name, readFileSync(path.join(cwd, name))]));
}

function numpyWheel(): string {
  const { version, python, platform, sha256 } = NUMPY;
  const folder = path.join(cache, `numpy-${version}`);
  const wheel = path.join(folder, `numpy-${version}-cp${python}-cp${python}-${platform}.whl`);
  once(path.join(folder, ".downloaded"), sha256, () => {
    const target = ["--only-binary=:all:", "--platform", platform, "--python-version", python];
    run("python", ["-m", "pip", "download", "--quiet", "--no-deps", ...target, "--dest", folder, `numpy==${version}`]);
    if (createHash("sha256").update(readFileSync(wheel)).digest("hex") !== sha256)
      throw new SetupError(`${wheel} is not the file that was expected. Delete it, and try again.`);
  });
  return wheel;
}

/** Its Python and its extension modules, without its tests and its tools for building. */
export function numpyLibrary(): Library {
  const isSpare = /\/(tests|f2py|testing|_pyinstaller|_examples)\/|_tests\.|\/_simd\.|conftest/;
  return unzipped(numpyWheel(), (name) => /\.(py|so)$/.test(name) && !isSpare.test(name));
}

export function numpyLicences(): string {
  const files = unzipped(numpyWheel(), (name) => name.includes(".dist-info/licenses/"));
  return Object.entries(files)
    .map(([name, bytes]) => `==== ${name}\n\n${new TextDecoder().decode(bytes)}`)
    .join("\n");
}
