import { describe, expect, test } from "vitest";
import { BUDGET_MS, draw, faultsOf, loadWorkflow, trials, WORKFLOWS } from "../../scripts/workflows/trials.ts";
import { box, useKernel } from "../support/kernel.ts";

const kernel = useKernel({ budgetMs: BUDGET_MS });
const TIME_LIMIT_MS = 600_000;

describe.each(WORKFLOWS)("%s", (name) => {
  test("holds at its defaults and at two draws", { timeout: TIME_LIMIT_MS }, async () => {
    const seen = new Set();
    for await (const { set, report, faults } of trials(kernel, name, 2)) {
      expect(faults, JSON.stringify(set)).toEqual([]);
      expect(report.ok).toBe(true);
      expect(report.checks.filter((check) => check.index !== undefined).length).toBeGreaterThan(2);
      seen.add(report.bodies.reduce((sum, body) => sum + body.volume, 0));
    }
    expect(seen.size).toBe(3);
  });
});

test(
  "the cooling tower has at least 175 steps that make, change or place a solid",
  { timeout: TIME_LIMIT_MS },
  async () => {
    const { report } = await kernel.build(loadWorkflow("cooling-tower"));
    const real = report.steps.filter(({ skill }) => !["family", "component", "material"].includes(skill));
    expect(real.length).toBeGreaterThanOrEqual(175);
  },
);

// Each request states every parameter that its workflow has a phrase for.
test.each([
  "6205 ball bearing with 8 balls, 25 bore, 52 OD, 15 wide",
  "cooling tower 4 x 3.2 x 5.5 m, basin depth 500, 5 louvres, 2 layers of fill, 3 laterals, 2 nozzles per arm, " +
    "2 m fan, 8 fan blades, blade angle 22°, 4 clad sides",
  "core insert with 10 ribs 5 high 2 thick, 30 mm shaft radius, 2 segments 40 long, retainer thickness 25",
  "injection mould 300 x 250 with two 30 mm cavities 18 deep, 4 mm ejector pins, 6 mm cooling channels, opening 20",
  "manifold with 3 M14x1.5 ports at 45 mm pitch, 10 mm gallery, 154 long, 48 wide, 55 high",
  "planetary gears, module 1.5, 4 planets with 16 planet teeth, 20-tooth sun, 52-tooth ring, face width 10",
  "die set 340 x 220, shoe thickness 45, two 28 mm posts, two 10 mm punches, 6 springs, 2 mm strip",
])("the built-in planner builds and verifies %s", { timeout: TIME_LIMIT_MS }, async (request) => {
  const plan = await kernel.plan(request);
  expect([plan.error, plan.unused]).toEqual([undefined, []]);
  const { report, requirements } = await kernel.audit(plan.design, [{ text: request }]);
  expect(faultsOf(report)).toEqual([]);
  expect(requirements.length).toBeGreaterThan(3);
  expect(requirements.filter(({ state }) => state !== "verified")).toEqual([]);
});

test("draws keep to steps, choices and bounds that follow other parameters, and reach both ends", async () => {
  const parameters = {
    pairs: { value: 4, min: 2, max: 8, step: 2 },
    size: { value: "M6", choices: ["M6", "M8"] },
    gap: { value: 3, min: 1, max: "pairs" },
    derived: "2 * gap",
  };
  const design = { format: 1, parameters, steps: [] };
  const draws = [];
  for (let seed = 0; seed < 40; seed++) draws.push(await draw(kernel, design, `${seed}`));
  expect(new Set(draws.map(({ pairs }) => pairs))).toEqual(new Set([2, 4, 6, 8]));
  expect(new Set(draws.map(({ size }) => size))).toEqual(new Set(["M6", "M8"]));
  expect(draws.filter(({ gap, pairs, derived }) => gap < 1 || gap > pairs || derived)).toEqual([]);
  expect(draws.some(({ gap, pairs }) => gap === pairs)).toBe(true);
  expect(await draw(kernel, design, "0")).toEqual(draws[0]);
});

test("an allowed overlap, a loose part and a missing material all fall short", async () => {
  const { report } = await kernel.build({
    format: 1,
    steps: [
      box("a", [10, 10, 10]),
      box("b", [4, 4, 12]),
      box("c", [2, 2, 2], { at: [50, 0, 0] }),
      { id: "steel", skill: "material", args: { body: ["a", "b"], name: "steel" } },
    ],
    checks: [{ check: "allow_overlap", between: ["a", "b"] }],
  });
  expect(report.ok).toBe(true);
  expect(faultsOf(report)).toEqual(["a and b overlap", "c touches nothing", "c has no material"]);
});
