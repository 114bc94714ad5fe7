// Holds planners against the strong planner, on requests of the unseen split.
import { startOf, stateAt } from "../../web/agent/planners/controller/episode.ts";
import type { Kernel } from "../../web/kernel/client.ts";
import type { Episode, Observation } from "../../web/kernel/operations/learning.ts";

/** `operations` are the names that the prompt lists, and `finish`. */
export type Planner = (observation: Observation, operations: string[]) => string | Promise<string>;

/** Hits, and tries. */
export type Share = [number, number];

const MEASURES = ["skill", "family", "exact", "choices", "executable", "completion"] as const;
export type Tally = Record<(typeof MEASURES)[number], Share>;

export function emptyTally(): Tally {
  return Object.fromEntries(MEASURES.map((name) => [name, [0, 0]])) as Tally;
}

function count(share: Share, hit: boolean): void {
  share[0] += Number(hit);
  share[1]++;
}

/** For one task: planners often meet the same states, and each planner meets the strong planner's twice. */
function remembered<Words extends unknown[], Result>(work: (...words: Words) => Result): (...words: Words) => Result {
  const results = new Map<string, Result>();
  return (...words) => {
    const key = JSON.stringify(words);
    if (!results.has(key)) results.set(key, work(...words));
    return results.get(key) as Result;
  };
}

/** Adds one task to each planner's tally: first from the strong planner's states, then in a closed loop of its own. */
export async function measureTask(kernel: Kernel, request: string, entrants: [Planner, Tally][]): Promise<void> {
  const observe = remembered(async (episode: Episode) => (await kernel.ask("observe", { episode })).result);
  const strong = (await kernel.ask("demonstrate", { request })).result.episode;
  // The demonstration has already executed the strong planner's own moves.
  const demonstrated = ({ moves }: Episode, reply: string) =>
    [...moves.map((move) => move.reply), reply].every((each, at) => each === strong.moves[at]?.reply);
  const step = remembered(async (episode: Episode, reply: string) =>
    demonstrated(episode, reply)
      ? stateAt(strong, episode.moves.length + 1)
      : (await kernel.ask("step", { episode, reply })).result.episode,
  );
  const score = remembered(async (episode: Episode, reply: string) =>
    demonstrated(episode, reply)
      ? { skill: true, family: true, exact: true }
      : (await kernel.ask("score", { episode, candidates: [reply] })).result[0],
  );
  const operations = [...new Set(strong.moves.map(({ reply }) => reply))];

  for (const [planner, tally] of entrants) {
    const ask = remembered(async (observation: Observation) => await planner(observation, operations));
    for (const [at, { reply }] of strong.moves.entries()) {
      const observation = await observe(stateAt(strong, at));
      const agreement = await score(observation.episode, await ask(observation));
      for (const name of ["skill", "family", "exact"] as const) count(tally[name], agreement?.[name] === true);
      if (reply !== strong.moves[at - 1]?.reply) count(tally.choices, agreement?.family === true);
    }
    let now = await observe(startOf(request));
    while (!now.over) now = await observe(await step(now.episode, await ask(now)));
    for (const { verdict } of now.episode.moves) count(tally.executable, ["built", "finished"].includes(verdict));
    count(tally.completion, now.episode.moves.at(-1)?.verdict === "finished");
  }
}
