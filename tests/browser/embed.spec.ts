import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { snippets } from "../../web/embed/snippets.ts";
import { linkTo } from "../../web/share/link.ts";
import { checkedBlock, expect, expectAspect, silhouetteOf, test, volumeAt } from "./embedding.ts";

const tag = (attributes: string) => `<trammel-viewer ${attributes}></trammel-viewer>`;
const wasmIn = (requests: string[]) => requests.filter((url) => url.endsWith(".wasm"));

test("a baked file and its timeline need one script of 250 kB; the kernel comes when a slider moves", async ({
  page,
  docs,
  site,
}) => {
  await docs.open(tag('src="block.glb" camera="top" timeline parameters'));
  const viewer = page.locator("trammel-viewer");
  await expectAspect(viewer, 2);
  const filled = async () => (await silhouetteOf(viewer)).filled;
  expect(await filled()).toBeCloseTo(volumeAt(60) / 18_000, 1.7);
  await page.getByRole("slider", { name: "Step" }).fill("1");
  await expect.poll(filled).toBeCloseTo(1, 2);
  expect(await docs.events("step")).toMatchObject([{ number: 1, id: "block", skill: "box" }]);

  const script = `${site}embed/trammel-viewer.js`;
  expect(docs.requests.filter((url) => url.startsWith(site))).toEqual([script]);
  const response = await page.request.get(script, { headers: { origin: docs.origin } });
  expect(response.headers()["access-control-allow-origin"]).toBeUndefined();
  expect(gzipSync(await response.body()).length).toBeLessThan(250_000);

  await page.getByRole("slider", { name: "Length slider" }).fill("90");
  await expectAspect(viewer, 3);
  expect(await filled(), "still at the first step").toBeCloseTo(1, 2);
  expect(wasmIn(docs.requests)).toHaveLength(1);
  expect(await docs.events("rebuild")).toMatchObject([{ ok: true, volume: expect.closeTo(volumeAt(90), 3) }]);
});

test("a rebuild that fails is shown as failing, until it is reset", async ({ page, docs }) => {
  await docs.open(tag('src="block.glb" camera="top" parameters="length"'));
  const length = page.getByRole("textbox", { name: "Length" });
  const causes = {
    "12 cm": /^The part fails a check with these values: size/,
    "7 mm": /^The part cannot be made with these values\./,
    "2 +": /^Length cannot be “2 \+”\.$/,
    "500 mm": /^Length can be no more than 120\.$/,
  };
  for (const [value, cause] of Object.entries(causes)) {
    await length.fill(value);
    await length.press("Enter");
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page.locator("canvas")).toHaveCSS("filter", "grayscale(1)");
  }
  expect(await docs.events("rebuild")).toMatchObject(
    ["The size check fails", "Step round fails", "2 +", "change the parameter's max"].map((words) => ({
      ok: false,
      problems: [expect.stringContaining(words)],
    })),
  );
  await page.getByRole("button", { name: "Reset" }).click();
  await expect(page.getByRole("alert")).toBeEmpty();
  await expect(length).toHaveValue("60");
  await expectAspect(page.locator("trammel-viewer"), 2);
});

