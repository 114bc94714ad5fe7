// An edit by hand is the user's newest requirement.
import { describe, expect, test } from "vitest";
import { replay } from "../../web/agent/history/patch.ts";
import { conversationOf } from "../../web/agent/history/turns.ts";
import { finishedBlock } from "../support/conversing.ts";
import { fillet, useKernel } from "../support/kernel.ts";

const kernel = useKernel();
const volumeOf = async (session) => (await session.audit()).report.bodies[0].volume;
const lengthOf = async (session) => (await session.audit()).requirements.find(({ id }) => id === "d1");
const hole = (args) => ({ id: "h", skill: "hole", args: { body: "b", on: "b.top", diameter: 6, ...args } });
const editStep = (session, id, change) =>
  session.edit((design) => ({
    ...design,
    steps: design.steps.flatMap((step) => (step.id === id ? change(step) : step)),
  }));

/** The block, after a request and one edit for it. */
async function blockAfter(request, tool, args) {
  const talk = await finishedBlock(kernel);
  await talk.ask(request);
  await talk.call(tool, args);
  expect((await talk.finish()).ok).toBe(true);
  return talk;
}
const thickened = () => blockAfter("Make it 15 mm thick.", "set_parameters", { parameters: { t: 15 } });
const drilled = () => blockAfter("Add a 6 mm hole.", "add_steps", { steps: [hole()] });

test("a requirement follows the edits that are in force, through undo, redo and restore", async () => {
  const { session } = await finishedBlock(kernel);
  const finished = session.log.length - 1;
  for (const length of [60, 150]) await session.setParameter("l", length);
  expect(conversationOf(session.log).turns).toHaveLength(2);
  expect(await lengthOf(session)).toMatchObject({ state: "verified", value: 150, followsEdit: true });
  for (const [move, value] of [
    ["undo", 60],
    ["redo", 150],
    ["restore", 40],
    ["undo", 150],
  ]) {
    await session[move](finished);
    expect(await lengthOf(session)).toMatchObject({ state: "verified", value });
  }
});

