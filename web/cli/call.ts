// `trammel tools` and `trammel call`: the planner's side of the loop, for any model that can run a command.
import { existsSync } from "node:fs";
import { text as readText } from "node:stream/consumers";
import * as z from "zod";
import { applyTool, type ToolResult } from "../agent/apply.ts";
import { instructions, recordRequest } from "../agent/prompt.ts";
import { Session } from "../agent/session.ts";
import { toolDefinitions } from "../agent/tools.ts";
import type { Kernel } from "../kernel/client.ts";
import { readInput, whileLocked, writeOutput } from "./files.ts";
import { print, printJson } from "./print.ts";
import { FAILED, HOLDS, InputError } from "./status.ts";

const USAGE = `# Calling the tools
  trammel call DOC TOOL 'ARGS_JSON'
applies one call to the document file DOC, creating it if need be, and prints the feedback. With - for ARGS_JSON, the \
arguments come from standard input. Exit status 1 means that the call did not do all it was asked to.
Begin by recording the user's request word for word, and do so for each later one. This prints its dimensions:
  trammel call part.trammel.json request '{"text": "A plate 80 mm by 50 mm, 6 mm thick"}'
After finish, export with: trammel run part.trammel.json --out part.step`;

export async function tools(kernel: Kernel, { json }: { json?: boolean }): Promise<number> {
  const prompt = await instructions(kernel);
  const definitions = toolDefinitions();
  const described = definitions.map((tool) => `\n${tool.name}: ${tool.description}\n${JSON.stringify(tool.schema)}`);
  if (json) printJson({ instructions: prompt, tools: definitions });
  else print(USAGE, `\n${prompt}`, "\n# Tools", ...described);
  return HOLDS;
}

async function request(session: Session, args: unknown): Promise<ToolResult> {
  const { data } = z.object({ text: z.string().trim().min(1) }).safeParse(args);
  if (!data) throw new InputError(`request takes {"text": "the user's words"}.`);
  return { ok: true, feedback: await recordRequest(session, data.text) };
}

function parseArguments(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (thrown) {
    throw new InputError(`The arguments are not JSON: ${(thrown as SyntaxError).message}`);
  }
}

export async function call(
  kernel: Kernel,
  [file, tool, words]: [string, string, string],
  { json }: { json?: boolean },
): Promise<number> {
  if (file === "-") throw new InputError("call changes its document, so that must be a file.");
  const args = parseArguments(words === "-" ? await readText(process.stdin) : words);
  const result = await whileLocked(file, async () => {
    const session = existsSync(file)
      ? await readInput(file, (bytes) => Session.open(kernel, bytes))
      : new Session(kernel);
    const logged = session.log.length;
    const applied = await (tool === "request" ? request(session, args) : applyTool(session, tool, args));
    if (session.log.length > logged) await writeOutput(file, session.save());
    return applied;
  });
  if (json) printJson(result);
  else print(result.feedback);
  return result.ok ? HOLDS : FAILED;
}
