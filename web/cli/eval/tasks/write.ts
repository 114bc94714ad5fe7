// `trammel benchmark`: the generated tasks as files, in the form of a user's own set.
import path from "node:path";
import { documentText } from "../../../agent/document-text.ts";
import type { Kernel } from "../../../kernel/client.ts";
import type { Design } from "../../../kernel/document.ts";
import { writeOutput } from "../../output.ts";
import { print, printJson } from "../../print.ts";
import { HOLDS } from "../../status.ts";
import { requireEmpty } from "../folder.ts";
import { generatedTasks } from "./generated.ts";
import type { Selection } from "./task.ts";

export async function writeBenchmark(
  kernel: Kernel,
  folder: string,
  selection: Selection,
  json = false,
): Promise<number> {
  await requireEmpty(folder);
  const write = async (name: string, content: string | Uint8Array) => {
    await writeOutput(path.join(folder, name), content);
    return name;
  };
  const lines: string[] = [];
  for (const task of await generatedTasks(kernel, selection)) {
    const { id, difficulty } = task;
    const { requests, start, pictures, reference } = await task.load(kernel);
    const { design } = reference as { design: Design };
    const line = {
      id,
      difficulty,
      request: requests.length === 1 ? requests[0] : requests,
      image: pictures[0] && (await write(`${id}.png`, pictures[0].bytes)),
      from: start && (await write(`${id}.trammel.json`, documentText(start, []))),
      answer: await write(`${id}.step`, await kernel.export(design, "step")),
    };
    lines.push(`${JSON.stringify(line)}\n`);
  }
  const file = path.join(folder, await write("tasks.jsonl", lines.join("")));
  if (json) printJson({ ok: true, tasks: lines.length, files: [file] });
  else print(`Wrote ${lines.length} tasks to ${file}`);
  return HOLDS;
}
