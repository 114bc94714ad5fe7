// The example of docs/embedding.md.
import { cpSync, rmSync } from "node:fs";
import path from "node:path";
import { root, run } from "../setup/system.mjs";
import { condaPrefix } from "../setup/toolchain.mjs";

const MKDOCS = ["python=3.12", "mkdocs=1.6", "mkdocs-material=9"];
const MODELS = ["flange", "ball-bearing"];

/** The words are MkDocs's own; without any it serves on loopback. */
export function runMkDocs(words: string[]): void {
  const folder = path.join(root, "build/mkdocs");
  rmSync(folder, { recursive: true, force: true });
  cpSync(path.join(root, "web/embed/example"), folder, { recursive: true });
  cpSync(path.join(root, "dist/site"), path.join(folder, "docs/trammel"), { recursive: true });
  for (const model of MODELS) {
    const document = path.join(root, `public/examples/${model}.trammel.json`);
    run(path.join(root, "scripts/trammel"), ["bake", document, "--out", path.join(folder, `docs/models/${model}.glb`)]);
  }
  run(path.join(condaPrefix("mkdocs", MKDOCS), "bin/mkdocs"), words.length > 0 ? words : ["serve"], { cwd: folder });
}
