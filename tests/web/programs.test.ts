// A CadQuery program as a design: its parameters, its result, its errors, and every way to open it.
import { describe, expect, test } from "vitest";
import { reachIn, stoppedAfter } from "../../web/kernel/program.ts";
import { useCommand } from "../support/command.ts";
import { box, bytesOf, useKernel } from "../support/kernel.ts";
import { PLATE, plateVolume, program } from "../support/programs.ts";

const kernel = useKernel();
const designOf = async (source) => (await kernel.readProgram(source)).document;
const reportOf = async (source, set?) => (await kernel.build(await designOf(source), { set })).report;
const volumesOf = (report) => report.bodies.map(({ volume }) => Number(volume.toFixed(6)));
const cube = (side) => `cq.Workplane().box(${side}, ${side}, ${side})`;

describe("parameters", () => {
  test("are the top-level names that are given a number", async () => {
    const { document, lines } = await kernel.readProgram(
      program(`a = 1
b: float = -2.5
c, (d, e) = 3, (4, "text")
f = g = 25.4 / 2
derived = a + 1
flag, huge, 长 = True, 1e400, 7
twice = 1
twice = 2
total = 0
total += a
total = 9
def local():
    inner = 5`),
    );
    expect(document.parameters).toEqual({ a: 1, b: -2.5, c: 3, d: 4, f: 12.7, g: 12.7, 长: 7, twice: 2, total: 0 });
    expect(lines.parameters).toMatchObject({ a: [2, 2], twice: [9, 9], total: [10, 10] });
  });

  test("set a count as an integer, and a size as it is", async () => {
    const { bodies } = await reportOf(PLATE, { holes: 5, thickness: "0.1 in" });
    expect(bodies[0].volume).toBeCloseTo(plateVolume({ holes: 5, thickness: 2.54 }));
  });

  test("are written back with nothing else changed", async () => {
    const design = await designOf(
      program('note = "Ø"; a = 1  # kept\nb, c = 2.0, 25.4 / 2\nd = e = 3\nf = (1 +\n  2)'),
    );
    const { text } = await kernel.printProgram(design, { set: { a: -4.5, b: 7, e: 8, f: 9 } });
    expect(text).toBe(program('note = "Ø"; a = -4.5  # kept\nb, c = 7.0, 25.4 / 2\nd = 3; e = 8\nf = (\\\n9)'));
  });

  test("have sliders that reach to twice their value", async () => {
    const design = await designOf(program("n = 6\nt = 2.5\nx = -0.25"));
    expect(Object.entries(design.parameters).map(([name, value]) => reachIn(design, { name, value }))).toEqual([
      { min: 1, max: 12, step: 1 },
      { min: 0.1, max: 5, step: 0.1 },
      { min: -0.5, max: 0, step: 0.01 },
    ]);
  });
});

test.each([
  ["what it shows", `result = ${cube(1)}\nshow_object(${cube(2)}, name="a")\nlater = ${cube(3)}`, 8],
  [
    "what it exports",
    `result = ${cube(1)}\nimport os\nos.makedirs("out")\ncq.exporters.export(${cube(2)}, "out/a.stl")`,
    8,
  ],
  ["result", `result = ${cube(2)}\nr = ${cube(1)}`, 8],
  ["r", `r = ${cube(2)}\nlater = ${cube(1)}`, 8],
  ["its last solid, where r is a radius", `a = ${cube(1)}\nb = ${cube(3)}\na = ${cube(2)}\nr = 5`, 8],
  [
    "made by a main block that exits",
    `import sys\nif __name__ == "__main__":\n    show_object(${cube(2)})\n    sys.exit(0)`,
    8,
  ],
  [
    "made with dataclasses and the standard library",
    `from dataclasses import dataclass\nfrom fractions import Fraction\n@dataclass\nclass Size:\n    side: "float" = float(Fraction(3, 2))\nr = ${cube("Size().side")}`,
    3.375,
  ],
  ["made with NumPy", `import numpy as np\nr = ${cube("np.linalg.norm(np.array([3, 4]))")}`, 125],
])("the result is %s", async (_, lines, volume) => {
  expect(volumesOf(await reportOf(program(lines)))).toEqual([volume]);
});

test.each([
  ["python_error", "import math\ndef f():\n    return math.sqr(2)\nf()", 4, /sqr.*Did you mean: 'sqrt'/],
  ["python_error", "import scipy", 2, /No module named 'scipy'/],
  ["python_error", "def f(): f()\nf()", 2, /RecursionError/],
  ["not_covered", `r = ${cube(2)}\ntry:\n    r = cq.importers.importStep("a.step")\nexcept:\n    pass`, 4, /import/],
  [expect.stringContaining("fillet"), `r = (${cube(2)}\n  .edges("|Z")\n  .fillet(5))`, 4, /5/],
  ["no_result", "r = 5", undefined, /no solid/],
])("an error has its line: %s %#", async (code, lines, line, message) => {
  const report = await reportOf(program(lines));
  expect(report.steps.at(-1).error).toMatchObject({ code, message: expect.stringMatching(message) });
  expect([report.steps.at(-1).error.line, report.ok, report.bodies]).toEqual([line, false, []]);
});

