import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { defineConfig } from "vite";
import { licences } from "../../scripts/shipping/licences.ts";
import { embedding } from "../embed/plugin.ts";
import { offline } from "./offline/plugin.ts";

const repository = path.join(import.meta.dirname, "../..");
const publicDir = path.join(repository, "public");

function listExamples(): { name: string; file: string; title: string }[] {
  return readdirSync(path.join(publicDir, "examples"))
    .filter((file) => file.endsWith(".trammel.json"))
    .map((file) => {
      const name = path.basename(file, ".trammel.json");
      const { title } = JSON.parse(readFileSync(path.join(publicDir, "examples", file), "utf8")) as { title?: string };
      return { name, file: `examples/${file}`, title: title ?? name };
    })
    .sort((a, b) => a.title.localeCompare(b.title, "en"));
}

export default defineConfig({
  root: import.meta.dirname,
  base: "./",
  appType: "mpa",
  publicDir,
  logLevel: "warn",
  plugins: [embedding(), licences(), offline()],
  define: {
    EXAMPLES: JSON.stringify(listExamples()),
    KERNEL_BYTES: statSync(path.join(repository, "build/wasm/kernel.wasm")).size,
  },
  // One file each, so that a worker which has started cannot miss a part of itself.
  worker: { format: "es", rolldownOptions: { output: { codeSplitting: false } } },
  build: {
    outDir: path.join(repository, "dist/site"),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // three.js alone is over the default.
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  preview: { host: "127.0.0.1", cors: false },
});
