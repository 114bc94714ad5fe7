// Adds the folder embed/ to the site's build.
import { readFileSync } from "node:fs";
import path from "node:path";
import { build, type Plugin, type Rolldown } from "vite";

const here = (file: string): string => path.join(import.meta.dirname, file);
const SCRIPT = "trammel-viewer.js";
/** The first with `light-dark()`. What Vite puts in its place cannot follow the colour scheme of another's page. */
const BROWSERS = ["chrome123", "firefox120", "safari17.5"];

/** A classic script in one file, since a module from another origin would need CORS. */
async function viewerScript(): Promise<string> {
  const lib = { entry: here("main.ts"), formats: ["iife" as const], name: "trammelViewer" };
  const settings = { lib, write: false, cssTarget: BROWSERS };
  const built = await build({ configFile: false, publicDir: false, logLevel: "warn", build: settings });
  const [{ output }] = built as [Rolldown.RolldownOutput];
  // Without the byte order mark it could be read in the page's encoding. A page may have its tag once for each viewer.
  return `\uFEFFif (!customElements.get("trammel-viewer")) {\n${output[0].code}\n}\n`;
}

function page(title: string, policy: string, scripts: string[]): string {
  return [
    "<!doctype html>",
    '<html lang="en">',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; base-uri 'none'; form-action 'none'; ${policy}">`,
    `<title>${title}</title>`,
    ...scripts.map((attributes) => `<script ${attributes}></script>`),
    "",
  ].join("\n");
}

export function embedding(): Plugin {
  let entries: string[] = [];
  return {
    name: "trammel-embedding",
    apply: "build",
    buildStart() {
      // Chunks of the site, so that the embed and the page share one copy of the kernel.
      entries = ["viewer-frame", "kernel-frame"].map((name) =>
        this.emitFile({ type: "chunk", id: here(`${name}.ts`), name }),
      );
    },
    async generateBundle() {
      const [viewer = "", kernel = ""] = entries.map((entry) => `type="module" src="../${this.getFileName(entry)}"`);
      const files = {
        [SCRIPT]: await viewerScript(),
        "trammel-viewer.d.ts": readFileSync(here("api.ts"), "utf8"),
        "index.html": page("Trammel viewer", "script-src 'self'; frame-src 'self'; connect-src https: http:", [
          `defer src="${SCRIPT}"`,
          viewer,
        ]),
        "kernel.html": page("Trammel kernel", "script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'", [kernel]),
      };
      for (const [name, source] of Object.entries(files))
        this.emitFile({ type: "asset", fileName: `embed/${name}`, source });
    },
  };
}
