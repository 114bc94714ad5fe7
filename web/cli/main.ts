// The `trammel` command. Each subcommand loads its own code, to keep start-up short.
import { Command, CommanderError, InvalidArgumentError } from "commander";
import { version } from "../../package.json";
import { ProviderFailure } from "../agent/providers/failure.ts";
import { DEFAULT_BUDGET_MS, type Kernel } from "../kernel/client.ts";
import { describeError, KernelFailure } from "../kernel/failure.ts";
import { nodeKernel } from "../kernel/node.ts";
import type { KernelError } from "../kernel/report.ts";
import type { AskOptions } from "./ask.ts";
import { FORMATS } from "./exports.ts";
import { printJson, warn } from "./print.ts";
import { inspect, run, type RunOptions } from "./run.ts";
import { InputError, UNREADABLE } from "./status.ts";

interface Common {
  json?: boolean;
  budget: number;
}

function numberWithin(least: number, most: number) {
  return (text: string) => {
    if (text.trim() && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a number from ${least} to ${most}.`);
  };
}

function addSetting(text: string, settings: Record<string, string> = {}) {
  const [, name, value] = /^\s*([^=\s]+)\s*=\s*(\S.*)$/s.exec(text) ?? [];
  if (!name || !value) throw new InvalidArgumentError("Write it as NAME=VALUE.");
  return { ...settings, [name]: value };
}

async function withKernel({ budget }: Common, work: (kernel: Kernel) => Promise<number>) {
  const kernel = nodeKernel({ budgetMs: budget * 1000 });
  try {
    process.exitCode = await work(kernel);
  } finally {
    kernel.close();
  }
}

const program = new Command("trammel").description("Solver-checked CAD.").version(version).exitOverride();

function kernelCommand(usage: string, description: string) {
  return program
    .command(usage)
    .description(description)
    .option("--json", "print one JSON object and nothing else")
    .option("--budget <seconds>", "time allowed for each step", numberWithin(0.001, 86_400), DEFAULT_BUDGET_MS / 1000);
}

function exportingCommand(usage: string, description: string) {
  const append = (file: string, files: string[] = []) => [...files, file];
  return kernelCommand(usage, description)
    .option("--out <file>", `export by ending (${Object.keys(FORMATS).join(" ")}); may be repeated`, append)
    .option("--tolerance <mm>", "how far a mesh may stray from the surface", numberWithin(0.0001, 100))
    .option("--face <selector>", "the face that a DXF shows")
    .option("--profile <step>", "the step whose profile a DXF shows");
}

exportingCommand("run <document>", "rebuild a document, check it and export it")
  .option("--set <name=value>", "give a parameter another value; may be repeated", addSetting)
  .action((file: string, options: Common & RunOptions) => withKernel(options, (kernel) => run(kernel, file, options)));

exportingCommand("ask <text>", "have a planner build or change a design")
  .option("--from <document>", "start from this design")
  .option("--save <document>", "save the design and its log")
  .option("--provider <name>", "anthropic, openai, google, openrouter, ollama, lmstudio, llamacpp or compatible")
  .option("--model <id>", "the provider's name for the model")
  .option("--base-url <url>", "another address for the provider")
  .action((text: string, options: Common & AskOptions) =>
    withKernel(options, async (kernel) => (await import("./ask.ts")).ask(kernel, text, options)),
  );

kernelCommand("tools", "print the planner's prompt and tools").action((options: Common) =>
  withKernel(options, async (kernel) => (await import("./call.ts")).tools(kernel, options)),
);

kernelCommand("call <document> <tool> [args]", "apply one tool call to a document and print the feedback").action(
  (file: string, tool: string, args: string | undefined, options: Common) =>
    withKernel(options, async (kernel) =>
      (await import("./call.ts")).call(kernel, [file, tool, args ?? "{}"], options),
    ),
);

kernelCommand("inspect <file>", "report on the solids of a STEP file").action((file: string, options: Common) =>
  withKernel(options, (kernel) => inspect(kernel, file, options)),
);

program
  .command("serve")
  .description("serve the web app to this machine")
  .option("--port <number>", "0 takes any free port", numberWithin(0, 65_535), 4173)
  .action(async (options: { port: number }) => {
    process.exitCode = await (await import("./serve.ts")).serve(options);
  });

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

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
