// Formatters, linters and type checkers.
import path from "node:path";
import { root, run, SetupError } from "../setup/system.mjs";
import { condaPrefix } from "../setup/toolchain.mjs";
import { files, textOf } from "./files.ts";
import { brokenLinks } from "./links.ts";
import { importCycles, repeatedTypes, strayImports, strayIncludes } from "./structure.ts";
import { tidy } from "./tidy.ts";

function npx(program: string, words: string[]): void {
  run(path.join(root, "node_modules/.bin", program), words);
}

/** The rules that are Trammel's own. */
export function checkStructure(): void {
  const texts = (...patterns: string[]) => new Map(files(...patterns).map((file) => [file, textOf(file)]));
  const web = texts("web/*.ts", "web/*.tsx");
  const faults = [
    ...strayImports(web),
    ...importCycles(web),
    ...strayIncludes(texts("src/*.cpp", "src/*.hpp"), textOf("CMakeLists.txt")),
    ...repeatedTypes(texts("*.hpp")),
    ...brokenLinks(texts("*.md", ":!web", ":!src"), files()),
  ];
  if (faults.length > 0) throw new SetupError(faults.join("\n"));
}

const pythonTools = () => path.join(condaPrefix("python-lint", ["python=3.12", "ruff=0.14", "mypy=1"]), "bin");
/** The fixtures are programs as their authors wrote them. */
const pythonFiles = () => files("*.py", ":!tests/fixtures");

function lintPython(): void {
  const tools = pythonTools();
  const sources = pythonFiles();
  run(path.join(tools, "ruff"), ["check", "--no-cache", ...sources]);
  run(path.join(tools, "ruff"), ["format", "--no-cache", "--check", ...sources]);
  // Outside python/, `cadquery` is the real one and not ours.
  const ours = files("python/*.py");
  for (const group of [ours, sources.filter((file) => !ours.includes(file))])
    run(path.join(tools, "mypy"), ["--cache-dir", path.join(root, "build/mypy"), ...group]);
}

export async function lint(): Promise<void> {
  checkStructure();
  npx("prettier", ["--check", "."]);
  npx("tsc", []);
  npx("eslint", []);
  lintPython();
  run("clang-format", ["--dry-run", "--Werror", ...files("*.cpp", "*.hpp")]);
  await tidy(files("*.cpp"));
}

export function format(): void {
  npx("prettier", ["--write", "--log-level", "warn", "."]);
  run(path.join(pythonTools(), "ruff"), ["format", "--no-cache", "--quiet", ...pythonFiles()]);
  run("clang-format", ["-i", ...files("*.cpp", "*.hpp")]);
}
