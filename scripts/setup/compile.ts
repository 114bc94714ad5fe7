// Configures and runs the root CMake project.
import { existsSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import { occtForWasm } from "./occt.ts";
import { cache, keyOf, once, root, run } from "./system.mjs";

const environment: NodeJS.ProcessEnv = {
  ...process.env,
  CCACHE_BASEDIR: root,
  CCACHE_COMPILERTYPE: "clang",
  CCACHE_DEPEND: "1",
  CCACHE_NOHASHDIR: "1",
  CCACHE_MAXSIZE: "2G",
  CCACHE_SLOPPINESS: "pch_defines,time_macros,include_file_mtime,include_file_ctime",
};

function compile(name: string, launcher: "cmake" | "emcmake", settings: Record<string, string>): string {
  const folder = path.join(root, "build", name);
  const definitions = Object.entries({
    CMAKE_CXX_COMPILER_LAUNCHER: "ccache",
    TRAMMEL_TOOLCHAIN: process.env.TRAMMEL_TOOLCHAIN ?? "",
    TRAMMEL_CACHE: cache,
    ...settings,
  }).map(([setting, value]) => `-D${setting}=${value}`);
  // An emptied cache takes the precompiled header with it.
  if (!existsSync(path.join(cache, "precompiled"))) rmSync(path.join(root, "build"), { recursive: true, force: true });
  once(path.join(folder, ".configured"), keyOf(definitions), () => {
    const words = ["--fresh", "--log-level=WARNING", "-G", "Ninja", "-B", folder];
    run(launcher, [...(launcher === "cmake" ? [] : ["cmake"]), ...words, ...definitions], { env: environment });
  });
  run("ninja", ["-C", folder, "-j", String(availableParallelism())], { env: environment });
  return folder;
}

/** `optimised` runs wasm-opt, which takes minutes and makes the download smaller. */
export function compileWasm(optimised = false): string {
  const folder = compile("wasm", "emcmake", {
    CMAKE_BUILD_TYPE: "Release",
    TRAMMEL_OCCT: occtForWasm(),
    TRAMMEL_LINK_LEVEL: optimised ? "-O2" : "-O1",
  });
  // In a process of its own, since it needs packages that a fresh clone has only just installed.
  run(process.execPath, [path.join(import.meta.dirname, "python.ts")]);
  return folder;
}

export function compileNative(sanitizers = ""): string {
  return compile(sanitizers ? "sanitized" : "native", "cmake", {
    CMAKE_BUILD_TYPE: "Debug",
    CMAKE_CXX_COMPILER: "clang++",
    CMAKE_LINKER_TYPE: "LLD",
    TRAMMEL_SANITIZE: sanitizers,
  });
}
