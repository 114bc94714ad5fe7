// Changing a design by conversation.
import { expect, test } from "vitest";
import { undoTarget } from "../../web/agent/history/versions.ts";
import { openFile } from "../../web/agent/import.ts";
import { Session } from "../../web/agent/session.ts";
import { request } from "../../web/cli/planner-file.ts";
import { conversing, finishedBlock } from "../support/conversing.ts";
import { box, fillet, useKernel } from "../support/kernel.ts";

const kernel = useKernel();
const block = () => finishedBlock(kernel);
const statesOf = async (session) => (await session.audit()).requirements.map(({ id, state }) => `${id} ${state}`);

test('"5 thicker" is measured, twice over, and leaves nothing to warn of', async () => {
  const { session, ask, call, finish } = await block();
  await ask("Make it 5 thicker.");
  const edit = await call("set_parameters", { parameters: { t: "10 + 5" } });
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
  expect((await finish()).outcome).toMatchObject({
    replaced: [expect.stringMatching(/^10 mm/)],
    findings: [{}, {}, { id: "d4", change: 5, value: 15, verified: true, measured: { value: 15 } }],
    changed: expect.arrayContaining([expect.stringContaining("6000 mm³")]),
    unverified: [],
    notices: [],
  });

  await ask("Increase the thickness by 3 mm.");
  await call("set_parameters", { parameters: { t: 18 } });
  const { outcome } = await finish();
  expect([outcome.verified.length, outcome.unverified, outcome.notices]).toEqual([3, [], []]);
  expect(outcome.replaced).toEqual([expect.stringContaining("5 thicker")]);
});

test("the size that a change led to holds through later turns", async () => {
  const { ask, call, finish } = await block();
  await ask("Make it 5 thicker.");
  await call("set_parameters", { parameters: { t: 15 } });
  expect((await finish({ replaced: ["d3"] })).ok).toBe(true);
  await ask("Make it 35 mm wide.");
  await call("set_parameters", { parameters: { w: 35, t: 10 } });
  expect((await finish({ replaced: ["d4"] })).feedback).toMatch(/Not finished.*d4: .*leads to 15/s);
});

test("a check follows the model to the size that was asked for, with nothing to warn of", async () => {
  const { session, ask, call, finish } = await block();
  const size = (t) => [{ check: "size", body: "b", equals: [40, 30, t] }];
  await call("set_checks", { checks: size(10) });
  await ask("Make it 15 mm thick.");
  await call("set_parameters", { parameters: { t: 15 } });
  await call("add_steps", { steps: [], checks: size(15) });
  expect([session.design.checks, (await finish()).outcome.notices]).toEqual([size(15), []]);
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
  await call("set_parameters", { parameters: { t } });
  expect(await finish({ replaced: ["d3", "d4"] })).toMatchObject({
    ok: false,
    feedback: expect.stringContaining("d4:"),
  });
});

test("a change outside the request stops the finish, and shows in the material removed", async () => {
  const { ask, call, finish } = await block();
  await ask("Make it 15 mm thick.");
  const { feedback } = await call("set_parameters", { parameters: { t: 15, w: 28 } });
  expect(feedback).toMatch(/removed.*400 mm³|400 mm³.*removed/is);
  expect((await finish({ replaced: ["d2", "d3"] })).feedback).toMatch(/Not finished.*d2: 30 mm/s);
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
  await call("set_parameters", { parameters: { t: 15 } });
  await finish();
  await ask("Round the corners.");
  await call("add_steps", { steps: [fillet("corners", "b", 2)] });
  await finish();

  expect(await ask("Go back to before it got thicker, and add a 3 mm fillet.")).toMatch(
    /d5: 3 mm.*at 3:\n0: empty\nRequest: "A block.*\n1: added b\nRequest: "Make it 15.*\n2: t 10 → 15\n.*\n3: added corners/s,
  );
  expect((await call("go_back", { to: 3 })).ok).toBe(false);
  await call("go_back", { to: 1 });
  expect(session.design).toEqual(design);
  expect(await statesOf(session)).toEqual(["d1 verified", "d2 verified", "d3 verified", "d5 unverified"]);
  await session.undo();
  const rounded = ["w1 verified", "w2 verified"];
  expect(await statesOf(session)).toEqual(["d1 verified", "d2 verified", "d3 replaced", "d4 verified", ...rounded]);
});

test("a log cannot close dimensions that have yet to be stated", async () => {
  const outcome = { status: "finished", verified: [], unverified: [], unmet: [], notices: [], closed: ["d1"] };
  const { session, ask } = conversing(new Session(kernel, undefined, [{ actor: "solver", outcome }]));
  await ask("A cube of 9 mm.");
  expect((await session.audit()).requirements).toHaveLength(1);
});

test("a log of the first release keeps its ids, and what it closed stays closed", async () => {
  const set = (t) => ({
    actor: "planner",
    patch: [{ op: "replace", path: "/parameters/t", value: t }],
    accepted: true,
  });
  const ask = (message) => ({ actor: "user", message });
  const ending = (status, closed) => ({
    actor: "solver",
    outcome: { status, verified: [], unverified: [], unmet: [], notices: [], closed },
  });
  const { log, design } = (await block()).session;
  const later = [
    ask("Make it 2 thicker."),
    set(12),
    ending("error"),
    ask("Make it 2 thicker."),
    set(14),
    ending("finished", ["d3", "d4", "d5"]),
  ];
  const session = new Session(kernel, { ...design, parameters: { ...design.parameters, t: 14 } }, [
    ...log,
    ...later,
    ask("Make it 30 mm thick."),
  ]);
  expect(await statesOf(session)).toEqual(["d1 verified", "d2 verified", "d6 unverified"]);
});

test.each([
  ["b", "b.top and (", /ends too soon/],
  ["nothing", "b.top", /nothing/],
])("a typed pick of body %s, %s, is refused and not logged", async (body, selector, message) => {
  const { session } = await block();
  const { log } = session;
  const picks = [{ kind: "face" as const, body, selector }];
  await expect(request(session, { text: "Chamfer this.", picks })).rejects.toThrow(message);
  expect(session.log).toBe(log);
});

test("picks travel with the request", async () => {
  const { session, ask } = await block();
  const picks = [{ kind: "edge", body: "b", selector: "b.top and b.front and near(0, -15, 10)" }];
  expect(await ask("Fillet this.", { picks })).toMatch(/selector "b.top and b.front and near\(0, -15, 10\)": .*40/s);
  expect(session.log.at(-1).picks).toEqual(picks);
});

test("an imported STEP file is edited like any design, and its change is measured", async () => {
  const file = await kernel.export({ format: 1, steps: [box("b", [40, 30, 10])] }, "step");
  const { session, ask, call, finish } = conversing(await openFile(kernel, "no ending", file));
  await ask("Make it 2 mm taller.");
  const { feedback } = await call("add_steps", {
    steps: [box("layer", [40, 30, 2], { at: [0, 0, 10], body: "imported", mode: "add" })],
  });
  expect(feedback).toContain("2400 mm³");
  expect((await finish()).outcome).toMatchObject({ verified: [expect.stringMatching(/^2 mm/)], notices: [] });
  await session.undo();
  expect([undoTarget(session.log), (await session.audit()).report.bodies[0].volume]).toEqual([
    undefined,
    expect.closeTo(12_000),
  ]);
});
