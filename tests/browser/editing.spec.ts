import { readdirSync, readFileSync } from "node:fs";
import type { Route } from "@playwright/test";
import { expect, test } from "./fixtures.ts";
import { asFile, block, volumeAt } from "./documents.ts";
import { expectAccessible, look, turnTo } from "./stage.ts";
import { jsonIn } from "./trammel-page.ts";

test("every example opens with its checks holding", async ({ trammel }) => {
  const titles = readdirSync("public/examples")
    .filter((name) => name.endsWith(".trammel.json"))
    .map((name) => JSON.parse(readFileSync(`public/examples/${name}`, "utf8")).title);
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
  await expect(trammel.button("Undo")).toBeDisabled();
});

test("a dragged slider rebuilds as it moves, and logs only where it stops", async ({ page, trammel }) => {
  await trammel.open(asFile(block));
  await page.getByRole("slider", { name: "Length" }).hover();
  await page.mouse.down();
  await page.mouse.move(1279, (await page.getByRole("slider", { name: "Length" }).boundingBox()).y + 5, { steps: 25 });
  await expect(trammel.section("Bodies")).toContainText("120 × 30 × 10 mm");
  await page.mouse.up();

  const { parameters, log } = JSON.parse(readFileSync(await trammel.save(), "utf8"));
  expect(parameters.length.value).toBe(120);
  expect(log.filter(({ tool }) => tool !== "open")).toHaveLength(1);
  await turnTo(trammel, "Front", 12);
});

test("a key that is held on a slider logs only where it is let go", async ({ page, trammel }) => {
  await trammel.open(asFile({ ...block, parameters: { length: { ...block.parameters.length, step: 1 } } }));
  await page.getByRole("slider", { name: "Length slider" }).focus();
  for (const length of [61, 62, 63]) {
    await page.keyboard.down("ArrowRight");
    await trammel.expectVolume(volumeAt(length));
  }
  await page.keyboard.up("ArrowRight");
  const { log, parameters } = jsonIn(await trammel.save());
  expect([log.length, parameters.length.value]).toEqual([2, 63]);
});

test("a long expression is shown whole", async ({ trammel }) => {
  const long = "max(length / 2, min(length - 2 * 3.5, length * 0.75)) + sqrt(length ^ 2 + 30 ^ 2) / 100";
  await trammel.open(asFile({ ...block, parameters: { ...block.parameters, half: "length / 2", long } }));
  await expect(trammel.field("long")).toHaveValue(long);
  await trammel.picture("expressions");
  const hiddenPx = (field) => field.scrollWidth - field.clientWidth + field.scrollHeight - field.clientHeight;
  for (const name of ["Length", "half", "long"]) expect(await trammel.field(name).evaluate(hiddenPx)).toBe(0);
});

test("an edit shows in colour what it added and removed, and the usual keys undo it", async ({ page, trammel }) => {
  await trammel.open(asFile(block));
  await turnTo(trammel, "Top", 2);
  const share = (colour) => async () => look(trammel).then((seen) => seen[colour] / seen.width / seen.height);
  await trammel.set("Length", "80");
  await expect(trammel.section("Changes")).toHaveText("Added 6,000 mm³ in 2 places");
  await expect.poll(share("green")).toBeCloseTo(20 / 80, 1);
  await expectAccessible(trammel);

  await page.keyboard.press("Control+z");
  await expect(trammel.field("Length")).toHaveValue("60");
  await expect(trammel.section("Changes")).toHaveText("Removed 6,000 mm³ in 2 places");
  await expect.poll(share("red")).toBeGreaterThan(0.1);
  await trammel.button("Dismiss the colours").click();
  await expect.poll(share("red")).toBe(0);

  for (const [keys, length] of [
    ["Control+Shift+z", 80],
    ["Control+z", 60],
    ["Control+y", 80],
  ]) {
    await page.keyboard.press(keys);
    await trammel.expectVolume((length * 30 - 25 * Math.PI) * 10);
  }
  await expect(trammel.button("Redo")).toBeDisabled();
});

test("a slider does not wait for the colours of the edit before", async ({ page, trammel }) => {
  await trammel.open(asFile(block));
  await trammel.expectVolume((60 * 30 - 25 * Math.PI) * 10);
  // The second kernel cannot start until this request is answered.
  const held = new Promise<Route>((resolve) => void page.route("**/kernel*.wasm", resolve));
  await trammel.set("Length", "80");
  const route = await held;
  await page.getByRole("slider", { name: "Length" }).press("End");
  await trammel.expectVolume((120 * 30 - 25 * Math.PI) * 10);
  await expect(trammel.section("Changes")).toBeHidden();
  await route.continue();
  await expect(trammel.section("Changes")).toContainText("Added 12,000 mm³");
});

test("in inches, lengths are shown and typed in inches, and counts stay counts", async ({ page, trammel }) => {
  await trammel.openExample("Flange");
  await trammel.button("Unit: mm").click();
  await expect(trammel.field("Outside diameter")).toHaveValue("3.937");
  await expect(trammel.field("Bolt holes")).toHaveValue("6");
  await expect(trammel.field("Bolt circle")).toHaveValue("od - 22 mm");
  await trammel.set("Outside diameter", "4 1/2");
  await trammel.set("Bolt circle", "od - 1");
  await expect(trammel.section("Parameters")).toContainText("= 3.5 in");
  await expect(trammel.section("Bodies")).toContainText("4.5 × 4.5 × 0.8661 in");
  await expect(trammel.section("Checks").getByRole("row", { name: "size X (in)" }).getByRole("cell")).toHaveText([
    "4.5",
    "4.5",
  ]);

  const { parameters } = JSON.parse(readFileSync(await trammel.save(), "utf8"));
  expect([parameters.od.value, parameters.pcd.value, parameters.t.value]).toEqual(["4 1/2 in", "od - 1 in", 10]);
  await page.reload();
  await trammel.open(asFile(block));
  await expect(trammel.field("Length")).toHaveValue("2.3622");
});

test("a failing check shows wanted against measured, and bars export", async ({ trammel }) => {
  await trammel.open(asFile({ ...block, checks: [{ check: "size", body: "block", equals: [50, 30, 10] }] }));
  await trammel.set("Length", "75");
  await expect(trammel.standing).toHaveText(/1 check fails/);
  await expect(trammel.section("Checks").getByRole("row", { name: "size X" }).getByRole("cell")).toHaveText([
    "50",
    "75",
  ]);
  await trammel.button("Export").click();
  await expect(trammel.button(/^STEP /)).toBeDisabled();
});

test("on a phone, the model stays in view while a parameter is edited", async ({ page, trammel }) => {
  await trammel.open(asFile(block));
  await page.setViewportSize({ width: 360, height: 720 });
  await trammel.button("Design").click();
  await trammel.set("Length", "90");
  await trammel.expectVolume((90 * 30 - 25 * Math.PI) * 10);
  await expect(trammel.canvas).toBeInViewport({ ratio: 0.99 });
  await expect(trammel.button("Export")).toBeInViewport({ ratio: 0.99 });
});
