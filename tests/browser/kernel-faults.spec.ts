// The kernel's worker dies, or its files do not arrive.
import { asFile, block, volumeAt } from "./documents.ts";
import { expect, test } from "./fixtures.ts";
import { TrammelPage } from "./trammel-page.ts";

test("a worker that is killed costs at most the edit at hand", async ({ page, site }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    window.workers = [];
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        workers.push(this);
        this.addEventListener("message", (event) => {
          // What it had posted before it ended would otherwise still arrive.
          if (this.killed) event.stopImmediatePropagation();
          else if (event.data.stage === "step:bore" && this.job.includes(window.killAt)) this.kill();
        });
      }
      postMessage(job) {
        if (this.killed) window.unanswered = true;
        this.job = JSON.stringify(job.request.document ?? null);
        super.postMessage(job);
      }
      kill() {
        this.terminate();
        this.killed = true;
        window.unanswered = window.killAt !== undefined;
        window.killAt = undefined;
      }
    };
  });
  // Only its silence tells of a dead worker.
  const waitOut = async () => {
    await expect.poll(() => page.evaluate(() => window.unanswered)).toBe(true);
    await page.evaluate(() => (window.unanswered = false));
    await page.clock.fastForward(21_000);
  };
  const trammel = new TrammelPage(page);
  await page.goto(site);
  await trammel.open(asFile(block));
  await trammel.expectVolume(volumeAt(60));

  await page.evaluate(() => (window.killAt = '"value":80'));
  await trammel.set("Length", "80");
  await waitOut();
  await expect(page.getByRole("alert")).toContainText(/Step bore: The kernel did not finish.*keeps 60 mm/);
  await trammel.expectVolume(volumeAt(60));
  await trammel.picture("killed-at-work");
  await trammel.expectDesign(block);

  await page.evaluate(() => workers.at(-1).kill());
  await trammel.set("Length", "70");
  await waitOut();
  await trammel.expectVolume(volumeAt(70));

  await page.evaluate(() => (window.killAt = '"Doomed"'));
  await trammel.open(asFile({ ...block, title: "Doomed" }));
  await waitOut();
  await expect(trammel.standing).toHaveText("Stopped before step bore, which fails");
  await trammel.picture("killed-while-opening");
  await trammel.button("Try again").click();
  await trammel.expectVolume(volumeAt(60));
});

test("when the kernel does not download, the page says so, keeps the design and can try again", async ({
  page,
  context,
  trammel,
  watch,
}) => {
  await trammel.open(asFile(block));
  await trammel.expectSaved();
  const cutOff = { contentType: "application/wasm", body: Buffer.from("\0asm\x01\0\0\0\x01\x7f") };
  await context.route(/\.wasm$/, (route) => route.fulfill(cutOff));
  await page.reload();
  const alert = page.getByRole("region", { name: "Model" }).getByRole("alert");
  await expect(alert).toContainText("The geometry kernel could not be loaded. Check the connection.");
  await trammel.expectDesign(block);

  await context.route(/worker.*\.js$/, (route) => route.abort());
  await trammel.ask("spacer 20 mm OD, 8 mm bore, 10 mm long");
  await expect(page.locator(".toast")).toContainText("The geometry kernel could not be loaded.");
  await expect(trammel.request).toHaveValue(/^spacer/);
  await trammel.picture("no-kernel");

  await context.unrouteAll();
  await trammel.button("Try again").click();
  await trammel.expectVolume(volumeAt(60));
  // Emscripten rejects a second promise, which nobody can catch.
  watch.splice(0, Infinity, ...watch.filter((fault) => !fault.startsWith("Aborted(CompileError")));
});

test("when a release has taken away what a tab has yet to load, a reload brings the design back", async ({
  page,
  context,
  trammel,
  script,
}) => {
  const server = await script([]);
  await trammel.connect("anthropic");
  await trammel.open(asFile(block));
  await trammel.expectVolume(volumeAt(60));
  await trammel.export("STL");
  await context.route(/\/assets\//, (route) => route.fulfill({ status: 404 }));
  const toast = page.locator(".toast");

  await trammel.chooseExport("STEP");
  await expect(toast).toContainText(/Nothing was exported.*Trammel has been updated/);
  await trammel.open({ name: "sketch.png", mimeType: "image/png", buffer: Buffer.from("picture") });
  await expect(toast).toContainText(/sketch.png could not be attached.*Trammel has been updated/);
  await trammel.button("Share").click();
  await expect(toast).toContainText(/could not be shown.*Trammel has been updated/);
  await trammel.ask("Make it longer");
  await expect(toast).toContainText(/The request could not be handled.*Trammel has been updated/);
  await trammel.picture("release");
  expect(server.requests).toEqual([]);

  await context.unrouteAll();
  await Promise.all([page.waitForEvent("load"), trammel.button("Reload").click()]);
  await trammel.expectVolume(volumeAt(60));
  await expect(trammel.request).toHaveValue("Make it longer");
  await trammel.expectDesign(block);
});
