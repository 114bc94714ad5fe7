// The workbench's logic that needs no page.
import { readdirSync, readFileSync } from "node:fs";
import { signal } from "@preact/signals";
import { afterEach, describe, expect, test } from "vitest";
import { applyTool } from "../../web/agent/tools/apply.ts";
import { Session } from "../../web/agent/session.ts";
import { unit } from "../../web/app/numbers.ts";
import { assemblyOf } from "../../web/app/stage/assembly.ts";
import { Changes } from "../../web/app/stage/changes.ts";
import { View } from "../../web/app/stage/view.ts";
import { attemptsIn } from "../../web/app/timeline/attempts.ts";
import { textOf, valueOf } from "../../web/app/units/entry.ts";
import { box, fillet, useKernel } from "../support/kernel.ts";

const kernel = useKernel();
afterEach(() => (unit.value = "mm"));

describe("in inches", () => {
  const parameters = { od: 254, n: 3, tilt: 60 };
  const units = { od: "mm", n: "", tilt: "deg" };
  const millimetres = async (value) => {
    const { report } = await kernel.build({ format: 1, parameters: { ...parameters, value }, steps: [] });
    return report.error?.message ?? report.parameters.at(-1).value;
  };

  test.each([
    ["2", 2],
    [" -.5 ", -0.5],
    ["1/4", 0.25],
    ["1 1/2", 1.5],
    ["1-1/2", 1.5],
    ["1½", 1.5],
    ['3"', 3],
    ["1e-1", 0.1],
    ["25.4mm", 1],
    ["2 * 0.75", 1.5],
    ["od - 1", 9],
    ["od / 2 + 1/4", 5.25],
    ["(od - 2) / 2", 4],
    ["(n - 1) * od", 20],
    ["n * 0.5", 1.5],
    ["max(od, 12)", 12],
    ["if(n > 2, od, 1) - 2 * cos(tilt)", 9],
    ["od * -1 + 254 mm", 0],
  ])("%s is typed", async (typed, inches) => {
    unit.value = "in";
    expect(await millimetres(valueOf(typed, "mm", units))).toBeCloseTo(25.4 * inches, 9);
  });

  test.each([127, "od - 22", "(od - 22) / 2", "n * 10 + 1 in", "1/4 in", "2 cm"])(
    "%s keeps its value when its text is typed again",
    async (value) => {
      unit.value = "in";
      const again = valueOf(textOf(value, "mm", units), "mm", units);
      expect(await millimetres(again)).toBeCloseTo(await millimetres(value), 9);
    },
  );

  test("counts, angles and numbers of no known kind stay as they are", () => {
    unit.value = "in";
    for (const kind of ["", "deg", undefined]) expect([textOf(6, kind), valueOf("6", kind)]).toEqual(["6", 6]);
  });
});

test("the assembly tree groups copies and paths, and folds levels of one", () => {
  const names = ["base", "base/lug", "bearing/ring", "bearing/ball[0]", "bearing/ball[1]", "solo/inner/pin"];
  const outline = ({ label, children }) => (children.length > 0 ? { [label]: children.map(outline) } : label);
  expect(assemblyOf(names.map((name) => ({ name }))).map(outline)).toEqual([
    { base: ["lug"] },
    { bearing: ["ring", { ball: ["ball[0]", "ball[1]"] }] },
    "solo/inner/pin",
  ]);
});

