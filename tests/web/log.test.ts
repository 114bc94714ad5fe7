import { applyPatch } from "rfc6902";
import { expect, test } from "vitest";
import { applyTool } from "../../web/agent/tools/apply.ts";
import { patchBetween, replay } from "../../web/agent/history/patch.ts";
import { Session } from "../../web/agent/session.ts";
import { statementsOf } from "../../web/agent/history/statements.ts";
import { box, bytesOf, fillet, useKernel } from "../support/kernel.ts";

const kernel = useKernel();
const open = (document) => Session.open(kernel, bytesOf(JSON.stringify(document)));

test("a patch turns any list of steps into any other", () => {
  const lists = [[]];
  for (const list of lists) if (list.length < 4) lists.push(...["a", "b", "c"].map((id) => [...list, { id }]));
  for (const from of lists) {
    for (const to of lists) {
      const design = { steps: [...from] };
      applyPatch(design, patchBetween(design, { steps: to }));
      expect(design.steps).toEqual(to);
    }
  }
});

test("replaying the accepted patches gives the design, and failed attempts stay", async () => {
  const session = new Session(kernel);
  const calls = [
    ["add_steps", { parameters: { w: 20 }, steps: [box("b", ["w", "w/2", 5]), fillet("f", "b", 50)] }],
    ["add_steps", { steps: [fillet("f", "b", 2)], checks: [{ check: "solids", body: "b", equals: 1 }] }],
    ["set_parameters", { parameters: { w: 1 } }],
    ["set_parameters", { parameters: { w: 30 } }],
    ["replace_step", { id: "f", args: fillet("f", "b", 3).args }],
    ["remove_step", { id: "f" }],
  ];
  for (const [name, args] of calls) {
    const earlier = structuredClone(session.log);
    await applyTool(session, name, args, { views: false });
    expect(session.log.slice(0, earlier.length)).toEqual(earlier);
    expect(replay(session.log)).toEqual(session.design);
  }
  expect(session.log.map(({ accepted }) => accepted)).toEqual([true, false, true, false, true, true, true]);
  expect(session.log[0].resolved.b.size).toEqual([20, 10, 5]);
  expect(session.log[1]).toMatchObject({ patch: [{ value: fillet("f", "b", 50) }], error: { step: "f" } });

  const reopened = await Session.open(kernel, bytesOf(session.save()));
  expect([reopened.design, reopened.log]).toEqual([session.design, session.log]);
});

test("a document written or changed by hand gets an entry that accounts for it", async () => {
  const first = await open({ format: 1, steps: [box("b", [1, 2, 3])], description: "kept" });
  const second = await open({ ...JSON.parse(first.save()), steps: [box("b", [4, 5, 6])] });
  expect(second.log.map(({ tool }) => tool)).toEqual(["open", "open"]);
  expect(replay(second.log)).toEqual({ format: 1, steps: [box("b", [4, 5, 6])], description: "kept" });

  const cut = await open({ ...second.design, log: second.log.slice(1) });
  expect(replay(cut.log)).toEqual(second.design);
});

test("an asset is stored once", async () => {
  const assets = { abc: { name: "photo.png", type: "image/png", data: "UGl4ZWxz" } };
  expect((await open({ format: 1, steps: [], assets })).save().match(/UGl4ZWxz/g)).toHaveLength(1);
});

test("a malformed log is refused by its place, and a patch cannot reach a prototype", async () => {
  await expect(open({ format: 1, steps: [], log: [{ actor: "user", patch: 3 }] })).rejects.toThrow("log[0].patch");
  const patch = ["/__proto__/leak", "/constructor/prototype/leak"].map((path) => ({ op: "add", path, value: 1 }));
  await open({ format: 1, steps: [], log: [{ actor: "user", patch, accepted: true }] });
  expect({}.leak).toBeUndefined();
});

test("a log cannot multiply its design by copying", () => {
  const patch = [0, 1, 2].map((at) => ({ op: "copy", from: "", path: `/a${at}` }));
  expect(replay([{ actor: "user", patch, accepted: true }])).toEqual({ format: 1, steps: [] });
});

test("a request that is sent again after nothing came of it counts once", () => {
  const ask = { actor: "user", message: "5 thicker" };
  const edit = { actor: "planner", patch: [], accepted: true };
  expect(statementsOf([ask, ask])).toHaveLength(1);
  expect(statementsOf([ask, edit, ask])).toHaveLength(2);
});

test("edits made at once are both kept", async () => {
  const session = await open({
    format: 1,
    parameters: { a: { value: 1, max: 9 }, c: 1 },
    steps: [box("b", ["a", "c", 1])],
  });
  await Promise.all([session.setParameter("a", 2), session.setParameter("c", 3)]);
  expect(session.design.parameters).toEqual({ a: { value: 2, max: 9 }, c: 3 });
});

test("nothing that a planner sends can make the document unreadable", async () => {
  const session = new Session(kernel);
  const deep = JSON.parse("[".repeat(500) + "]".repeat(500));
  await applyTool(session, "add_steps", { steps: [box("b", deep)] });
  await applyTool(session, "ask_user", { question: "Half an emoji: \ud83d" });
  expect((await Session.open(kernel, bytesOf(session.save()))).log).toHaveLength(session.log.length);
});
