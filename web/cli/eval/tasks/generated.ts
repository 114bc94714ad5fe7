// The benchmark. The kernel draws each task; its picture or STEP file is made here.
import { startOf } from "../../../agent/planners/controller/episode.ts";
import type { Kernel } from "../../../kernel/client.ts";
import type { Design } from "../../../kernel/document.ts";
import type { GeneratedTask } from "../../../kernel/operations/metrics.ts";
import { rasterised } from "../../../pictures/index.ts";
import { hashOf, importing } from "../shapes.ts";
import { type Materials, type Selection, type Task, type Track, TRACKS } from "./task.ts";

const SHEET_PIXELS = 2400;

/** The workflows' wordings and values are those that training never has, unless they are for training. */
type Split = "seen" | "unseen";

async function materialsOf(kernel: Kernel, track: Track, generated: GeneratedTask): Promise<Materials> {
  const { requests, answers, start, imported } = generated;
  const design = answers.at(-1) as Design;
  const materials = { requests, start, answers, pictures: [], reference: { design } };
  if (start && imported)
    return { ...materials, answers: undefined, start: importing(await kernel.export(start, "step")) };
  if (track !== "drawing") return materials;
  const { svg, dimensions } = (await kernel.ask("draw", { document: design, whole: true })).result;
  return {
    ...materials,
    pictures: [{ ...(await rasterised(svg, SHEET_PIXELS)), name: "drawing.png" }],
    drawn: dimensions,
  };
}

async function catalogueTask(kernel: Kernel, track: Track, seed: number, index: number): Promise<Omit<Task, "id">> {
  const { result } = await kernel.ask("benchmarkTask", { track, seed, index });
  const fingerprint = hashOf(JSON.stringify(result));
  return { track, difficulty: result.difficulty, fingerprint, load: (worker) => materialsOf(worker, track, result) };
}

/** The planner starts with the workflow's families defined, and must call them. */
async function workflowTask(kernel: Kernel, workflow: string, split: Split, seed: string): Promise<Omit<Task, "id">> {
  const { request } = (await kernel.ask("drawTask", { workflow, split, seed })).result;
  const { design: start } = (await kernel.ask("observe", { episode: startOf(request), whole: true })).result;
  const design = (await kernel.plan(request)).design as Design;
  const materials = { requests: [request], start, answers: [design], pictures: [], reference: { design } };
  return { track: "workflow", fingerprint: hashOf(JSON.stringify(materials)), load: () => Promise.resolve(materials) };
}

export async function generatedTasks(kernel: Kernel, selection: Selection, split: Split = "unseen"): Promise<Task[]> {
  const { tracks, count, seed } = selection;
  const workflows = (await kernel.ask("workflows", {})).result;
  const tasks: Task[] = [];
  for (const track of tracks) {
    for (let index = 0; index < (count ?? TRACKS[track]); index++) {
      const workflow = workflows[index % workflows.length] ?? "";
      const task = await (track === "workflow"
        ? workflowTask(kernel, workflow, split, `${seed}-${index}`)
        : catalogueTask(kernel, track, seed, index));
      tasks.push({ id: `${track === "workflow" ? workflow : track}-${String(index + 1).padStart(2, "0")}`, ...task });
    }
  }
  return tasks;
}
