// What ten times the work costs.
import type { Design } from "../../web/kernel/document.ts";
import { boltedPlates, holeByHole, joints } from "./designs.ts";
import { figure, medians, printTable, times } from "./measure.ts";
import { Trammel, workload } from "./trammel.ts";

function varied(name: string, parameters: Design["parameters"]): Design {
  const design = workload(name);
  return { ...design, parameters: { ...design.parameters, ...parameters } };
}

export async function growth(): Promise<void> {
  const pairs: [string, Design, Design][] = [
    ["50 → 500 holes in one step", varied("plate-100", { rows: 5 }), varied("plate-100", { columns: 25, rows: 20 })],
    ["5 → 50 steps, each a hole", holeByHole(5), holeByHole(50)],
    ["20 → 200 steps, each a hole", holeByHole(20), holeByHole(200)],
    ["500 → 5,000 instances", workload("assembly"), varied("assembly", { rows: 100 })],
    ["10 → 100 joints of 20 screws", joints(10), joints(100)],
    ["6 → 60 screws in one joint", boltedPlates(3, 2), boltedPlates(10, 6)],
  ];
  const rows: string[][] = [];
  for (const [name, fewer, more] of pairs) {
    const [small, large] = [await Trammel.start(), await Trammel.start()];
    const [smallMs, largeMs] = await medians(small.cold(fewer), large.cold(more));
    const memory = `${figure(small.megabytes)} → ${figure(large.megabytes)}`;
    rows.push([name, `${figure(smallMs)} → ${figure(largeMs)}`, times(largeMs / smallMs), memory]);
  }
  printTable(["Ten times the work", "Time, ms", "Growth", "Memory, MB"], rows);
}
