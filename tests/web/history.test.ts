import { expect, test } from "vitest";
import { applyTool } from "../../web/agent/tools/apply.ts";
import { recordRequest } from "../../web/agent/planners/briefing.ts";
import { redoTarget, undoTarget } from "../../web/agent/history/versions.ts";
import { replay } from "../../web/agent/history/patch.ts";
import { Session } from "../../web/agent/session.ts";
import { box, bytesOf, fillet, useKernel } from "../support/kernel.ts";

const kernel = useKernel();
const block = () => new Session(kernel, { format: 1, parameters: { t: 1 }, steps: [box("b", [20, 20, "t"])] });
const thickness = (session) => session.design.parameters.t;

test("undo and redo walk the edits, only ever append, and survive saving", async () => {
  let session = block();
  expect([undoTarget(session.log), redoTarget(session.log)]).toEqual([undefined, undefined]);
  for (const t of [2, 3, 4]) await session.setParameter("t", t);
  const moves = [["undo", 3], ["undo", 2], ["redo", 3], ["undo", 2], ["undo", 1], ["undo", 1], ["redo", 2], ["redo", 3], ["redo", 4], ["redo", 4], ["undo", 3]]; // prettier-ignore
  for (const [move, t] of moves) {
    const earlier = session.log;
    await session[move]();
    expect([move, thickness(session)]).toEqual([move, t]);
    expect(session.log.slice(0, earlier.length)).toEqual(earlier);
    expect(replay(session.log)).toEqual(session.design);
    session = await Session.open(kernel, bytesOf(session.save()));
  }
  await session.setParameter("t", 9);
  expect(redoTarget(session.log)).toBeUndefined();
  await session.undo();
  await session.undo();
  expect(thickness(session)).toBe(2);
});

test("a planner's turn is undone whole, and its requirements with it, while later ones keep their ids", async () => {
  const session = block();
  await recordRequest(session, "Make it 8 mm thick with 2 mm fillets.");
  await applyTool(session, "set_parameters", { parameters: { t: 8 } });
  await applyTool(session, "add_steps", { steps: [fillet("f", "b", 2)] });
  await session.undo();
  expect([thickness(session), session.design.steps.length]).toEqual([1, 1]);
  expect((await session.audit()).requirements).toEqual([]);
  await session.redo();
  expect((await session.audit()).requirements).toHaveLength(2);
  await session.undo();
  await recordRequest(session, "Make it 6 mm thick.");
  expect((await session.audit()).requirements).toMatchObject([{ id: "d3", value: 6 }]);
});

test("restore can be undone, and a fork leaves its origin alone", async () => {
  const session = block();
  for (const t of [2, 3]) await session.setParameter("t", t);
  expect(session.designAt(1).parameters.t).toBe(2);
  const fork = session.fork(1);
  await fork.setParameter("t", 7);
  await session.restore(0);
  expect([thickness(session), thickness(fork), fork.log.length]).toEqual([1, 7, 3]);
  await session.undo();
  expect(thickness(session)).toBe(3);
});

test("a design that has one step twice can be edited and mended, but not broken further", async () => {
  const cube = box("a", ["side", 9, 9]);
  const session = new Session(kernel, { format: 1, parameters: { side: 9 }, steps: [cube, cube] });
  expect((await session.setParameter("side", 8)).accepted).toBe(true);
  expect((await session.setParameter("side", -1)).error).toMatchObject({ step: "a" });
  expect((await applyTool(session, "remove_step", { id: "a" }, { views: false })).ok).toBe(true);
  expect(session.design.steps).toEqual([cube]);
  expect((await session.edit({ ...session.design, steps: [cube, cube] })).error.code).toBe("duplicate_id");
});

test("undo and redo keep the order of the parameters", async () => {
  const session = block();
  const orders = [["t"], ["w", "t"], ["w", "d", "t", "z"], ["z", "t", "d", "w"], ["t", "a", "w"]]; // prettier-ignore
  for (const names of orders.slice(1))
    await session.edit((design) => ({ ...design, parameters: Object.fromEntries(names.map((name) => [name, 1])) }));
  for (const [move, expected] of [
    ["undo", orders.toReversed()],
    ["redo", orders],
  ]) {
    for (const names of expected.slice(1)) {
      await session[move]();
      expect(Object.keys(session.design.parameters)).toEqual(names);
    }
  }
});
