import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import pMap from "p-map";
import { compileWasm } from "../setup/compile.ts";
import { occtForWasm } from "../setup/occt.ts";
import { cache, keyOf, root, run, SetupError, writeIfChanged } from "../setup/system.mjs";
import { condaPrefix } from "../setup/toolchain.mjs";

/** A file's text with that of every header of ours that it includes. */
function textWithHeaders(file: string, seen = new Set<string>()): string[] {
  if (seen.has(file) || !existsSync(file)) return [];
  seen.add(file);
  const text = readFileSync(file, "utf8");
  const folders = [path.dirname(file), path.join(root, "src"), path.join(root, "tests/kernel")];
  const included = text.match(/(?<=^#include ").*(?=")/gm) ?? [];
  return [
    text,
    ...included.flatMap((name) => folders.flatMap((folder) => textWithHeaders(path.join(folder, name), seen))),
  ];
}

/** clang-tidy takes seconds a file, so a pass is remembered by all that it read. */
export async function tidy(sources: string[]): Promise<void> {
  // From version 22 on it skips system headers, which takes three quarters off its time.
  const program = path.join(condaPrefix("tidy", ["clang-tools=22"]), "bin/clang-tidy");
  const libraries = path.join(process.env.TRAMMEL_TOOLCHAIN ?? "", "include");
  const flags = [
    ...run("em++", ["--cflags", "-fwasm-exceptions"], { stdio: "pipe" }).trim().split(" "),
    ...["-std=c++20", "-Isrc", "-Itests/kernel"],
    ...[
      "-isystem",
      path.join(occtForWasm(), "include"),
      "-isystem",
      path.relative(root, path.join(compileWasm(), "generated")),
    ],
    ...["-isystem", path.join(libraries, "eigen3"), "-idirafter", libraries],
  ];
  const settings = [program, flags, readFileSync(path.join(root, ".clang-tidy"), "utf8")];
  const failed: string[] = [];
  const check = async (file: string): Promise<void> => {
    const stamp = path.join(cache, "tidy", keyOf([settings, textWithHeaders(path.join(root, file))]));
    if (existsSync(stamp)) return;
    const words = ["--quiet", file, "--", ...flags];
    const findings = await new Promise<string>((resolve) => {
      execFile(program, words, { cwd: root, maxBuffer: 1 << 26 }, (error, output) =>
        resolve(error ? output || error.message : ""),
      );
    });
    console.log(`clang-tidy ${file}${findings && "\n"}${findings}`);
    if (findings) failed.push(file);
    else writeIfChanged(stamp, "");
  };
  await pMap(sources, check, { concurrency: availableParallelism() });
  if (failed.length > 0) throw new SetupError(`clang-tidy has findings in ${failed.join(", ")}.`);
}
