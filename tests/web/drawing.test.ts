import { createHash } from "node:crypto";
import { Box2, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { box, useKernel } from "../support/kernel.ts";
import { distanceTo, onSheet, ordinates, readSheet, segmentsOf } from "../support/sheet.ts";

const kernel = useKernel();
const design = (...steps) => ({ format: 1, steps });
const hole = (id, on, args) => ({ id, skill: "hole", args: { body: "block", on, ...args } });
const cut = (id, min, max) => ({ id, skill: "box", args: { body: "block", mode: "cut", min, max } });
const block = box("block", [80, 50, 20]);
const draw = async (document, options = {}) => (await kernel.ask("draw", { document, ...options })).result;
const textsOf = async (document, options?) => (await draw(document, options)).dimensions.map(({ text }) => text);

const drilled = design(
  block,
  hole("screws", ">Z", {
    diameter: 6.6,
    counterbore: { diameter: 11, depth: 6.5 },
    at: [
      [30, 15],
      [30, -15],
    ],
  }),
  hole("blind", "<Z", { diameter: 5, depth: 8, countersink: { diameter: 9, angle: 82 }, at: [[-25, 0]] }),
  hole("ring", ">Z", { diameter: 4, polar: { count: 5, diameter: 30 } }),
);
const DRILLED = [
  ...["80", "15", "40", "70", "50", "30", "20", "2× Ø6.6 THRU, CBORE Ø11 × 6.5 DEEP"],
  ...["Ø5 × 8 DEEP FROM BELOW, CSK Ø9 × 82°", "5× Ø4 THRU, EQUALLY SPACED ON Ø30"],
];

describe("dimensions", { timeout: 120_000 }, () => {
  test("holes are grouped, with counterbore, countersink, depth and place", async () => {
    expect(await textsOf(drilled)).toEqual(DRILLED);
  });

  test("the same solid read from STEP has the same ones", async () => {
    const file = Buffer.from(await kernel.export(drilled, "step"));
    const asset = createHash("sha256").update(file).digest("hex");
    const imported = design({ id: "part", skill: "import", args: { asset } });
    const assets = { [asset]: { name: "block.step", type: "model/step", data: file.toString("base64") } };
    expect(await textsOf({ ...imported, assets })).toEqual(DRILLED);
  });

  test("a hole through both cheeks of a fork is one hole, and one that stops at the gap says so", async () => {
    const fork = [block, cut("gap", [-41, -10, 5], [41, 10, 21])];
    const pin = (until) => hole("pin", "<Y", { diameter: 8, at: [[0, 13]], until });
    expect(await textsOf(design(...fork, pin("through")))).toContain("Ø8 THRU");
    expect(await textsOf(design(...fork, pin("next")))).toContain("Ø8 THRU 1 WALL");
  });

  test("blind holes that face each other across a gap have their own depths", async () => {
    const args = { body: "block", mode: "cut", diameter: 8, height: 32, axis: "Y", at: [0, -15, 13] };
    const texts = await textsOf(
      design(block, cut("gap", [-41, -10, 5], [41, 10, 21]), { id: "pin", skill: "cylinder", args }),
    );
    expect(texts).toEqual(expect.arrayContaining(["Ø8 × 5 DEEP FROM BEHIND", "Ø8 × 7 DEEP"]));
  });

  test("a counterbore's depth runs past a rounding to its floor", async () => {
    const seat = hole("seat", ">Z", { diameter: 10, counterbore: { diameter: 30, depth: 9 } });
    const rounding = { id: "round", skill: "fillet", args: { body: "block", edges: "concave", radius: 3 } };
    expect(await textsOf(design(block, seat, rounding))).toEqual([
      "80",
      "40",
      "50",
      "25",
      "20",
      "Ø10 THRU, CBORE Ø30 × 9 DEEP",
      "R3",
    ]);
  });

  test("a ring groove's wall is no hole, and nor is a recess round a slot", async () => {
    const sunk = (id, profile, distance) => ({
      id,
      skill: "extrude",
      args: { body: "block", mode: "cut", offset: 20, profile, distance },
    });
    const groove = sunk("groove", [{ circle: 40 }, { circle: 32, cut: true }], -4);
    const grooved = await textsOf(design(block, hole("bore", ">Z", { diameter: 8 }), groove));
    expect(grooved).toEqual(expect.arrayContaining(["Ø8 THRU", "Ø40", "Ø32", "16"]));
    const recessed = await textsOf(
      design(block, sunk("recess", [{ circle: 40 }], -4), sunk("slot", [{ rect: [6, 6] }], -20)),
    );
    expect(recessed).toEqual(expect.arrayContaining(["Ø40", "16", "6"]));
  });

  test("a row of holes is given by its pitch", async () => {
    const row = hole("row", ">Z", { diameter: 3, grid: { count: [7, 1], pitch: [9, 1], center: [2, 5] } });
    expect(await textsOf(design(block, row))).toEqual(["80", "6× 9 = 54", "15", "50", "30", "20", "7× Ø3 THRU"]);
  });

  test("many steps become ordinates, each at its distance from the zero", async () => {
    const places = [7, 9, 10, 33, 51, 52.5];
    const stairs = places.map((x, at) => cut(`s${at}`, [x - 40, -26, 19 - at], [41, 26, 21]));
    const { svg, frames } = await draw(design(block, ...stairs));
    const found = ordinates(readSheet(svg).front).filter(({ axis }) => axis === "x");
    const zero = found.find(({ text }) => text === "0").at;
    expect(found.map(({ text }) => Number(text))).toEqual([0, ...places]);
    for (const { text, at } of found) expect((at - zero) / frames[0].scale).toBeCloseTo(Number(text), 2);
  });

  test("a slope has its angle and its ends, and a taper its diameters", async () => {
    const path = [
      [0, 0],
      [60, 0],
      [60, 10],
      [20, 40],
      [0, 40],
    ];
    const wedge = { id: "wedge", skill: "extrude", args: { plane: "XZ", profile: [{ path }], distance: 15 } };
    const degrees = ((Math.atan2(30, 40) * 180) / Math.PI).toFixed(2);
    expect(await textsOf(design(wedge))).toEqual(["60", "20", "15", "40", "10", `${degrees}° TO X`]);
    const cone = { id: "cone", skill: "cone", args: { diameter: 40, top_diameter: 22, height: 31 } };
    expect(await textsOf(design(cone))).toEqual(expect.arrayContaining(["31", "Ø40", "Ø22"]));
  });

  test("a sheet says when its dimensions do not fix the part", async () => {
    const tilt = { id: "tilt", skill: "move", args: { body: "block", rotate: { axis: [1, 2, 3], angle: 20 } } };
    expect((await draw(design(block, tilt))).svg).toContain("NOT FULLY DIMENSIONED");
    expect((await draw(drilled)).svg).not.toContain("NOT FULLY");
  });

  test("an argument of another kind or along another axis is not named for being equal", async () => {
    const row = hole("row", ">Z", { diameter: "d", grid: { count: [2, 1], pitch: ["p", 1], center: [0, "y"] } });
    const { dimensions } = await draw({ ...design(block, row), parameters: { d: 8, p: 16, y: 8 } });
    expect(
      dimensions.filter(({ steps }) => steps.includes("row")).map(({ text, parameters }) => [text, parameters]),
    ).toEqual([
      ["16", ["p"]],
      ["33", ["y"]],
      ["2× Ø8 THRU", ["d"]],
    ]);
  });

  test("each names the step and the parameter that made it", async () => {
    const bore = hole("bore", ">Z", { diameter: "d + 0.5", depth: "deep" });
    const { dimensions, text } = await draw({
      ...design(box("block", ["w", 50, "t"]), bore),
      parameters: { w: 80, t: 20, d: 9, deep: 7 },
    });
    const named = (figure) => dimensions.find((dimension) => dimension.text === figure);
    expect(named("20")).toMatchObject({ steps: ["block"], parameters: ["t"] });
    expect(named("Ø9.5 × 7 DEEP")).toMatchObject({ steps: ["bore"], parameters: ["d", "deep"], view: "top" });
    expect(text).toContain('bore.diameter = "d + 0.5"');
  });
});

describe("views", { timeout: 120_000 }, () => {
  test.each([
    ["third", 1],
    ["first", -1],
  ])("in %s angle, top and right stand in line with the front", async (projection, sign) => {
    const [front, top, right] = (await draw(drilled, { projection })).frames.map(({ origin }) => origin);
    expect([top[0] - front[0], right[1] - front[1]]).toEqual([0, 0]);
    expect([Math.sign(front[1] - top[1]), Math.sign(right[0] - front[0])]).toEqual([sign, sign]);
  });

  test("a hole's wall is dashed from the side, solid in section, and crossed by its centre lines", async () => {
    const { svg, frames } = await draw(drilled, { section: { axis: "Y", at: 15 } });
    const passes = (view, pen, point) =>
      distanceTo(
        segmentsOf(readSheet(svg)[view].lines[pen]),
        onSheet(
          frames.find(({ name }) => name === view),
          new Vector3(...point),
        ),
      ) < 0.01;
    const wall = [33.3, 15, 5];
    expect([passes("front", "hidden", wall), passes("front", "visible", wall)]).toEqual([true, false]);
    expect([passes("section", "hidden", wall), passes("section", "visible", wall)]).toEqual([false, true]);
    for (const arm of [
      [36, 15, 0],
      [30, 21, 0],
    ])
      expect(passes("top", "centre", arm)).toBe(true);
  });

  test("hatching covers the cut material and nothing else", async () => {
    const { svg, frames } = await draw(drilled, { view: "section", section: { axis: "X", at: 30 } });
    const hatch = segmentsOf(readSheet(svg).section.lines.hatch);
    const [{ scale }] = frames;
    const area = 50 * 20 - 2 * (6.6 * 13.5 + 11 * 6.5);
    const length = hatch.reduce((sum, [from, to]) => sum + from.distanceTo(to), 0);
    expect((length * 2) / scale ** 2 / area).toBeCloseTo(1, 1);
    expect(distanceTo(hatch, onSheet(frames[0], new Vector3(30, 15, 6)))).toBeGreaterThan(3.29 * scale);
  });

  test("a view for an overlay has the model's lines alone, where its frame says", async () => {
    const { svg, frames } = await draw(drilled, { view: "back", bare: true });
    const { lines, labels } = readSheet(svg).back;
    const { min, max } = new Box2().setFromPoints(lines.visible.flat());
    expect([Object.keys(lines).sort(), labels]).toEqual([["hidden", "visible"], []]);
    expect(min.distanceTo(onSheet(frames[0], new Vector3(40, 0, 20)))).toBeLessThan(0.01);
    expect(max.distanceTo(onSheet(frames[0], new Vector3(-40, 0, 0)))).toBeLessThan(0.01);
  });

  test.each([0.05, 40_000])("a part %s mm long fits its sheet", async (length) => {
    const { svg, size } = await draw(design(box("bar", [length, length / 50, length / 400])));
    const { min, max } = new Box2().setFromPoints(readSheet(svg).front.lines.visible.flat());
    expect(size).toEqual([420, 297]);
    expect(max.x - min.x).toBeGreaterThan(50);
  });
});

describe("files and refusals", { timeout: 120_000 }, () => {
  test("a title stays text in the SVG and the DXF", async () => {
    const title = "</text><script>&%%d \\P\n0\nEOF Ж";
    const { result, bytes } = await kernel.ask("draw", { document: { ...drilled, title }, dxf: true });
    expect(readSheet(result.svg).title.labels[1].text).toBe(title.replaceAll("\n", " "));
    const lines = new TextDecoder().decode(bytes).split("\n");
    expect(lines).toContain("</text><script>&%%%%%%d \\U+005CP 0 EOF \\U+0416");
    expect(lines.filter((line) => line === "EOF")).toHaveLength(1);
  });

  test("a failing design is marked, and makes no file", async () => {
    const failing = { ...drilled, checks: [{ check: "size", body: "block", equals: [80, 50, 21] }] };
    expect((await draw(failing)).svg).toContain("NOT VERIFIED");
    await expect(draw(failing, { whole: true })).rejects.toMatchObject({ code: "build_failed" });
  });

  test.each([
    [{ view: "fornt" }, "front"],
    [{ body: "blok" }, "block"],
    [{ section: { axis: "Z", at: 25 } }, "0 to 20"],
    [{ projection: "second" }, "first or third"],
  ])("%j is refused with what would do", async (options, hint) => {
    await expect(draw(drilled, options)).rejects.toMatchObject({ hint: expect.stringContaining(hint) });
  });
});
