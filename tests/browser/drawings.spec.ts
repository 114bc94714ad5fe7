import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { blank, CENTRE, drawing, holes, parameters, PIXELS_PER_MM } from "../support/plate-script.ts";
import { fill, isRed, marked, painted, pdfWith, pixelsOf, withExif } from "../web/picture-files.ts";
import { asFile, block, volumeAt } from "./documents.ts";
import { expect, test } from "./fixtures.ts";

const pixelAt = (x, y) => [CENTRE[0] + PIXELS_PER_MM * x, CENTRE[1] - PIXELS_PER_MM * y];

/** A plate whose holes are larger than its reference shows, as a planner left it. */
function markedPlate() {
  const picture = "a".repeat(64);
  const pair = (x, y) => ({ model: [x, y, 0], pixel: pixelAt(x, y) });
  return {
    format: 1,
    title: "Plate",
    parameters: { ...parameters, d: { value: 16, label: "Holes" } },
    steps: [blank, holes],
    assets: {
      [picture]: { name: "plate.png", type: "image/png", data: Buffer.from(drawing().bytes).toString("base64") },
    },
    log: [
      { actor: "user", message: "Build this", pictures: [picture] },
      { actor: "planner", tool: "zoom", zoom: { picture, region: [1400, 350, 2100, 1050] } },
      { actor: "planner", tool: "overlay", overlay: { picture, view: "top", pairs: [pair(-40, -25), pair(40, 25)] } },
    ],
  };
}

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).include(".drawing-pane").analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
}

