// `trammel dataset`.
import { createWriteStream } from "node:fs";
import { readFile, rename, rm } from "node:fs/promises";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import type { Kernel } from "../../../kernel/client.ts";
import { connectionFor, type ConnectionOptions } from "../../connection.ts";
import { readInput } from "../../input.ts";
import { writeOutput } from "../../output.ts";
import { print, printJson, warn } from "../../print.ts";
import { FAILED, HOLDS, InputError } from "../../status.ts";
import { requireEmpty } from "../folder.ts";
import { hashOf } from "../shapes.ts";
import { slotsOf, Store } from "../store.ts";
import { generatedTasks } from "../tasks/generated.ts";
import { selectTasks } from "../tasks/select.ts";
import { BENCHMARK_SEED, type Selection, type Track, TRACKS } from "../tasks/task.ts";
import { inParallel, type Workload } from "../workers.ts";
import { type Specimen, testSplit } from "./split.ts";
import { type Assignment, type Dropped, type Teaching, type Trajectory, trajectoryFor } from "./trajectory.ts";

export interface DatasetOptions extends ConnectionOptions, Teaching, Workload, Pick<Selection, "count" | "seed"> {
  track?: Track[];
  corrections?: string;
  testShare: number;
  json?: boolean;
}

interface Kept extends Specimen {
  /** Where its line waits for the split. */
  file: string;
  seeing: boolean;
}

const SPOILS_THE_BENCHMARK =
  "These are the benchmark's own tasks: measure a model that learns from them on another seed.";

async function failuresOf(kernel: Kernel, folder: string, { track, count }: DatasetOptions): Promise<Assignment[]> {
  if (track || count)
    throw new InputError("--corrections takes its tasks from the run, so --track and --count do not apply.");
  const store = new Store(folder);
  const { selection, samples } = await store.run();
  if (!selection.file && selection.seed === BENCHMARK_SEED) warn(SPOILS_THE_BENCHMARK);
  const attempts = await store.attempts(slotsOf(await selectTasks(kernel, selection), samples));
  return [...attempts]
    .filter(([, { verdict }]) => verdict !== "completed" && verdict !== "outage")
    .map(([slot]) => ({
      id: `${slot.task.id}.${slot.sample}`,
      task: slot.task,
      failure: () => readInput(path.join(folder, store.documentOf(slot)), (bytes) => bytes),
    }));
}

async function assignmentsFor(kernel: Kernel, options: DatasetOptions): Promise<Assignment[]> {
  const { corrections, track: tracks = Object.keys(TRACKS) as Track[], count, seed } = options;
  if (corrections) return failuresOf(kernel, corrections, options);
  if (seed === BENCHMARK_SEED) warn(SPOILS_THE_BENCHMARK);
  return (await generatedTasks(kernel, { tracks, count, seed }, "seen")).map((task) => ({ id: task.id, task }));
}

async function keep(folder: string, { id, task }: Assignment, trajectory: Trajectory): Promise<Kept> {
  const { messages, tools, design, size } = trajectory;
  const images: string[] = [];
  for (const { type, bytes } of trajectory.images) {
    const name = `images/${hashOf(bytes).slice(0, 24)}.${type === "image/png" ? "png" : "jpg"}`;
    await writeOutput(path.join(folder, name), bytes);
    images.push(name);
  }
  const seeing = images.length > 0;
  const file = path.join(folder, "unsplit", `${hashOf(id)}.jsonl`);
  await writeOutput(file, `${JSON.stringify({ id, track: task.track, messages, tools, ...(seeing && { images }) })}\n`);
  return { id, design, size, file, seeing };
}

/** Rows with pictures have files of their own, since a table has one type for each column. */
async function writeSplits(folder: string, kept: Kept[], test: Set<string>): Promise<Record<string, number>> {
  const nameOf = ({ id, seeing }: Kept) => `${seeing ? "vision-" : ""}${test.has(id) ? "test" : "train"}.jsonl`;
  const counts: Record<string, number> = {};
  for (const name of new Set(kept.map(nameOf).sort())) {
    const rows = kept.filter((row) => nameOf(row) === name);
    const partial = path.join(folder, "unsplit", name);
    await pipeline(async function* () {
      for (const { file } of rows) yield await readFile(file);
    }, createWriteStream(partial));
    await rename(partial, path.join(folder, name));
    counts[name] = rows.length;
  }
  await rm(path.join(folder, "unsplit"), { recursive: true, force: true });
  return counts;
}

export async function exportDataset(kernel: Kernel, folder: string, options: DatasetOptions): Promise<number> {
  await requireEmpty(folder);
  const teaching = { ...options, connection: await connectionFor(options) };
  const assignments = await assignmentsFor(kernel, options);
  const results = new Map<Assignment, Kept>();
  const dropped: Partial<Record<Dropped, number>> = {};
  const stop = new AbortController();
  // What has been verified so far is still split and written.
  process.once("SIGINT", () => stop.abort());
  let done = 0;
  await inParallel(assignments, options, stop, async (assignment, worker) => {
    const trajectory = await trajectoryFor(worker, assignment, teaching, stop.signal);
    stop.signal.throwIfAborted();
    if (typeof trajectory === "string") dropped[trajectory] = (dropped[trajectory] ?? 0) + 1;
    else results.set(assignment, await keep(folder, assignment, trajectory));
    warn(
      `[${++done}/${assignments.length}] ${assignment.id}: ${typeof trajectory === "string" ? `dropped (${trajectory})` : "kept"}`,
    );
  });

  const kept = assignments.flatMap((assignment) => results.get(assignment) ?? []);
  const { test, duplicates } = await testSplit(kernel, kept, options.testShare);
  const rows = await writeSplits(folder, kept, test);
  const teacher = teaching.connection ? `${teaching.connection.provider}/${teaching.connection.model}` : "answer";
  const account = {
    format: 1,
    teacher,
    tasks: assignments.length,
    rows,
    dropped,
    duplicates_kept_from_test: duplicates,
  };
  await writeOutput(path.join(folder, "dataset.json"), JSON.stringify(account, null, 2));
  const ok = kept.length > 0 && done === assignments.length && !dropped.outage;
  if (options.json) printJson({ ok, ...account });
  else {
    print(...Object.entries(rows).map(([name, count]) => `Wrote ${count} to ${path.join(folder, name)}`));
    print(`Kept ${kept.length} of ${assignments.length}. Duplicates kept out of the test split: ${duplicates}.`);
  }
  return ok ? HOLDS : FAILED;
}
