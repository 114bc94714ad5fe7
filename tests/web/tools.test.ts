import { expect, test } from "vitest";
import { applyTool as applyAnyTool } from "../../web/agent/tools/apply.ts";
import { Session } from "../../web/agent/session.ts";
import { toolDefinitions } from "../../web/agent/tools/definitions.ts";
import { box, fillet, useKernel } from "../support/kernel.ts";

const kernel = useKernel();
const applyTool = (session, name, args) => applyAnyTool(session, name, args, { views: false });
const idsIn = (session) => session.design.steps.map(({ id }) => id);
const rounded = () => new Session(kernel, { format: 1, steps: [box("b", [20, 20, 5]), fillet("f", "b", 4)] });

test("the schemas use nothing that a provider refuses or drops", () => {
  for (const { name, schema } of toolDefinitions()) {
    expect(name).toMatch(/^[a-z_]{1,64}$/);
    expect(schema.type).toBe("object");
    expect(JSON.stringify(schema)).not.toMatch(/"(\$\w+|oneOf|anyOf|allOf|prefixItems|propertyNames|m(in|ax)\w+)":/);
  }
  for (const { schema } of toolDefinitions()) {
    // llama.cpp's grammar puts the required keys first.
    const { properties, required = [] } = schema;
    expect(Object.keys(properties).slice(0, required.length)).toEqual(required);
  }
});

test("add_steps keeps what comes before the first failure, and names the rest", async () => {
  const session = new Session(kernel);
  const steps = [box("a", [9, 9, 9]), fillet("f", "a", 20), box("c", [1, 1, 1], { at: [50, 0, 0] })];
  const { ok, feedback } = await applyTool(session, "add_steps", { steps });
  expect([ok, idsIn(session)]).toEqual([false, ["a"]]);
  expect(feedback).toMatch(/Step f fails \(fillet_too_large\).*add_steps: f, c\./s);
});

test("add_steps inserts before a step", async () => {
  const session = rounded();
  const hole = { id: "h", skill: "hole", args: { body: "b", on: "b.top", diameter: 3 } };
  await applyTool(session, "add_steps", { steps: [hole], before: "f" });
  expect(idsIn(session)).toEqual(["b", "h", "f"]);
});

test("objects may come as JSON strings, and absent arguments as null", async () => {
  const session = new Session(kernel);
  const steps = JSON.stringify([{ id: "a", skill: "box", args: '{"size": ["w", 1, 1]}' }]);
  const { ok } = await applyTool(session, "add_steps", { steps, parameters: '{"w": 2}', checks: null, before: null });
  expect([ok, session.design.steps]).toEqual([true, [box("a", ["w", 1, 1])]]);
});

test.each([
  ["replace_step", { id: "b", args: { size: [2, 2, 5] } }, "Step f fails"],
  ["remove_step", { id: "b" }, "Step f fails"],
  ["add_steps", { steps: [fillet("g", "b", 1)], before: "f" }, "Step f fails"],
  ["set_parameters", { parameters: { x: "1 +" } }, "1 +"],
  ["add_steps", { steps: [box("b", [1, 1, 1])] }, '"b" is taken'],
  ["add_steps", { steps: [{ id: "x", skill: "box", size: [1, 1, 1] }] }, "steps[0].args"],
  ["add_steps", '{"steps": [', "not JSON"],
  ["remove_step", { id: "nothing" }, "The steps are: b, f"],
  ["box", {}, "build's script"],
])("%s %j changes nothing and says why", async (name, args, cause) => {
  const session = rounded();
  const { design } = session;
  expect(await applyTool(session, name, args)).toMatchObject({ ok: false, feedback: expect.stringContaining(cause) });
  expect(session.design).toBe(design);
  expect(session.log.at(-1).accepted).toBe(false);
});

test("a document with two broken steps can be mended one at a time", async () => {
  const steps = [box("a", [-1, 1, 1]), box("b", [-1, 1, 1], { at: [9, 0, 0] })];
  const session = new Session(kernel, { format: 1, steps });
  const first = await applyTool(session, "replace_step", { id: "a", args: { size: [1, 1, 1] } });
  expect(first).toMatchObject({ ok: true, feedback: expect.stringContaining("Step b fails") });
  await applyTool(session, "replace_step", { id: "b", args: { size: [1, 1, 1], at: [9, 0, 0] } });
  expect((await session.audit()).report.ok).toBe(true);
});

test("feedback stays short in a design of 200 steps", async () => {
  const steps = Array.from({ length: 200 }, (_, i) => box(`b${i}`, [1, 1, "h"], { at: [2 * i, 0, 0] }));
  const session = new Session(kernel, { format: 1, parameters: { h: 1 }, steps });
  const added = await applyTool(session, "add_steps", { steps: [box("last", [1, 1, 1], { at: [0, 9, 0] })] });
  expect(added.feedback.split("\n")).toEqual([
    expect.stringMatching(/^last /),
    "These touch no other part: last.",
    expect.stringContaining("new body of 1 mm³"),
    expect.stringContaining("200 bodies are unchanged"),
  ]);
  const rippled = await applyTool(session, "set_parameters", { parameters: { h: 2 } });
  expect(rippled.feedback).toContain("and 188 more");
  expect(rippled.feedback.split("\n").length).toBeLessThan(60);
});

test("inspect shows the design, or what a selector matches, and logs nothing", async () => {
  const session = rounded();
  expect((await applyTool(session, "inspect", {})).feedback).toContain("f = fillet(");
  expect((await applyTool(session, "inspect", { body: "b", faces: ">Z" })).feedback).toContain("b.top");
  expect((await applyTool(session, "inspect", { body: "nothing" })).ok).toBe(false);
  expect(session.log).toHaveLength(1);
});

test("a planner defines a family, calls it, and is stopped where it is exhausted", async () => {
  const session = new Session(kernel);
  const checks = [{ check: "solids", body: "a", equals: 1 }];
  const place_peg = { count: 2, as: "peg", at: ["i", 0, 0], steps: [box("a", [1, 1, 1])], checks };
  const steps = ["p", "q", "r"].map((id) => ({ id, skill: "family", args: { use: "place_peg" } }));
  const { ok, feedback } = await applyTool(session, "add_steps", { definitions: { place_peg }, steps });
  expect([ok, session.design.steps.length]).toEqual([false, 2]);
  expect(feedback).toContain("family_exhausted");
  expect(session.log[0].resolved.q.instances).toMatchObject([{ path: "peg[1]", at: [1, 0, 0] }]);

  const loosened = { definitions: { place_peg: { ...place_peg, checks: [] } }, steps: [] };
  expect((await applyTool(session, "add_steps", loosened)).feedback).toContain("Dropped or changed the solids check");
});
