// A planner at work on a document file, one call at a time: the common ground of `trammel call` and `trammel mcp`.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import * as z from "zod";
import { applyTool } from "../agent/tools/apply.ts";
import {
  describeState,
  inspectPick,
  introduceViews,
  recordRequest,
  showReferences,
} from "../agent/planners/briefing.ts";
import { isAtHand } from "../agent/history/resending.ts";
import { offered } from "../agent/tools/schemas.ts";
import { openFile } from "../agent/import.ts";
import type { Picked } from "../agent/log.ts";
import { assetOf, type Attachment, BUILD_THE_PICTURE } from "../agent/references.ts";
import { isRefusal, joined, type ToolResult } from "../agent/result.ts";
import { isScriptName, textFor } from "../agent/script-text.ts";
import { Session } from "../agent/session.ts";
import { unbaked } from "../embed/unbaked.ts";
import type { Kernel } from "../kernel/client.ts";
import { describeError } from "../kernel/failure.ts";
import { PROGRAM_ENDING } from "../kernel/program.ts";
import { readPicture } from "../pictures/index.ts";
import { readDocument, readInput } from "./input.ts";
import { whileLocked, writeOutput } from "./output.ts";
import { warn } from "./print.ts";
import { InputError } from "./status.ts";

export const requestSchema = z.strictObject({
  text: z.string().trim().optional().describe("The user's words, unchanged."),
  images: z.array(z.string()).optional().describe("Files of drawings or photographs: PNG, JPEG, WebP or PDF."),
  page: z.number().optional().describe("The page of a PDF, from 1."),
  picks: z
    .array(z.strictObject({ kind: z.enum(["face", "edge"]), body: z.string(), selector: z.string() }))
    .optional()
    .describe("Faces or edges that the user points at."),
});

/** A document, a program, a share link or a STEP file. */
export function readSession(kernel: Kernel, source: string): Promise<Session> {
  return readInput(source, async (bytes) => openFile(kernel, path.basename(source), await unbaked(bytes), warn));
}

/** Of a PDF with several pages, one must be named: the first is as often a cover. */
export function readImages(files: string[] = [], page?: number): Promise<Attachment[]> {
  const read = async (file: string) => {
    const { pages, ...picture } = await readInput(file, (bytes) => readPicture(bytes, { page }));
    if (pages > 1 && page === undefined) throw new InputError(`${file} has ${pages} pages. Say which page to use.`);
    return { ...picture, name: path.basename(file) };
  };
  return Promise.all(files.map(read));
}

export function readArguments<Schema extends z.ZodType>(tool: string, schema: Schema, args: unknown): z.infer<Schema> {
  const { data, error } = schema.safeParse(args);
  if (error) throw new InputError(`The arguments of ${tool} are wrong:\n${z.prettifyError(error)}`);
  return data;
}

/** A request stays in the log, where a pick that cannot be read would keep the gate from every later one. */
async function checkPicks(session: Session, picks: Picked[] = []): Promise<void> {
  for (const pick of picks) {
    await inspectPick(session, pick).catch((thrown: unknown) => {
      throw isRefusal(thrown) ? new InputError(`A pick is wrong. ${describeError(thrown)}`) : thrown;
    });
  }
}

/** Whoever calls may be new to the design, so its state, its views and the user's pictures come every time. */
export async function request(
  session: Session,
  args: z.infer<typeof requestSchema>,
  signal?: AbortSignal,
): Promise<ToolResult> {
  const pictures = await readImages(args.images, args.page);
  if (!args.text && pictures.length === 0) throw new InputError(`request takes {"text": "the user's words"}.`);
  await checkPicks(session, args.picks);
  const state = await describeState(session);
  const details = await recordRequest(session, args.text || BUILD_THE_PICTURE, { pictures, picks: args.picks });
  const first = joined({ ok: true, feedback: state.join("\n") }, await showReferences(session));
  return joined<ToolResult>(first, await introduceViews(session, { actor: "planner" }, signal), { feedback: details });
}

/** The request may ride with a script, which spares a call. */
export const buildSchema = offered.build.schema.extend({
  request: z.string().trim().optional().describe("The user's words, unchanged, with the first script for them."),
  images: requestSchema.shape.images,
  page: requestSchema.shape.page,
});

async function requestAndBuild(session: Session, args: z.infer<typeof buildSchema>, signal?: AbortSignal) {
  const { request: words, images, page, ...script } = args;
  const pictures = await readImages(images, page);
  const text = words || (pictures.length > 0 ? BUILD_THE_PICTURE : undefined);
  // A repair is often the same command over again.
  const isNew = text !== undefined && (!isAtHand(session.log, text) || (await bringsPictures(session, pictures)));
  const known = new Set(session.references.map(({ hash }) => hash));
  const feedback = isNew ? await recordRequest(session, text, { pictures }, { versions: false }) : "";
  const shown = await showReferences(session, known);
  const built = await applyTool(session, "build", script, { signal });
  return joined<ToolResult>({ ok: built.ok, feedback }, shown, built);
}

async function bringsPictures({ design }: Session, pictures: Attachment[]): Promise<boolean> {
  const assets = await Promise.all(pictures.map(({ type, bytes }) => assetOf("", type, bytes, design.assets)));
  return assets.some(([hash]) => !design.assets?.[hash]);
}

export function perform(session: Session, tool: string, args: unknown, signal?: AbortSignal): Promise<ToolResult> {
  if (tool === "request") return request(session, readArguments(tool, requestSchema, args), signal);
  const riding = tool === "build" ? buildSchema.safeParse(args).data : undefined;
  return riding ? requestAndBuild(session, riding, signal) : applyTool(session, tool, args, { signal });
}

/** As a script or as JSON, by the file's name. */
export async function saveSession(file: string, session: Session): Promise<void> {
  const earlier = isScriptName(file) && existsSync(file) ? await readFile(file, "utf8") : undefined;
  await writeOutput(file, await textFor(file, session, earlier));
}

/** Saving a document there would destroy the program. */
export function refuseProgramName(file: string): void {
  if (!PROGRAM_ENDING.test(file)) return;
  const document = file.replace(PROGRAM_ENDING, ".trammel.json");
  throw new InputError(
    `A document cannot be saved as ${file}. Use ${document}, and start it from a program with --from.`,
  );
}

/** Saves whatever the work logs, even if it then fails. A file that does not exist starts empty, or as `from`. */
export function withDocument<Result>(
  kernel: Kernel,
  { file, from }: { file: string; from?: string },
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  refuseProgramName(file);
  return whileLocked(file, async () => {
    const exists = existsSync(file);
    if (exists && from) throw new InputError(`${file} exists already, so it cannot start from something else.`);
    let session = new Session(kernel);
    if (exists) session = await readDocument(file, (bytes) => Session.open(kernel, bytes));
    else if (from) session = await readSession(kernel, from);
    const opened = session.log.length;
    let failed = true;
    try {
      const result = await work(session);
      failed = false;
      return result;
    } finally {
      if (session.log.length > opened || (from && !failed)) await saveSession(file, session);
    }
  });
}
