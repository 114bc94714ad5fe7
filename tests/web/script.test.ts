import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { useCommand } from "../support/command.ts";
import { useKernel } from "../support/kernel.ts";

const kernel = useKernel();
const { trammel, read, write } = useCommand();
const PLATE = "# A test piece\nh=4 # Height\nplate = box( 20, 10, h )\n";
const volumeOf = async (file) => JSON.parse((await trammel(["run", file, "--json"])).out).bodies[0].volume;

test("--out writes a script with the values that are set, and every other line as it was", async () => {
  write("a.trammel", PLATE);
  expect((await trammel(["run", "a.trammel", "--set", "h=6", "--out", "b.trammel"])).status).toBe(0);
  expect(read("b.trammel")).toBe(PLATE.replace("h=4 ", "h = 6  "));
  expect(await volumeOf("b.trammel")).toBeCloseTo(1200);
});

test("a document with its files and its log goes through a script whole", async () => {
  const text = readFileSync("tests/fixtures/document-1.trammel.json");
  const document = await kernel.parse(text);
  expect(Object.keys(document)).toEqual(expect.arrayContaining(["assets", "log"]));
  write("a.json", text);
  expect((await trammel(["run", "a.json", "--out", "a.trammel"])).status).toBe(0);
  expect(await kernel.parse(read("a.trammel", null))).toEqual(document);
});

test("call and ask keep a script a script, with its comments and the conversation", async () => {
  write("a.trammel", PLATE);
  await trammel(["call", "a.trammel", "request", '{"text": "Make it 5 mm high"}']);
  expect((await trammel(["call", "a.trammel", "set_parameters", '{"parameters": {"h": 5}}'])).status).toBe(0);
  expect(read("a.trammel")).toMatch(
    /^# A test piece\nh = 5 {2}# Height\nplate = box\( 20, 10, h \)\n[^]*Make it 5 mm high/,
  );
  expect(await volumeOf("a.trammel")).toBeCloseTo(1000);

  expect((await trammel(["ask", "plate 100 x 60 x 6", "--save", "b.trammel"])).status).toBe(0);
  expect(read("b.trammel")).toMatch(/= (box|extrude)\(/);
  expect(await volumeOf("b.trammel")).toBeCloseTo(36_000);
});

test("an error names its line", async () => {
  write("a.trammel", `${PLATE}fillet(plate.top, h ^ 2)\n`);
  const unread = await trammel(["run", "a.trammel"]);
  expect([unread.status, unread.err]).toEqual([2, expect.stringContaining("a.trammel: Line 4, column 21: ")]);

  write("a.trammel", `${PLATE}for x in (0, 50):\n    y = 0\n    hole(plate.top, 2, at=(x, y))\n`);
  const failed = await trammel(["run", "a.trammel", "--json"]);
  expect([failed.status, JSON.parse(failed.out).line]).toEqual([1, 6]);
});

test.each(["docs/script.md", "docs/assemblies.md"])("the scripts in %s build", async (page) => {
  const scripts = [...readFileSync(page, "utf8").matchAll(/```python\n([^]*?)```/g)];
  expect(scripts.length).toBeGreaterThan(0);
  for (const [, text] of scripts) {
    const { report } = await kernel.build((await kernel.readScript(text)).document);
    expect([...report.steps, ...report.checks].filter(({ ok }) => !ok)).toEqual([]);
    expect(report.bodies.length).toBeGreaterThan(0);
  }
});