test("a kernel that cannot be had leaves no old model standing for the new value", async ({ page, context, docs }) => {
  await docs.open(tag('src="block.glb" camera="top" parameters'));
  await context.route("**/kernel.html", (route) => route.fulfill({ status: 404, body: "Not here" }), { times: 1 });
  await page.getByRole("slider").fill("80");
  await expect(page.getByRole("alert")).toContainText("kernel could not be loaded");
  await expect(page.locator("canvas")).toHaveCSS("filter", "grayscale(1)");
  await page.getByRole("slider").fill("90");
  await expectAspect(page.locator("trammel-viewer"), 3);
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("thirty viewers load as they come into sight, and share one renderer and one worker", async ({ page, docs }) => {
  const tags = Array.from({ length: 30 }, (_, at) =>
    tag(
      `src="block.glb?${at}" camera="${at % 2 ? "top" : "right"}" parameters style="width: ${200 + 5 * at}px; height: 240px"`,
    ),
  );
  await docs.open(tags.join(""));
  const viewers = await page.locator("trammel-viewer").all();
  await expectAspect(viewers[0], 3);
  expect(docs.requests.filter((url) => url.includes(".glb")).length).toBeLessThan(6);
  for (const [at, viewer] of viewers.entries()) {
    await viewer.scrollIntoViewIfNeeded();
    await expect.poll(async () => (await silhouetteOf(viewer)).aspect).toBeCloseTo(at % 2 ? 2 : 3, 0);
  }
  await viewers[29].getByRole("slider").fill("90");
  await viewers[1].getByRole("slider").fill("30");
  await expectAspect(viewers[1], 1);
  await expectAspect(viewers[29], 3);
  await expectAspect(viewers[3], 2);
  expect([await page.evaluate("contexts.size"), page.workers().length, wasmIn(docs.requests).length]).toEqual([
    1, 1, 1,
  ]);
});

test.describe(() => {
  test.use({ hasTouch: true });

  test("the wheel and upright swipes scroll the page; Ctrl, a pinch and level swipes move the model", async ({
    page,
    context,
    docs,
  }) => {
    await docs.open(`${tag('src="block.glb" camera="front" style="height: 700px"')}<div style="height: 3000px"></div>`);
    const viewer = page.locator("trammel-viewer");
    const scrolled = () => page.evaluate("scrollY");
    const across = async () => (await silhouetteOf(viewer)).across;
    await expectAspect(viewer, 6);
    const fitted = await across();

    await page.mouse.move(640, 420);
    await page.keyboard.down("Control");
    await page.mouse.wheel(0, 300);
    await page.keyboard.up("Control");
    await expect.poll(across).toBeLessThan(0.9 * fitted);
    const small = await across();

    const input = await context.newCDPSession(page);
    const swipe = async (fingers: (share: number) => number[][]) => {
      for (let move = 0; move <= 8; move++) {
        const touchPoints = fingers(move / 8).map(([x, y], id) => ({ x, y, id }));
        await input.send("Input.dispatchTouchEvent", { type: move ? "touchMove" : "touchStart", touchPoints });
      }
      await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await swipe((share) => [
      [500 + 40 * share, 420],
      [780 - 40 * share, 420],
    ]);
    await expect.poll(across).toBeLessThan(0.9 * small);
    await swipe((share) => [[500 + 175 * share, 420]]);
    await expect.poll(async () => (await silhouetteOf(viewer)).aspect).toBeLessThan(4.5);
    expect(await scrolled()).toBe(0);

    const before = await across();
    await page.mouse.click(640, 420);
    await page.mouse.wheel(0, 100);
    await expect.poll(scrolled).toBe(100);
    expect(await across()).toBeCloseTo(before, -1);
    const outline = await silhouetteOf(viewer);
    await swipe((share) => [[640 + 20 * share, 500 - 200 * share]]);
    await expect.poll(scrolled).toBeGreaterThan(200);
    expect(await silhouetteOf(viewer), "a scroll does not tilt the model").toEqual(outline);
  });
});

test("a lost context is replaced", async ({ page, docs }) => {
  await docs.open(tag('src="block.glb" camera="top"'));
  const viewer = page.locator("trammel-viewer");
  await expectAspect(viewer, 2);
  await page.evaluate('[...contexts][0].getExtension("WEBGL_lose_context").loseContext()');
  await expectAspect(viewer, 2);
  await viewer.evaluate((element) => (element.camera = "front"));
  await expectAspect(viewer, 6);
});

test("the view cube turns the model by pointer and by keys, and a click names what it hit", async ({ page, docs }) => {
  await docs.open(tag('src="block.glb" timeline parameters'));
  const viewer = page.locator("trammel-viewer");
  const facet = (name: string) => page.getByRole("button", { name: `${name} view`, exact: true });
  await expect(page.getByRole("toolbar", { name: "View cube" }).getByRole("button")).toHaveCount(26);
  await facet("Top front").click();
  await expectAspect(viewer, 60 / ((30 + 10) * Math.SQRT1_2));
  await facet("Front").click();
  await expectAspect(viewer, 6);
  await page.getByRole("application").click();
  expect(await docs.events("pick")).toMatchObject([
    { kind: "face", body: "block", point: [expect.closeTo(0, 0), expect.closeTo(-15), expect.closeTo(5, 0)] },
  ]);
  await page.keyboard.press("Tab");
  for (const [key, name] of [
    ["Right", "Front right"],
    ["Up", "Top front right"],
    ["Right", "Top right"],
    ["Down", "Right"],
  ]) {
    await page.keyboard.press(`Arrow${key}`);
    await expect(facet(name)).toBeFocused();
  }
  await expectAspect(viewer, 3);
  await page.evaluate('document.body.style.colorScheme = "dark"');
  await expect(viewer, "the page's scheme").toHaveCSS("background-color", "rgb(27, 30, 37)");
  for (const [theme, background] of Object.entries({ light: "rgb(255, 255, 255)", dark: "rgb(27, 30, 37)" })) {
    await viewer.evaluate((element, value) => (element.theme = value), theme);
    await expect(viewer).toHaveCSS("background-color", background);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  }
});

test("a document, a share link and both snippets show, also under a strict policy", async ({ page, docs, site }) => {
  const link = linkTo(site, checkedBlock);
  const { origin } = new URL(site);
  const policy = `default-src 'none'; script-src ${origin}; frame-src ${origin}; connect-src 'self'; require-trusted-types-for 'script'`;
  const body =
    snippets({ site, src: link }).element +
    tag('src="block.trammel.json" parameters="length=90" step="bore" camera="top"');
  await docs.open(body, { headers: { "content-security-policy": policy } });
  await expectAspect(page.locator("trammel-viewer").last(), 3);
  await expect
    .poll(async () => (await docs.events("load")).map(({ volume }) => volume).toSorted())
    .toEqual([60, 90].map((length) => expect.closeTo(volumeAt(length), 3)));
  expect(await page.locator("trammel-viewer").evaluateAll((all) => all.map(({ step }) => step))).toEqual([3, 2]);

  for (const src of [`${docs.origin}/open/block.glb`, link]) {
    docs.requests.length = 0;
    await docs.open(snippets({ site, src, timeline: true }).iframe, { script: false });
    const frame = page.frameLocator("iframe");
    await frame.getByRole("button", { name: "Front view", exact: true }).click();
    await expectAspect(frame.locator("trammel-viewer"), 6);
    await expect(frame.getByRole("slider", { name: "Step" })).toHaveValue("3");
    await expect(frame.locator("trammel-viewer")).toHaveCSS("font-family", /sans-serif/);
    expect(wasmIn(docs.requests)).toHaveLength(src === link ? 1 : 0);
  }
});

test("what cannot be shown says why, and a mended attribute clears it", async ({ page, docs, site }) => {
  await docs.open(tag('src="nowhere.glb"'));
  const viewer = page.locator("trammel-viewer");
  const set = (values: object) => viewer.evaluate((element, given) => void Object.assign(element, given), values);
  await expect(page.getByRole("alert")).toContainText("404");
  for (const [values, cause] of [
    [{ src: "cut.glb" }, /file was cut off\.$/],
    [{ src: linkTo(site, checkedBlock).slice(0, -30) }, "link was cut off"],
    [{ src: "block.glb", step: "<b>x</b>" }, 'no step "<b>x</b>"'],
    [{ step: 2, camera: "sideways" }, "is not a view"],
    [{ camera: "top", parameters: "girth" }, 'no parameter "girth"'],
  ]) {
    await set(values);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await set({ parameters: "length" });
  await expect(page.getByRole("alert")).toBeEmpty();
  expect(await docs.events("error")).toHaveLength(6);
  expect((await docs.events("error"))[1].message, "the author gets the remedy").toContain("Upload it again");

  await viewer.evaluate((element) => document.body.append(element));
  await expectAspect(viewer, 2);
});

test("autoplay loops until it is paused, and not for a reader who wants less motion", async ({ page, docs }) => {
  await docs.open(tag('src="block.glb" autoplay'));
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.reload();
  await expect
    .poll(async () => (await docs.events("step")).slice(0, 4).map(({ number }) => number))
    .toEqual([1, 2, 3, 1]);
  await page.getByRole("button", { name: "Pause" }).click();
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
  expect(wasmIn(docs.requests)).toEqual([]);
});

test("a baked file opens in the page as its design, from a file and from an address", async ({
  page,
  docs,
  site,
  baked,
  trammel,
}) => {
  await trammel.open({ name: "block.glb", mimeType: "model/gltf-binary", buffer: Buffer.from(baked) });
  await trammel.set("Length", "80");
  await trammel.expectVolume(volumeAt(80));
  await trammel.open(await trammel.export("GLB"));
  await expect(page.getByRole("alert")).toContainText("carries no Trammel design");
  await trammel.open(await trammel.export("STL"));
  await expect(page.getByRole("alert")).toContainText("does not read STL files");
  await trammel.expectSaved();
  await page.goto(`${site}?src=${docs.origin}/open/block.glb`);
  await trammel.expectVolume(volumeAt(60));
});

test("a page that is opened from disk says that it needs a server", async ({ page, baked, watch }) => {
  const site = new URL("../../dist/site/", import.meta.url);
  const file = test.info().outputPath("docs.html");
  writeFileSync(test.info().outputPath("block.glb"), baked);
  const tags = [tag('src="block.glb"'), tag(`src="${linkTo("https://example.com/", checkedBlock)}"`)];
  writeFileSync(file, `<script defer src="${site}embed/trammel-viewer.js"></script>${tags.join("")}`);
  await page.goto(pathToFileURL(file).href);
  await expect(page.getByRole("alert")).toContainText([/from disk may not read block\.glb/, /kernel .* from disk/]);
  await page.goto(`${site}index.html`);
  await expect(page.getByText("Trammel cannot run from a folder on disk")).toBeVisible();
  watch.splice(0, Infinity, ...watch.filter((fault) => !fault.includes("file:")));
});
