// `npm run bench`: the tables of docs/performance.md.
import { availableParallelism, cpus } from "node:os";
import { compileWasm } from "../setup/compile.ts";
import { SetupError } from "../setup/system.mjs";
import { compare, WORKLOADS, type Workload } from "./compare.ts";
import { downloads } from "./downloads.ts";
import { slider, thread, tower } from "./edits.ts";
import { growth } from "./growth.ts";
import { matching } from "./matching.ts";
import { figure } from "./measure.ts";
import { page } from "./page.ts";

const TABLES = { growth, matching, tower, thread, slider, page: async () => console.log(await page()), downloads };

export async function bench(words: string[]): Promise<void> {
  const known = [...Object.keys(WORKLOADS), "replicad", ...Object.keys(TABLES)];
  const unknown = words.find((word) => !known.includes(word));
  if (unknown !== undefined)
    throw new SetupError(`There is no benchmark "${unknown}". There are: ${known.join(", ")}.`);
  const link = process.env.TRAMMEL_LINK || "release";
  if (link !== "release" && link !== "quick")
    throw new SetupError(`TRAMMEL_LINK is "quick" or "release", not "${link}".`);
  compileWasm(link === "release");

  const wanted = (name: string): boolean => words.length === 0 || words.includes(name);
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model.trim() ?? "an unknown processor"}`;
  console.log(`\nMeasured on ${machine}, with Node ${process.versions.node} and the ${link} link.\n`);
  const workloads = (Object.keys(WORKLOADS) as Workload[]).filter((name) => wanted(name) || wanted("replicad"));
  if (workloads.length > 0) await compare(workloads);
  for (const [name, print] of Object.entries(TABLES)) if (wanted(name)) await print();
  const { user, system } = process.cpuUsage();
  console.log(`This run took ${figure((user + system) / 1e6)} s of CPU.`);
}
