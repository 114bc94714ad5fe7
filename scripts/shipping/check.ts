// Installs the package outside the checkout, as its users do, and runs it on Node 20.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { root, run, SetupError } from "../setup/system.mjs";
import { condaPrefix } from "../setup/toolchain.mjs";

const CARRIED = [
  "LICENSE",
  "NOTICE.md",
  "dist/cli/licences.md",
  "dist/site/licences/opencascade-lgpl-2.1.txt",
  "dist/site/licences/numpy.txt",
  "dist/site/licences/packages.md",
  "dist/site/embed/trammel-viewer.js",
  "dist/site/embed/trammel-viewer.d.ts",
];
const SIGNATURES = { step: "ISO-10303-21", png: "PNG", pdf: "%PDF", svg: "<svg" };

/** Each gives the folder that the package is in, and the command. */
const ROUTES: Record<string, (folder: string, npm: (...words: string[]) => void) => [string, string]> = {
  tarball(folder, npm) {
    const name = run("npm", ["pack", "--silent", "--pack-destination", folder], { stdio: ["ignore", "pipe", 2] });
    npm("--prefix", folder, "--ignore-scripts", "--engine-strict", path.join(folder, name.trim()));
    return ["node_modules/trammel", "node_modules/.bin/trammel"];
  },
  git(folder, npm) {
    npm("--prefix", folder, `git+${pathToFileURL(root).href}`);
    return ["node_modules/trammel", "node_modules/.bin/trammel"];
  },
  global(folder, npm) {
    npm("--global", "--prefix", folder, `git+${pathToFileURL(root).href}`);
    return ["lib/node_modules/trammel", "bin/trammel"];
  },
};

async function checkServing(command: string, options: { cwd: string; env: NodeJS.ProcessEnv }): Promise<void> {
  const server = spawn(command, ["serve", "--port", "0"], { ...options, stdio: ["ignore", "pipe", "inherit"] });
  try {
    const [said] = (await Promise.race([once(server.stdout, "data"), once(server, "exit")])) as [unknown];
    const site = /http:\S+/.exec(String(said))?.[0] ?? assert.fail("`serve` gave no address.");
    const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(site)).text())?.[1];
    for (const file of [script ?? assert.fail("The page has no script."), "embed/trammel-viewer.js"]) {
      assert.match((await fetch(new URL(file, site))).headers.get("content-type") ?? "", /javascript/, file);
    }
  } finally {
    server.kill();
  }
}

async function checkRunning(folder: string, [home, bin]: [string, string], node: string): Promise<void> {
  for (const file of CARRIED) assert(existsSync(path.join(folder, home, file)), `The package lacks ${file}.`);
  // Nothing but Node is in reach.
  const options = { cwd: folder, env: { PATH: node, HOME: folder } };
  const command = path.join(folder, bin);
  const trammel = (...words: string[]) => run(command, words, { ...options, stdio: ["ignore", "pipe", "inherit"] });
  trammel("ask", "plate 100 x 60 x 6", "--save", "plate.trammel.json");
  const outs = Object.keys(SIGNATURES).flatMap((ending) => ["--out", `plate.${ending}`]);
  const report = JSON.parse(trammel("run", "plate.trammel.json", "--json", ...outs)) as {
    bodies: { volume: number }[];
  };
  assert.equal(Math.round(report.bodies[0]?.volume ?? 0), 100 * 60 * 6);
  for (const [ending, signature] of Object.entries(SIGNATURES)) {
    const start = readFileSync(path.join(folder, `plate.${ending}`), "latin1").slice(0, 200);
    assert(start.includes(signature), `plate.${ending} is not of its format.`);
  }
  writeFileSync(
    path.join(folder, "cube.py"),
    "import cadquery, numpy\nr = cadquery.Workplane().box(*numpy.full(3, 2.0))",
  );
  assert.match(trammel("run", "cube.py"), / 8 mm³/);
  await checkServing(command, options);
}

/** `git` and `global` install the last commit, and build it in a clone. */
export async function checkPackage(wanted: string[]): Promise<void> {
  const node = path.join(condaPrefix("node", ["nodejs=20"]), "bin");
  const env = { ...process.env, PATH: [node, process.env.PATH].join(path.delimiter) };
  for (const name of wanted.length > 0 ? wanted : Object.keys(ROUTES)) {
    const install = ROUTES[name];
    if (!install) throw new SetupError(`There is no route "${name}". They are: ${Object.keys(ROUTES).join(", ")}.`);
    const cwd = mkdtempSync(path.join(tmpdir(), "trammel-package-"));
    try {
      const places = install(cwd, (...words) =>
        run("npm", ["install", "--no-audit", "--no-fund", ...words], { cwd, env }),
      );
      await checkRunning(cwd, places, node);
      console.log(`${name}: ask, run and serve work on Node 20`);
    } finally {
      rmSync(cwd, { recursive: true, force: true });
    }
  }
}
