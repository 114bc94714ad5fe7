// What the gate adds to a cold build.
import type { Workload } from "./compare.ts";
import { figure, median, printTable } from "./measure.ts";
import { Trammel, workload } from "./trammel.ts";

const REQUESTS: Partial<Record<Workload, string>> = {
  flange:
    "A flange 120 OD and 12 thick, with a 40 bore, a hub 60 in diameter and 18 high, eight 9 mm holes on a 96 bolt circle and a 1.5 chamfer",
  bracket: "An L-bracket 70 x 60 x 50, 6 thick, with an R8 inside fillet, R10 corners and four 7 mm through holes",
  enclosure:
    "An enclosure 100 x 70 x 35 with 2 mm walls, R8 corners, a 16 x 8 window, and four bosses 8 in diameter and 10 high, each with a 3 mm hole",
  "plate-100": "A plate 100 x 100 x 10 with 100 holes of 4 mm at 10 mm pitch",
  "plate-400": "A plate 200 x 200 x 10 with 400 holes of 4 mm at 10 mm pitch",
  gear: "A spur gear with 40 teeth, module 2, 16 wide, with a 20 mm bore",
};

/** As many again come first, to warm up. */
const ROUNDS = 25;

/** CPU time may come in ticks of 4 ms, which is more than matching takes. */
function clockMs(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export async function matching(): Promise<void> {
  const trammel = await Trammel.start();
  const rows: string[][] = [];
  for (const [name, text] of Object.entries(REQUESTS)) {
    const design = workload(name);
    const rounds = Array.from({ length: 2 * ROUNDS }, () => {
      trammel.forget();
      const build = clockMs(() => trammel.build(design));
      // An audit builds first, from the cache, and one with no request does only that.
      const whole = clockMs(() => trammel.audit(design, [{ text }]));
      return { build, added: whole - clockMs(() => trammel.audit(design, [])) };
    }).slice(ROUNDS);
    const build = median(rounds.map((round) => round.build));
    const added = median(rounds.map((round) => round.added));
    rows.push([`\`${name}\``, figure(build, 1), figure(added, 1), `${figure((100 * added) / build, 1)}%`]);
  }
  printTable(["Workload", "Build, ms", "Matching, ms", "Share"], rows);
}
