// Changing a design by conversation.
import { expect, test } from "vitest";
import { applyTool } from "../../web/agent/apply.ts";
import { recordRequest } from "../../web/agent/briefing.ts";
import { undoTarget } from "../../web/agent/history.ts";
import { openFile } from "../../web/agent/import.ts";
import { Session } from "../../web/agent/session.ts";
import { box, fillet, useKernel } from "../support/kernel.ts";

const kernel = useKernel();
const size = (...covers) => ({
  check: "size",
  body: "b",
  equals: [40, "w", "t"],
  covers: ["d1", "d2", "d3", ...covers],
});

function conversing(session) {
  const call = (name, args) => applyTool(session, name, args, { views: false });
  const finish = (more) => call("finish", { summary: "Done.", ...more });
  return { session, call, finish, ask: (text, more) => recordRequest(session, text, more) };
}

async function block() {
  const talk = conversing(new Session(kernel));
  await talk.ask("A block 40 mm long, 30 mm wide and 10 mm thick.");
  await talk.call("add_steps", { parameters: { w: 30, t: 10 }, steps: [box("b", [40, "w", "t"])], checks: [size()] });
  await talk.finish();
  return talk;
}

test('"5 thicker" is measured, twice over, and leaves nothing to warn of', async () => {
  const { session, ask, call, finish } = await block();
  await ask("Make it 5 thicker.");
  const edit = await call("set_parameters", { parameters: { t: "10 + 5" }, checks: [size("d4")] });
  expect(edit.feedback).toContain("6000 mm³");
  expect(session.log.at(-1).notices).toBeUndefined();
  expect(session.log.at(-1).difference).toEqual([
    {
      kind: "added",
      body: "b",
      volume: expect.closeTo(6000),
      bbox: [
        [-20, -15, 10],
        [20, 15, 15],
      ].map((corner) => corner.map((at) => expect.closeTo(at))),
    },
  ]);
  expect((await finish()).feedback).toMatch(/Not finished.*replaced.*d3: 10 mm/s);
  expect((await finish({ replaced: ["d3"] })).outcome).toMatchObject({
    replaced: [expect.stringMatching(/^10 mm/)],
    changed: expect.arrayContaining([expect.stringContaining("6000 mm³")]),
    unverified: [],
    notices: [],
  });

  await ask("Increase the thickness by 3 mm.");
  await call("set_parameters", { parameters: { t: 18 }, checks: [size("d4", "d5")] });
  const { outcome } = await finish();
  expect([outcome.verified.length, outcome.unverified, outcome.notices]).toEqual([3, [], []]);
  expect(session.design.checks).toHaveLength(1);
});

test.each([
  ["Make it 5 thicker.", 5],
  ["Make it 5 thicker.", 16],
  ["Make it 5 thinner.", 15],
  ["Make it 5 thick.", 15],
  ["Make it thicker: 12 mm.", 22],
])("%s is not met by a thickness of %i", async (request, t) => {
  const { ask, call, finish } = await block();
  await ask(request);
  await call("set_parameters", { parameters: { t }, checks: [size("d4")] });
  expect(await finish({ replaced: ["d3", "d4"] })).toMatchObject({
    ok: false,
    feedback: expect.stringContaining("d4:"),
  });
});

test("a change outside the request stops the finish, and shows in the material removed", async () => {
  const { ask, call, finish } = await block();
  await ask("Make it 15 mm thick.");
  const { feedback } = await call("set_parameters", { parameters: { t: 15, w: 28 }, checks: [size("d4")] });
  expect(feedback).toMatch(/removed.*400 mm³|400 mm³.*removed/is);
  expect((await finish({ replaced: ["d3"] })).feedback).toMatch(/Not finished.*d2: 30 mm/s);
});

test("the mass follows each edit, and comes with the finish", async () => {
  const { ask, call, finish } = await block();
  await ask("Make it of something heavy, and round the corners.");
  await call("add_steps", { steps: [{ id: "heavy", skill: "material", args: { body: "b", density: 8000 } }] });
  const mass = `Mass: ${Number(((1200 - (4 - Math.PI) * 25) * 10 * 0.008).toPrecision(6))} g.`;
  expect((await call("add_steps", { steps: [fillet("f", "b", 5)] })).feedback).toContain(mass);
  expect((await finish()).feedback).toContain(mass);
});

test("a first request's dimensions cannot be called replaced", async () => {
  const { ask, call, finish } = conversing(new Session(kernel));
  await ask("A cube of 9 mm.");
  await call("add_steps", { steps: [box("b", [8, 8, 8])] });
  await ask("Go on.");
  expect((await finish({ replaced: ["d1"] })).ok).toBe(false);
});

test("going back restores the design and the dimensions that held then, and keeps the request at hand", async () => {
  const { session, ask, call, finish } = await block();
  const { design } = session;
  await ask("Make it 15 mm thick.");
  await call("set_parameters", { parameters: { t: 15 }, checks: [size("d4")] });
  await finish({ replaced: ["d3"] });
  await ask("Round the corners.");
  await call("add_steps", { steps: [fillet("corners", "b", 2)] });
  await finish();

  expect(await ask("Go back to before it got thicker, and add a 3 mm fillet.")).toMatch(
    /d5: 3 mm.*at 3:\n0: empty\nRequest: "A block.*\n1: added b\nRequest: "Make it 15.*\n2: t 10 → 15\n.*\n3: added corners/s,
  );
  expect((await call("go_back", { to: 3 })).ok).toBe(false);
  await call("go_back", { to: 1 });
  expect(session.design).toEqual(design);
  expect((await session.audit()).dimensions.map(({ id, verified }) => [id, verified])).toEqual([
    ["d1", true],
    ["d2", true],
    ["d3", true],
    ["d5", false],
  ]);
  await session.undo();
  expect((await session.audit()).dimensions.map(({ id }) => id)).toEqual(["d1", "d2", "d4"]);
});

test("a log cannot close dimensions that have yet to be stated", async () => {
  const outcome = { status: "finished", verified: [], unverified: [], unmet: [], notices: [], closed: ["d1"] };
  const { session, ask } = conversing(new Session(kernel, undefined, [{ actor: "solver", outcome }]));
  await ask("A cube of 9 mm.");
  expect((await session.audit()).dimensions).toHaveLength(1);
});

test("picks travel with the request, and add no dimension", async () => {
  const { session, ask } = await block();
  const picks = [{ kind: "edge", body: "b", selector: "b.top and b.front and near(0, -15, 10)" }];
  expect(await ask("Fillet this.", { picks })).toMatch(
    /no dimension.*selector "b.top and b.front and near\(0, -15, 10\)": .*40/s,
  );
  expect(session.log.at(-1).picks).toEqual(picks);
});

test("an imported STEP file is edited like any design, and its change is measured", async () => {
  const file = await kernel.export({ format: 1, steps: [box("b", [40, 30, 10])] }, "step");
  const { session, ask, call, finish } = conversing(await openFile(kernel, "no ending", file));
  await ask("Make it 2 mm taller.");
  const { feedback } = await call("add_steps", {
    steps: [box("layer", [40, 30, 2], { at: [0, 0, 10], body: "imported", mode: "add" })],
    checks: [{ check: "size", body: "imported", equals: [null, null, 12], covers: ["d1"] }],
  });
  expect(feedback).toContain("2400 mm³");
  expect((await finish()).outcome).toMatchObject({ verified: [expect.stringMatching(/^2 mm/)], notices: [] });
  await session.undo();
  expect([undoTarget(session.log), (await session.audit()).report.bodies[0].volume]).toEqual([
    undefined,
    expect.closeTo(12_000),
  ]);
});
