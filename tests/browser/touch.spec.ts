// Sliders under a finger, with touches that go through the browser's own gesture recogniser.
import type { Locator } from "@playwright/test";
import { asFile, block, volumeAt } from "./documents.ts";
import { expect, test } from "./embedding.ts";
import { jsonIn } from "./trammel-page.ts";

test.use({ hasTouch: true });

/** Lands a quarter of the way along the track, and moves by this much. Gives the events that got through. */
async function swipe(slider: Locator, [across, down]: number[]) {
  await slider.scrollIntoViewIfNeeded();
  const events = await slider.evaluateHandle((element) => {
    const types = new Set();
    for (const type of ["input", "change"]) element.addEventListener(type, () => types.add(type));
    return types;
  });
  const { x, y, width, height } = await slider.boundingBox();
  const input = await slider.page().context().newCDPSession(slider.page());
  for (let move = 0; move <= 8; move++) {
    const touchPoints = [{ x: x + width / 4 + (across * move) / 8, y: y + height / 2 + (down * move) / 8 }];
    await input.send("Input.dispatchTouchEvent", { type: move ? "touchMove" : "touchStart", touchPoints });
  }
  await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await slider.evaluate(() => new Promise(requestAnimationFrame));
  return events.evaluate((types) => [...types]);
}

async function expectOnlyAScroll(slider: Locator) {
  const value = await slider.inputValue();
  expect(await swipe(slider, [10, -60])).toEqual([]);
  await expect(slider).toHaveValue(value);
}

test("in the page, a scroll from any slider changes nothing; a drag and a tap do", async ({ page, trammel }) => {
  const pin = { id: "pin", skill: "box", args: { size: [2, 2, 10] } };
  await trammel.open(asFile({ ...block, steps: [...block.steps, pin] }));
  await trammel.expectVolume(volumeAt(60));
  for (const tool of ["Section", "Explode"]) await trammel.button(tool).click();
  await expect(page.getByRole("slider")).toHaveCount(4);
  for (const slider of await page.getByRole("slider").all()) await expectOnlyAScroll(slider);
  expect(jsonIn(await trammel.save()).log).toHaveLength(1);

  const length = page.getByRole("slider", { name: "Length slider" });
  expect(await swipe(length, [400, 10])).toEqual(["input", "change"]);
  await trammel.expectVolume(volumeAt(120));
  await length.tap();
  await expect(trammel.field("Length")).toHaveValue(/^6\d/);
  expect(jsonIn(await trammel.save()).log).toHaveLength(3);
});

test("in the embed, a scroll from a slider scrolls the page, and a drag moves the slider", async ({ page, docs }) => {
  await docs.open('<trammel-viewer src="block.glb" timeline parameters></trammel-viewer><p style="height: 3000px">');
  await expect(page.getByRole("slider")).toHaveCount(2);
  for (const slider of await page.getByRole("slider").all()) {
    await page.evaluate("scrollTo(0, 0)");
    await expectOnlyAScroll(slider);
    await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(20);
  }
  await page.reload();
  const step = page.getByRole("slider", { name: "Step" });
  await swipe(step, [-60, 5]);
  await expect(step).toHaveValue("1");
});

test("on a phone the measurements are whole, and do not cover the model", async ({ page, trammel }) => {
  await trammel.open(asFile(block));
  await trammel.button("Measure").click();
  for (const face of ["bore.wall", "block.left"]) {
    await page.getByRole("combobox", { name: /by name/i }).fill(face);
    await page.keyboard.press("Enter");
  }
  const card = trammel.section("Selection");
  await expect(card).toContainText("Total area");
  for (const [width, height] of [
    [360, 700],
    [780, 360],
  ]) {
    await page.setViewportSize({ width, height });
    await trammel.picture(`measuring-${width}`);
    for (const value of await card.locator("dd").all()) await expect(value).toBeInViewport({ ratio: 0.99 });
    const [over, model] = [await card.boundingBox(), await trammel.canvas.boundingBox()];
    expect(over.y + over.height).toBeLessThanOrEqual(model.y + 1);
  }
});