test("a syntax error keeps the program from opening", async () => {
  await expect(kernel.parse(bytesOf(program("a = 1\nb = (2 3)")))).rejects.toMatchObject({ code: "syntax", line: 3 });
});

test("what it prints is a note, and a refusal that it catches is a warning", async () => {
  const report = await reportOf(
    program(`r = ${cube(2)}\ntry:\n    r = r.edges().fillet(5)\nexcept Exception:\n    print("plain")`),
  );
  expect(report.steps.at(-1)).toMatchObject({
    notes: expect.arrayContaining(["It printed: plain"]),
    warnings: [expect.stringContaining("caught an error at line 4")],
  });
});

test("its steps have their lines, can be stopped after, and can be built on", async () => {
  const design = await designOf(PLATE);
  const { steps, bodies } = (await kernel.build(design)).report;
  expect([steps[0].line, steps.at(-2).line]).toEqual([7, 8]);
  expect(volumesOf((await kernel.build(stoppedAfter(design, 0, steps[0].id))).report)).toEqual([60 * 30 * 5]);

  const notch = box("notch", [2, 2, 20], { body: bodies[0].name, mode: "cut", at: [20, 0, -10] });
  const extended = { ...design, steps: [...design.steps, notch] };
  expect((await kernel.build(extended)).report.bodies[0].volume).toBeCloseTo(plateVolume() - 20);
  await expect(kernel.export(extended, "py")).rejects.toMatchObject({ code: "not_expressible" });
});

test("the skill's example runs", async () => {
  const { example } = (await kernel.registry()).skills.find(({ name }) => name === "program");
  const { report } = await kernel.build({ format: 1, steps: [{ id: "part", skill: "program", args: example }] });
  expect(volumesOf(report)).toEqual([20 * 20 * 2]);
});

test.each([
  ["with Windows line ends and a byte order mark", Buffer.from(`\ufeff${PLATE.replaceAll("\n", "\r\n")}`)],
  ["as UTF-16", Buffer.from(`\ufeff${PLATE}`, "utf16le")],
  ["as Latin-1", Buffer.from(`${PLATE}# Ø4`, "latin1")],
  ["in a chat's fence", Buffer.from(`\`\`\`python\n${PLATE}\`\`\`\n`)],
  ["from a web page", Buffer.from(PLATE.replaceAll(" ", "\u00a0"))],
  ["for CQ-editor, with no import", Buffer.from(PLATE.replace("import cadquery as cq", ""))],
])("a program opens when saved %s", async (_, file) => {
  expect((await kernel.build(await kernel.parse(file))).report.bodies[0].volume).toBeCloseTo(plateVolume());
});

test("a document or a script that holds a program is no program", async () => {
  const design = await designOf(`"""For cadquery"""\n'''cq.Workplane'''\n${PLATE}`);
  expect(await kernel.parse(bytesOf((await kernel.printScript(design)).text))).toEqual(design);
  expect(await kernel.parse(bytesOf(`// import cadquery\n${JSON.stringify(design)}`))).toEqual(design);
});

describe("the command line", () => {
  const { trammel, write, read } = useCommand();

  test("runs a program, and writes it at other values", async () => {
    write("plate.py", PLATE);
    const { out } = await trammel(["run", "plate.py", "--set", "length=80", "--json", "--out", "longer.py"]);
    expect(JSON.parse(out).bodies[0].volume).toBeCloseTo(plateVolume({ length: 80 }));
    expect(read("longer.py")).toBe(PLATE.replace("60", "80"));
  });

  test("makes a link of one, which runs", async () => {
    write("plate.py", PLATE);
    const { link } = JSON.parse((await trammel(["link", "plate.py", "--site", "http://127.0.0.1/", "--json"])).out);
    expect(JSON.parse((await trammel(["run", link, "--json"])).out).bodies[0].volume).toBeCloseTo(plateVolume());
  });

  test("changes one on request, with the figure verified, and never saves a document over it", async () => {
    write("plate.py", PLATE);
    const ask = ["ask", "make it 8 thick", "--from", "plate.py", "--json"];
    expect((await trammel(["call", "plate.py", "request", '{"text": "Make it 8 thick"}'])).status).toBe(2);
    expect((await trammel([...ask, "--save", "plate.py"])).status).toBe(2);
    expect(read("plate.py")).toBe(PLATE);
    const { outcome, bodies } = JSON.parse((await trammel(ask)).out);
    expect(outcome).toMatchObject({ status: "finished", findings: [{ value: 8, verified: true }] });
    expect(bodies[0].volume).toBeCloseTo(plateVolume({ thickness: 8 }));
  });
});
