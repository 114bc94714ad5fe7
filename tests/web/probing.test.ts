import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { box, useKernel } from "../support/kernel.ts";

const kernel = useKernel({ budgetMs: 120_000 });
const step = (id, skill, args) => ({ id, skill, args });
const designOf = (steps, parameters = {}) => ({ format: 1, parameters, steps });
const probe = async (document, picks, more = {}) => (await kernel.ask("probe", { document, picks, ...more })).result;
const example = (name) => JSON.parse(readFileSync(`public/examples/${name}.trammel.json`, "utf8"));

async function everyPick(document) {
  const { scene, report } = await kernel.build(document, { mesh: 1 });
  expect(report.steps.filter(({ ok }) => !ok)).toEqual([]);
  const items = scene.bodies.flatMap(({ name: body, part }) => {
    const { faceStarts, edgeStarts } = scene.parts[part];
    const all = (kind, starts) => Array.from(starts.slice(1), (_, index) => ({ kind, body, index }));
    return [...all("face", faceStarts), ...all("edge", edgeStarts)];
  });
  const { picks } = await probe(document, items);
  expect(picks.map(({ kind, body, index }) => ({ kind, body, index }))).toEqual(items);
  return picks;
}

/** As a planner's step would read it. */
async function expectOneMatchEach(document, picks) {
  const steps = picks.map(({ kind, body, selector }, at) =>
    step(`m${at}`, "measure", { body, [`${kind}s`]: selector }),
  );
  const { report } = await kernel.build({ ...document, steps: [...document.steps, ...steps] });
  const counts = report.steps.slice(-picks.length).map(({ notes, error }) => error?.message ?? notes[0].slice(0, 7));
  expect(counts).toEqual(picks.map(({ kind }) => `1 ${kind} `));
}

describe("a pick's selector", () => {
  // The slot splits the top in two and meets the boss along two edges; the split leaves two bodies with one set of names.
  const awkward = designOf(
    [
      box("plate", ["length", 30, "t"]),
      box("slot", [4, 40, 3], { body: "plate", mode: "cut", at: [-10, 0, "t - 2"] }),
      step("boss", "cylinder", { body: "plate", mode: "add", diameter: 12, height: 8, at: [8, 0, "t"] }),
      box("flat", [4, 20, 4], { body: "plate", mode: "cut", at: [14, 0, "t + 4"] }),
      step("bolts", "hole", {
        body: "plate",
        on: "plate.bottom",
        diameter: 3,
        at: [
          [0, 10],
          [0, -10],
        ],
      }),
      step("round", "fillet", { body: "plate", edges: "|Z and >X", radius: 2 }),
      step("end", "split", { body: "plate", plane: "YZ", offset: -16 }),
    ],
    { length: 50, t: 6 },
  );

  test("matches that face or edge alone, and the same one after parameters change", async () => {
    const picks = await everyPick(awkward);
    await expectOneMatchEach(awkward, picks);

    const named = picks.map(({ kind, body, selector }) => ({ kind, body, selector }));
    const later = (await probe(awkward, named, { set: { length: 51, t: 6.5 } })).picks;
    expect(later.map(({ selector }) => selector)).toEqual(picks.map(({ selector }) => selector));
    // Nothing moves further than this, and no two things of a kind are as close.
    const moves = later.map(({ centre }, at) => Math.hypot(...centre.map((part, i) => part - picks[at].centre[i])));
    expect(Math.max(...moves)).toBeLessThan(0.75);
    expect(later.map(({ geometry }) => geometry)).toEqual(picks.map(({ geometry }) => geometry));
  });

  test("holds in an imported STEP file, and through a later step that changes", async () => {
    const file = await kernel.export(awkward, "step");
    const asset = createHash("sha256").update(file).digest("hex");
    const imported = {
      ...designOf([step("file", "import", { asset, by: [0, 0, "lift"] })], { lift: 0 }),
      assets: { [asset]: { name: "a.step", type: "model/step", data: Buffer.from(file).toString("base64") } },
    };
    const picks = await everyPick(imported);
    await expectOneMatchEach(imported, picks);

    const { body, selector } = picks.find(({ geometry, diameter }) => geometry === "circle" && diameter === 3);
    const eased = [...imported.steps, step("ease", "chamfer", { body, edges: selector, distance: 0.5 })];
    const others = picks.filter((pick) => pick.selector !== selector);
    const later = (await probe({ ...imported, steps: eased }, others, { set: { lift: 100 } })).picks;
    expect(later).toHaveLength(picks.length - 1);
    later.forEach(({ centre }, at) => expect(Math.abs(centre[2] - 100 - others[at].centre[2])).toBeLessThan(0.3));
  });

  test("holds for copies within macros", async () => {
    const bearing = designOf([
      step("bearing", "component", { use: "ball_bearing", repeat: { count: 2, move: [80, 0, 0] } }),
    ]);
    await expectOneMatchEach(bearing, await everyPick(bearing));
  });

  test("is left out where it is no longer one thing", async () => {
    const face = (selector, body = "plate") => ({ kind: "face", body, selector });
    const picks = [
      face("bolts.wall"),
      face("gone.top"),
      face("plate.top", "nobody"),
      { kind: "edge", body: "plate", index: 999 },
    ];
    expect((await probe(awkward, picks)).picks).toEqual([]);
  });
});

