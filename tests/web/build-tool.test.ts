import { describe, expect, test } from "vitest";
import { mended } from "../../web/agent/code/draft.ts";
import { figuresIn, withoutFigures } from "../../web/agent/code/figures.ts";
import { replay } from "../../web/agent/history/patch.ts";
import { blockInstructions, instructions } from "../../web/agent/planners/prompt.ts";
import { Session } from "../../web/agent/session.ts";
import { toolDefinitions } from "../../web/agent/tools/definitions.ts";
import { useCommand } from "../support/command.ts";
import { conversing } from "../support/conversing.ts";
import { useKernel } from "../support/kernel.ts";
import * as plate from "../support/plate-script.ts";

const kernel = useKernel();
const REQUEST = "A plate 80 by 50, 6 thick, with two 8 mm holes and 5 mm rounded corners.";
const SCRIPT = `l = 80
t = 6
plate = box(l, 50, t)
corners = fillet(plate.side and "|Z", 5)
holes = hole(plate.top, 8, at=[(-25, 0), (25, 0)])`;
const volumeOf = ({ t = 6, r = 5, d = 8 } = {}) => t * (4000 - (4 - Math.PI) * r * r - (Math.PI * d * d) / 2);

async function talking(script?) {
  const talk = conversing(new Session(kernel));
  await talk.ask(REQUEST);
  const build = (text, more?) => talk.call("build", { script: text, ...more });
  if (script) await build(script);
  const volume = async () => (await talk.session.audit()).report.bodies[0].volume;
  return { ...talk, build, volume, ids: () => talk.session.design.steps.map(({ id }) => id) };
}

describe("the standing prompt", () => {
  const { trammel } = useCommand();

  test("is at most 16,000 characters, however it is delivered", async () => {
    const sent = (await instructions(kernel)) + JSON.stringify(toolDefinitions());
    const printed = [(await trammel(["tools"])).out, (await trammel(["tools", "--json"])).out];
    for (const text of [sent, ...printed, await blockInstructions(kernel)]) {
      expect(text).toContain("hole(on, diameter)");
      expect(text.length).toBeLessThanOrEqual(16_000);
    }
  });

  test("names every skill and macro, and help explains each and every check", async () => {
    const { skills, macros, checks } = await kernel.registry();
    const [prompt, { call }] = [await instructions(kernel), await talking()];
    const topics = [...skills, ...macros, ...checks.map((check) => ({ ...check, name: `check.${check.name}` }))];
    for (const { name, arguments: args } of topics) {
      if (!name.includes(".")) expect(prompt).toMatch(new RegExp(`\\b${name}\\b`));
      const { ok, feedback } = await call("help", { topics: name });
      expect([ok, feedback.slice(0, name.length + 1)]).toEqual([true, `${name}(`]);
      for (const argument of args) expect(feedback).toContain(argument.name);
    }
    expect((await call("help", { topics: "selectors, families" })).feedback).toMatch(/touching.*@family/s);
    expect(await call("help", { topics: "lathe" })).toMatchObject({
      ok: false,
      feedback: expect.stringContaining("revolve"),
    });
  });

  test("has an example that builds", async () => {
    const [, script] = /```python\n(.*?)```/s.exec(await instructions(kernel));
    const { build, session } = await talking();
    const { ok, feedback } = await build(script);
    expect([ok, (await session.audit()).report.ok], feedback).toEqual([true, true]);
    expect(feedback).not.toContain("WARNING");
  });
});