describe("go_back", () => {
  test("keeps a parameter that was set by hand, which the gate still holds it to", async () => {
    const { session, ask, call, finish } = await thickened();
    await session.setParameter("l", 150);
    await ask("Undo the change of thickness.");
    expect((await call("go_back", { to: 1 })).feedback).toContain("Kept, as set by hand: Length (150).");
    expect(await volumeOf(session)).toBeCloseTo(150 * 30 * 10);
    expect(replay(session.log)).toEqual(session.design);
    expect((await finish()).outcome).toMatchObject({
      notices: [],
      unverified: [],
      findings: [{ value: 150, followsEdit: true }, { value: 30 }, { value: 10 }],
    });
    await session.undo();
    expect(await volumeOf(session)).toBeCloseTo(150 * 30 * 15);
  });

  test("keeps it through a second going back, and lets the request at hand overrule it", async () => {
    const { session, ask, call, finish } = await thickened();
    await session.setParameter("l", 150);
    await ask("Add a 6 mm hole.");
    await call("add_steps", { steps: [hole()] });
    await finish();
    await ask("Go back to before the thickness changed.");
    await call("go_back", { to: 2 });
    await ask("No, further back. And make it 120 mm long.");
    await call("go_back", { to: 1 });
    expect(await volumeOf(session)).toBeCloseTo(150 * 30 * 10);
    await call("set_parameters", { parameters: { l: 120 } });
    expect((await finish()).outcome).toMatchObject({ notices: [], unverified: [] });
  });

  test.each([
    ["changed", (step) => hole({ ...step.args, diameter: 8 }), 12_000 - Math.PI * 16 * 10],
    ["suppressed", (step) => ({ ...step, suppressed: true }), 12_000],
    ["deleted", () => [], 12_000],
    ["added", (step) => [step, fillet("f", "b", 5, "|Z and b.side")], 12_000 - (Math.PI * 9 + (4 - Math.PI) * 25) * 10],
  ])("keeps a step that was %s by hand", async (_, change, volume) => {
    const { session, ask, call, finish } = await drilled();
    await ask("Make it 15 mm thick.");
    await call("set_parameters", { parameters: { t: 15 } });
    await finish();
    await editStep(session, "h", change);
    await ask("Undo the change of thickness.");
    await call("go_back", { to: 2 });
    expect(await volumeOf(session)).toBeCloseTo(volume);
    expect((await finish()).outcome.unverified).toEqual([]);
  });

  test("has a check follow the edit that it keeps", async () => {
    const { session, call } = await finishedBlock(kernel);
    const drill = (diameter) => hole({ diameter });
    await call("add_steps", { steps: [drill(6)], checks: [{ check: "diameter", faces: "h.wall", equals: 6 }] });
    await call("set_parameters", { parameters: { t: 15 } });
    await editStep(session, "h", () => drill(8));
    await call("go_back", { to: 2 });
    expect(session.design).toMatchObject({ parameters: { t: 10 }, checks: [{ equals: 8 }] });
  });

  test("does not bring back an edit that the user undid", async () => {
    const { session, call } = await thickened();
    await session.setParameter("l", 150);
    await session.undo();
    await call("go_back", { to: 1 });
    expect(await volumeOf(session)).toBeCloseTo(12_000);
  });

  test("says which edits it cannot keep, and keeps the others", async () => {
    const { session, ask, call, finish } = await drilled();
    await ask("Make it 15 mm thick.");
    await call("set_parameters", { parameters: { t: 15 } });
    await finish();
    await editStep(session, "h", () => [hole({ diameter: 8 }), fillet("f", "b", 12, "b.top and b.front")]);
    await session.setParameter("l", 150);
    await ask("Go back to the plain block.");
    await call("go_back", { to: 1 });
    expect(await volumeOf(session)).toBeCloseTo(150 * 30 * 10);
    expect((await finish()).outcome.notices).toEqual([
      "Your own edit of the fillet step (present) could not be kept: the earlier version does not build with it.",
      "Your own edit of the hole step's diameter (8) could not be kept: it is part of what was taken back.",
    ]);
  });

  test("takes an edit back only when told to, and says so", async () => {
    const { session, ask, call, finish } = await finishedBlock(kernel);
    await session.setParameter("l", 150);
    await ask("Undo my change of length.");
    expect(await call("go_back", { to: 1 })).toMatchObject({
      ok: false,
      feedback: expect.stringContaining("discard_edits"),
    });
    await call("go_back", { to: 1, discard_edits: true });
    expect(await volumeOf(session)).toBeCloseTo(12_000);
    expect((await finish()).outcome.notices).toEqual(["Took back your own edit of Length (150)."]);
  });
});

describe("a planner that overwrites an edit", () => {
  test("cannot finish where the edit set a figure", async () => {
    const { session, ask, call, finish } = await finishedBlock(kernel);
    await session.setParameter("l", 150);
    await ask("Make it 15 mm thick.");
    await call("set_parameters", { parameters: { t: 15, l: 40 } });
    expect((await finish()).feedback).toMatch(/Not finished.*d1: 40 mm.*own edit made it 150/s);
  });

  test("is reported once where no figure holds it, and not if it puts the edit back", async () => {
    const { session, ask, call, finish } = await drilled();
    const NOTICE = "Changed the hole step's position from (5, 5), which you had set, to (9, 0).";
    await editStep(session, "h", () => hole({ at: [[5, 5]] }));
    for (const [t, places, notices] of [
      [
        15,
        [
          [9, 0],
          [5, 5],
        ],
        [],
      ],
      [16, [[9, 0]], [NOTICE]],
      [17, [], []],
    ]) {
      await ask(`Make it ${t} mm thick.`);
      await call("set_parameters", { parameters: { t } });
      for (const at of places) {
        const { feedback } = await call("replace_step", hole({ at: [at] }));
        expect(feedback.includes(NOTICE)).toBe(at[0] === 9);
      }
      expect((await finish()).outcome.notices).toEqual(notices);
    }
  });

  test("is not reported where the request calls for it", async () => {
    const { session, ask, call, finish } = await finishedBlock(kernel);
    await session.setParameter("l", 150);
    await ask("Make it 10 mm longer.");
    await call("set_parameters", { parameters: { l: 160 } });
    expect((await finish()).outcome).toMatchObject({ notices: [], unverified: [] });
  });
});
