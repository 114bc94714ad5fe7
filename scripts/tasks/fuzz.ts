// `npm run task fuzz [SECONDS] [FUZZER...]`: each of tests/fuzz for that long. What it learns is kept for the next run.
import { globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import { root, run, SetupError } from "../setup/system.mjs";

const SOURCES = path.join(root, "tests/fuzz");
const BUILD = path.join(root, "build/fuzz");
const USUAL_SECONDS = "60";

const read = (file: string) => readFileSync(path.join(root, file), "utf8");
const examples = () => globSync("public/examples/*.json", { cwd: root }).map(read);

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(textsIn) : [];
}

const textsInExamples = () => examples().flatMap((text) => textsIn(JSON.parse(text)));

/** The examples' parameters without their steps, which the parser only passes through. */
function outlines(): string[] {
  return examples().map((text) => JSON.stringify({ ...(JSON.parse(text) as object), steps: [], definitions: {} }));
}

/** Those of the manual and of the planner's tests. */
function requests(): string[] {
  const tests = globSync("tests/kernel/**/{plan,figures}*_test.cpp", { cwd: root }).map(read).join();
  const manual = read("docs/built-in-planner.md");
  return [...(manual.match(/(?<=[ |]`)[^`\n]+(?=`)/g) ?? []), ...(tests.match(/(?<=[({ ]")[^"\n]{12,}(?=")/g) ?? [])];
}

/** Those of the tests. With a "!" in front, the fuzzer runs one as code. */
function scripts(): string[] {
  const tests = globSync("tests/kernel/script/*.cpp", { cwd: root }).map(read).join();
  const texts = (tests.match(/(?<=R"py\()[^]*?(?=\)py")|(?<=[({ ]")[^"\n]{8,}(?=")/g) ?? []).map((text) =>
    text.replaceAll("\\n", "\n"),
  );
  return texts.flatMap((text) => [text, `!${text}`]);
}

const FUZZERS: Record<string, { seeds: () => string[]; longest: number }> = {
  expression: { seeds: textsInExamples, longest: 512 },
  selector: { seeds: textsInExamples, longest: 512 },
  document: { seeds: () => [...examples(), ...outlines()], longest: 2048 },
  request: { seeds: requests, longest: 300 },
  script: { seeds: scripts, longest: 600 },
  step: { seeds: () => ["ISO-10303-21;DATA;#1=A('#3',#2);/* #4 */#2=B();END-ISO-10303-21;"], longest: 512 },
};

/** libFuzzer wants a word a line, in quotes and in ASCII. */
function writeDictionary(name: string): string {
  const words = (JSON.parse(read("tests/fuzz/words.json")) as Record<string, string>)[name]?.split(" ") ?? [];
  const file = path.join(BUILD, `${name}.dict`);
  writeFileSync(file, words.map((word) => `"${Buffer.from(word).toString("hex").replace(/../g, "\\x$&")}"\n`).join(""));
  return file;
}

export function fuzz(words: string[]): void {
  const seconds = words.find((word) => /^\d+$/.test(word)) ?? USUAL_SECONDS;
  const named = words.filter((word) => word !== seconds);
  const chosen = Object.entries(FUZZERS).filter(([name]) => named.length === 0 || named.includes(name));
  if (chosen.length < named.length) throw new SetupError(`The fuzzers are: ${Object.keys(FUZZERS).join(", ")}.`);

  const settings = ["-DCMAKE_CXX_COMPILER=clang++", "-DCMAKE_LINKER_TYPE=LLD"];
  run("cmake", ["--log-level=WARNING", "-G", "Ninja", "-S", SOURCES, "-B", BUILD, ...settings]);
  run("ninja", ["-C", BUILD, "-j", String(availableParallelism()), ...chosen.map(([name]) => name)]);
  for (const [name, { seeds, longest }] of chosen) {
    const corpus = path.join(BUILD, "corpus", name);
    mkdirSync(corpus, { recursive: true });
    for (const [index, seed] of [...new Set(seeds())].entries()) writeFileSync(path.join(corpus, `${index}`), seed);
    console.log(`Fuzzing ${name} for ${seconds} s`);
    run(path.join(BUILD, name), [
      corpus,
      `-dict=${writeDictionary(name)}`,
      `-artifact_prefix=${BUILD}/${name}-`,
      `-max_total_time=${seconds}`,
      `-max_len=${longest}`,
      ...["-timeout=10", "-rss_limit_mb=2048", "-verbosity=0", "-print_funcs=0", "-print_final_stats=1"],
    ]);
  }
}