describe("build", () => {
  test("changes a few lines in place, and takes the steps before them from the cache", async () => {
    const { build, volume, ids, session, call } = await talking(SCRIPT);
    expect((await call("inspect", {})).feedback).toContain("plate = box(l, 50, t)");
    const edited = await kernel.readScript("holes = hole(plate.top, 7.25, at=[(-25, 0), (25, 0)])", session.design);
    expect((await kernel.build(edited.document)).report.steps.map(({ cached }) => cached)).toEqual([true, true, false]);
    await build('t = 9\ncorners = fillet(plate.side and "|Z", 2)');
    expect([ids(), await volume()]).toEqual([["plate", "corners", "holes"], expect.closeTo(volumeOf({ t: 9, r: 2 }))]);
    await build("del corners");
    expect(await volume()).toBeCloseTo(volumeOf({ t: 9, r: 0 }));
    expect(replay(session.log)).toEqual(session.design);
  });

  test("takes a script that restates the design as all of it, and one line that could stand alone as a change", async () => {
    const { build, volume } = await talking(SCRIPT);
    await build("plate = box(80, 50, 7)");
    expect(await volume()).toBeCloseTo(volumeOf({ t: 7 }));
    const { feedback } = await build(SCRIPT.replace(/corners.*\n/, ""));
    expect([feedback, await volume()]).toEqual([
      expect.stringContaining("without corners"),
      expect.closeTo(volumeOf({ r: 0 })),
    ]);
    await build("ball = sphere(6)", { whole: true });
    expect(await volume()).toBeCloseTo(36 * Math.PI);
  });

  test.each([
    ["a step that fails", '"|Z", 5)', '"|Z", 40)', "fillet_too_large", ["plate"]],
    ["an unknown argument", '"|Z", 5)', '"|Z", size=5)', "size", []],
    ["a bracket that is not closed", '"|Z", 5)', '"|Z", 5', "not closed", []],
  ])(
    "names the line of %s with its declaration, and is mended by that line alone",
    async (_, right, wrong, cause, kept) => {
      const { build, volume, ids, finish } = await talking();
      const { ok, feedback } = await build(SCRIPT.replace(right, wrong));
      expect([ok, ids()]).toEqual([false, kept]);
      expect(feedback).toMatch(new RegExp(`Line 4: corners = .*${cause}.*fillet\\(edges, radius\\): `, "s"));
      expect((await build(SCRIPT.split("\n")[3])).ok).toBe(true);
      expect(await volume()).toBeCloseTo(volumeOf());
      expect((await finish()).outcome).toMatchObject({ status: "finished", unverified: [], notices: [] });
    },
  );

  test("names the line within a loop, and takes the loop again in its place", async () => {
    const { build, volume } = await talking();
    const loop = (y) => `for x in (-25, 25):\n    d = abs(-8)\n    hole(plate.top, d, at=(x, ${y}))`;
    expect((await build(`plate = box(80, 50, 6)\n${loop(99)}`)).feedback).toMatch(
      /Line 4: hole.*hole\(on, diameter\)/s,
    );
    await build(loop(0));
    expect(await volume()).toBeCloseTo(volumeOf({ r: 0 }));
  });

  test("leaves the design as it was where lines break it, and forgets them at the next request", async () => {
    const { build, volume, ask } = await talking(SCRIPT);
    expect((await build("l = 8\nt = 7")).ok).toBe(false);
    expect(await volume()).toBeCloseTo(volumeOf());
    await ask("Leave out the rounding.");
    await build("del corners");
    expect(await volume()).toBeCloseTo(volumeOf({ r: 0 }));
  });

  test.each([
    ["r = 2", "a = box(9)\nr = 2\nfillet(a, r)\nb = hole(\n  a.top,\n)"],
    ["fillet(a, 1)", "a = box(9)\nfillet(a, 1)\nb = hole(\n  a.top,\n)"],
    ["d = 1\nb = hole(a.top, d)", "a = box(9)\nfillet(a, r)\nd = 1\nb = hole(a.top, d)"],
    ["del b, old\nc = sphere(1)", "a = box(9)\nfillet(a, r)\ndel old\nc = sphere(1)"],
  ])("puts %j into the script that failed", (lines, result) => {
    expect(mended({ text: "a = box(9)\nfillet(a, r)\nb = hole(\n  a.top,\n)", line: 2 }, lines)).toBe(result);
  });
});

