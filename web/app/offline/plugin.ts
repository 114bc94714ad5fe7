// Builds the service worker last, since it lists every other file of the site.
import { hash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { build, type Plugin } from "vite";

const SCRIPT = "service-worker.js";
/** Most visitors never need these. The worker keeps them once a program has. */
const PYTHON = /^assets\/(python-.*\.wasm|.*\.image)$/;

function listFiles(site: string): { url: string; revision: string | null }[] {
  return readdirSync(site, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(site, path.join(entry.parentPath, entry.name)).replaceAll(path.sep, "/"))
    .filter((url) => url !== SCRIPT && !PYTHON.test(url))
    .sort()
    .map((url) => ({
      url,
      // Vite has put a hash in these names, so the browser's cache may supply them.
      revision: url.startsWith("assets/") ? null : hash("sha256", readFileSync(path.join(site, url))).slice(0, 16),
    }));
}

export function offline(): Plugin {
  return {
    name: "offline",
    apply: "build",
    writeBundle: {
      order: "post",
      async handler({ dir: site = "" }) {
        await build({
          configFile: false,
          publicDir: false,
          logLevel: "warn",
          define: { FILES: JSON.stringify(listFiles(site)), "process.env.NODE_ENV": '"production"' },
          build: {
            outDir: site,
            emptyOutDir: false,
            rolldownOptions: {
              input: path.join(import.meta.dirname, "service-worker.ts"),
              output: { format: "iife", entryFileNames: SCRIPT },
            },
          },
        });
      },
    },
  };
}
