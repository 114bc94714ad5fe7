// Compiles OCCT to static WebAssembly libraries in the user's cache. Ninja resumes an interrupted build.
import { copyFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import recipe from "../../wasm/occt/recipe.json" with { type: "json" };
import { OCCT_VERSION, occtSource } from "./occt-source.ts";
import { cache, keyOf, once, root, run, writeIfChanged } from "./system.mjs";
import { EMSCRIPTEN } from "./toolchain.mjs";
import { unityGroups } from "./unity.ts";

const HEADER = /\.(h|[ghlp]xx)$/;
const SOURCE = /\.(c|cpp|cxx)$/;
const COMMON_HEADERS = readFileSync(path.join(root, "wasm/occt/common.hxx"), "utf8");
const RULES = `flags = ${recipe.flags} -Iinclude
rule precompile
  command = em++ -std=c++17 $tuning $flags -fpch-instantiate-templates -Xclang -fno-pch-timestamp -x c++-header -c $in -o $out
  description = $out
rule group
  command = em++ -std=c++17 $tuning $flags -include-pch $level.pch -c $in -o $out
  description = $out
rule cxx
  command = em++ -std=c++17 $tuning $flags -c $in -o $out
  description = $out
rule c
  command = emcc $tuning $flags -c $in -o $out
  description = $out
rule archive
  command = rm -f $out && emar rcs $out $in
  description = $out`;

function listed(file: string): string[] {
  return existsSync(file) ? readFileSync(file, "utf8").split(/\s+/).filter(Boolean) : [];
}

function filesOf(source: string, toolkit: string): string[][] {
  return listed(path.join(source, "src", toolkit, "PACKAGES")).map((name) =>
    listed(path.join(source, "src", name, "FILES")).map((file) => path.join(source, "src", name, file)),
  );
}

/** The download is smallest at `-Oz`, so only the packages that profiles show to be busy get more. */
function levelOf(name: string): string {
  const levels: [string, { packages: string[] }][] = Object.entries(recipe.levels);
  return levels.find(([, { packages }]) => packages.includes(name))?.[0] ?? "other";
}

/** Writes a library's source files into the build folder, and returns its Ninja statements. */
function planLibrary(folder: string, name: string, packages: string[][]): string[] {
  const units = packages.flatMap((files) => {
    const sources = files.filter((file) => SOURCE.test(file) && !recipe.leftOut.includes(path.basename(file)));
    const alone = sources.filter((file) => file.endsWith(".c") || recipe.alone.includes(path.basename(file)));
    const groups = unityGroups(
      sources.filter((file) => !alone.includes(file)),
      path.join(folder, "include"),
    );
    const stem = path.basename(path.dirname(files[0] ?? ""));
    return [
      ...groups.map((text, at) => ({ file: `groups/${stem}-${String(at)}.cxx`, text, rule: "group" })),
      ...alone.map((file) => ({
        file: `alone/${path.basename(file)}`,
        text: `#include "${file}"\n`,
        rule: file.endsWith(".c") ? "c" : "cxx",
      })),
    ].map((unit) => ({ ...unit, level: levelOf(stem) }));
  });
  for (const { file, text } of units) writeIfChanged(path.join(folder, file), text);
  return [
    ...units.map(
      ({ file, rule, level }) =>
        `build ${file}.o: ${rule} ${file} | ${level}.pch\n  level = ${level}\n  tuning = $${level}`,
    ),
    `build lib/lib${name}.a: archive ${units.map(({ file }) => `${file}.o`).join(" ")}`,
  ];
}

function plan(source: string, folder: string): void {
  // STEP's documents include headers of the viewer toolkits, and need none of their code.
  const viewer = ["TKService", "TKV3d", "TKVCAF"].flatMap((toolkit) => filesOf(source, toolkit));
  const { toolkits } = recipe;
  once(path.join(folder, "include/.copied"), keyOf(toolkits), () => {
    mkdirSync(path.join(folder, "include"), { recursive: true });
    const files = [...toolkits.flatMap((toolkit) => filesOf(source, toolkit)), ...viewer].flat();
    for (const header of files.filter((file) => HEADER.test(file))) {
      copyFileSync(header, path.join(folder, "include", path.basename(header)));
    }
  });
  const statements = [
    ...Object.entries(recipe.levels).map(
      ([level, { flags }]) => `${level} = ${flags}\nbuild ${level}.pch: precompile common.hxx\n  tuning = $${level}`,
    ),
    ...toolkits.flatMap((name) => planLibrary(folder, name, filesOf(source, name))),
  ];
  writeIfChanged(path.join(folder, "common.hxx"), COMMON_HEADERS);
  writeIfChanged(path.join(folder, "build.ninja"), [RULES, ...statements, ""].join("\n"));
}

/** The folder that holds OCCT's `include` and `lib` for WebAssembly. */
export function occtForWasm(): string {
  const source = occtSource();
  const folder = path.join(cache, `occt-${OCCT_VERSION}-wasm-${keyOf([EMSCRIPTEN, recipe.flags, source])}`);
  once(path.join(folder, ".built"), keyOf([recipe, RULES, COMMON_HEADERS]), () => {
    console.log("Compiling OpenCASCADE for WebAssembly. This happens once, and resumes if interrupted.");
    plan(source, folder);
    run("ninja", ["-j", String(availableParallelism()), "-k", "0"], {
      cwd: folder,
      env: { ...process.env, NINJA_STATUS: "OpenCASCADE %p (%f of %t, %w) " },
    });
  });
  return folder;
}
