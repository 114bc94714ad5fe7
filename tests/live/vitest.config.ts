import { defineConfig } from "vitest/config";

// Run through `npm run task servers`, which installs the servers and the model.
export default defineConfig({
  test: { include: ["tests/live/*.test.ts"], testTimeout: 900_000, hookTimeout: 300_000 },
});