describe("measuring", () => {
  const part = designOf([
    box("plate", [60, 40, 10]),
    step("left", "hole", { body: "plate", on: "plate.top", diameter: 8, at: [[-15, -5]] }),
    step("right", "hole", {
      body: "plate",
      on: "plate.top",
      diameter: 6,
      at: [[15, 11]],
      countersink: { diameter: 9, angle: 82 },
    }),
    step("bevel", "chamfer", { body: "plate", edges: "plate.top and plate.front", distance: 2 }),
    step("ball", "sphere", { diameter: 10, at: [0, 0, 30] }),
    step("pin", "cylinder", { diameter: 4, height: 10, at: [50, 7, 50], axis: "X" }),
    box("far", [10, 10, 3], { at: [100, 0, 0] }),
  ]);
  const pickOf = (selector) => ({
    kind: selector.includes(" and ") ? "edge" : "face",
    body: /^(ball|pin|far)/.exec(selector)?.[0] ?? "plate",
    selector,
  });
  const near = (values) =>
    typeof values === "number"
      ? expect.closeTo(values, 6)
      : Array.isArray(values)
        ? values.map(near)
        : Object.fromEntries(Object.entries(values).map(([name, value]) => [name, near(value)]));

  test.each([
    ["left.wall", { diameter: 8, area: Math.PI * 8 * 10, centre: [-15, -5, 5] }],
    ["left.wall and plate.top", { diameter: 8, length: Math.PI * 8, centre: [-15, -5, 10] }],
    ["plate.bottom", { area: 2400 - 25 * Math.PI, normal: [0, 0, -1] }],
    ["plate.back and plate.top", { length: 60 }],
    ["right.countersink", { angle: 82 }],
    ["ball.side", { diameter: 10, area: 100 * Math.PI, centre: [0, 0, 30] }],
  ])("%s", async (selector, sizes) => {
    expect((await probe(part, [pickOf(selector)])).picks).toMatchObject([near(sizes)]);
  });

  test.each([
    ["plate.left", "plate.right", { gap: { distance: 60 }, angle: 0 }],
    ["left.wall", "right.wall", { gap: { distance: 34 - 7 }, centres: { distance: 34 }, angle: 0 }],
    [
      "left.wall",
      "plate.back",
      { gap: { distance: 21 }, centres: { distance: 25, from: [-15, -5, 5], to: [-15, 20, 5] } },
    ],
    ["left.wall and plate.top", "right.wall and plate.bottom", { centres: { distance: Math.hypot(34, 10) } }],
    ["plate.top", "bevel.face", { gap: { distance: 0 }, angle: 135 }],
    ["plate.top and plate.left", "bevel.face and plate.left", { angle: 135 }],
    ["plate.top and plate.left", "bevel.face", { angle: 45 }],
    ["ball.side", "plate.top", { gap: { distance: 15, from: [0, 0, 25], to: [0, 0, 10] }, centres: { distance: 20 } }],
    ["pin.side", "left.wall", { centres: { distance: 12, from: [-15, 7, 50], to: [-15, -5, 50] }, angle: 90 }],
    ["far.top", "plate.top", { gap: { distance: Math.hypot(65, 7) }, parallel: { distance: 7 } }],
  ])("%s to %s", async (first, second, relation) => {
    expect((await probe(part, [pickOf(first), pickOf(second)])).between).toMatchObject(near(relation));
  });
});

test("rewinding gives the model after so many steps, or before one that fails", async () => {
  const document = designOf([box("a", [1, 1, 1]), box("b", [2, 2, 2]), box("c", [-1, 1, 1]), box("d", [1, 1, 1])]);
  for (const [steps, names] of [
    [0, ""],
    [1, "a"],
    [2, "ab"],
    [9, "ab"],
  ]) {
    const { scene } = (await kernel.ask("rewind", { document, steps, mesh: 1 })).result;
    expect(scene.bodies.map(({ name }) => name).join("")).toBe(names);
  }
});

