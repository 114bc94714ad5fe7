// Bundles the command line for Node 20, with all its packages but those that read files of their own.
import { defineConfig } from "vite";

export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true, external: ["@napi-rs/canvas", "@embedpdf/pdfium", "@resvg/resvg-wasm", "pdfkit"] },
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist/cli",
    license: { fileName: "licences.md" },
    rolldownOptions: {
      input: ["web/cli/main.ts", "web/kernel/node-worker.ts", "web/pictures/node-reader.ts"],
      // One flat folder, so that each chunk finds the worker and the wasm by the same relative path.
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});
