// No check stands between the user's own edit and an export.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Session } from "../../web/agent/session.ts";
import { useCommand } from "../support/command.ts";
import { useKernel } from "../support/kernel.ts";

const kernel = useKernel();
const { trammel, write } = useCommand();
const example = (name) => JSON.parse(readFileSync(`public/examples/${name}.trammel.json`, "utf8"));
const replacing =
  (at, ...steps) =>
  (design) => ({ ...design, steps: design.steps.toSpliced(at, 1, ...steps) });

test.each([
  ["l-bracket", ["inside", "outside", "corners", "base_holes", "upright_holes", "stock"]],
  ["flange", ["centre_hole", "root", "bolts", "rim", "lead_in", "stock"]],
  ["shaft", ["roots", "ends", "key_seat", "stock"]],
  ["enclosure", ["pilots", "cable", "vents", "stock"]],
])("each step of the %s that no later one needs can be suppressed, restored and deleted", async (name, free) => {
  const design = example(name);
  const accepted = [];
  for (const [at, step] of design.steps.entries()) {
    const session = new Session(kernel, design);
    if ((await session.edit(replacing(at, { ...step, suppressed: true }))).error) continue;
    accepted.push(step.id);
    expect((await kernel.export(session.design, "stl")).length, step.id).toBeGreaterThan(84);
    await session.edit(replacing(at, step));
    expect(session.design).toEqual(design);
    await session.edit(replacing(at));
    expect((await kernel.build(session.design)).report.ok, step.id).toBe(true);
    await session.undo();
    expect(session.design).toEqual(design);
  }
  expect(accepted).toEqual(free);
});

test("a planner's edit takes no check with it, and the user is told of one that it sets aside", async () => {
  const design = example("shaft");
  const session = new Session(kernel, design);
  const roots = design.steps[2];
  await session.edit(replacing(2, { ...roots, args: { ...roots.args, radius: 2 } }), { actor: "planner" });
  expect((await kernel.build(session.design)).report.ok).toBe(false);
  const { notices } = await session.edit(replacing(2, { ...roots, suppressed: true }), { actor: "planner" });
  expect(notices).toContain("Set aside the radius check: the step roots is suppressed.");
});

test("trammel run sets aside the check of a suppressed step, and does not say that it holds", async () => {
  const design = example("l-bracket");
  for (const at of [2, 5]) design.steps[at].suppressed = true;
  write("a.json", JSON.stringify(design));
  const { status, out } = await trammel(["run", "a.json", "--out", "a.step"]);
  expect(status).toBe(0);
  expect(out).toContain("The check on radius of inside.face is set aside: the step inside is suppressed.");
  expect(out).toContain("The check on holes of bracket is set aside: the step base_holes is suppressed.");
  expect(out).not.toMatch(/holds: (radius|holes)/);
});
