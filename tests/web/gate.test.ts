import { describe, expect, test } from "vitest";
import { applyTool as applyAnyTool } from "../../web/agent/apply.ts";
import { recordRequest } from "../../web/agent/briefing.ts";
import { runBuiltInPlanner } from "../../web/agent/built-in.ts";
import { Session } from "../../web/agent/session.ts";
import { box, fillet, useKernel } from "../support/kernel.ts";

const kernel = useKernel();
const applyTool = (session, name, args) => applyAnyTool(session, name, args, { views: false });
const size = (equals, more = {}) => ({ check: "size", body: "b", equals, covers: ["d1", "d2", "d3"], ...more });
const finish = (session, ...ids) =>
  applyTool(session, "finish", { summary: "All perfect.", unverified: ids.map((id) => ({ id, reason: "Because." })) });

async function block({ checks = [size(["l", "w", "t"])], parameters = {}, more = "" } = {}) {
  const session = new Session(kernel);
  await recordRequest(session, `A block 40 mm long, 30 mm wide and 10 mm thick.${more}`);
  const steps = [box("b", ["l", "w", "t"])];
  await applyTool(session, "add_steps", { parameters: { l: 40, w: 30, t: 10, ...parameters }, steps, checks });
  return session;
}

describe("finish", () => {
  test("is accepted when every dimension is measured", async () => {
    const { outcome } = await finish(await block());
    expect(outcome).toMatchObject({ status: "finished", unverified: [], unmet: [], notices: [] });
    expect(outcome.verified).toHaveLength(3);
  });

  test("is refused for an empty model", async () => {
    expect(await finish(new Session(kernel))).toMatchObject({ ok: false, feedback: expect.stringContaining("empty") });
  });

  test("is refused while a check fails, whatever is listed", async () => {
    const session = await block({ checks: [size([40, 30, 10])], parameters: { t: 9 } });
    expect((await finish(session, "d1", "d2", "d3")).feedback).toMatch(/Not finished.*checks\[0\] \(size\) fails/s);
  });

  test.each([
    ["no check covers it", { checks: [size(["l", "w", "t"], { covers: ["d1", "d2"] })] }],
    ["its check holds at another value", { parameters: { t: 12 } }],
    ["its check is too loose", { checks: [size([40, 30, 10], { tolerance: 5 })], parameters: { t: 12 } }],
    ["its check measures something else", { checks: [{ check: "solids", body: "b", equals: 1, covers: ["d3"] }] }],
  ])("is refused for a dimension where %s", async (_, options) => {
    expect(await finish(await block(options))).toMatchObject({
      ok: false,
      feedback: expect.stringContaining("d3: 10"),
    });
  });

  test("shows a listed dimension, now and at later finishes", async () => {
    const session = await block({ more: " Keep 7 mm clear around it." });
    const listed = [{ id: "d4", text: expect.stringContaining("7 mm"), reason: "Because." }];
    expect((await finish(session, "d4")).outcome.unverified).toEqual(listed);
    await recordRequest(session, "Thanks. Look again.");
    expect((await finish(session)).outcome.unverified).toEqual(listed);
  });
});

describe("the user is told of", () => {
  const other = box("c", [5, 5, 5]);
  const overlap = { check: "allow_overlap", between: ["b", "c"] };
  test.each([
    ["a dropped check", "set_checks", { checks: [] }, /Dropped the size check on b/],
    ["a wider tolerance", "set_checks", { checks: [size(["l", "w", "t"], { tolerance: 3 })] }, /tolerance .* to 3/],
    [
      "an expected value changed through a parameter",
      "set_parameters",
      { parameters: { t: 12 } },
      /\[40,30,10\] to \[40,30,12\]/,
    ],
    ["a given value changed", "set_parameters", { parameters: { t: 12 } }, /Changed t from 10 to 12; you gave 10 mm/],
    ["an overlap", "add_steps", { steps: [other], checks: [overlap] }, /Allowed an overlap.*overlap by 125 mm³/s],
    ["a step given up", "add_steps", { steps: [fillet("f", "b", 99)] }, /Step f failed, and no fillet step/],
  ])("%s", async (_, tool, args, notice) => {
    const session = await block();
    await applyTool(session, tool, args);
    expect((await finish(session, "d1", "d2", "d3")).outcome.notices.join("\n")).toMatch(notice);
  });

  test("a tolerance widened through a parameter", async () => {
    const session = await block({ checks: [size([40, 30, 10], { tolerance: "slack" })], parameters: { slack: 0.01 } });
    await applyTool(session, "set_parameters", { parameters: { slack: 2 } });
    expect(session.log.at(-1).notices).toEqual(["Changed the size check on b: tolerance from 0.01 to 2."]);
  });

  test("a given value that a repair changed", async () => {
    const session = await block({ more: " Give the corners a 25 mm radius." });
    await applyTool(session, "add_steps", { steps: [fillet("f", "b", 25)] });
    await applyTool(session, "add_steps", { steps: [fillet("f", "b", 12)] });
    expect((await finish(session, "d4")).outcome.notices).toEqual([expect.stringMatching(/f radius from 25 to 12/)]);
  });

  test("a value set by hand that the planner changed", async () => {
    const session = await block({ checks: [] });
    await session.setParameter("t", 11);
    await applyTool(session, "set_parameters", { parameters: { t: 13 } });
    expect(session.log.at(-1).notices).toEqual(["Changed t from 11, which you had set, to 13."]);
  });

  test("a failing check that was narrowed until it passed", async () => {
    const session = await block({ checks: [size([40, 30, 0])] });
    await applyTool(session, "set_checks", { checks: [size([40, 30, 0], { faces: "b.top" })] });
    expect(session.log.at(-1).notices).toEqual([expect.stringContaining('faces from the default to "b.top"')]);
  });

  test("nothing when a check is only tightened, reworded or added", async () => {
    const session = await block({ checks: [size(["l", "w", "t"], { tolerance: 0.05 })] });
    const checks = [{ check: "solids", body: "b", equals: 1 }, size([40, 30, 10], { tolerance: 0.01 })];
    await applyTool(session, "set_checks", { checks });
    expect((await finish(session)).outcome.notices).toEqual([]);
  });
});

describe("the built-in planner", () => {
  const flange = "flange 80 mm OD, 10 thick, 30 bore, six 6 mm holes on a 60 mm bolt circle";

  test("replaces an earlier part, and is audited against its own request alone", async () => {
    const session = await block();
    const outcome = await runBuiltInPlanner(session, flange);
    expect(outcome).toMatchObject({ status: "finished", unverified: [], unmet: [], notices: [] });
    expect(outcome.verified).toHaveLength(6);
    const { report, dimensions } = await session.audit();
    expect(report.bodies[0].volume).toBeCloseTo(Math.PI * (40 ** 2 - 15 ** 2 - 6 * 3 ** 2) * 10, 2);
    expect(dimensions).toHaveLength(6);
  });

  test("reports no success when a feature goes unused", async () => {
    const outcome = await runBuiltInPlanner(new Session(kernel), `${flange}, with a 3 mm dovetail`);
    expect(outcome).toMatchObject({ status: "unmet", unmet: [expect.stringContaining("dovetail")] });
  });

  test("leaves the design alone when it cannot build the request", async () => {
    const session = await block();
    const { design } = session;
    expect((await runBuiltInPlanner(session, "a teapot")).status).toBe("unmet");
    expect(session.design).toBe(design);
  });
});
