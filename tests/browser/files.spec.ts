import { readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { nodeKernel } from "../../web/kernel/node.ts";
import { withOpenBox } from "../support/open-box.ts";
import { asFile, block, volumeAt } from "./documents.ts";
import { expect, test } from "./fixtures.ts";
import { look } from "./stage.ts";
import { commandLine } from "./trammel-page.ts";

test.beforeEach(async ({ trammel }) => {
  await trammel.open(asFile(block));
  await trammel.set("Length", "80");
  await trammel.expectVolume(volumeAt(80));
});

test("a saved file opens as it was", async ({ trammel }) => {
  const saved = await trammel.save();
  expect(commandLine("run", saved).bodies[0].volume).toBeCloseTo(volumeAt(80), 3);
  await trammel.button("New").click();
  await expect(trammel.field("Title")).toBeHidden();
  await trammel.open(saved);
  await trammel.expectVolume(volumeAt(80));
});

test("the script is exported at the sliders' values, and opens again", async ({ trammel }) => {
  const script = await trammel.export("Script");
  expect(script).toMatch(/\.trammel$/);
  await trammel.button("New").click();
  await expect(trammel.field("Title")).toBeHidden();
  await trammel.open(script);
  await trammel.expectVolume(volumeAt(80));
});

test("a file that cannot be read says why, and the design stays", async ({ page, trammel }) => {
  await trammel.open(asFile('{\n"format": 1,\n"steps": [}'));
  await expect(page.getByRole("alert")).toContainText(/design.trammel.json could not be opened.*line 3/i);
  await trammel.open(asFile("not a solid", "part.STP"));
  await expect(page.getByRole("alert")).toContainText("part.STP could not be opened");
  await trammel.expectVolume(volumeAt(80));
});

test("a file far past the limit is refused unread", async ({ page, trammel }) => {
  for (const name of ["huge.step", "huge.png"]) {
    const file = test.info().outputPath(name);
    writeFileSync(file, "");
    truncateSync(file, 3 * 2 ** 30);
    await trammel.open(file);
    await expect(page.getByRole("alert")).toContainText(new RegExp(`${name} could not be.*larger than \\d+ MB`));
    rmSync(file);
  }
});

test("a STEP file opens as an imported body, and the saved design carries it", async ({ trammel }) => {
  await trammel.open(await trammel.export("STEP"));
  await expect(trammel.field("Title")).toHaveValue("block");
  await trammel.expectVolume(volumeAt(80));
  expect(commandLine("run", await trammel.save()).bodies[0].volume).toBeCloseTo(volumeAt(80), 3);
});

test("each export is a file of its kind", async ({ trammel }) => {
  const stl = readFileSync(await trammel.export("STL"));
  expect(stl.length).toBe(84 + 50 * stl.readUInt32LE(80));
  for (const [format, mark] of Object.entries({
    "3MF": /^PK/,
    GLB: /^glTF/,
    CadQuery: /import cadquery/,
    CSV: /block/,
    SVG: /<svg/s,
    PDF: /^%PDF/,
    PNG: /^.PNG/,
  })) {
    expect(readFileSync(await trammel.export(format), "latin1")).toMatch(mark);
  }
});

test("a face shows its name under the pointer, and a click on it gives its DXF", async ({ page, trammel }) => {
  await trammel.button("Top view").click();
  const { width, height } = await trammel.canvas.boundingBox();
  const position = { x: 0.7 * width, y: 0.5 * height };
  await look(trammel);
  await trammel.canvas.hover({ position });
  await expect(page.locator(".face-name")).toContainText("block.top");

  await trammel.chooseExport("DXF");
  const dxf = readFileSync(await trammel.download(() => trammel.canvas.click({ position })), "utf8");
  expect(dxf.match(/^CIRCLE\s*$/gm)).toHaveLength(1);
});

test("a picture that is opened or dropped goes to the conversation, and the design stays", async ({
  page,
  trammel,
}) => {
  const picture = "public/gallery/flange.webp";
  await trammel.open(picture);
  await page.evaluate(
    (base64) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.fromBase64(base64)], "dropped.WEBP"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    readFileSync("public/gallery/shaft.webp", "base64"),
  );
  for (const name of [/^Remove flange/, /^Remove dropped/]) await expect(trammel.button(name)).toBeVisible();
  await trammel.expectVolume(volumeAt(80));
});

test("a STEP file's open surfaces are spoken of, and refused where they are most of it", async ({ page, trammel }) => {
  const kernel = nodeKernel();
  const [most, some] = await Promise.all([withOpenBox(kernel, 50), withOpenBox(kernel, 2)]).finally(() =>
    kernel.close(),
  );
  await trammel.open(asFile(most, "most.step"));
  await expect(page.getByRole("alert")).toContainText("mostly open surfaces");
  await trammel.open(asFile(some, "some.step"));
  await trammel.expectVolume(1000);
  await expect(page.getByText('Left out: 5 faces of open surfaces in "cover"')).toBeVisible();
});
