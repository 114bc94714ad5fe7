import { readFileSync } from "node:fs";
import { asFile, block } from "./documents.ts";
import { expect, test } from "./fixtures.ts";
import { expectAccessible, figure, look, openStep, tab, turnTo } from "./stage.ts";

const BORE = 25 * Math.PI * 10;
const rim = { id: "rim", skill: "chamfer", args: { body: "block", edges: "bore.wall and block.top", distance: 1 } };
/** By Pappus: a triangle of area 1/2 whose centroid is a third beyond the bore's radius. */
const RIM = 0.5 * 2 * Math.PI * (5 + 1 / 3);
const eased = { ...block, steps: [...block.steps, rim] };
const saved = async (trammel) => JSON.parse(readFileSync(await trammel.save(), "utf8"));

test("scrubbing and playing show each step, and change nothing", async ({ page, trammel }) => {
  await trammel.open(asFile(eased));
  await turnTo(trammel, "Top", 2);
  const scrubber = page.getByRole("slider", { name: "Step", exact: true });
  const card = page.getByRole("region", { name: "Selected step" });
  const hole = async () => 1 - (await look(trammel)).filled;

  await scrubber.fill("1");
  await expect(card).toContainText("L1 Primitive");
  await expect(card.getByRole("row", { name: "size" }).getByRole("cell")).toHaveText([
    "length, 30, 10",
    "60, 30, 10 mm",
  ]);
  await expect.poll(hole).toBeLessThan(0.03);

  await scrubber.press("ArrowRight");
  await expect(card).toContainText("L2 Feature");
  await expect(figure(card, "Change")).toHaveText("−785.4 mm³");
  await expect(card.getByRole("button", { name: "bore.wall" })).toBeVisible();
  await expect.poll(hole).toBeGreaterThan(0.04);
  await expectAccessible(trammel);

  await trammel.button("Show the end").click();
  await trammel.button("Play").click();
  await expect(scrubber).toHaveAttribute("aria-valuetext", "3 of 3: rim");
  await expect(trammel.button("Play")).toBeVisible();
  await expect(trammel.standing).toBeVisible();
  expect((await saved(trammel)).log).toHaveLength(1);
});

test("a step is edited in its form; a refused edit is explained and stays there", async ({ page, trammel }) => {
  await trammel.open(asFile(eased));
  const card = await openStep(trammel, "bore");
  await trammel.button("Edit").click();
  await card.getByLabel("Add an argument").selectOption("at");
  await card.getByLabel("at 1 u", { exact: true }).fill("length");
  await card.getByLabel("diameter", { exact: true }).fill("8");
  await page.keyboard.press("Enter");
  await expect(card.getByRole("alert")).toContainText("The step was not changed");
  await expectAccessible(trammel);
  await tab(trammel, "Model");
  await trammel.expectVolume(18_000 - BORE - RIM);

  await tab(trammel, "Steps");
  await expect(card.getByLabel("diameter", { exact: true })).toHaveValue("8");
  await card.getByLabel("at 1 u", { exact: true }).fill("length / 4");
  await trammel.button("Apply").click();
  await expect(figure(card, "Change")).toHaveText("−502.65 mm³");
  await expect(card.getByRole("listitem")).toContainText(/An edit by hand failed.*Repaired/);
  expect((await saved(trammel)).steps[1].args).toEqual({
    ...block.steps[1].args,
    diameter: 8,
    at: [["length / 4", 0]],
  });
});

test("a step's edges are picked on the model that it starts from", async ({ trammel }) => {
  await trammel.open(asFile(eased));
  const click = await turnTo(trammel, "Top", 2);
  const card = await openStep(trammel, "rim");
  await trammel.button("Edit").click();
  await trammel.button("Pick edges").click();
  await expect(trammel.page.getByText("After bore")).toBeVisible();
  await click(0.999, 0.5);
  await expect(card.getByLabel("edges", { exact: true })).toHaveValue("block.right and block.top");
  await trammel.button("Apply").click();
  await expect(figure(card, "Change")).toHaveText("−15 mm³");
});

test("a step is suppressed or deleted unless a later one needs it", async ({ trammel }) => {
  await trammel.open(asFile(eased));
  const card = await openStep(trammel, "bore");
  for (const action of ["Suppress", "Delete"]) {
    await trammel.button(action).click();
    await expect(card.getByRole("alert")).toContainText(new RegExp(`not ${action}.*later step “rim” would fail`, "i"));
  }
  await openStep(trammel, "rim");
  await trammel.button("Suppress").click();
  await expect(trammel.page.getByRole("option", { name: "Suppressed rim" })).toBeVisible();
  await openStep(trammel, "bore");
  await trammel.button("Delete").click();
  await tab(trammel, "Model");
  await trammel.expectVolume(18_000);
  await trammel.button("Undo").click();
  await trammel.expectVolume(18_000 - BORE);
  await trammel.button("Undo").click();
  await trammel.expectVolume(18_000 - BORE - RIM);
});

test("a fork ends at its step, without the checks that need later ones", async ({ trammel }) => {
  const checks = [
    { check: "size", body: "block", equals: ["length", 30, 10] },
    { check: "holes", body: "block", count: 1, diameter: 10 },
  ];
  await trammel.open(asFile({ ...eased, checks }));
  await openStep(trammel, "block");
  await trammel.button("Fork").click();
  await expect(trammel.field("Title")).toHaveValue("Block, from block");
  await expect(trammel.standing).toHaveText("All checks hold");
  expect(await saved(trammel)).toMatchObject({ steps: [block.steps[0]], checks: [checks[0]] });
  await trammel.expectSaved();
  await trammel.expectDesigns("Block, from block", "Block");
});

