// A user's own tasks, one JSON object a line.
import path from "node:path";
import * as z from "zod";
import { BUILD_THE_PICTURE } from "../../../agent/references.ts";
import { isRefusal } from "../../../agent/result.ts";
import type { Kernel } from "../../../kernel/client.ts";
import { describeError, messageOf } from "../../../kernel/failure.ts";
import { readText } from "../../input.ts";
import { readImages, readSession } from "../../planner-file.ts";
import { InputError } from "../../status.ts";
import { hashOf, shapeOf } from "../shapes.ts";
import { readSource } from "../sources.ts";
import type { Materials, Task, Track } from "./task.ts";

const oneOrMore = z.union([z.string(), z.array(z.string())], "Invalid input: expected text, or a list of texts");
const lineSchema = z.strictObject({
  id: z.union([z.string(), z.number()]).nullish(),
  request: oneOrMore.nullish(),
  image: oneOrMore.nullish(),
  page: z.int().positive().nullish(),
  from: z.string().nullish(),
  answer: z.string().trim().min(1),
  difficulty: z.string().nullish(),
  note: z.unknown().optional(),
});
type Line = z.infer<typeof lineSchema>;

const listOf = (given: Line["request"]) => [given ?? []].flat().flatMap((text) => text.trim() || []);

function readLine(text: string): Line {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (thrown) {
    throw new InputError(`${messageOf(thrown)}. Each task must be one JSON object on one line.`);
  }
  const { data, error } = lineSchema.safeParse(value);
  if (error)
    throw new InputError(`${z.prettifyError(error)}\nA task has: ${Object.keys(lineSchema.shape).join(", ")}.`);
  if (listOf(data.request).length + listOf(data.image).length === 0)
    throw new InputError("Give a request or an image.");
  return data;
}

async function materialsOf(kernel: Kernel, line: Line, folder: string): Promise<Materials> {
  const beside = (file: string) => path.resolve(folder, file.trim());
  const requests = listOf(line.request);
  return {
    requests: requests.length > 0 ? requests : [BUILD_THE_PICTURE],
    start: line.from ? (await readSession(kernel, beside(line.from))).design : undefined,
    pictures: await readImages(listOf(line.image).map(beside), line.page ?? undefined),
    reference: await readSource(kernel, beside(line.answer)),
  };
}

function fingerprintOf({ requests, start, pictures, reference }: Materials): string {
  const answer = "design" in reference ? reference.design : hashOf("stl" in reference ? reference.stl : reference.step);
  return hashOf(JSON.stringify([requests, start, pictures.map(({ bytes }) => hashOf(bytes)), answer]));
}

/** Every file is read and measured now, so that no model is paid for a task that cannot be scored. */
async function taskOf(kernel: Kernel, line: Line, place: number, folder: string): Promise<Task> {
  const load = (worker: Kernel) => materialsOf(worker, line, folder);
  const materials = await load(kernel);
  const { solids = 1 } = await shapeOf(kernel, materials.reference).catch((thrown: unknown) => {
    throw isRefusal(thrown) ? new InputError(`${line.answer}: ${describeError(thrown)}`) : thrown;
  });
  const built: Track = solids > 1 ? "assembly" : "text";
  return {
    id: String(line.id ?? "").trim() || `task-${place}`,
    track: materials.start ? "edit" : materials.pictures.length > 0 ? "drawing" : built,
    difficulty: line.difficulty?.normalize("NFKC").trim().toLowerCase() || undefined,
    fingerprint: fingerprintOf(materials),
    load,
  };
}

export async function tasksInFile(kernel: Kernel, file: string): Promise<Task[]> {
  const text = await readText(file);
  const tasks: Task[] = [];
  for (const [index, line] of text.split(/\r\n|\r|\n/).entries()) {
    if (!line.trim()) continue;
    try {
      const task = await taskOf(kernel, readLine(line.trim()), tasks.length + 1, path.dirname(file));
      if (tasks.some(({ id }) => id === task.id)) throw new InputError(`The id "${task.id}" is taken.`);
      tasks.push(task);
    } catch (thrown) {
      throw thrown instanceof InputError ? new InputError(`${file}, line ${index + 1}: ${thrown.message}`) : thrown;
    }
  }
  return tasks;
}
