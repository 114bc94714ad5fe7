// Our `cadquery` package: against real CadQuery's results, and where it is meant to differ.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { useKernel } from "../support/kernel.ts";

const kernel = useKernel();

async function build(source) {
  const { report } = await kernel.build({ format: 1, steps: [{ id: "program", skill: "program", args: { source } }] });
  const volume = report.bodies.reduce((sum, body) => sum + body.volume, 0);
  const { error, warnings } = report.steps.at(-1);
  return { ...report, volume, error, warnings, names: report.bodies.map((body) => body.name) };
}

const run = (lines) => build(`import cadquery as cq\n${lines}\n`);
const BLOCK = "block = cq.Workplane().box(20, 20, 4)";

describe.each(["models", "calls"])("as in real CadQuery: %s", (folder) => {
  const read = (name) => readFileSync(new URL(`../fixtures/programs/${folder}/${name}`, import.meta.url), "utf8");
  test.each(Object.entries(JSON.parse(read("cadquery.json"))))("%s", async (name, real) => {
    const built = await build(read(name));
    expect(built.error).toBeUndefined();
    expect(built.ok).toBe(true);
    // What the run left in the cache is whole.
    expect((await build(read(name))).bodies).toEqual(built.bodies);
    expect(Math.abs(built.volume / real.volume - 1)).toBeLessThan(2e-4);
    for (const [end, pick] of [Math.min, Math.max].entries()) {
      for (const axis of [0, 1, 2]) {
        const reach = pick(...built.bodies.map((body) => body.bbox[end][axis]));
        expect(Math.abs(reach - real.bbox[end][axis])).toBeLessThan(0.02);
      }
    }
  });
});

test("steps have the program's names and lines, and a dead end is left out", async () => {
  const built = await run(`plate = (
    cq.Workplane().box(20, 20, 4)
    .faces(">Z").workplane()
    .hole(3)
)
spare = cq.Workplane().sphere(3)
result = plate.edges("|Z").fillet(2)`);
  expect(built.steps.slice(0, -1).map(({ id, skill, line }) => [id, skill, line])).toEqual([
    ["program/plate", "box", 3],
    ["program/plate_hole", "hole", 5],
    ["program/fillet", "fillet", 8],
  ]);
  expect(built.steps.slice(0, -1).every((step) => step.cached)).toBe(true);
  expect(built.volume).toBeCloseTo(4 * (400 - 2.25 * Math.PI - 4 * (4 - Math.PI)));
});

test("a shape stays as it was, however often it is used", async () => {
  const built = await run(`${BLOCK}
pin = cq.Workplane().box(2, 2, 9)
left = block.cut(pin).cut(pin.translate((5, 0, 0)))
right = block.cut(pin).edges("|Z").edges(">X").chamfer(1).translate((30, 0, 0))
for name, part in dict(left=left, right=right, pin=pin).items():
    show_object(part, name=name)`);
  expect(built.ok).toBe(true);
  expect(Object.fromEntries(built.bodies.map((body) => [body.name, body.volume]))).toEqual({
    "program/left": expect.closeTo(1600 - 32),
    "program/right": expect.closeTo(1600 - 16 - 4),
    "program/pin": expect.closeTo(36),
  });
});

test("a tool that has no effect is a warning, and the others still cut", async () => {
  const built = await run(`${BLOCK}
result = block.faces(">Z").workplane().pushPoints([(0, 0), (50, 0)]).hole(2)
result = result.faces(">Z").workplane().rect(5, 5).cutBlind(3)`);
  expect(built.volume).toBeCloseTo(1600 - 4 * Math.PI);
  expect(built.warnings).toEqual([
    expect.stringMatching(/^Line 3: 1 of the 2 tools removes nothing/),
    expect.stringMatching(/^Line 4: the tool removes nothing/),
  ]);
});

test("solids that are apart, or that touch only along a line, are a body each", async () => {
  const apart = await run(`${BLOCK}\nresult = block.union(block.translate((30, 0, 0)))`);
  expect([apart.ok, apart.volume, apart.bodies.length]).toEqual([true, expect.closeTo(3200), 2]);
  expect(apart.warnings.join()).toContain("2 separate solids");
  const roller = await run(`${BLOCK}\nresult = block.union(cq.Workplane("XZ").center(0, 5).cylinder(8, 3))`);
  expect([roller.ok, roller.volume, roller.bodies.length]).toEqual([true, expect.closeTo(1600 + 72 * Math.PI), 2]);
  expect(roller.warnings.join()).toContain("only along a line");
});

test("an assembly's parts keep their names and colours, may overlap, and count once", async () => {
  const built = await run(`${BLOCK}
whole = cq.Assembly().add(block, name="base", color=cq.Color("red")).add(block, name="lid", loc=cq.Location((0, 0, 3)))
cq.exporters.export(block, "block.stl")
whole.save("whole.step")`);
  expect(built.ok).toBe(true);
  expect(built.names.toSorted()).toEqual(["program/base", "program/lid"]);
  expect(built.bodies.find((body) => body.name === "program/base").colour).toBe("#ff0000");
  expect(built.interferences).toMatchObject([{ volume: expect.closeTo(400), allowed: true }]);
  expect(built.warnings.join()).toContain("overlap by 400 mm³");
});

test("an empty intersection can be measured, and is no result", async () => {
  const empty = `${BLOCK}\nnothing = block.intersect(block.translate((50, 0, 0)))`;
  expect((await run(`${empty}\nassert nothing.val().Volume() == 0\nresult = block`)).volume).toBeCloseTo(1600);
  expect((await run(`${empty}\nresult = nothing`)).error.code).toBe("no_result");
});

test.each([
  ['block.faces(">Z").workplane().center(8, 0).hole(2).edges("|Y and >Z").fillet(3.5)', "fillet_too_large", "largest"],
  ['block.faces(">Z").shell(-11)', "shell_too_thick", "largest"],
  ['block.faces(">Z").workplane().center(7, 0).hole(6)', "zero_thickness", "(10, 0,"],
  ["cq.Workplane().polyline([(0, 0), (9, 9), (9, 0), (0, 5)]).close().extrude(1)", "profile_crosses_itself", "cross"],
  ["cq.Workplane().lineTo(5, 0).lineTo(5, 5).extrude(1)", "bad_profile", "close()"],
  ['block.edges("|Q")', "bad_selector", "|Q"],
  ['block.edges("|Z").first().fillet(1)', "not_covered", "by position"],
  ['cq.Workplane(origin=block.faces("|X").val().Center()).sphere(1)', "not_covered", "by position"],
  ["block.interpPlate([])", "not_covered", "Workplane.interpPlate"],
  ["block.val().wrapped", "not_covered", "wrapped"],
  ['cq.importers.importStep("a.step")', "not_covered", "importers.importStep"],
  ["block.val().transformGeometry(cq.Matrix([[2, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0]]))", "not_covered", "stretches"],
])("%s is refused at its line", async (call, code, mention) => {
  const { error } = await run(`${BLOCK}\nresult = ${call}\nprint("after")`);
  expect(error).toMatchObject({ code, line: 3 });
  expect(`${error.message} ${error.hint}`).toContain(mention);
});
