import { readFileSync } from "node:fs";
import path from "node:path";
import sirv from "sirv";
import { asFile, block, volumeAt } from "./documents.ts";
import { expect, test } from "./fixtures.ts";
import { TrammelPage } from "./trammel-page.ts";

test.use({ serviceWorkers: "allow" });

const SITE = path.join(import.meta.dirname, "../../dist/site");
const SUB_PATH = "/a/b%20c/";

/** After `release`, the share dialog's script has another name, as it would after any change to it. */
async function host(serve) {
  const files = sirv(SITE, { dev: true });
  const worker = readFileSync(path.join(SITE, "service-worker.js"), "utf8");
  const [script] = /share-dialog-[\w-]+\.js/.exec(worker);
  let released = false;
  const asked = [];
  const withheld = new Set();
  const { origin, close } = await serve((request, response) => {
    const file = request.url.slice(SUB_PATH.length - 1);
    asked.push(file);
    if ([...withheld].some((part) => file.includes(part))) return response.destroy();
    if (!request.url.startsWith(SUB_PATH) || (released && file.endsWith(script))) return response.writeHead(404).end();
    if (released && file === "/service-worker.js") {
      return response.writeHead(200, { "content-type": "text/javascript" }).end(worker.replace(script, "later.js"));
    }
    files(Object.assign(request, { url: file.replace("later.js", script) }), response);
  });
  return { site: origin + SUB_PATH, close, asked, withheld, release: () => (released = true) };
}

const expectCopy = (page, state: string) => expect(page.getByText(state)).toBeVisible({ timeout: 120_000 });

test("one visit stores the page, also over a connection that fails, and it then works with its server gone", async ({
  page,
  serve,
}) => {
  const { site, close, asked, withheld } = await host(serve);
  const trammel = new TrammelPage(page);
  withheld.add("pdfium");
  await page.goto(site);
  await expectCopy(page, "Not stored for offline use yet");
  expect(asked.findIndex((file) => /kernel.*wasm/.test(file))).toBeLessThan(asked.indexOf("/service-worker.js"));
  withheld.clear();
  await expectCopy(page, "Works offline");
  await trammel.picture("works-offline");
  close();

  await page.goto(`${site}?src=examples/flange.trammel.json`);
  await expect(trammel.standing).toHaveText("All checks hold");
  await trammel.ask("spacer 20 mm OD, 8 mm bore, 10 mm long");
  await trammel.expectVolume(Math.PI * (10 ** 2 - 4 ** 2) * 10);
  expect(readFileSync(await trammel.export("STEP"), "utf8")).toContain("MANIFOLD_SOLID_BREP");
  expect(await trammel.shareLink()).toContain(`${site}#trammel1.`);
});

test("a new release waits for the tabs that use the old one", async ({ page, context, serve }) => {
  const { site, release } = await host(serve);
  const trammel = new TrammelPage(page);
  await page.goto(site);
  await trammel.open(asFile(block));
  await expectCopy(page, "Works offline");
  const other = await context.newPage();
  await other.goto(`${site}icon.svg`);

  release();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await trammel.button("Reload").click();
  await expect(page.getByText("Close Trammel's other tabs first")).toBeVisible();
  expect(await trammel.shareLink()).toContain("#trammel1.");

  await other.close();
  await Promise.all([page.waitForEvent("load"), trammel.button("Reload").click()]);
  await trammel.expectVolume(volumeAt(60));
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBeNull();
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("Reload is offered only while there is something to reload from", async ({ page, context, trammel }) => {
    await trammel.open(asFile(block));
    await trammel.expectVolume(volumeAt(60));
    await context.setOffline(true);
    await trammel.button("Share").click();
    await expect(page.getByRole("alert")).toContainText("Keep this tab open");
    await expect(trammel.button("Reload")).toBeHidden();
    await context.setOffline(false);
    await expect(trammel.button("Reload")).toBeVisible();
    await context.setOffline(true);
    await trammel.button("Reload").click();
    await expect(page.getByRole("alert")).toContainText("Keep this tab open");
    await trammel.expectVolume(volumeAt(60));
  });
});
