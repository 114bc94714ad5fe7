// `trammel tools` and `trammel call`: the planner's side of the loop, for any model that can run a command.
import path from "node:path";
import { instructions } from "../agent/planners/prompt.ts";
import type { Shown } from "../agent/result.ts";
import { toolDefinitions } from "../agent/tools/definitions.ts";
import type { Kernel } from "../kernel/client.ts";
import { describeError } from "../kernel/failure.ts";
import { checkExports, exportAll, type ExportOptions } from "./exports.ts";
import { readText } from "./input.ts";
import { writeOutput } from "./output.ts";
import { perform, withDocument } from "./planner-file.ts";
import { print, printJson } from "./print.ts";
import { FAILED, HOLDS, InputError } from "./status.ts";

const USAGE = `# Calling the tools
trammel call part.trammel.json build - --request 'Their words, unchanged' <<'EOF'
plate = box(80, 50, 6)
EOF
trammel call part.trammel.json finish 'What you assumed' --out part.step
Each call applies one tool to that document, creating it if need be. Its argument is the tool's first as plain text (- reads standard input), \
or all of them as JSON. Give --request with the first script for each request, and --image FILE for its drawing. \
Open each "Picture:" of the model that is printed. zoom and overlay take the pixels of the printed copy of a drawing; \
to get that before you build, use the tool request, with --image. --from SOURCE starts from a STEP file, link or document.`;

/** What plain text stands for, where it is given in place of JSON. */
const FIRST_ARGUMENTS: Record<string, string | undefined> = {
  build: "script",
  finish: "summary",
  help: "topics",
  ask_user: "question",
  request: "text",
};

export interface CallOptions extends ExportOptions {
  json?: boolean;
  from?: string;
  request?: string;
  image?: string[];
  page?: number;
  whole?: boolean;
}

export async function tools(kernel: Kernel, { json }: { json?: boolean }): Promise<number> {
  const prompt = await instructions(kernel);
  const definitions = toolDefinitions();
  const described = definitions.map((tool) => `${tool.name}: ${tool.description} ${JSON.stringify(tool.schema)}`);
  if (json) printJson({ usage: USAGE, instructions: prompt, tools: definitions });
  else print(USAGE, `\n${prompt}`, "\n# Tools", ...described);
  return HOLDS;
}

async function textOf(tool: string, words: string | undefined): Promise<string> {
  const isScriptFile = tool === "build" && words !== undefined && /^[^\n=(]+\.(trammel|py|txt)$/i.test(words);
  if (words === "-" || isScriptFile) return readText(words);
  return words ?? (tool === "build" && !process.stdin.isTTY ? readText("-") : "{}");
}

function parseArguments(tool: string, text: string): unknown {
  const first = Object.hasOwn(FIRST_ARGUMENTS, tool) ? FIRST_ARGUMENTS[tool] : undefined;
  if (first && !/^\s*\{/.test(text)) return { [first]: text };
  try {
    return JSON.parse(text);
  } catch (thrown) {
    throw new InputError(`The arguments are not JSON: ${(thrown as SyntaxError).message}`);
  }
}

async function argumentsOf(tool: string, words: string | undefined, options: CallOptions): Promise<unknown> {
  const { request, image: images, page, whole } = options;
  const flags = Object.entries({ [tool === "request" ? "text" : "request"]: request, images, page, whole }).filter(
    ([, value]) => value !== undefined,
  );
  if (flags.length > 0 && tool !== "build" && tool !== "request")
    throw new InputError("--request, --image, --page and --whole go with the tool build.");
  const args = parseArguments(tool, await textOf(tool, words));
  return flags.length > 0 ? { ...(args as object), ...Object.fromEntries(flags) } : args;
}

/** Into a folder beside the document, numbered by the log's length so that no call overwrites another's. */
async function writePicture(document: string, entries: number, { name, caption, picture }: Shown) {
  const folder = `${document.replace(/(\.trammel)?\.json$/i, "")}.pictures`;
  const ending = picture.type === "image/png" ? "png" : "jpg";
  const file = path.resolve(folder, `${String(entries).padStart(3, "0")}-${name}.${ending}`);
  await writeOutput(file, picture.bytes);
  return { file, caption, width: picture.width, height: picture.height };
}

export async function call(
  kernel: Kernel,
  [file, tool, words]: [string, string, string | undefined],
  options: CallOptions,
): Promise<number> {
  const { json, from, out = [] } = options;
  if (file === "-") throw new InputError("call changes its document, so that must be a file.");
  checkExports(options);
  if (out.length > 0 && tool !== "finish") throw new InputError("--out goes with the tool finish.");
  if (out.some((name) => path.resolve(name) === path.resolve(file)))
    throw new InputError(`${file} cannot be both the document and an export.`);
  const args = await argumentsOf(tool, words, options);
  const result = await withDocument(kernel, { file, from }, async (session) => {
    const { pictures = [], ...rest } = await perform(session, tool, args);
    const error = rest.ok ? await exportAll(kernel, session.design, options) : undefined;
    const exported = error ? [describeError(error)] : out.map((name) => `Wrote ${name}`);
    return {
      ...rest,
      ...(rest.ok && { ok: !error, feedback: [rest.feedback, ...exported].join("\n") }),
      pictures: await Promise.all(pictures.map((shown) => writePicture(file, session.log.length, shown))),
    };
  });
  if (json) printJson(result);
  else print(result.feedback, ...result.pictures.map((picture) => `Picture: ${picture.file}\n  ${picture.caption}`));
  return result.ok ? HOLDS : FAILED;
}
