// Turns of the built-in planner: what a new design takes from the one before, and what a change keeps.
import { describe, expect, test } from "vitest";
import { runBuiltInPlanner } from "../../web/agent/planners/built-in.ts";
import { openFile } from "../../web/agent/import.ts";
import { replay } from "../../web/agent/history/patch.ts";
import { Session } from "../../web/agent/session.ts";
import { statementsOf } from "../../web/agent/history/statements.ts";
import { useCommand } from "../support/command.ts";
import { box, useKernel } from "../support/kernel.ts";

const kernel = useKernel();
const { trammel, read, write } = useCommand();
const SPACER = "spacer 20 OD 8 ID 15 long";
const PLATE = "plate 100 x 50 x 3 with four 5 mm corner holes";
const plateAt = (length, thickness) => (length * 50 - Math.PI * 25) * thickness;
const stepFile = () => kernel.export({ format: 1, steps: [box("secret", [7, 8, 9])] }, "step");
const volumeOf = async ({ design }) => (await kernel.build(design)).report.bodies[0].volume;

async function after(...requests) {
  const session = new Session(kernel);
  for (const request of requests) await runBuiltInPlanner(session, request);
  return session;
}

describe("a new design", () => {
  test.each([
    ["a STEP file", async () => openFile(kernel, "secret.step", await stepFile())],
    ["a design of its own", () => after(PLATE)],
    ["a design that was undone", () => after(PLATE).then(async (session) => (await session.undo(), session))],
  ])("carries nothing of %s, which stays as it was", async (_, open) => {
    const earlier = await open();
    const saved = earlier.save();
    let fresh;
    const outcome = await runBuiltInPlanner(earlier, SPACER, { onNewSession: (session) => (fresh = session) });
    expect(outcome).toMatchObject({ status: "finished", unverified: [], unmet: [], notices: [] });
    expect(fresh.save()).toBe((await after(SPACER)).save());
    expect(await volumeOf(fresh)).toBeCloseTo(Math.PI * (100 - 16) * 15);
    expect(earlier.save()).toBe(saved);
  });

  test("is saved alone by the command line, and not over its source unless it is finished", async () => {
    write("secret.step", await stepFile());
    expect((await trammel(["ask", SPACER, "--from", "secret.step", "--save", "a.json"])).status).toBe(0);
    const saved = read("a.json");
    expect(saved).toBe((await after(SPACER)).save());
    const { status, out } = await trammel(["ask", `${PLATE} and a slot`, "--from", "a.json", "--save", "a.json"]);
    expect([status, read("a.json")]).toEqual([1, saved]);
    expect(out).toContain(`Try:\n- ${PLATE}\n`);
  });

  test("takes bare figures in the page's unit, and logs that", async () => {
    const session = new Session(kernel);
    const outcome = await runBuiltInPlanner(session, "plate 4 x 2 x 0.25", { unit: "in" });
    expect(outcome).toMatchObject({ status: "finished", assumed: ["Figures without a unit: inches"] });
    expect(await volumeOf(session)).toBeCloseTo(2 * 25.4 ** 3);
    expect(session.log[0].unit).toBe("in");
  });
});

describe("a change", () => {
  test("keeps the part and the user's own edit, and is one step to undo", async () => {
    const session = await after(PLATE);
    await session.setParameter("length", 150);
    const outcome = await runBuiltInPlanner(session, "make the plate 10 mm thick");
    expect(outcome).toMatchObject({ status: "finished", changed: ["Thickness: from 3 to 10"], notices: [] });
    expect(await volumeOf(session)).toBeCloseTo(plateAt(150, 10));
    expect(replay(session.log)).toEqual(session.design);
    await session.undo();
    expect(await volumeOf(session)).toBeCloseTo(plateAt(150, 3));
  });

  test("takes along a check that only restated the old value", async () => {
    const checks = [{ check: "size", body: "b", equals: [10, 20, 5] }];
    const session = new Session(kernel, { format: 1, parameters: { h: 5 }, steps: [box("b", [10, 20, "h"])], checks });
    expect((await runBuiltInPlanner(session, "make it 3 taller")).status).toBe("finished");
    expect(await volumeOf(session)).toBeCloseTo(1600);
  });

  test("that does not build is answered with one that does", async () => {
    const session = await after(SPACER);
    const { status, suggestions } = await runBuiltInPlanner(session, "make the bore 30 and make it 20 long");
    expect([status, suggestions]).toEqual(["unmet", ["set the bore diameter to 19 mm and set the length to 20 mm"]]);
    await runBuiltInPlanner(session, suggestions[0]);
    expect(await volumeOf(session)).toBeCloseTo(Math.PI * (100 - 9.5 ** 2) * 20);
  });

  test.each(["make the holes 30 mm", "make it 12 wide", "move the holes 1 from the edges", "add a 20 mm slot"])(
    "that cannot be made leaves the design, and binds no later turn: %s",
    async (request) => {
      const session = await after(PLATE);
      const { design } = session;
      expect((await runBuiltInPlanner(session, request)).status).toBe("unmet");
      expect(session.design).toBe(design);
      expect(statementsOf(session.log).filter(({ undone }) => !undone)).toMatchObject([{ text: PLATE }]);
    },
  );
});
