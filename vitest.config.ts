import { defineConfig } from "vitest/config";

export default defineConfig({
  // The tests run the real wasm and the bundled command line, which `npm run task cli` builds.
  test: { include: ["tests/web/**/*.test.ts"], testTimeout: 60_000, hookTimeout: 60_000 },
});
