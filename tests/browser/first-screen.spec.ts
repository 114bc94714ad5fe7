import { readFileSync } from "node:fs";
import path from "node:path";
import sirv from "sirv";
import { expect, test } from "./fixtures.ts";
import { look } from "./stage.ts";

const SITE = path.join(import.meta.dirname, "../../dist/site");
const files = sirv(SITE, { dev: true });

test("a model, the gallery and the request box work while the kernel is still downloading", async ({
  stranger,
  serve,
}) => {
  const { page } = stranger;
  const rest = Promise.withResolvers();
  const { origin } = await serve((request, response) => {
    if (!/kernel.*\.wasm$/.test(request.url)) return files(request, response);
    const wasm = readFileSync(path.join(SITE, request.url));
    const half = Math.ceil(wasm.length / 2);
    response.writeHead(200, { "content-type": "application/wasm" }).write(wasm.subarray(0, half));
    void rest.promise.then(() => response.end(wasm.subarray(half)));
  });
  await page.goto(origin);
  await expect(page.getByRole("progressbar", { name: "Downloading the geometry kernel" })).toBeVisible();
  await expect(page.getByText("50%")).toBeVisible();
  await expect(stranger.button("Edit it")).toBeVisible();
  await stranger.picture("downloading");
  expect((await look(stranger)).filled).toBeGreaterThan(0.5);
  for (const picture of await stranger.section("Gallery").locator("img").all()) {
    await picture.scrollIntoViewIfNeeded();
    await expect(picture, "Run `npm run task gallery`").toHaveJSProperty("naturalWidth", 320);
  }

  await stranger.ask("spacer 20 mm OD, 8 mm bore, 10 mm long");
  rest.resolve();
  await stranger.expectVolume(Math.PI * (10 ** 2 - 4 ** 2) * 10);
  await expect(page.locator(".startup-note")).toBeHidden();
});

test("on a phone, an example opens from the gallery and the rest is under More", async ({ page, trammel }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await trammel.button("Gallery").click();
  await trammel.section("Gallery").getByRole("button", { name: "Flange" }).click();
  await trammel.set("Thickness", "12");
  await trammel.expectSaved();
  await trammel.button("More").click();
  await trammel.expectDesigns("Flange");
});
