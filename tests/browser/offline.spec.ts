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
  const { origin, close } = await serve((request, response) => {
    const file = request.url.slice(SUB_PATH.length - 1);
    asked.push(file);
    if (!request.url.startsWith(SUB_PATH) || (released && file.endsWith(script))) return response.writeHead(404).end();
    if (released && file === "/service-worker.js") {
      return response.writeHead(200, { "content-type": "text/javascript" }).end(worker.replace(script, "later.js"));
    }
    files(Object.assign(request, { url: file.replace("later.js", script) }), response);
  });
  return { site: origin + SUB_PATH, close, asked, release: () => (released = true) };
}

/** Nothing is fetched for the offline copy before there is a solid. */
async function firstVisit(page, { site, asked }) {
  const trammel = new TrammelPage(page);
  await page.goto(site);
  await expect(trammel.button("Edit it")).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeHidden();
  expect(asked).not.toContain("/service-worker.js");
  await trammel.open(asFile(block));
  await expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller), { timeout: 120_000 }).toBe(true);
  return trammel;
}

test("after one visit under a sub-path, the page works with its server gone", async ({ page, serve }) => {
  const { site, close, asked } = await host(serve);
  const trammel = await firstVisit(page, { site, asked });
  close();

  await page.goto(`${site}?src=examples/flange.trammel.json`);
  await expect(trammel.standing).toHaveText("All checks hold");
  await trammel.ask("spacer 20 mm OD, 8 mm bore, 10 mm long");
  await trammel.expectVolume(Math.PI * (10 ** 2 - 4 ** 2) * 10);
  expect(readFileSync(await trammel.export("STEP"), "utf8")).toContain("MANIFOLD_SOLID_BREP");
  expect(await trammel.shareLink()).toContain(`${site}#trammel1.`);
});

test("a new release waits for the tabs that use the old one", async ({ page, context, serve }) => {
  const { site, release, asked } = await host(serve);
  const trammel = await firstVisit(page, { site, asked });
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
