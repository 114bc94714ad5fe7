// What `npm start`, `npm test` and `npm run task NAME` do. Each task does all of its own set-up.
import { readFileSync } from "node:fs";
import path from "node:path";
import { compileNative, compileWasm } from "./setup/compile.ts";
import { keyOf, once, root, run, SetupError } from "./setup/system.mjs";

function installPackages(): void {
  const lock = readFileSync(path.join(root, "package-lock.json"), "utf8");
  once(path.join(root, "node_modules/.installed"), keyOf(lock), () => run("npm", ["ci", "--no-audit", "--no-fund"]));
}

function testKernel(words: string[], sanitizers = ""): void {
  run(path.join(compileNative(sanitizers), "kernel_tests"), ["--gtest_brief=1", ...words]);
}

function buildCommandLine(): void {
  installPackages();
  compileWasm();
  run(path.join(root, "node_modules/.bin/vite"), ["build", "--config", "web/cli/vite.config.ts", "--logLevel", "warn"]);
}

const tasks: Record<string, (words: string[]) => unknown> = {
  packages: installPackages,
  kernel: () => compileWasm(),
  cli: buildCommandLine,
  native: testKernel,
  sanitize: (words) => {
    testKernel(words, "address,undefined");
  },
  // Runs any program with the toolchain on PATH.
  with: ([program = "", ...words]) => run(program, words),
};

try {
  const [name = "", ...words] = process.argv.slice(2);
  const task = tasks[name];
  if (!task) throw new SetupError(`There is no task "${name}". The tasks are: ${Object.keys(tasks).join(", ")}.`);
  await task(words);
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exit(1);
}
