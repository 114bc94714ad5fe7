import { asFile, block } from "./documents.ts";
import { expect, test } from "./fixtures.ts";

test("copies of a part share their draw calls, and a still view is not redrawn", async ({ page, trammel }) => {
  await page.evaluate(() => {
    const { prototype } = WebGL2RenderingContext;
    const draw = prototype.drawElementsInstanced;
    const copies: number[] = [];
    Object.assign(window, { copies });
    prototype.drawElementsInstanced = function (...given) {
      copies.push(given[4]);
      draw.apply(this, given);
    };
  });
  const pins = {
    id: "pin",
    skill: "cylinder",
    args: { diameter: 4, height: 20, repeat: { count: 150, move: [6, 0, 0] } },
  };
  await trammel.open(asFile({ format: 1, steps: [pins] }));
  await expect(trammel.section("Bodies")).toContainText("150");
  await expect(trammel.section("Bill of materials").getByRole("cell")).toHaveText(["pin", "", "150", ""]);
  await expect.poll(() => page.evaluate("copies.slice(-2)")).toEqual([150, 150]);

  await trammel.silhouette();
  await page.evaluate("copies.length = 0");
  await page.waitForTimeout(1000);
  expect(await page.evaluate("copies")).toEqual([]);
});

test("Z is up in the standard views, and the arrow keys turn the model", async ({ page, trammel }) => {
  await trammel.open(asFile(block));
  const expectAspect = (aspect: number) =>
    expect.poll(async () => (await trammel.silhouette()).aspect / aspect).toBeCloseTo(1, 1);
  for (const [view, aspect] of Object.entries({ Top: 2, Right: 3, Front: 6 })) {
    await trammel.button(view).click();
    await expectAspect(aspect);
  }
  for (let press = 0; press < 6; press++) await trammel.canvas.press("ArrowLeft");
  await page.keyboard.press("f");
  await expectAspect(3);
});
