import { describe, expect, onTestFinished, test, vi } from "vitest";
import { applyTool as applyAnyTool } from "../../web/agent/tools/apply.ts";
import { recordRequest } from "../../web/agent/planners/briefing.ts";
import { runBuiltInPlanner } from "../../web/agent/planners/built-in.ts";
import { shortcomings } from "../../web/agent/gate/account.ts";
import { describeOutcome } from "../../web/agent/outcome.ts";
import { Session } from "../../web/agent/session.ts";
import { KernelFailure } from "../../web/kernel/failure.ts";
import { box, bytesOf, fillet, useKernel } from "../support/kernel.ts";

const kernel = useKernel();
const applyTool = (session, name, args) => applyAnyTool(session, name, args, { views: false });
const size = (equals, more = {}) => ({ check: "size", body: "b", equals, ...more });
const finish = (session, ...ids) =>
  applyTool(session, "finish", { summary: "All perfect.", unverified: ids.map((id) => ({ id, reason: "Because." })) });
const FOR_MACHINES = /checks\[|\b[dw]\d+\b|b\.top|[{}]/;

async function block({
  checks = undefined,
  parameters = {},
  request = "A block 40 mm long, 30 mm wide and 10 mm thick.",
  unit = undefined,
} = {}) {
  const session = new Session(kernel);
  await recordRequest(session, request, { unit });
  const steps = [box("b", ["l", "w", "t"])];
  await applyTool(session, "add_steps", { parameters: { l: 40, w: 30, t: 10, ...parameters }, steps, checks });
  return session;
}

describe("finish", () => {
  test("is accepted with no check, and keeps each measurement but not its lines", async () => {
    const session = await block();
    const { outcome } = await finish(session);
    expect(outcome).toMatchObject({ status: "finished", unverified: [], unmet: [], notices: [] });
    expect(outcome.verified).toHaveLength(3);
    expect(outcome.findings.map(({ text, measured }) => [text, measured.value])).toEqual([
      ["40 mm", 40],
      ["30 mm", 30],
      ["10 mm", 10],
    ]);
    expect(JSON.stringify(outcome)).not.toMatch(/"lines"|"faces"/);
    expect((await Session.open(kernel, bytesOf(session.save()))).log).toEqual(session.log);
  });

  test("is refused for an empty model", async () => {
    expect(await finish(new Session(kernel))).toMatchObject({ ok: false, feedback: expect.stringContaining("empty") });
  });

  test("is refused while a check fails, whatever is listed", async () => {
    const session = await block({ checks: [size([40, 30, 10])], parameters: { t: 9 } });
    expect((await finish(session, "d1", "d2", "d3")).feedback).toMatch(/Not finished.*checks\[0\] \(size\) fails/s);
  });

  test.each([
    ["nothing claims it", {}],
    ["a check holds at the wrong value", { checks: [size(["l", "w", "t"], { covers: ["d3"] })] }],
    ["a check is loose enough to pass", { checks: [size([40, 30, 10], { tolerance: 5, covers: ["d3"] })] }],
    ["an unused parameter claims it", { parameters: { x: { value: 10, label: "Thickness", covers: ["d3"] } } }],
  ])("is refused for a wrong thickness where %s", async (_, { checks, parameters }) => {
    expect(await finish(await block({ checks, parameters: { t: 12, ...parameters } }))).toMatchObject({
      ok: false,
      feedback: expect.stringMatching(/d3: 10 mm.*12/),
    });
  });

  test("is refused for a word that the solid does not bear out", async () => {
    const session = await block({ request: "A block 40 x 30 x 10 with a 6 mm through hole." });
    const args = { body: "b", on: "b.top", diameter: 6 };
    await applyTool(session, "add_steps", { steps: [{ id: "h", skill: "hole", args: { ...args, depth: 4 } }] });
    expect((await finish(session)).feedback).toMatch(/Not finished.*w1: through/s);
    await applyTool(session, "replace_step", { id: "h", args });
    expect((await finish(session)).outcome.unverified).toEqual([]);
  });

  test("takes bare figures in the unit of their request", async () => {
    const session = await block({ request: "A block 4 x 2 x 1", unit: "in", parameters: { l: 4, w: 2, t: 1 } });
    expect((await finish(session)).ok).toBe(false);
    await applyTool(session, "set_parameters", { parameters: { l: "4 in", w: "2 in", t: "1 in" } });
    expect((await finish(session)).outcome.findings.map(({ measured }) => measured.value)).toEqual([101.6, 50.8, 25.4]);
  });

  test("shows what the planner takes a figure for, where its words do not tell", async () => {
    const session = await block({ request: "厚さ 10 mm の板" });
    await applyTool(session, "set_parameters", { parameters: { t: { label: "Plate thickness", covers: ["d1"] } } });
    const { outcome } = await finish(session);
    expect(outcome.findings).toMatchObject([{ verified: true, reading: expect.stringMatching(/thickness/i) }]);
    expect(describeOutcome(outcome)).toMatch(/The planner takes it for: .*thickness/i);
  });

  test("keeps an excuse apart from the finding, and only for as long as the finding stays", async () => {
    const session = await block({ parameters: { t: 12 } });
    const listed = [{ id: "d3", text: expect.stringContaining("10 mm"), reason: "Because." }];
    const { outcome } = await finish(session, "d3");
    expect(outcome.unverified).toEqual(listed);
    expect(describeOutcome(outcome)).toMatch(/Not verified:\n- 10 mm.*12.* The planner says: Because\.$/);
    await recordRequest(session, "Thanks. Look again.");
    expect((await finish(session)).outcome.unverified).toEqual(listed);
    await applyTool(session, "set_parameters", { parameters: { t: 20 } });
    expect((await finish(session)).feedback).toMatch(/Not finished.*d3: 10 mm.*20/s);
  });

  test("verifies nothing where the gate itself fails, and the design can still be changed", async () => {
    const session = await block();
    const audit = kernel.audit.bind(kernel);
    const crash = new KernelFailure({ code: "crashed", message: "The kernel crashed.", hint: "" });
    const spy = vi
      .spyOn(kernel, "audit")
      .mockImplementation((design, turns) => (turns.length > 0 ? Promise.reject(crash) : audit(design, turns)));
    onTestFinished(() => spy.mockRestore());
    expect((await applyTool(session, "set_parameters", { parameters: { t: 12 } })).ok).toBe(true);
    expect((await finish(session)).feedback).toMatch(/Not finished.*d1: 40 mm.*could not be measured/s);
    expect((await finish(session, "d1", "d2", "d3")).outcome).toMatchObject({
      verified: [],
      notices: ["The model could not be held against your requests. The kernel crashed."],
    });
  });

  test("is refused once for a request that changed nothing, and then ends the turn as unmet", async () => {
    const session = await block();
    await finish(session);
    await recordRequest(session, "Round the edges.");
    const [cause] = (await session.audit()).unmet;
    expect(await finish(session, "w1")).toEqual({ ok: false, feedback: expect.stringContaining(cause) });
    expect(await finish(session, "w1")).toMatchObject({ ok: false, outcome: { status: "unmet", unmet: [cause] } });
  });
});

describe("the user is told, in words for people, of", () => {
  const other = box("c", [5, 5, 5]);
  const overlap = { check: "allow_overlap", between: ["b", "c"] };
  test.each([
    ["a dropped check", "set_checks", { checks: [] }, /Dropped the size check for 40 × 30 × 10/],
    ["a wider tolerance", "set_checks", { checks: [size(["l", "w", "t"], { tolerance: 3 })] }, /tolerance.* to 3/],
    [
      "a value changed through a parameter",
      "set_parameters",
      { parameters: { t: 12 } },
      /40 × 30 × 10 to 40 × 30 × 12/,
    ],
    ["an overlap", "add_steps", { steps: [other], checks: [overlap] }, /Allowed an overlap.*overlap by 125 mm³/s],
    ["a second body", "add_steps", { steps: [box("c", [5, 5, 5], { at: [0, 0, 10] })] }, /bodies/],
    ["a step given up", "add_steps", { steps: [fillet("f", "b", 99)] }, /A fillet step failed, and no other/],
  ])("%s", async (_, tool, args, notice) => {
    const session = await block({ checks: [size(["l", "w", "t"])] });
    await applyTool(session, tool, args);
    const { outcome } = await finish(session, "d1", "d2", "d3");
    expect(outcome.notices.join("\n")).toMatch(notice);
    expect(describeOutcome(outcome)).not.toMatch(FOR_MACHINES);
  });

  test("a check that fails when the turn ends", async () => {
    const session = await block({ checks: [size([40, 30, 5], { faces: "b.top" })] });
    const unmet = shortcomings(await session.audit());
    expect(unmet).toEqual([expect.stringMatching(/^The size check fails: .*5/)]);
    expect(unmet[0]).not.toMatch(FOR_MACHINES);
  });

  test("a tolerance widened through a parameter", async () => {
    const session = await block({ checks: [size([40, 30, 10], { tolerance: "slack" })], parameters: { slack: 0.01 } });
    await applyTool(session, "set_parameters", { parameters: { slack: 2 } });
    expect(session.log.at(-1).notices).toEqual(["Changed the size check: its tolerance, from 0.01 to 2."]);
  });

  test("a failing check that was narrowed until it passed", async () => {
    const session = await block({ checks: [size([40, 30, 0])] });
    await applyTool(session, "set_checks", { checks: [size([40, 30, 0], { faces: "b.top" })] });
    expect(session.log.at(-1).notices).toEqual(["Changed the size check: what it measures."]);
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

  test("is audited against its own request", async () => {
    const session = new Session(kernel);
    const outcome = await runBuiltInPlanner(session, flange);
    expect(outcome).toMatchObject({ status: "finished", unverified: [], unmet: [], notices: [] });
    expect(outcome.verified).toHaveLength(6);
    const { report, requirements } = await session.audit();
    expect(report.bodies[0].volume).toBeCloseTo(Math.PI * (40 ** 2 - 15 ** 2 - 6 * 3 ** 2) * 10, 2);
    expect(requirements).toHaveLength(6);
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
