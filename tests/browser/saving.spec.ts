import * as flange from "../support/flange-script.ts";
import { asFile, block, volumeAt } from "./documents.ts";
import { expect, test } from "./fixtures.ts";
import { openStep, tab } from "./stage.ts";
import { commandLine, jsonIn, TrammelPage } from "./trammel-page.ts";

test("a reload in mid-build loses nothing", async ({ page, trammel, script }) => {
  await script([flange.replies[0], { text: "Let me think about that rim.", hang: true }]);
  await trammel.connect("anthropic");
  await trammel.ask(flange.request);
  await expect(page.getByText("Let me think about that rim.")).toBeVisible();
  const before = jsonIn(await trammel.save());
  await trammel.request.fill("Half a thought");

  await page.reload();
  await expect(page.getByText("The last request was interrupted")).toBeVisible();
  await trammel.expectVolume(Math.PI * (40 ** 2 - 15 ** 2) * 10);
  await expect(trammel.log).toContainText(flange.request);
  await expect(trammel.request).toHaveValue("Half a thought");
  expect(jsonIn(await trammel.save())).toEqual(before);
});

test("a value that the kernel has not yet answered survives a reload, as do the assets", async ({ page, trammel }) => {
  const assets = { abc: { name: "sketch.pdf", type: "application/pdf", data: "AAAA" } };
  await trammel.open(asFile({ ...block, assets }));
  await trammel.expectVolume(volumeAt(60));
  await page.evaluate(() => (Worker.prototype.postMessage = () => undefined));
  await trammel.set("Length", "80");
  await page.reload();
  await trammel.expectVolume(volumeAt(80));
  expect(jsonIn(await trammel.save()).assets).toEqual(assets);
});

test("designs are kept without a question, and can be opened, renamed and deleted", async ({ page, trammel }) => {
  await trammel.open(asFile(block));
  await trammel.set("Length", "80");
  await trammel.ask("spacer 20 mm OD, 8 mm bore, 10 mm long");
  await expect(trammel.outcome("finished")).toBeVisible();
  await trammel.openExample("Flange");
  await page.reload();
  await expect(trammel.field("Title")).toHaveValue("Flange");
  await trammel.expectDesigns("Spacer", "Block");

  await trammel.button("Designs").click();
  await trammel.button("Rename Block").click();
  await trammel.field("New title").fill("Klötzchen <b>");
  await page.keyboard.press("Enter");
  await trammel.button(/^Klötzchen <b> 2 steps/).click();
  await expect(trammel.field("Title")).toHaveValue("Klötzchen <b>");
  await trammel.expectVolume(volumeAt(80));

  await trammel.button("Designs").click();
  await trammel.button("Delete Klötzchen <b>").click();
  await trammel.button("Delete").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(1);
  await page.reload();
  await trammel.expectDesigns("Spacer");
  await expect(trammel.field("Title")).toBeHidden();
});

test("two tabs on one design both keep their work", async ({ page, context, site, trammel }) => {
  await trammel.open(asFile(block));
  await trammel.expectSaved();
  const other = new TrammelPage(await context.newPage());
  await other.page.goto(site);
  await other.section("Your recent designs").getByRole("button").click();
  await other.set("Length", "70");
  await other.expectVolume(volumeAt(70));
  await other.expectSaved();

  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await trammel.expectVolume(volumeAt(70));
  await trammel.set("Length", "80");
  await trammel.expectVolume(volumeAt(80));
  await trammel.expectSaved();

  await other.set("Length", "90");
  await expect(other.page.getByText("Saved as a copy", { exact: true })).toBeVisible();
  await Promise.all([page.reload(), other.page.reload()]);
  await trammel.expectVolume(volumeAt(80));
  await other.expectVolume(volumeAt(90));
  await trammel.expectDesigns("Block (copy)", "Block");
  await other.set("Title", "Long block");
  await other.expectSaved();
  await trammel.expectDesigns("Long block", "Block");
});

test("Saved does not show while a change is typed, held or checked, and closing the tab asks", async ({
  page,
  trammel,
}) => {
  const state = page.locator(".save-state");
  const expectQuestion = async () => {
    const [leaving] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
    await leaving.dismiss();
  };
  await trammel.open(asFile(block));
  await expect(state).toHaveText("Saved");
  for (const name of ["Length", "Title"]) {
    await trammel.field(name).fill("70");
    await expect(state).toHaveText("Editing");
    await expectQuestion();
    await trammel.field(name).press("Enter");
    await expect(state).toHaveText("Saved");
  }

  await page.getByRole("slider", { name: "Length slider" }).hover({ position: { x: 40, y: 10 } });
  await page.mouse.down();
  await expect(state).toHaveText("Editing");
  await page.mouse.up();
  await expect(state).toHaveText("Saved");

  await openStep(trammel, "bore");
  await trammel.button("Edit").click();
  await expect(state).toHaveText("Editing");
  await trammel.button("Cancel").click();
  await expect(state).toHaveText("Saved");

  await tab(trammel, "Model");
  await page.evaluate(() => (Worker.prototype.postMessage = () => undefined));
  await trammel.set("Length", "80");
  await expect(state).toHaveText("Saving");
  await expectQuestion();
});

test("a design that another tab deletes while it is open here is saved again", async ({
  page,
  context,
  site,
  trammel,
}) => {
  await trammel.open(asFile(block));
  await trammel.expectSaved();
  const other = new TrammelPage(await context.newPage());
  await other.page.goto(site);
  await other.button("Designs").click();
  await other.button("Delete Block").click();
  await other.button("Delete").click();
  await expect(page.getByText("Saved as a copy", { exact: true })).toBeVisible();
  await page.close();
  await other.page.reload();
  await other.section("Your recent designs").getByRole("button").click();
  await other.expectVolume(volumeAt(60));
});

test("with storage full, the page says so and asks before it lets the design go", async ({ page, site }) => {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Storage.overrideQuotaForOrigin", { origin: new URL(site).origin, quotaSize: 1 });
  const trammel = new TrammelPage(page);
  await page.goto(site);
  await trammel.open(asFile(block));
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await trammel.set("Length", "80");
  await trammel.expectVolume(volumeAt(80));
  await expect(trammel.button("Not saved")).toBeVisible();
  await trammel.picture("storage-full");

  const [leaving] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  await leaving.dismiss();
  await trammel.button("New").click();
  await trammel.button("Cancel").click();
  await trammel.expectVolume(volumeAt(80));
  await trammel.button("New").click();
  const saved = await trammel.download(() => trammel.button("Save and go on").click());
  expect(commandLine("run", saved).bodies[0].volume).toBeCloseTo(volumeAt(80), 3);
});

test("with localStorage full, a model still connects and the theme still changes", async ({
  page,
  trammel,
  script,
}) => {
  await script([]);
  await page.evaluate(() => {
    for (let size = 1 << 23, count = 0; size > 0;) {
      try {
        localStorage.setItem(String(count++), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await trammel.connect("anthropic", { remember: true });
  await expect(page.getByText("scripted · Anthropic")).toBeVisible();
  await trammel.button("Dark theme").click();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});
