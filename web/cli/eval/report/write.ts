// A run's figures, as report.json and report.html.
import path from "node:path";
import type { Kernel } from "../../../kernel/client.ts";
import { KernelFailure } from "../../../kernel/failure.ts";
import type { Trajectory } from "../../../share/contents.ts";
import { linkTo, LONGEST_FOR_BROWSERS } from "../../../share/link.ts";
import { readInput } from "../../input.ts";
import { writeOutput } from "../../output.ts";
import type { Attempt } from "../attempt.ts";
import type { Run, Slot, Store } from "../store.ts";
import type { Report, Row } from "./report.ts";

interface Results {
  store: Store;
  run: Run;
  slots: Slot[];
  attempts: Map<Slot, Attempt>;
  site: string;
}

function replayOf(site: string, bytes: Uint8Array): string | undefined {
  try {
    const link = linkTo(site, JSON.parse(new TextDecoder().decode(bytes)) as Trajectory);
    return link.length <= LONGEST_FOR_BROWSERS ? link : undefined;
  } catch (thrown) {
    if (thrown instanceof KernelFailure) return undefined;
    throw thrown;
  }
}

async function rowOf(slot: Slot, { store, attempts, site }: Results): Promise<Row> {
  const { id: task, track, difficulty } = slot.task;
  const place = { task, sample: slot.sample, track, difficulty };
  const attempt = attempts.get(slot);
  if (!attempt) return { ...place, verdict: "pending", reason: "Not run yet.", score: { task, pending: true } };
  const document = store.documentOf(slot);
  const replay = await readInput(path.join(store.folder, document), (bytes) => replayOf(site, bytes));
  return { ...place, ...attempt, document, replay };
}

export async function writeReport(kernel: Kernel, results: Results): Promise<{ report: Report; files: string[] }> {
  const { store, run, slots } = results;
  const rows: Row[] = [];
  for (const task of new Set(slots.map((slot) => slot.task))) {
    for (const slot of slots.filter((each) => each.task === task)) rows.push(await rowOf(slot, results));
  }
  const summarise = async (some: Row[]) =>
    (await kernel.ask("summarise", { scores: some.map(({ score }) => score) })).result;
  const summariseBy = async (field: "track" | "difficulty") => {
    const names = [...new Set(rows.flatMap((row) => row[field] ?? []))];
    const entries = names.map(
      async (name) => [name, await summarise(rows.filter((row) => row[field] === name))] as const,
    );
    return Object.fromEntries(await Promise.all(entries));
  };
  const report: Report = {
    format: 1,
    settings: run.settings,
    tasks: run.selection.file && path.basename(run.selection.file),
    samples: run.samples,
    summary: await summarise(rows),
    tracks: await summariseBy("track"),
    difficulties: await summariseBy("difficulty"),
    attempts: rows,
  };
  const [json, html] = [path.join(store.folder, "report.json"), path.join(store.folder, "report.html")];
  await writeOutput(json, JSON.stringify(report));
  await writeOutput(html, (await import("./page.tsx")).pageOf(report));
  return { report, files: [json, html] };
}