test("a planner's failed attempt is shown at its step, with the repair", async ({ trammel }) => {
  const attempt = (step) => ({ actor: "planner", patch: [{ op: "add", path: "/steps/2", value: step }] });
  const error = { step: "rim", code: "chamfer_too_large", message: "A chamfer of 40 does not fit", hint: "Use less." };
  const log = [
    { actor: "planner", accepted: true, patch: [{ op: "replace", path: "/steps", value: block.steps }] },
    { ...attempt({ ...rim, args: { ...rim.args, distance: 40 } }), accepted: false, error },
    { ...attempt(rim), accepted: true },
  ];
  await trammel.open(asFile({ ...eased, log }));
  const card = await openStep(trammel, "rim");
  await expect(trammel.page.getByRole("option", { name: "1 failed attempt" })).toContainText("rim");
  await expect(card.getByRole("listitem")).toContainText(/40 does not fit.*Repaired distance 40 → 1/);
});

test("365 steps are searched, walked by keyboard and scrubbed, on a phone too", async ({ page, trammel }) => {
  const at = (i) => [3 * (i % 20), 3 * Math.floor(i / 20), 0];
  const steps = Array.from({ length: 365 }, (_, i) => ({
    id: `day${i + 1}`,
    skill: "box",
    args: { size: [2, 2, 2], at: at(i) },
  }));
  await trammel.open(asFile({ format: 1, steps }));
  const card = await openStep(trammel, "day2");
  const scrubber = page.getByRole("slider", { name: "Step", exact: true });
  await page.keyboard.press("PageDown");
  await expect(scrubber).toHaveAttribute("aria-valuetext", "12 of 365: day12");
  for (const position of ["300", "40", "250", "200"]) await scrubber.fill(position);
  await expect(page.getByRole("option", { selected: true })).toContainText("day200");
  await expect(page.getByRole("option", { selected: true })).toBeInViewport();
  await turnTo(trammel, "Top", 59 / 29);
  await page.getByRole("searchbox", { name: "Find a step" }).fill("DAY36");
  await expect(page.getByRole("listbox").getByRole("option")).toHaveCount(7);

  await page.setViewportSize({ width: 360, height: 720 });
  await page.emulateMedia({ colorScheme: "dark" });
  await page.getByRole("group", { name: "Panel" }).getByRole("button").last().click();
  await expect(card.getByRole("heading", { name: "day200" })).toBeInViewport();
  for (const control of [scrubber, trammel.button("Edit"), trammel.button("Unit: mm")])
    await expect(control).toBeInViewport({ ratio: 0.99 });
  await expectAccessible(trammel);
});

test("a design that fails is mended step by step, as JSON where no form fits", async ({ trammel }) => {
  const misspelt = { ...block.steps[1], skill: "hloe" };
  await trammel.open(
    asFile({ ...block, steps: [block.steps[0], misspelt, { ...rim, args: { ...rim.args, distnace: 2 } }] }),
  );
  const mend = async (step) => {
    await trammel.button("Open the step that fails").click();
    await trammel.button("Edit").click();
    if (step === rim) await trammel.button("JSON").click();
    const text = trammel.page.getByRole("textbox", { name: "The step as JSON" });
    await text.fill("{");
    await trammel.button("Apply").click();
    await expect(text).toHaveJSProperty("validity.valid", false);
    await text.fill(JSON.stringify(step));
    await trammel.button("Apply").click();
  };
  await mend(block.steps[1]);
  await expect(trammel.standing).toHaveText("Stopped before step rim, which fails");
  await mend(rim);
  await tab(trammel, "Model");
  await trammel.expectVolume(18_000 - BORE - RIM);
});

test("checks give way to a suppressed step, visibly, and a failing one can be set aside", async ({ trammel }) => {
  await trammel.openExample("L-bracket");
  for (const step of ["base_holes", "inside"]) {
    await openStep(trammel, step);
    await trammel.button("Suppress").click();
    await expect(trammel.button("Unsuppress")).toBeVisible();
  }
  await tab(trammel, "Model");
  await expect(trammel.log).toContainText("holes of bracket follows your edit: count is now 2, not 4");
  await expect(trammel.section("Checks set aside")).toContainText("the step inside is suppressed");
  await expect(trammel.standing).toHaveText("Valid, with 1 check set aside");
  await trammel.picture("set-aside");
  expect(readFileSync(await trammel.export("STEP"), "utf8")).toContain("MANIFOLD_SOLID_BREP");
  await trammel.button("Undo").click();
  await expect(trammel.standing).toHaveText("All checks hold");

  await trammel.open(asFile({ ...block, checks: [{ check: "wall", body: "block", min: 5 }] }));
  await trammel.set("Length", "14");
  await expect(trammel.standing).toHaveText("1 check fails");
  await trammel.picture("failing");
  await trammel.button("Set aside").click();
  await expect(trammel.standing).toHaveText("Valid, with 1 check set aside");
  await trammel.set("Length", "40");
  await expect(trammel.log).toContainText("applies again");
});
