// Documents and requests as people really save, paste and type them.
import { describe, expect, test } from "vitest";
import { describeError } from "../../web/kernel/failure.ts";
import { box, bytesOf, useKernel } from "../support/kernel.ts";

const kernel = useKernel();
const design = { format: 1, title: "Größe\u00a0底板 ``` // ,]", steps: [box("b", [10.5, 20, 30])] };
const clean = JSON.stringify(design, null, 2);

describe("a document", () => {
  test.each([
    ["a code fence", `\`\`\`json\n${clean}\n\`\`\`\n`],
    ["no-break spaces", clean.replaceAll("  ", "\u00a0\u00a0")],
    ["old Mac line ends", `// A block\r${clean.replaceAll("\n", "\r").replace("30", "30,")}`],
    ["a comment after a trailing comma", clean.replace("30", '30, /* "mm", ] */')],
    ["two byte order marks", `\ufeff\ufeff${clean}`],
  ])("with %s is the clean one", async (_, text) => {
    expect(await kernel.parse(bytesOf(text))).toEqual(design);
  });

  test.each([
    ["is empty", " \r\n"],
    ["UTF-16", Buffer.from(`\ufeff${clean}`, "utf16le")],
    ["UTF-16", Buffer.from(clean, "utf16le").swap16()],
    ["Save the file as UTF-8", Buffer.from('{"title": "Größe"}', "latin1")],
    ["web page", "\n<!doctype html>"],
    ["STEP file", "ISO-10303-21;"],
    ["rich text", "{\\rtf1\\ansi"],
    ["straight quotes", clean.replace('"box"', "“box”")],
    ["double quotes", clean.replace('"box"', "'box'")],
    ["full-width", clean.replace("20,", "20，")],
    ["decimal point", '{"parameters": {"t": 12,5}}'],
    ["goes in quotes", clean.replace("20", "20 mm")],
    ["cut off", clean.slice(0, 60)],
    ["line 4", clean.replace('"steps"', "/* steps")],
  ])("that cannot be read says %j", async (cause, file) => {
    expect(await kernel.parse(Buffer.from(file)).catch(describeError)).toContain(cause);
  });
});

describe("a size", () => {
  const reportOn = async (size) => (await kernel.build({ format: 1, steps: [box("b", [size, 1, 1])] })).report;

  test.each([
    ['1⅛"', 28.575],
    ["1⁄4''", 6.35],
    ["12 мм", 12],
    ["2 Millimetres × 3", 6],
    ["20 - 1/2 in", 7.3],
  ])("of %s is %d mm", async (size, length) => {
    expect((await reportOn(size)).bodies[0].volume).toBeCloseTo(length, 6);
  });

  test.each([
    ['20-1/2"', "mixed number or a subtraction"],
    ["1-½ in", "mixed number or a subtraction"],
    ["Ø8", "without its diameter sign"],
    ["six", "digits"],
    ["１２", "digits"],
    ["12,5", "comma"],
  ])("of %s is refused", async (size, cause) => {
    expect(describeError((await reportOn(size)).steps[0].error)).toContain(cause);
  });
});

test("a selector does not end at a NUL", async () => {
  const fillet = { id: "f", skill: "fillet", args: { body: "b", edges: "|Z\0 and >X", radius: 1 } };
  const { report } = await kernel.build({ ...design, steps: [...design.steps, fillet] });
  expect(report.steps[1].error.code).toBe("bad_selector");
});

test.each([
  "\ufeffPLATE 100 X 50.8 X 6.35 WITH SIX 8 MM HOLES\r\n",
  'plate 10 cm × 2" × 1/4", 6x Ø8 holes',
  "plate 100 x 50,8 x 6,35 mm with half a dozen ⌀8 holes",
  "**Plate** 100\u00a0mm × 2” × ¼”,\r\nsix 8\u202fmm holes.",
  "plate １００ x ５０．８ x ６．３５ ｍｍ, six 8 mm holes",
])("the request %j gives the clean plate", async (text) => {
  const { design: planned, unused } = await kernel.plan(text);
  expect(unused).toEqual([]);
  const { report } = await kernel.build(planned);
  expect(report.bodies[0].volume).toBeCloseTo((100 * 50.8 - 6 * Math.PI * 16) * 6.35, 4);
});
