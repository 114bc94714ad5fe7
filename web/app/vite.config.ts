import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { defineConfig } from "vite";

const repository = path.join(import.meta.dirname, "../..");
const publicDir = path.join(repository, "public");

function listExamples(): { file: string; title: string }[] {
  return readdirSync(path.join(publicDir, "examples"))
    .filter((name) => name.endsWith(".trammel.json"))
    .map((name) => {
      const file = `examples/${name}`;
      const { title } = JSON.parse(readFileSync(path.join(publicDir, file), "utf8")) as { title?: string };
      return { file, title: title ?? path.basename(name, ".trammel.json") };
    })
    .sort((a, b) => a.title.localeCompare(b.title, "en"));
}

export default defineConfig({
  root: import.meta.dirname,
  base: "./",
  appType: "mpa",
  publicDir,
  logLevel: "warn",
  define: { EXAMPLES: JSON.stringify(listExamples()) },
  worker: { format: "es" },
  build: {
    outDir: path.join(repository, "dist/site"),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // three.js alone is over the default.
    chunkSizeWarningLimit: 1000,
  },
  preview: { host: "127.0.0.1", cors: false },
});
