// The `trammel` command. Each subcommand loads its own code, to keep start-up short.
import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { ProviderFailure } from "../agent/providers/failure.ts";
import { describeError, KernelFailure } from "../kernel/failure.ts";
import type { KernelError } from "../kernel/report.ts";
import { addBuildingCommands } from "./commands/building.ts";
import { addEmbeddingCommands } from "./commands/embedding.ts";
import { addEvaluatingCommands } from "./commands/evaluating.ts";
import { addPlanningCommands } from "./commands/planning.ts";
import { addSharingCommands } from "./commands/sharing.ts";
import { addTrainingCommands } from "./commands/training.ts";
import { printable, printJson, warn } from "./print.ts";
import { InputError, UNREADABLE } from "./status.ts";

const program = new Command("trammel")
  .description("Solver-checked CAD.")
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (text, write) => write(printable(text)) });
addBuildingCommands(program);
addPlanningCommands(program);
addSharingCommands(program);
addEmbeddingCommands(program);
addEvaluatingCommands(program);
addTrainingCommands(program);

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

// A write past a cap on file size then fails with a message, as on a full disk.
process.on("SIGXFSZ", () => undefined);

/** Anything else that is thrown is a bug, and shows its stack. */
function causeOf(thrown: unknown): KernelError {
  if (thrown instanceof KernelFailure) return thrown.toJSON();
  if (thrown instanceof ProviderFailure) return { code: thrown.code, message: thrown.message, hint: "" };
  if (thrown instanceof InputError || thrown instanceof CommanderError) {
    return { code: "input", message: thrown.message, hint: "" };
  }
  throw thrown;
}

try {
  await program.parseAsync();
} catch (thrown) {
  // Commander has printed its own message, and also throws after `--help`.
  const printed = thrown instanceof CommanderError;
  if (!printed || thrown.exitCode !== 0) {
    const error = causeOf(thrown);
    if (!printed) warn(describeError(error));
    if (process.argv.includes("--json")) printJson({ ok: false, error });
    process.exitCode = UNREADABLE;
  }
}
