// `npm run task servers [-- -t NAME]`: tool calls through a real llama.cpp and a real Ollama.
import path from "node:path";
import { root, run } from "../setup/system.mjs";
import { llamaServer } from "../train/setup.ts";
import { ollamaProgram, smallModel } from "./start.ts";

export function tryServers(words: string[]): void {
  // Installed here, so that no test's time limit has to cover a download.
  for (const install of [smallModel, llamaServer, ollamaProgram]) install();
  run(path.join(root, "node_modules/.bin/vitest"), ["run", "--config", "tests/live/vitest.config.ts", ...words]);
}
