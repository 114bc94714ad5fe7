import { rmSync } from "node:fs";
import path from "node:path";
import { cache, findProgram, keyOf, once, run, SetupError } from "./system.mjs";

export const EMSCRIPTEN = "emscripten=4.0.9";

const TOOLS = [
  EMSCRIPTEN,
  "nodejs=24",
  "cmake=4",
  "ninja",
  "ccache",
  "cxx-compiler",
  "clang-tools=21",
  "nlohmann_json=3.12",
  "eigen=5",
  "gtest",
  "occt=7.8.1=novtk*",
];

// Emscripten's package pins binaryen 117, whose wasm-opt rejects Emscripten's own flags.
const BINARYEN = ["binaryen=121"];

const CONDA_HELP = `Trammel installs its compilers from conda-forge, and needs micromamba, mamba or conda on PATH.
  macOS:  brew install micromamba
  Linux:  see https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html`;

/** @returns {void} */
export function requirePrerequisites() {
  if (Number(process.versions.node.split(".")[0]) < 20) {
    throw new SetupError(
      `Trammel needs Node 20 or later, and this is ${process.version}. Get it from https://nodejs.org.`,
    );
  }
  if (process.platform === "win32") throw new SetupError("On Windows, build Trammel inside WSL: run `wsl --install`.");
  if (!findProgram(["git"])) {
    throw new SetupError("Trammel needs git. Install it with `sudo apt install git` or `xcode-select --install`.");
  }
}

/**
 * Installs conda-forge packages into a cached prefix of their own.
 * @param {string} name @param {string[]} packages @returns {string} the prefix
 */
export function condaPrefix(name, packages) {
  const prefix = path.join(cache, `${name}-${keyOf(packages)}`);
  once(path.join(prefix, ".installed"), "done", () => {
    const conda = findProgram(["micromamba", "mamba", "conda"]) ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;
    if (!conda) throw new SetupError(CONDA_HELP);
    console.log(`Installing ${name} into ${prefix}`);
    rmSync(prefix, { recursive: true, force: true });
    run(conda, [
      "create",
      "--yes",
      "--quiet",
      "--prefix",
      prefix,
      "--override-channels",
      "-c",
      "conda-forge",
      ...packages,
    ]);
  });
  return prefix;
}

/** @returns {NodeJS.ProcessEnv} an environment with the toolchain first on PATH */
export function toolchainEnvironment() {
  const prefix = condaPrefix("toolchain", TOOLS);
  return {
    ...process.env,
    PATH: [path.join(prefix, "bin"), process.env.PATH].join(path.delimiter),
    TRAMMEL_TOOLCHAIN: prefix,
    TRAMMEL_USER_NODE: process.env.TRAMMEL_USER_NODE ?? process.execPath,
    EM_BINARYEN_ROOT: condaPrefix("binaryen", BINARYEN),
    CCACHE_DIR: path.join(cache, "ccache"),
  };
}
