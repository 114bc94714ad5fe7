// Bundles the command line with all its packages, for Node 20.
import { defineConfig } from "vite";

export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist/cli",
    rolldownOptions: {
      input: ["web/cli/main.ts", "web/kernel/node-worker.ts"],
      // One flat folder, so that each chunk finds the worker and the wasm by the same relative path.
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});