describe("figures in a script", () => {
  test.each([
    ["h = 40  # fig: overall height", 40, "mm"],
    ["h = 1.25*inch # Figure: overall height", 1.25, "in"],
    ["h = 3/8 * inch  # fig: overall height", 0.375, "in"],
    ["h = (1 + 1/4)*inch  # fig: overall height", 1.25, "in"],
    ['h = "1 1/4 in"  # fig: overall height', 1.25, "in"],
    ['h = param(.5 * inch, covers=["d1"])  # fig: overall height', 0.5, "in"],
    ['# fig: overall height = 2"', 2, "in"],
    ["# fig: number of holes = 4", 4, "count"],
    ["a = 30  # fig: angle of the slope", 30, "deg"],
    ["t = 3  # fig: thickness of the angle", 3, "mm"],
  ])("%s", (line, value, unit) => {
    expect(figuresIn(line).readings).toMatchObject([{ value, unit }]);
  });

  test.each(["r = 12 * 2  # fig: radius", "r = d / 2  # fig: radius", "r = 25/2*k  # fig: radius", "# fig: radius"])(
    "%s is refused, as it is no printed number",
    (line) => expect(() => figuresIn(`d = 4\n${line}`)).toThrow(expect.objectContaining({ line: 2 })),
  );

  test("leave labels behind, on the same lines", () => {
    expect(withoutFigures("# fig: a = 1\nh = 4  # fig: height; b = 2")).toBe("\nh = 4  # height");
  });

  test("bind the planner, and a misreading that it corrects is told", async () => {
    const talk = conversing(new Session(kernel));
    await talk.ask("Build this.", { pictures: [plate.drawing()] });
    const build = (script) => talk.call("build", { script });
    await build("t = 5  # fig: thickness\n# fig: number of holes = 2\nplate = box(80, 50, t)");
    expect((await talk.finish()).feedback).toMatch(/Not finished.*number of holes/s);
    await build("t = 6  # fig: thickness\nholes = hole(plate.top, 8, at=[(-25, 0), (25, 0)])");
    const { outcome } = await talk.finish();
    expect(outcome.findings.map(({ value, verified }) => [value, verified])).toEqual([[2, true], [6, true]]); // prettier-ignore
    expect(outcome.notices).toEqual([expect.stringMatching(/read 5 mm.*again as 6 mm/)]);
  });
});

describe("trammel call", () => {
  const { trammel, write, list, read } = useCommand();
  const call = (words, input?) => trammel(["call", "p.trammel.json", ...words], { input });

  test("records the request, builds from standard input, finishes and exports in two calls", async () => {
    const built = await call(["build", "-", "--request", REQUEST], SCRIPT.replaceAll("\n", "\r\n"));
    expect(built).toMatchObject({ status: 0, out: expect.stringMatching(/d1: 80.*Every requirement.*Picture: /s) });
    const finished = await call(["finish", "The holes are 50 apart.", "--out", "p.stl"]);
    expect(finished).toMatchObject({ status: 0, out: expect.stringMatching(/^Finished.*Wrote p.stl/s) });
    expect(list()).toContain("p.stl");
  });

  test("takes a drawing and a script's file in the first call, and the same command again as the same request", async () => {
    write("plate.png", plate.drawing().bytes);
    const command = ["build", "p.trammel", "--image", "plate.png"];
    write("p.trammel", "l = 80  # fig: length\nplate = box(l, 50, -6)");
    expect(await call(command)).toMatchObject({ status: 1, out: expect.stringContaining("Line 2: plate = ") });
    write("p.trammel", "plate = box(l, 50, 6)");
    expect((await call(command)).status).toBe(0);
    expect((await call(["finish", "Done."])).out).toContain("1 of 1");
    expect(JSON.parse(read("p.trammel.json")).log.filter(({ actor }) => actor === "user")).toHaveLength(1);
  });

  test("exports nothing from a finish that is refused", async () => {
    await call(["build", "plate = box(80, 50, 6)", "--request", REQUEST]);
    expect((await call(["finish", "Done.", "--out", "p.stl"])).status).toBe(1);
    expect(list()).not.toContain("p.stl");
  });
});
