import { type Command, InvalidArgumentError, Option } from "commander";
import type { DatasetOptions } from "../eval/dataset/export.ts";
import type { EvalOptions } from "../eval/evaluate.ts";
import { BENCHMARK_SEED, type Track, TRACKS } from "../eval/tasks/task.ts";
import { type Common, kernelCommand, numberWithin, reasoningOption, withKernel } from "./common.ts";
import { protocolOption } from "./planning.ts";
import { siteOption } from "./sharing.ts";

/** Longer than elsewhere, so that a busy machine does not change a score. */
const BUDGET_SECONDS = 120;

function wholeWithin(least: number, most: number) {
  return (text: string) => {
    if (/^\s*\d+\s*$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

function addTracks(text: string, earlier: Track[] = []): Track[] {
  const names = text
    .toLowerCase()
    .trim()
    .split(/\s*,\s*/);
  if (names.every((name) => Object.hasOwn(TRACKS, name))) return [...new Set([...earlier, ...(names as Track[])])];
  throw new InvalidArgumentError(`The tracks are ${Object.keys(TRACKS).join(", ")}.`);
}

function measuringCommand(program: Command, usage: string, description: string): Command {
  const command = kernelCommand(program, usage, description);
  command.options.find((option) => option.name() === "budget")?.default(BUDGET_SECONDS);
  return command.setOptionValueWithSource("budget", BUDGET_SECONDS, "default");
}

function taskCommand(program: Command, usage: string, description: string, seed = BENCHMARK_SEED): Command {
  return measuringCommand(program, usage, description)
    .option("--track <names>", `only these, with commas: ${Object.keys(TRACKS).join(", ")}`, addTracks)
    .option("--count <number>", "how many tasks of each track", wholeWithin(1, 100_000))
    .option("--seed <number>", "of the generated tasks", wholeWithin(0, 2 ** 32 - 1), seed);
}

function withPlanner(command: Command): Command {
  return command
    .option("--provider <name>", "as for ask")
    .option("--model <id>", "the provider's name for the model")
    .option("--base-url <url>", "another address for the provider")
    .addOption(reasoningOption())
    .addOption(protocolOption())
    .option("--no-views", "give no visual feedback")
    .option("--jobs <number>", "tasks at a time", wholeWithin(1, 256), 4);
}

export function addEvaluatingCommands(program: Command): void {
  measuringCommand(
    program,
    "compare <a> <b>",
    "measure a document, link, STEP or STL file A against a reference B",
  ).action((a: string, b: string, options: Common) =>
    withKernel(options, async (kernel) => (await import("../eval/compare.ts")).compare(kernel, [a, b], options)),
  );

  withPlanner(
    taskCommand(program, "eval [tasks]", "measure a planner on the benchmark, or on a JSON Lines file of tasks"),
  )
    .option("--out <folder>", "where the run is kept, and resumed from", "evaluation")
    .option("--samples <k>", "attempts at each task, for pass@k", wholeWithin(1, 1000), 1)
    .option("--turns <number>", "looks and attempts to finish allowed for each request", wholeWithin(1, 1000), 5)
    .option("--replies <number>", "replies allowed for each request", wholeWithin(1, 10_000), 50)
    .addOption(new Option("--one-shot", "one reply to each request, and no feedback").default(false))
    .option("--states <number>", "the strong planner's states shown for each workflow", wholeWithin(0, 10_000), 10)
    .addOption(siteOption())
    .action((file: string | undefined, options: Common & EvalOptions) =>
      withKernel(options, async (kernel) => (await import("../eval/evaluate.ts")).evaluate(kernel, file, options)),
    );

  taskCommand(program, "benchmark <folder>", "write the benchmark's tasks, drawings and answers as files").action(
    (folder: string, { track, ...options }: Common & Pick<EvalOptions, "track" | "count" | "seed">) =>
      withKernel(options, async (kernel) => {
        const selection = { ...options, tracks: track ?? ["text", "drawing", "edit", "assembly"] };
        return (await import("../eval/tasks/write.ts")).writeBenchmark(kernel, folder, selection, options.json);
      }),
  );

  withPlanner(taskCommand(program, "dataset <folder>", "write verified trajectories for TRL", BENCHMARK_SEED + 1))
    .option("--corrections <run>", "correct the failures in this folder of eval, instead of generating tasks")
    .option("--test-share <share>", "of the trajectories, for the test split", numberWithin(0, 1), 0.1)
    .option("--pictures", "keep the views as pictures in every trajectory, for a model with vision")
    .action((folder: string, options: Common & DatasetOptions) =>
      withKernel(options, async (kernel) =>
        (await import("../eval/dataset/export.ts")).exportDataset(kernel, folder, options),
      ),
    );
}
