// The document that an assistant is working on. Every call is saved to its file, so there is never unsaved work.
import { existsSync } from "node:fs";
import * as z from "zod";
import { describeState, introduceViews, showReferences } from "../../agent/planners/briefing.ts";
import { instructions } from "../../agent/planners/prompt.ts";
import { joined, type ToolResult } from "../../agent/result.ts";
import type { Session } from "../../agent/session.ts";
import type { Kernel } from "../../kernel/client.ts";
import { describeError } from "../../kernel/failure.ts";
import { PROGRAM_ENDING } from "../../kernel/program.ts";
import { isLink } from "../../share/fragment.ts";
import { checkExports, exportAll, FORMATS } from "../exports.ts";
import {
  buildSchema,
  perform,
  readArguments,
  request,
  requestSchema,
  saveSession,
  withDocument,
} from "../planner-file.ts";
import { InputError } from "../status.ts";
import type { Folder } from "./folder.ts";

const documentName = z.string().regex(/\.(json|trammel)$/i, "End it with .trammel or .trammel.json");
const overwrite = z.boolean().optional().describe("Replaces a file that is already there. Ask the user first.");

/** What the server offers beside the planner's own tools. */
export const deskTools = {
  guide: {
    description: "How to work, and the script's language. Read it once, before any other tool.",
    schema: z.strictObject({}),
  },
  request: {
    description:
      "Records what the user asks for, and shows the design and any drawing. build's request does the same without showing.",
    schema: requestSchema,
  },
  open: {
    description:
      "Works on this document from now on, and shows it. One that does not exist starts empty, or from a source. Use it for each new part.",
    schema: z.strictObject({
      file: z
        .union([documentName, z.string().regex(PROGRAM_ENDING)])
        .describe("Such as flange.trammel.json, or a CadQuery program."),
      from: z.string().optional().describe("A STEP file, another document, a program, or a share link."),
    }),
  },
  save: {
    description:
      "Saves the document under another name, and works on that from now on. Each change is saved without this.",
    schema: z.strictObject({ file: documentName, overwrite }),
  },
  export: {
    description: `Writes the model to a file by its ending (${Object.keys(FORMATS).join(" ")}). SVG, PDF and PNG are the drawing sheet. Refused while a step or check fails.`,
    schema: z.strictObject({
      file: z.string(),
      face: z.string().optional().describe("The selector of the face that a DXF shows."),
      sheet: z.boolean().optional().describe("Makes a DXF the drawing sheet instead."),
      overwrite,
    }),
  },
};

type Arguments<Name extends keyof typeof deskTools> = z.infer<(typeof deskTools)[Name]["schema"]>;

export class Desk {
  readonly #kernel: Kernel;
  readonly #folder: Folder;
  /** As the assistant named it. It is resolved at each use, in case a link has taken its place. */
  #name?: string;
  /** Exports of the open document, which may be made again without asking. */
  readonly #exported = new Set<string>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(kernel: Kernel, folder: Folder) {
    this.#kernel = kernel;
    this.#folder = folder;
  }

  /** Calls that arrive together run in their order. */
  call(tool: string, args: unknown, signal?: AbortSignal): Promise<ToolResult> {
    const result = this.#queue.then(() => this.#dispatch(tool, args, signal));
    this.#queue = result.catch(() => undefined);
    return result;
  }

  async #dispatch(tool: string, args: unknown, signal?: AbortSignal): Promise<ToolResult> {
    switch (tool) {
      case "guide":
        return { ok: true, feedback: await instructions(this.#kernel) };
      case "request":
        return this.#request(readArguments(tool, requestSchema, args), signal);
      case "build":
        return this.#build(args, signal);
      case "open":
        return this.#open(readArguments(tool, deskTools.open.schema, args), signal);
      case "save":
        return this.#save(readArguments(tool, deskTools.save.schema, args));
      case "export":
        return this.#export(readArguments(tool, deskTools.export.schema, args), signal);
      default:
        return this.#with((session) => perform(session, tool, args, signal));
    }
  }

  async #with(work: (session: Session) => Promise<ToolResult>): Promise<ToolResult> {
    for (let number = 1; this.#name === undefined; number++) {
      const name = `design-${number}.trammel.json`;
      if (!existsSync(await this.#folder.file(name))) this.#name = name;
    }
    return withDocument(this.#kernel, { file: await this.#folder.file(this.#name) }, work);
  }

  async #request(args: Arguments<"request">, signal?: AbortSignal): Promise<ToolResult> {
    const images = await Promise.all((args.images ?? []).map((name) => this.#folder.file(name)));
    const result = await this.#with((session) => request(session, { ...args, images }, signal));
    return joined(result, { feedback: `The document is ${this.#name}.` });
  }

  async #build(args: unknown, signal?: AbortSignal): Promise<ToolResult> {
    const names = buildSchema.safeParse(args).data?.images;
    const images = names && { images: await Promise.all(names.map((name) => this.#folder.file(name))) };
    return this.#with((session) =>
      perform(session, "build", images ? { ...(args as object), ...images } : args, signal),
    );
  }

  async #open({ file: name, from: source }: Arguments<"open">, signal?: AbortSignal): Promise<ToolResult> {
    // The work is saved beside a program, which stays as it is.
    if (PROGRAM_ENDING.test(name))
      return this.#open({ file: name.replace(PROGRAM_ENDING, ".trammel.json"), from: name }, signal);
    const file = await this.#folder.file(name);
    const linked = source !== undefined && /^https?:\/\//i.test(source) && isLink(source) && !existsSync(source);
    const from = source === undefined || linked ? source : await this.#folder.file(source);
    const heading = existsSync(file) ? `Opened ${name}.` : `${name} is a new document.`;
    const result = await withDocument(this.#kernel, { file, from }, async (session) => {
      const feedback = [heading, ...(await describeState(session))].join("\n");
      const opened = joined({ ok: true, feedback }, await showReferences(session));
      return joined<ToolResult>(opened, await introduceViews(session, { actor: "planner" }, signal));
    });
    this.#name = name;
    this.#exported.clear();
    return result;
  }

  async #vacant({ file: name, overwrite }: Arguments<"save">): Promise<string> {
    const file = await this.#folder.file(name);
    const ours =
      this.#exported.has(file) || (this.#name !== undefined && file === (await this.#folder.file(this.#name)));
    if (existsSync(file) && !overwrite && !ours)
      throw new InputError(`${name} exists. Choose another name, or set overwrite.`);
    return file;
  }

  #save(args: Arguments<"save">): Promise<ToolResult> {
    return this.#with(async (session) => {
      const file = await this.#vacant(args);
      await saveSession(file, session);
      this.#name = args.file;
      return { ok: true, feedback: `Saved ${file}` };
    });
  }

  #export({ face, sheet, ...target }: Arguments<"export">, signal?: AbortSignal): Promise<ToolResult> {
    return this.#with(async (session) => {
      const file = await this.#vacant(target);
      const notices: string[] = [];
      const onNotice = (notice: string) => void notices.push(notice);
      const options = { out: [file], face, sheet: sheet || undefined, signal, onNotice };
      checkExports(options);
      const error = await exportAll(this.#kernel, session.design, options);
      if (error) return { ok: false, feedback: describeError(error) };
      this.#exported.add(file);
      return { ok: true, feedback: [`Wrote ${file}`, ...notices].join("\n") };
    });
  }
}
