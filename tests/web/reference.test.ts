import { readdirSync, readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { referenceFiles } from "../../scripts/reference.ts";

const read = (file: string) => JSON.parse(readFileSync(file, "utf8"));
const validate = new Ajv2020({ strict: false }).compile(read("public/trammel.schema.json"));

test("the reference, schema, types and examples' JSON are as they are generated (npm run task reference)", async () => {
  for (const [file, text] of await referenceFiles()) expect(readFileSync(file, "utf8")).toBe(text);
});

test.each(readdirSync("public/examples").filter((name) => name.endsWith(".json")))("the schema accepts %s", (name) => {
  validate(read(`public/examples/${name}`));
  expect(validate.errors).toBeNull();
});

test("the schema accepts a script's formulas", () => {
  const args = { diameter: { formula: "len(sizes)" }, at: { formula: "point(30)" } };
  expect(validate({ format: 1, steps: [{ id: "a", skill: "sphere", args }] })).toBe(true);
});

test.each([
  { id: "a", skill: "sphere", args: { diameter: { value: 3 } } },
  { id: "a", skill: "bocks" },
  { id: "a", skill: "sphere", args: { radius: 3 } },
  { id: "a", skill: "box", args: { size: [1, 2] } },
  { id: "a", skill: "extrude", args: { distance: 1, profile: [{ square: 3 }] } },
])("the schema refuses %j", (step) => {
  expect(validate({ format: 1, steps: [step] })).toBe(false);
});
