// `trammel tools` and `trammel call`: the planner's side of the loop, for any model that can run a command.
import path from "node:path";
import { instructions } from "../agent/planners/prompt.ts";
import type { Shown } from "../agent/result.ts";
import { toolDefinitions } from "../agent/tools/definitions.ts";
import type { Kernel } from "../kernel/client.ts";
import { readText } from "./input.ts";
import { writeOutput } from "./output.ts";
import { perform, withDocument } from "./planner-file.ts";
import { print, printJson } from "./print.ts";
import { FAILED, HOLDS, InputError } from "./status.ts";

const USAGE = `This guide is long, and ends with the tool finish. If your terminal cuts it short, write it to a file and read that.

# Calling the tools
  trammel call DOC TOOL 'ARGS_JSON'
applies one call to the document file DOC, creating it if need be, and prints the feedback. With - for ARGS_JSON, the \
arguments come from standard input. Exit status 1 means that the call did not do all it was asked to.
Begin by recording the user's request word for word, and do so for each later one. This prints what the solver will measure:
  trammel call part.trammel.json request '{"text": "A plate 80 mm by 50 mm, 6 mm thick"}'
A drawing or photograph (PNG, JPEG, WebP, or a PDF with "page") goes with its request, and is kept in the document:
  trammel call part.trammel.json request '{"text": "Build this part", "images": ["drawing.png"]}'
Pictures for you are written to files, each named on a line that starts with "Picture:". Open every one. For zoom and \
overlay, take pixels from the copy of the drawing that request writes, not from the original file.
To start from a STEP file, a share link or another document, add --from SOURCE to the first call.
After finish, export with: trammel run part.trammel.json --out part.step`;

export async function tools(kernel: Kernel, { json }: { json?: boolean }): Promise<number> {
  const prompt = await instructions(kernel);
  const definitions = toolDefinitions();
  const described = definitions.map((tool) => `\n${tool.name}: ${tool.description}\n${JSON.stringify(tool.schema)}`);
  if (json) printJson({ usage: USAGE, instructions: prompt, tools: definitions });
  else print(USAGE, `\n${prompt}`, "\n# Tools", ...described);
  return HOLDS;
}

function parseArguments(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (thrown) {
    throw new InputError(`The arguments are not JSON: ${(thrown as SyntaxError).message}`);
  }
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
  [file, tool, words]: [string, string, string],
  { json, from }: { json?: boolean; from?: string },
): Promise<number> {
  if (file === "-") throw new InputError("call changes its document, so that must be a file.");
  const args = parseArguments(words === "-" ? await readText("-") : words);
  const result = await withDocument(kernel, { file, from }, async (session) => {
    const { pictures = [], ...rest } = await perform(session, tool, args);
    return {
      ...rest,
      pictures: await Promise.all(pictures.map((shown) => writePicture(file, session.log.length, shown))),
    };
  });
  if (json) printJson(result);
  else print(result.feedback, ...result.pictures.map((picture) => `Picture: ${picture.file}\n  ${picture.caption}`));
  return result.ok ? HOLDS : FAILED;
}