test("an overlap's mesh is the shared material, and a pattern's overlaps share one", async () => {
  const repeat = { count: 3, move: [50, 0, 0] };
  const document = designOf([box("a", [10, 10, 10], { repeat }), box("b", [10, 10, 10], { at: [8, 0, 7], repeat })]);
  const { report } = await kernel.build(document);
  const { scene } = (await kernel.ask("overlaps", { document, pairs: report.interferences, mesh: 1 })).result;
  expect(scene.parts).toHaveLength(1);
  const spans = scene.bodies.map(({ name, matrix }) => {
    const span = (axis) => {
      const places = scene.parts[0].positions
        .filter((_, at) => at % 3 === axis)
        .map((each) => each + matrix[12 + axis]);
      return [Math.min(...places), Math.max(...places)];
    };
    return [name, ...span(0), ...span(2)];
  });
  expect(spans).toEqual([0, 1, 2].map((i) => [`a[${i}]`, 50 * i + 3, 50 * i + 5, 7, 10]));
});

describe("a parameter's unit", () => {
  const unitsOf = async (document) => (await kernel.ask("units", { document })).result;

  test("follows from how it is used", async () => {
    const names = "w rows pitch r tilt ratio half teeth m unused".split(" ");
    const parameters = {
      ...Object.fromEntries(names.map((name) => [name, 1])),
      gap: "1/4 in",
      lean: "2.5e1 degrees",
      span: "(rows - 1) * pitch",
      stated: { value: 3, unit: "deg" },
    };
    const steps = [
      box("a", ["w + 2", "w * ratio", "half / 2"], { at: ["r * cos(tilt)", "span", 0], repeat: { count: "rows" } }),
      step("gear", "component", { use: "spur_gear", set: { teeth: "teeth", module: "m" } }),
    ];
    const kinds = (unit, list) => list.split(" ").map((name) => [name, unit]);
    expect(await unitsOf(designOf(steps, parameters))).toEqual(
      Object.fromEntries([
        ...kinds("mm", "w pitch r half m gap span"),
        ...kinds("deg", "tilt lean stated"),
        ...kinds("", "rows ratio teeth"),
      ]),
    );
  });

  test.each([
    ["flange", { od: "mm", t: "mm", bore: "mm", holes: "", pcd: "mm" }],
    ["planetary-gears", { planets: "", sun_teeth: "", width: "mm", turn: "deg" }],
    ["cooling-tower", { length: "mm", basin_depth: "mm", louvres: "", fill_layers: "", laterals: "" }],
  ])("is found in the example %s", async (name, units) => {
    expect(await unitsOf(example(name))).toMatchObject(units);
  });

  test("is sought in a faulty design without failing", async () => {
    const steps = [
      { id: 1, skill: 2, args: 3 },
      box("a", ["((", "v +", "(".repeat(500)], { at: ["w + 1", 0, 0] }),
      step("b", "component", { use: "loop", set: [] }),
    ];
    const definitions = { loop: { parameters: 5, steps: [step("again", "component", { use: "loop" })] } };
    expect(await unitsOf({ ...designOf(steps, { v: 1, w: 1, odd: { value: [] } }), definitions })).toEqual({ w: "mm" });
  });
});

test("a form tells lengths from angles and counts, in every skill", async () => {
  const others = new Set();
  const walk = (name, control) => {
    if (control.kind === "number" && control.unit !== "mm") others.add(`${name} ${control.unit}`.trim());
    for (const field of control.fields ?? []) walk(field.name, field.control);
    for (const inner of control.options ?? (control.item ? [control.item] : [])) walk(name, inner);
  };
  for (const { name } of (await kernel.registry()).skills) {
    const { result } = await kernel.ask("form", { document: designOf([]), step: step("a", name, {}) });
    for (const field of result.fields)
      if (/degree/i.test(field.summary) && field.control.kind === "number") expect(field.control.unit).toBe("deg");
    walk("", result);
  }
  const angles = ["angle", "point", "rotate", "start", "step", "taper", "turn", "twist"].map((name) => `${name} deg`);
  expect(others).toEqual(
    new Set([
      ...angles,
      "around",
      "count",
      "density",
      "expect",
      "factor",
      "knots",
      "ratio",
      "sectors",
      "sides",
      "turns",
      "version",
      "weights",
    ]),
  );
});
