import type { Kernel } from "../../../kernel/client.ts";
import { InputError } from "../../status.ts";
import { tasksInFile } from "./file.ts";
import { generatedTasks } from "./generated.ts";
import type { Selection, Task } from "./task.ts";

export async function selectTasks(kernel: Kernel, selection: Selection): Promise<Task[]> {
  const { file, tracks, count } = selection;
  if (!file) return generatedTasks(kernel, selection);
  const all = await tasksInFile(kernel, file);
  if (all.length === 0) throw new InputError(`${file} has no task.`);
  const tasks = tracks.flatMap((wanted) => all.filter(({ track }) => track === wanted).slice(0, count));
  if (tasks.length === 0) throw new InputError(`${file} has no task of the track ${tracks.join(" or ")}.`);
  return tasks;
}
