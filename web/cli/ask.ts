import { existsSync } from "node:fs";
import path from "node:path";
import { Agent } from "../agent/agent.ts";
import type { LogEntry } from "../agent/log.ts";
import { describeOutcome, type Outcome } from "../agent/outcome.ts";
import { Session } from "../agent/session.ts";
import { isController } from "../agent/planners/protocol.ts";
import { isStepFile } from "../agent/import.ts";
import type { Kernel } from "../kernel/client.ts";
import { describeError } from "../kernel/failure.ts";
import { connectionFor, type ConnectionOptions } from "./connection.ts";
import { checkExports, exportAll, type ExportOptions } from "./exports.ts";
import { readInput, readText } from "./input.ts";
import { isSameFile, whileLocked } from "./output.ts";
import { readImages, readSession, saveSession } from "./planner-file.ts";
import { print, printJson, warn } from "./print.ts";
import { describeBody } from "./report-text.ts";
import { FAILED, HOLDS, InputError } from "./status.ts";

export interface AskOptions extends ConnectionOptions, ExportOptions {
  from?: string;
  image?: string[];
  page?: number;
  save?: string;
  json?: boolean;
}

export function ask(kernel: Kernel, words: string, options: AskOptions): Promise<number> {
  const work = () => takeTurn(kernel, words, options);
  return options.save ? whileLocked(options.save, work) : work();
}

async function takeTurn(kernel: Kernel, words: string, options: AskOptions): Promise<number> {
  const { from, save } = options;
  checkExports(options);
  const text = words === "-" ? await readText("-") : words;
  if (!text.trim() && !options.image) throw new InputError("The request is empty.");
  await protectInputs(options);
  if (save && options.out?.some((file) => path.resolve(file) === path.resolve(save)))
    throw new InputError(`${save} cannot be both the document and an export.`);
  const pictures = await readImages(options.image, options.page);
  const connection = await connectionFor(options);
  if (pictures.length > 0 && (!connection || isController(connection))) {
    throw new InputError("This planner cannot read a picture. Name a model with vision with --provider and --model.");
  }
  const opened = from ? await readSession(kernel, from) : new Session(kernel);
  let session = opened;
  let start = session.log.length;
  session.subscribe(showProgress);
  const onNewSession = (fresh: Session): void => {
    warn(`This is a new design, with nothing of the one that was opened.`);
    [session, start] = [fresh, 0];
    fresh.subscribe(showProgress);
  };

  const stop = new AbortController();
  process.once("SIGINT", () => stop.abort());
  const agent = new Agent(session, connection);
  if (!connection) warn("Using the built-in planner, with no language model.");
  const outcome = await agent.run(text.trim() && text, {
    pictures,
    signal: stop.signal,
    onNewSession,
    onEvent: (event) => event.type === "retry" && warn(`${event.message} Trying again in ${event.seconds} s.`),
  });

  const files: string[] = [];
  if (save && (await maySave(save, outcome, session === opened ? from : undefined))) {
    await saveSession(save, session);
    files.push(save);
  }
  const finished = outcome.status === "finished";
  const error = finished ? await exportAll(kernel, session.design, options) : undefined;
  const ok = finished && !error;
  if (ok) files.push(...(options.out ?? []));

  const { report } = await kernel.build(session.design);
  const reply = session.log.slice(start).findLast(isSpeech)?.message;
  const usage = connection && agent.usage;
  if (options.json) printJson({ ...report, ok, ...(error && { error }), outcome, reply, usage, files });
  else {
    print(...(reply ? [reply] : []), ...report.bodies.map(describeBody), describeOutcome(outcome));
    print(...files.map((name) => `Wrote ${name}`));
    if (usage?.input) warn(`Tokens: ${usage.input} in (${usage.cached} from the cache), ${usage.output} out.`);
  }
  if (error) warn(describeError(error));
  if (options.json && outcome.status === "error") warn(outcome.message);
  if (!ok && options.out) warn("Nothing was exported.");
  return ok ? HOLDS : FAILED;
}

/** Saving a document, or drawing a sheet, over the file that it was made from would lose that file. */
async function protectInputs({ from, image = [], save, out = [] }: AskOptions): Promise<void> {
  const step = from !== undefined && existsSync(from) && (await readInput(from, (bytes) => isStepFile(from, bytes)));
  const pairs = [
    ...image.flatMap((input) => [save, ...out].map((output) => [input, output])),
    ...(step ? [[from, save]] : []),
  ];
  for (const [input, output] of pairs) {
    if (input && output && (await isSameFile(input, output)))
      throw new InputError(`Writing ${output} would destroy the input. Choose another name.`);
  }
}

/** An unfinished attempt must not replace some other design. */
async function maySave(file: string, { status }: Outcome, from?: string): Promise<boolean> {
  if (status === "finished" || !existsSync(file) || (from && (await isSameFile(file, from)))) return true;
  warn(`${file} was left as it is, because the new design is not finished.`);
  return false;
}

function isSpeech({ actor, message, accepted }: LogEntry): boolean {
  return actor === "planner" && message !== undefined && accepted !== false;
}

function showProgress({ feedback }: LogEntry): void {
  if (feedback) warn(feedback);
}
