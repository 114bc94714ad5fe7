// The table of docs/training.md: every stage of a run, served live, beside the strong planner and lookup tables.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { askController } from "../../web/agent/planners/controller/ask.ts";
import { ProviderFailure } from "../../web/agent/providers/failure.ts";
import { nodeKernel } from "../../web/kernel/node.ts";
import type { Episode } from "../../web/kernel/operations/learning.ts";
import { SetupError } from "../setup/system.mjs";
import { lastTwoFamilies, LookupTable, withCompleteness } from "./lookup.ts";
import { emptyTally, measureTask, type Planner, type Share, type Tally } from "./measure.ts";
import { convertedStages, serve, type Server } from "./server.ts";

const STEP_BUDGET_MS = 600_000;
/** The held-out workflow is a group by itself, so it gets more draws. */
const HELD_OUT_FACTOR = 2;

function baselines(run: string): Record<string, Planner> {
  const lines = readFileSync(path.join(run, "demonstrations.jsonl"), "utf8").trim().split("\n");
  const episodes = lines.map((line) => JSON.parse(line) as Episode);
  const [plain, told] = [new LookupTable(episodes, lastTwoFamilies), new LookupTable(episodes, withCompleteness)];
  return {
    "strong planner": ({ expected }) => expected,
    "lookup, last two families": ({ episode }, operations) => plain.reply(episode, operations),
    "lookup, told of completeness": ({ episode }, operations) => told.reply(episode, operations),
  };
}

const percent = ([hits, tries]: Share) => `${((100 * hits) / tries).toFixed(1)}%`;

function rowOf(group: string, planner: string, tally: Tally): string {
  const shares = [tally.skill, tally.family, tally.exact, tally.choices, tally.executable].map(percent);
  return `| ${[group, planner, ...shares, tally.completion.join(" of ")].join(" | ")} |`;
}

export interface Scope {
  draws: number;
  stages?: string[];
  /** Workflows to leave out. */
  without?: string[];
}

export async function printTable(run: string, scope: Scope): Promise<void> {
  const { draws, stages = convertedStages(run), without = [] } = scope;
  const trainedOn = JSON.parse(readFileSync(path.join(run, "workflows.json"), "utf8")) as string[];
  const planners = baselines(run);
  const groups: Record<string, Record<string, Tally>> = {};
  const promptTokens: number[] = [];
  const servers: Server[] = [];
  const kernel = nodeKernel({ budgetMs: STEP_BUDGET_MS });
  try {
    for (const stage of stages) {
      const server = await serve(run, stage);
      servers.push(server);
      planners[stage] = async ({ messages }) => {
        const { text, usage } = await askController(server.connection, messages).catch((thrown: unknown) => {
          throw thrown instanceof ProviderFailure ? new SetupError(`Measuring ${stage}: ${thrown.message}`) : thrown;
        });
        promptTokens.push(usage.input);
        return text;
      };
    }
    for (const workflow of (await kernel.ask("workflows", {})).result) {
      if (without.includes(workflow)) continue;
      const heldOut = !trainedOn.includes(workflow);
      const group = (groups[heldOut ? "held out" : "trained on"] ??= {});
      const entrants = Object.entries(planners).map(([name, planner]): [Planner, Tally] => [
        planner,
        (group[name] ??= emptyTally()),
      ]);
      for (let seed = 0; seed < draws * (heldOut ? HELD_OUT_FACTOR : 1); seed++) {
        const { request } = (await kernel.ask("drawTask", { workflow, split: "unseen", seed })).result;
        console.error(request);
        await measureTask(kernel, request, entrants);
      }
    }
  } finally {
    kernel.close();
    for (const server of servers) server.stop();
  }
  const meanPromptTokens = Math.round(promptTokens.reduce((sum, tokens) => sum + tokens) / promptTokens.length);
  const file = path.join(run, `measure-${stages.join("-")}.json`);
  writeFileSync(file, JSON.stringify({ groups, meanPromptTokens }));
  console.log("| Workflows | Planner | Skill | Family | Exact | Choices | Executable | Completed |");
  console.log("| --- | --- | --: | --: | --: | --: | --: | --: |");
  for (const [group, tallies] of Object.entries(groups)) {
    for (const [planner, tally] of Object.entries(tallies)) console.log(rowOf(group, planner, tally));
  }
  console.log(`\nA prompt had ${meanPromptTokens} tokens on average. The counts are in ${file}.`);
}
