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
import type { AgentEvent } from "../agent/events.ts";
import { chatPrompt, takeReply } from "../agent/planners/chat.ts";
import { BUILD_THE_PICTURE } from "../agent/references.ts";
import { OFFER_A_CHAT, readChatReply } from "./chat.ts";
import { connectionFor, type ConnectionOptions } from "./connection.ts";
import { checkExports, exportAll, type ExportOptions } from "./exports.ts";
import { readInput, readText } from "./input.ts";
import { isSameFile, whileLocked } from "./output.ts";
import { readImages, readSession, refuseProgramName, saveSession } from "./planner-file.ts";
import { print, printJson, warn } from "./print.ts";
import { describeBody } from "./report-text.ts";
import { FAILED, HOLDS, InputError } from "./status.ts";

export interface AskOptions extends ConnectionOptions, ExportOptions {
  from?: string;
  image?: string[];
  page?: number;
  save?: string;
  json?: boolean;
  prompt?: boolean;
  reply?: string;
}

export function ask(kernel: Kernel, words: string, options: AskOptions): Promise<number> {
  const work = () => takeTurn(kernel, words, options);
  return options.save ? whileLocked(options.save, work) : work();
}

async function takeTurn(kernel: Kernel, words: string, options: AskOptions): Promise<number> {
  const { from, save } = options;
  checkExports(options);
  if (words === "-" && options.reply === "-")
    throw new InputError("Standard input cannot be both the request and the reply.");
  const text = words === "-" ? await readText("-") : words;
  if (!text.trim() && !options.image) throw new InputError("The request is empty.");
  if (save) refuseProgramName(save);
  await protectInputs(options);
  if (save && options.out?.some((file) => path.resolve(file) === path.resolve(save)))
    throw new InputError(`${save} cannot be both the document and an export.`);
  const pictures = await readImages(options.image, options.page);
  const connection = await connectionFor(options);
  const pasted = options.reply === undefined ? undefined : await readChatReply(options.reply);
  const chatting = options.prompt === true || pasted !== undefined;
  if (pictures.length > 0 && !chatting && (!connection || isController(connection))) {
    throw new InputError(
      `This planner cannot read a picture. Name a model with vision with --provider and --model. ${OFFER_A_CHAT}`,
    );
  }
  const opened = from ? await readSession(kernel, from) : new Session(kernel);
  const request = text.trim() ? text : BUILD_THE_PICTURE;
  if (options.prompt) {
    const prompt = await chatPrompt(opened, request, { pictures });
    if (options.json) printJson({ ok: true, prompt });
    else print(prompt);
    if (pictures.length > 0) warn("Give the chat the picture too.");
    return HOLDS;
  }
  let session = opened;
  let start = session.log.length;
  // A chat's feedback is printed whole, at the end.
  if (!chatting) session.subscribe(showProgress);
  const onNewSession = (fresh: Session): void => {
    warn(`This is a new design, with nothing of the one that was opened.`);
    [session, start] = [fresh, 0];
    fresh.subscribe(showProgress);
  };

  const stop = new AbortController();
  process.once("SIGINT", () => stop.abort());
  const agent = new Agent(session, connection);
  if (!connection && !chatting) warn("Using the built-in planner, with no language model.");
  const onEvent = (event: AgentEvent) =>
    event.type === "retry" && warn(`${event.message} Trying again in ${event.seconds} s.`);
  const running = { pictures, signal: stop.signal, onNewSession, onEvent };
  const { outcome, feedback } =
    pasted === undefined
      ? { outcome: await agent.run(request, running), feedback: undefined }
      : await takeReply(session, request, pasted, running);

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
  if (options.json) printJson({ ...report, ok, ...(error && { error }), outcome, reply, feedback, usage, files });
  else {
    print(...(reply ? [reply] : []), ...report.bodies.map(describeBody), describeOutcome(outcome));
    print(...files.map((name) => `Wrote ${name}`));
    if (feedback) print("", "Feedback for the chat:", feedback);
    if (usage?.input) warn(`Tokens: ${usage.input} in (${usage.cached} from the cache), ${usage.output} out.`);
  }
  if (error) warn(describeError(error));
  if (options.json && outcome.status === "error") warn(outcome.message);
  if (!connection && !chatting && outcome.status === "unmet") warn(OFFER_A_CHAT);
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
