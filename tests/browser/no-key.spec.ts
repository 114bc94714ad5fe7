import { documentBytesOf } from "../../web/share/link.ts";
import { asFile, block, volumeAt } from "./documents.ts";
import { expect, test } from "./fixtures.ts";
import { jsonIn } from "./trammel-page.ts";

test("a new design's link and file have nothing of the STEP file before it", async ({ page, trammel }) => {
  await trammel.open(asFile(block));
  await trammel.open(await trammel.export("STEP"));
  await expect(trammel.field("Length")).toBeHidden();
  await trammel.ask("spacer 20 OD 8 ID 15 long");
  await expect(trammel.outcome("finished")).toContainText(/^Finished/);
  await trammel.expectVolume(Math.PI * (100 - 16) * 15);
  await trammel.picture("new-design");
  const link = new TextDecoder().decode(documentBytesOf(await trammel.shareLink({ Conversation: false })));
  await page.reload();
  await expect(trammel.field("Title")).toHaveValue("Spacer");
  for (const text of [link, JSON.stringify(jsonIn(await trammel.save()))]) {
    expect(text).toContain("outside_diameter");
    expect(text).not.toMatch(/block|import|assets/i);
  }
});

test("the design before a new one is a click away", async ({ trammel }) => {
  await trammel.open(asFile(block));
  await trammel.set("Length", "80");
  await trammel.ask("an M8 nut");
  await expect(trammel.field("Title")).toHaveValue("Nut");
  await trammel.button("Go back to it").click();
  await trammel.expectVolume(volumeAt(80));
  await expect(trammel.log).not.toContainText("nut");
});

test("a doubtful figure is asked about, and the part can then be changed", async ({ trammel }) => {
  await trammel.ask("plate 1.200 x 600 x 18 mm with four 10 mm corner holes");
  await expect(trammel.outcome("unmet")).toContainText("1.2 mm or 1200 mm?");
  await trammel.picture("question");
  await trammel.section("Wordings that work").getByRole("button", { name: /1200/ }).click();
  await trammel.request.press("Enter");
  await expect(trammel.outcome("finished")).toBeVisible();
  await expect(trammel.button("Send")).toBeVisible();
  await trammel.ask("make the plate 10 mm thick");
  await trammel.expectVolume((1200 * 600 - Math.PI * 100) * 10);
  await expect(trammel.outcome("finished").last()).toContainText("Thickness: from 18 to 10");
  await trammel.picture("change");
});

test("with the page in inches, a bare figure is inches", async ({ trammel }) => {
  await trammel.open(asFile(block));
  await trammel.button("Unit: mm").click();
  await trammel.ask("plate 4 x 2 x 0.25");
  await expect(trammel.outcome("finished")).toBeVisible();
  await trammel.button("Unit: in").click();
  await trammel.expectVolume(2 * 25.4 ** 3);
});
