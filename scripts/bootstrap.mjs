// Installs the toolchain, then hands the task to the toolchain's Node, which runs TypeScript.
import { spawn } from "node:child_process";
import path from "node:path";
import { root, SetupError } from "./setup/system.mjs";
import { requirePrerequisites, toolchainEnvironment } from "./setup/toolchain.mjs";

try {
  requirePrerequisites();
  const task = spawn("node", [path.join(root, "scripts/tasks.ts"), ...process.argv.slice(2)], {
    env: toolchainEnvironment(),
    stdio: "inherit",
  });
  process.on("SIGTERM", () => task.kill());
  task.on("exit", (status) => process.exit(status ?? 1));
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exit(1);
}
