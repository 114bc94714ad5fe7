// `trammel eval`.
import path from "node:path";
import { version } from "../../../package.json";
import { isController } from "../../agent/planners/protocol.ts";
import { codeBlocks, toolCalls } from "../../agent/planners/dialect.ts";
import type { Kernel } from "../../kernel/client.ts";
import { connectionFor, type ConnectionOptions } from "../connection.ts";
import { whileLocked } from "../output.ts";
import { print, printJson, warn } from "../print.ts";
import { FAILED, HOLDS, InputError } from "../status.ts";
import { type Attempt, attempt } from "./attempt.ts";
import type { Conditions, Planner } from "./planner.ts";
import { describeFigures } from "./report/figures.ts";
import { writeReport } from "./report/write.ts";
import { hashOf } from "./shapes.ts";
import { type Settings, type Slot, slotsOf, Store } from "./store.ts";
import { selectTasks } from "./tasks/select.ts";
import { type Selection, type Track, TRACKS } from "./tasks/task.ts";
import { inParallel, type Workload } from "./workers.ts";

export interface EvalOptions extends ConnectionOptions, Conditions, Workload, Pick<Selection, "count" | "seed"> {
  track?: Track[];
  samples: number;
  out: string;
  site: string;
  json?: boolean;
}

/** Past so many in a row the provider is down, and the rest can wait for the next run. */
const MOST_OUTAGES = 5;

async function plannerFor(options: EvalOptions): Promise<Planner> {
  const { oneShot, views, turns, replies, states } = options;
  const connection = await connectionFor(options);
  if (oneShot && connection && isController(connection)) {
    throw new InputError("A controller names one operation in each reply, so it cannot work in one shot.");
  }
  return { connection, oneShot, views: views && !oneShot, turns, replies, states };
}

async function settingsOf(kernel: Kernel, { connection, ...conditions }: Planner, options: EvalOptions) {
  const common = { ...conditions, budget: options.budget, release: version };
  if (!connection) return { planner: "built-in", ...common };
  const { protocol } = connection;
  const dialect = protocol === "code" ? codeBlocks : toolCalls;
  const prompt = hashOf(JSON.stringify(await dialect.standing(kernel, conditions)));
  // Without any password or key that the address carries.
  const { origin, pathname } = new URL(connection.baseUrl ?? "");
  const planner = `${connection.provider}/${connection.model}`;
  return {
    planner,
    address: origin + pathname,
    reasoning: connection.reasoning ?? "on",
    ...(protocol && { protocol }),
    ...common,
    prompt: prompt.slice(0, 12),
  };
}

function describeAttempt({ task, sample }: Slot, { verdict, reason, seconds = 0 }: Attempt): string {
  const name = sample > 1 ? `${task.id} (sample ${sample})` : task.id;
  return `${name}: ${verdict}, ${seconds.toFixed(1)} s${verdict === "outage" ? `. ${reason}` : ""}`;
}

async function runSlots(slots: Slot[], attempts: Map<Slot, Attempt>, planner: Planner, store: Store, load: Workload) {
  const open = slots.filter((slot) => (attempts.get(slot)?.verdict ?? "outage") === "outage");
  let done = slots.length - open.length;
  if (done > 0) warn(`Resuming: ${done} of ${slots.length} attempts are done.`);
  const stop = new AbortController();
  process.once("SIGINT", () => stop.abort());
  let outagesInARow = 0;
  await inParallel(open, load, stop, async (slot, kernel) => {
    if (outagesInARow >= MOST_OUTAGES) return;
    const { session, ...result } = await attempt(kernel, slot.task, planner, stop.signal);
    stop.signal.throwIfAborted();
    await store.save(slot, result, session.save());
    attempts.set(slot, result);
    outagesInARow = result.outage ? outagesInARow + 1 : 0;
    warn(`[${++done}/${slots.length}] ${describeAttempt(slot, result)}`);
  });
}

export async function evaluate(kernel: Kernel, file: string | undefined, options: EvalOptions): Promise<number> {
  const { count, seed, samples } = options;
  const planner = await plannerFor(options);
  const controller = planner.connection && isController(planner.connection) && !file;
  const tracks = options.track ?? (controller ? ["workflow"] : (Object.keys(TRACKS) as Track[]));
  const selection: Selection = { file, tracks, count, seed };
  const slots = slotsOf(await selectTasks(kernel, selection), samples);
  const settings: Settings = { ...(await settingsOf(kernel, planner, options)), ...(!file && { seed }) };
  const run = { settings, selection: { ...selection, file: file && path.resolve(file) }, samples };
  if (!planner.connection) warn("Using the built-in planner, with no language model.");

  const store = new Store(options.out);
  const { report, files } = await whileLocked(store.runFile, async () => {
    const attempts = await store.begin(run, slots);
    await runSlots(slots, attempts, planner, store, options);
    return writeReport(kernel, { store, run, slots, attempts, site: options.site });
  });
  const { outages, pending } = report.summary;
  if (options.json) printJson({ ok: outages + pending === 0, ...report, files });
  else print(...describeFigures(report), ...files.map((name) => `Wrote ${name}`));
  if (outages + pending === 0) return HOLDS;
  warn(`Outages: ${outages}. Not run: ${pending}. These count as failures; the same command tries them again.`);
  return FAILED;
}
