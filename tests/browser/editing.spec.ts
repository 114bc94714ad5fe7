import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.ts";
import { asFile, block } from "./documents.ts";

test("every example opens with its checks holding", async ({ trammel }) => {
  const titles = await trammel.section("Start from an example").getByRole("button").allTextContents();
  expect(titles).toEqual(expect.arrayContaining(["Flange", "L-bracket", "Shaft", "Enclosure"]));
  test.setTimeout(titles.length * 60_000);
  for (const title of titles) await trammel.openExample(title);
});

test("an example follows its parameters, units and expressions included", async ({ trammel }) => {
  await trammel.openExample("Flange");
  await trammel.set("Outside diameter", "4.5 in");
  await expect(trammel.section("Bodies")).toContainText("114.3 × 114.3");
  await trammel.set("Outside diameter", "3 * bore + 1 cm");
  await expect(trammel.section("Bodies")).toContainText("100 × 100");
  await expect(trammel.standing).toHaveText(/checks hold/);
});

test("a bad value is explained and leaves the last good model", async ({ page, trammel }) => {
  const offCentre = { ...block.steps[1], args: { ...block.steps[1].args, at: [[20, 0]] } };
  await trammel.open(asFile({ ...block, steps: [block.steps[0], offCentre] }));
  for (const [value, cause] of [
    ["2 * widht", "widht"],
    ["-5", "-5"],
    ["20", "Step bore"],
  ]) {
    await trammel.set("Length", value);
    await expect(page.getByRole("alert")).toContainText(cause);
    await trammel.expectVolume((60 * 30 - 25 * Math.PI) * 10);
  }
  await trammel.field("Length").press("Escape");
  await expect(trammel.field("Length")).toHaveValue("60");
  await expect(page.getByText("Unsaved")).toBeHidden();
});

test("a dragged slider rebuilds as it moves, and logs only where it stops", async ({ page, trammel }) => {
  await trammel.open(asFile(block));
  await page.getByRole("slider").hover();
  await page.mouse.down();
  await page.mouse.move(1279, (await page.getByRole("slider").boundingBox()).y + 5, { steps: 25 });
  await expect(trammel.section("Bodies")).toContainText("120 × 30 × 10 mm");
  await page.mouse.up();

  const { parameters, log } = JSON.parse(readFileSync(await trammel.save(), "utf8"));
  expect(parameters.length.value).toBe(120);
  expect(log.filter(({ tool }) => tool !== "open")).toHaveLength(1);
  await trammel.button("Front").click();
  await expect.poll(async () => (await trammel.silhouette()).aspect / 12).toBeCloseTo(1, 1);
});

test("a failing check shows wanted against measured, and bars export", async ({ trammel }) => {
  await trammel.open(asFile({ ...block, checks: [{ check: "size", body: "block", equals: [60, 30, 10] }] }));
  await trammel.set("Length", "75");
  await expect(trammel.standing).toHaveText(/1 check fails/);
  await expect(trammel.section("Checks").getByRole("row", { name: "size X" }).getByRole("cell")).toHaveText([
    "60",
    "75",
  ]);
  await trammel.button("Export").click();
  await expect(trammel.button(/^STEP /)).toBeDisabled();
});

test("on a phone, the model stays in view while a parameter is edited", async ({ page, trammel }) => {
  await page.setViewportSize({ width: 360, height: 720 });
  await trammel.open(asFile(block));
  await trammel.button("Design").click();
  await trammel.set("Length", "90");
  await trammel.expectVolume((90 * 30 - 25 * Math.PI) * 10);
  await expect(trammel.canvas).toBeInViewport({ ratio: 0.99 });
  await expect(trammel.button("Export")).toBeInViewport({ ratio: 0.99 });
});
