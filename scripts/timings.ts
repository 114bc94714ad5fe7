// The figures in docs/timings.md: cold builds on the wasm kernel, checks and mesh included.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import path from "node:path";
import type { Design, Step } from "../web/kernel/document.ts";
import { nodeKernel } from "../web/kernel/node.ts";
import { root, SetupError } from "./setup/system.mjs";

const RUNS = 3;
const PITCH_MM = 15;

function boltedPlates(columns: number, rows: number): Step[] {
  const [x, y] = [columns * PITCH_MM, rows * PITCH_MM];
  const grid = { count: [columns, rows], pitch: [PITCH_MM, PITCH_MM] };
  return [
    { id: "lid", skill: "box", args: { size: [x, y, 6], at: [0, 0, 12] } },
    { id: "base", skill: "box", args: { size: [x, y, 12] } },
    { id: "screws", skill: "fastener", args: { on: "lid.top", through: ["lid", "base"], standard: "M6", grid } },
  ];
}

function joints(count: number): Step[] {
  const repeat = { count, move: [0, 4 * PITCH_MM, 0] };
  return [{ id: "joint", skill: "group", args: { repeat, steps: boltedPlates(5, 4).map((step) => ({ ...step })) } }];
}

const thread: Step[] = [
  { id: "rod", skill: "cylinder", args: { diameter: 8, height: 20 } },
  { id: "thread", skill: "thread", args: { body: "rod", on: "rod.side", standard: "M8", modelled: true } },
];

/** A new worker each time, so nothing is cached. Loading the module is not counted. */
async function coldSeconds(design: Design, mesh: boolean): Promise<number> {
  const kernel = nodeKernel();
  try {
    await kernel.build({ format: 1, steps: [] });
    const start = performance.now();
    const { report } = await kernel.build(design, mesh ? { mesh: 0.05 } : {});
    if (!report.ok) throw new SetupError("A timed design does not hold.");
    return (performance.now() - start) / 1000;
  } finally {
    kernel.close();
  }
}

export async function printTimings(): Promise<void> {
  const of = (steps: Step[]): Design => ({ format: 1, steps });
  const tower = readFileSync(path.join(root, "public/examples/cooling-tower.trammel.json"), "utf8");
  const designs: [string, Design, boolean][] = [
    ["M8 × 1.25 × 20 modelled thread, no mesh", of(thread), false],
    ["M8 × 1.25 × 20 modelled thread", of(thread), true],
    ["Cooling tower", JSON.parse(tower) as Design, true],
    ["200 screws in 10 joints", of(joints(10)), true],
    ["2,000 screws in 100 joints", of(joints(100)), true],
    ["20 screws in one joint", of(boltedPlates(5, 4)), true],
    ["200 screws in one joint", of(boltedPlates(20, 10)), true],
  ];
  console.log(`${cpus().length} cores of ${cpus()[0]?.model}; the median of ${RUNS} runs`);
  for (const [name, design, mesh] of designs) {
    const seconds: number[] = [];
    for (let run = 0; run < RUNS; run++) seconds.push(await coldSeconds(design, mesh));
    console.log(`${name}: ${seconds.sort((a, b) => a - b)[RUNS >> 1]?.toFixed(2)} s`);
  }
}
