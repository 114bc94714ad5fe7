// What `npm start`, `npm test` and `npm run task NAME` do. Each task does all of its own set-up.
// A fresh clone has no packages yet, so a module that needs one is imported once they are installed.
import path from "node:path";
import { runReaders } from "./readers/run.ts";
import { provideChromium } from "./setup/chromium.ts";
import { compileNative, compileWasm } from "./setup/compile.ts";
import { buildSite, serveSite } from "./setup/site.ts";
import { root, run, SetupError, writeIfChanged } from "./setup/system.mjs";
import { checkPackage } from "./shipping/check.ts";
import { testInOtherBrowsers } from "./tasks/browsers.ts";
import { fuzz } from "./tasks/fuzz.ts";
import { runMkDocs } from "./tasks/mkdocs.ts";
import { buildCommandLine, buildEverything, installPackages, type Tasks } from "./tasks/steps.ts";
import { tryWorkflows } from "./workflows/main.ts";

function testKernel(words: string[], sanitizers = ""): void {
  installPackages();
  run(path.join(compileNative(sanitizers), "kernel_tests"), ["--gtest_brief=1", ...words]);
}

async function testInBrowser(words: string[]): Promise<void> {
  await buildEverything();
  const env = { ...process.env, TRAMMEL_CHROMIUM: await provideChromium() };
  run(path.join(root, "node_modules/.bin/playwright"), ["test", "--config", "tests/browser", ...words], { env });
}

function testScripts(words: string[]): void {
  buildCommandLine();
  run(path.join(root, "node_modules/.bin/vitest"), ["run", ...words]);
}

const tasks: Tasks = {
  packages: installPackages,
  kernel: () => {
    installPackages();
    compileWasm();
  },
  cli: () => buildCommandLine(),
  site: async () => {
    installPackages();
    compileWasm();
    await buildSite();
  },
  start: async (words) => {
    await buildEverything();
    await serveSite(words);
  },
  build: () => buildEverything(true),
  test: async () => {
    testKernel([]);
    await buildEverything();
    testScripts([]);
    await testInBrowser([]);
  },
  lint: async () => {
    installPackages();
    await (await import("./lint/main.ts")).lint();
  },
  tidy: async (files) => {
    installPackages();
    await (await import("./lint/tidy.ts")).tidy(files);
  },
  structure: async () => {
    installPackages();
    (await import("./lint/main.ts")).checkStructure();
  },
  format: async () => {
    installPackages();
    (await import("./lint/main.ts")).format();
  },
  reference: async () => {
    buildCommandLine();
    const { referenceFiles } = await import("./reference.ts");
    for (const [file, text] of await referenceFiles()) writeIfChanged(file, text);
  },
  bench: async (words) => {
    installPackages();
    await (await import("./bench/main.ts")).bench(words);
  },
  web: testScripts,
  browser: testInBrowser,
  browsers: async (words) => {
    await buildEverything();
    testInOtherBrowsers(words);
  },
  readers: (words) => {
    buildCommandLine();
    runReaders(words);
  },
  workflows: async (words) => {
    installPackages();
    compileWasm();
    await tryWorkflows(words);
  },
  gallery: async (names) => {
    await buildEverything();
    await (await import("./gallery.ts")).drawGallery(await provideChromium(), names);
  },
  mkdocs: async (words) => {
    await buildEverything();
    runMkDocs(words);
  },
  train: async (words) => {
    installPackages();
    await (await import("./train/main.ts")).train(words);
  },
  servers: async (words) => {
    buildCommandLine();
    (await import("./servers/main.ts")).tryServers(words);
  },
  // What `npm pack` packs. The setting is in the environment, since npm passes no words on to its hooks.
  contents: () => buildEverything(process.env.TRAMMEL_LINK !== "quick"),
  package: checkPackage,
  native: testKernel,
  fuzz,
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