test("the sheet follows the design and its options, and downloads in each format", async ({ page, trammel }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await trammel.open(asFile(block));
  await trammel.expectVolume(volumeAt(60));
  expect(fetched.filter((url) => /DejaVu|pdfium|index_bg|sheet-pane/.test(url))).toEqual([]);

  await trammel.button("Drawing").click();
  const sheet = page.getByRole("region", { name: "Drawing" }).getByRole("img", { name: /^Dimensioned views/ });
  await expect(sheet).toHaveAccessibleName(/\b60\b/);
  for (const [width, height] of [
    [1280, 800],
    [1366, 650],
    [1920, 1000],
    [1280, 760],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(trammel.canvas).toBeVisible();
    const [model, drawing] = [await trammel.canvas.boundingBox(), await page.locator(".sheet").boundingBox()];
    expect(Math.max(drawing.x - model.x - model.width, drawing.y - model.y - model.height)).toBeGreaterThan(-1);
  }
  await trammel.picture("beside-the-model");
  await trammel.button("Previous step").click();
  for (const subject of ["This is the drawing", "These are the figures"]) {
    await page.getByRole("tab", { name: "Model" }).click();
    await expect(page.getByText(`${subject} of the finished part`)).toBeVisible();
  }
  await trammel.set("Length", "75");
  await expect(page.getByText("of the finished part")).toHaveCount(0);
  await expect(sheet).toHaveAccessibleName(/\b75\b/);
  await expectAccessible(page);

  await page.getByLabel("Projection").selectOption("first");
  await page.getByLabel("Cutting plane", { exact: true }).selectOption("X");
  const saved = async (format) =>
    readFileSync(await trammel.download(() => trammel.button(`Download the drawing as ${format}`).click()));
  const svg = String(await saved("SVG"));
  expect(svg).toContain("FIRST ANGLE");
  expect(svg).toMatch(/SECTION A–A \(Y/);
  expect(String(await saved("DXF"))).toContain("FIRST ANGLE");
  expect((await saved("PDF")).toString("latin1")).toMatch(/^%PDF.*\/FontFile2/s);
  expect((await pixelsOf(await saved("PNG")))(2, 2)).toEqual([255, 255, 255, 255]);

  const width = async () => (await sheet.boundingBox())?.width ?? 0;
  const beside = await width();
  await trammel.button("Fill the window").click();
  await expect.poll(width).toBeGreaterThan(1.3 * beside);
  await page.keyboard.press("Escape");
  await expect.poll(width).toBeCloseTo(beside);
  await trammel.button("Close the drawing").click();
  await expect(sheet).toBeHidden();
  await expect(trammel.button("Drawing")).toBeFocused();
});

test("the reference stands beside the model with the planner's marks, and pans and zooms", async ({
  page,
  trammel,
}) => {
  await trammel.open(asFile(markedPlate()));
  const pane = page.getByRole("region", { name: "Reference" });
  const picture = pane.getByRole("img", { name: "plate.png" });
  await expect(pane.getByRole("img", { name: "The model's top view" })).toBeVisible();
  await expect(trammel.canvas).toBeVisible();
  await expectAccessible(page);

  const whole = await picture.boundingBox();
  const region = await pane.getByRole("img", { name: "Where the planner zoomed" }).boundingBox();
  expect((region.x - whole.x) / whole.width).toBeCloseTo(0.5);
  expect(region.height / whole.height).toBeCloseTo(0.5);

  // The point under the pointer stays there, and a drag takes it along.
  const placeOf = (box, [x, y]) => [box.x + (x * box.width) / 2800, box.y + (y * box.height) / 1400];
  const [x, y] = placeOf(whole, pixelAt(25, 0));
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -800);
  await expect.poll(async () => (await picture.boundingBox()).width).toBeGreaterThan(2.5 * whole.width);
  await page.mouse.down();
  await page.mouse.move(x - 30, y, { steps: 2 });
  await page.mouse.up();
  const near = await picture.boundingBox();
  expect(Math.abs(placeOf(near, pixelAt(25, 0))[0] - (x - 30))).toBeLessThan(4);

  const hasOurLineAt = async (millimetres) => {
    const at = await pixelsOf(await page.screenshot());
    const [across, down] = placeOf(near, pixelAt(millimetres, 0));
    return [-1, 0, 1].some((off) => at(across + off, down)[0] > 180 && at(across + off, down)[1] < 150);
  };
  await expect.poll(() => hasOurLineAt(25 + 8)).toBe(true);
  await trammel.set("Holes", "12");
  await expect.poll(() => hasOurLineAt(25 + 6)).toBe(true);
  expect(await hasOurLineAt(25 + 8)).toBe(false);

  await trammel.button("Show the whole drawing").click();
  expect(await picture.boundingBox()).toEqual(whole);
  await trammel.button("Close the reference").click();
  await trammel.button("Show the reference").click();
  await expect(picture).toBeVisible();
});

test("the page reads a turned photo, light lines on transparency and a PDF", async ({ page, trammel, script }) => {
  const lightLine = painted(400, 200, (context) => fill(context, "white", 0, 100, 400, 4));
  const files = {
    "photo.jpg": withExif(marked(800, 400, "jpeg"), 6, "home address"),
    "lines.png": lightLine,
    "page.pdf": Buffer.from(await pdfWith(["red"])),
  };
  await script([{ text: "Which view is the front?" }]);
  await trammel.connect("anthropic");
  await page
    .locator(".conversation input[type=file]")
    .setInputFiles(
      Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: "application/octet-stream" })),
    );
  await expect(page.getByRole("button", { name: /^Remove/ })).toHaveCount(3);
  await trammel.ask("Build this");
  await expect(page.getByRole("region", { name: "Reference" }).getByRole("option")).toHaveCount(3);
  await expect(trammel.log).toContainText("Which view is the front?");

  const { assets } = JSON.parse(readFileSync(await trammel.save(), "utf8"));
  const [photo, lines, sheet] = Object.keys(files).map((name) =>
    Buffer.from(Object.values(assets).find((asset) => asset.name.startsWith(name)).data, "base64"),
  );
  expect(photo.toString("latin1")).not.toMatch(/Exif|home address/);
  const upright = await pixelsOf(photo);
  expect([upright(100, 200), upright(300, 200), upright(300, 600)].map(isRed)).toEqual([false, true, false]);
  const onDark = await pixelsOf(lines);
  expect(onDark(200, 102)[0] - onDark(200, 50)[0]).toBeGreaterThan(200);
  expect(isRed((await pixelsOf(sheet))(600, 300))).toBe(true);
});

test("the next design's picture is its own, though it has the same key", async ({ page, trammel }) => {
  const plate = markedPlate();
  const [[key, asset]] = Object.entries(plate.assets);
  const width = () =>
    page
      .getByRole("img", { name: asset.name, exact: true })
      .last()
      .evaluate((image) => image.naturalWidth);
  await trammel.open(asFile({ ...plate, log: undefined }));
  await expect.poll(width).toBeGreaterThan(1000);
  const data = (await page.screenshot({ clip: { x: 0, y: 0, width: 40, height: 30 } })).toString("base64");
  await trammel.open(asFile({ ...plate, log: undefined, assets: { [key]: { ...asset, data } } }));
  await expect.poll(width).toBe(40);
});