test("a failed attempt is filed under its step, with what repaired it", async () => {
  const session = new Session(kernel);
  const add = (steps, parameters) => applyTool(session, "add_steps", { steps, parameters });
  await add([box("plate", [40, 30, 5]), fillet("corners", "plate", 25)]);
  await add([fillet("corners", "plate", 4)]);
  await add([fillet("rim", "plate", "r", ">Z")], { r: 9 });
  await add([fillet("soft_rim", "plate", "r", ">Z")], { r: 1 });
  await add([{ id: "miss", skill: "hole", args: { body: "plate", on: "plate.top", diameter: 3, at: [[90, 0]] } }]);

  const { byStep, abandoned } = attemptsIn(session.log);
  expect(Object.fromEntries(byStep)).toMatchObject({
    corners: [{ error: { step: "corners" }, repair: [{ name: "radius", tried: "25", accepted: "4" }] }],
    soft_rim: [{ error: { step: "rim" }, repair: [{ name: "r", accepted: "1" }] }],
  });
  expect(abandoned).toMatchObject([{ error: { step: "miss" }, repair: undefined }]);
});

test("a failed attempt does not pass to a later step of the same name", async () => {
  const session = new Session(kernel, { format: 1, steps: [box("plate", [40, 30, 5])] });
  const setSteps = (...steps) => session.edit((design) => ({ ...design, steps }));
  const [plate] = session.design.steps;
  for (const radius of [25, 4]) await setSteps(plate, fillet("corners", "plate", radius));
  expect([...attemptsIn(session.log).byStep.keys()]).toEqual(["corners"]);

  await setSteps(plate);
  await setSteps(plate, fillet("corners", "plate", 2));
  expect(attemptsIn(session.log)).toMatchObject({ byStep: new Map(), abandoned: [{ error: { step: "corners" } }] });
  for (let undone = 0; undone < 2; undone++) await session.undo();
  expect([...attemptsIn(session.log).byStep.keys()]).toEqual(["corners"]);

  await setSteps();
  await setSteps(box("plate", [9, 9, 9]), fillet("corners", "plate", 1));
  expect(attemptsIn(session.log)).toEqual({ byStep: new Map(), abandoned: [] });
});

test("what is isolated or hidden stays so when an edit brings new bodies", () => {
  const withBodies = (...names) => ({ report: { bodies: names.map((name) => ({ name })) } });
  const [built, shown] = [signal(withBodies("ring", "ball[0]")), signal({})];
  const view = new View({ session: signal(), built, shown });
  view.isolate(["ball[0]"], "ball");
  built.value = withBodies("ring", "ball[0]", "ball[1]", "ballast");
  shown.value = { scene: { bodies: [{ name: "cutter" }] } };
  expect([...view.hidden.value]).toEqual(["ring", "ballast", "cutter"]);

  view.showAll();
  view.setHidden(["ball[0]", "ball[1]"], true, "ball");
  view.setHidden(["ball[1]"], false);
  built.value = withBodies("ring", "cage", "ball[0]", "ball[1]", "ball[2]");
  expect([...view.hidden.value]).toEqual(["ball[0]", "ball[2]"]);
});

test("a planner's edits are coloured against the design before the request, and a person's against the last", async () => {
  const session = new Session(kernel, { format: 1, parameters: { t: 5 }, steps: [box("plate", [40, 30, "t"])] });
  const changes = new Changes({ session: signal(session), background: kernel });
  let before = session.design;
  session.subscribe((entry) => {
    changes.hear(entry, before, session.design);
    before = session.design;
  });
  const expectRegion = (kind, volume) =>
    expect
      .poll(() => changes.found.value?.regions, { timeout: 60_000 })
      .toMatchObject([{ kind, volume: expect.closeTo(volume) }]);

  session.record({ actor: "user", message: "Thicker" });
  for (const t of [9, 7]) await applyTool(session, "set_parameters", { parameters: { t } });
  await expectRegion("added", 40 * 30 * 2);
  await session.setParameter("t", 6);
  await expectRegion("removed", 40 * 30);
});

test.each(readdirSync("public/examples").filter((name) => name.endsWith(".json")))(
  "every parameter of %s has a label",
  async (name) => {
    const { parameters } = await kernel.parse(readFileSync(`public/examples/${name}`));
    expect(Object.keys(parameters).filter((each) => !parameters[each].label)).toEqual([]);
  },
);
