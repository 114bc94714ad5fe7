import { type Command, Option } from "commander";
import type { CallOptions } from "../call.ts";
import { PROTOCOLS } from "../../agent/planners/protocol.ts";
import type { AskOptions } from "../ask.ts";
import {
  append,
  type Common,
  exportingCommand,
  kernelCommand,
  numberWithin,
  reasoningOption,
  withKernel,
} from "./common.ts";

const MODEL = ["provider", "model", "baseUrl", "protocol"];

export function protocolOption(): Option {
  return new Option("--protocol <name>", "how the model acts; found by itself unless given").choices(PROTOCOLS);
}

export function addPlanningCommands(program: Command): void {
  exportingCommand(program, "ask [text]", "have a planner build or change a design")
    .option("--from <source>", "start from this document, share link or STEP file")
    .option("--image <file>", "a drawing or photograph (PNG, JPEG, WebP, PDF); may be repeated", append)
    .option("--page <number>", "the page of a PDF", numberWithin(1, 100_000))
    .option("--save <document>", "save the design and its log")
    .option("--provider <name>", "anthropic, openai, google, openrouter, ollama, lmstudio, llamacpp or compatible")
    .option("--model <id>", "the provider's name for the model")
    .option("--base-url <url>", "another address for the provider")
    .addOption(reasoningOption())
    .addOption(protocolOption())
    .addOption(new Option("--prompt", "print the request with a guide, for any chat").conflicts(["reply", ...MODEL]))
    .addOption(
      new Option("--reply <file>", "build and verify a chat's whole reply; - for standard input").conflicts(MODEL),
    )
    .action((text: string | undefined, options: Common & AskOptions) =>
      withKernel(options, async (kernel) => (await import("../ask.ts")).ask(kernel, text ?? "", options)),
    );

  kernelCommand(program, "tools", "print the planner's prompt and tools").action((options: Common) =>
    withKernel(options, async (kernel) => (await import("../call.ts")).tools(kernel, options)),
  );

  exportingCommand(program, "call <document> <tool> [args]", "apply one tool call to a document and print the feedback")
    .option("--from <source>", "start a new document from this document, share link or STEP file")
    .option("--request <text>", "with build: first record the user's request")
    .option("--image <file>", "the request's drawing or photograph; may be repeated", append)
    .option("--page <number>", "the page of a PDF", numberWithin(1, 100_000))
    .option("--whole", "with build: discard the design that is there")
    .action((file: string, tool: string, args: string | undefined, options: Common & CallOptions) =>
      withKernel(options, async (kernel) => (await import("../call.ts")).call(kernel, [file, tool, args], options)),
    );

  kernelCommand(
    program,
    "mcp <folder>",
    "offer the planner's tools to an assistant, with files only in this folder",
  ).action((folder: string, options: Common) =>
    withKernel(options, async (kernel) => (await import("../mcp/server.ts")).serveMcp(kernel, folder)),
  );
}
