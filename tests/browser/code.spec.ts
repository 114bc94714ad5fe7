import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { asFile, block, volumeAt } from "./documents.ts";
import { expect, test } from "./fixtures.ts";
import { look, turnTo } from "./stage.ts";
import { jsonIn } from "./trammel-page.ts";

function paneOf(page: Page) {
  const pane = page.getByRole("region", { name: "Code" });
  const editor = pane.getByRole("textbox", { name: "Code" });
  return {
    editor,
    lines: editor.locator(".cm-line"),
    cursorLine: editor.locator(".cm-activeLine"),
    problems: pane.getByRole("status"),
    help: pane.getByRole("note"),
    choice: pane.getByRole("option", { selected: true }),
  };
}

test("a design is typed from nothing, by keyboard, with completion, help and errors", async ({ page, trammel }) => {
  const { editor, lines, cursorLine, problems, help, choice } = paneOf(page);
  const scripts = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  await expect(trammel.button("Edit it")).toBeVisible();
  expect(await scripts()).not.toContain("code-pane");
  await trammel.button("Code").press("Enter");
  await expect(editor).toBeVisible();
  expect(await scripts()).toContain("code-pane");
  await page.keyboard.press("Tab");
  await expect(editor).toBeFocused();
  await trammel.picture("empty");

  const accept = async (label: RegExp) => {
    await expect(choice).toHaveText(label);
    // CodeMirror ignores a key that comes just as the list does.
    await page.waitForTimeout(150);
    await page.keyboard.press("Tab");
  };
  await page.keyboard.type("length = 60  # Length\nblock = box(length, 30, 10)\n");
  await trammel.expectVolume(18_000);
  await page.keyboard.type("hol");
  await accept(/^hole\(on, diameter/);
  await page.keyboard.type("(block.to");
  await trammel.picture("completing");
  await accept(/^top/);
  await page.keyboard.type(", ");
  await expect(help).toContainText("diameter:");
  await page.keyboard.type("10)");
  await trammel.expectVolume(volumeAt(60));
  await trammel.expectSaved();

  await page.keyboard.type('\nfillet("|Z and %LINE", 40)');
  await expect(problems).toContainText(/Line 4: .*radius 40.*last text that built/);
  await expect(editor.locator(".cm-lintRange-error").first()).toBeVisible();
  await trammel.expectVolume(volumeAt(60));
  await expect(page.locator(".save-state")).toHaveText("Editing");

  for (const [width, height, colorScheme] of [
    [1280, 800, "light"],
    [1280, 800, "dark"],
    [390, 780, "light"],
    [390, 430, "dark"],
  ]) {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    expect((await new AxeBuilder({ page }).include("main").setLegacyMode().analyze()).violations).toEqual([]);
    await trammel.picture(`error-${width}-${colorScheme}`);
  }
  await page.setViewportSize({ width: 1280, height: 800 });

  page.on("dialog", (leaving) => void leaving.accept());
  await page.reload();
  await expect(lines.last(), "typing that does not build is kept too").toHaveText('fillet("|Z and %LINE", 40)');
  await problems.getByRole("button").press("Enter");
  await expect(cursorLine).toContainText("fillet");
  for (const key of ["End", "ArrowLeft", "Backspace", "Tab"]) await page.keyboard.press(key);
  await expect(editor).not.toBeFocused();
  await trammel.expectVolume(volumeAt(60) - 160 * (4 - Math.PI));
  await trammel.expectSaved();
  await trammel.button("Undo").click();
  await expect(editor).not.toContainText("fillet");
  expect(jsonIn(await trammel.save()).log.filter(({ accepted }) => !accepted)).toEqual([]);
});

test("the text follows a slider and a planner, and faces and lines find each other", async ({ page, trammel }) => {
  const { editor, lines, cursorLine, problems } = paneOf(page);
  await trammel.open(asFile(block));
  await trammel.expectVolume(volumeAt(60));
  const click = await turnTo(trammel, "Top", 2);
  await click(0.2, 0.5);
  await trammel.button("Show its line").click();
  await expect(cursorLine).toContainText("block = box(");
  await trammel.button("Clear the selection").click();

  const blue = async () => look(trammel).then(({ blue, lit }) => blue / lit);
  await lines.filter({ hasText: "box(" }).click();
  await expect.poll(blue).toBeGreaterThan(0.8);
  await editor.press("End");
  await page.keyboard.type("  # the blank");
  await page.keyboard.press("ArrowDown");
  await expect.poll(blue).toBeLessThan(0.1);
  await trammel.expectSaved();

  await editor.press("Control+End");
  await page.keyboard.type("chamfer(");
  await expect(problems).toContainText("Line");
  await page.getByRole("slider", { name: "Length slider" }).fill("80");
  await expect(lines.filter({ hasText: "param(" })).toContainText("80");
  await trammel.button("Conversation").click();
  await trammel.ask("make the length 90");
  await trammel.expectVolume(volumeAt(90));
  await trammel.button("Code").click();
  await expect(editor).toContainText(/param\(90.*# the blank/);
  await editor.focus();
  await page.keyboard.type("bore.wall and block.top, 1");
  await expect(cursorLine).toHaveText("chamfer(bore.wall and block.top, 1)");
  await trammel.expectVolume(volumeAt(90) - Math.PI * (5 + 1 / 3));
  await trammel.picture("following");

  await page.keyboard.press("Control+z");
  await expect(editor, "the editor's undo takes back typing alone").toContainText("param(90");
  await expect(cursorLine).not.toContainText("block.top, 1");
});

test("a CadQuery program that is pasted is a design, with sliders, errors and lines", async ({ page, trammel }) => {
  const { editor, cursorLine, problems } = paneOf(page);
  await trammel.button("Code").click();
  await editor.focus();
  await page.keyboard.insertText(
    'import cadquery as cq\n\nlength = 60\nresult = cq.Workplane().box(length, 30, 10)\nresult = result.faces(">Z").hole(10)',
  );
  await trammel.expectVolume(volumeAt(60));
  await trammel.set("length", "90");
  await expect(editor).toContainText("length = 90");
  const click = await turnTo(trammel, "Top", 3);
  await click(0.2, 0.5);
  await expect(cursorLine).toContainText(".box(");
  await editor.press("Control+End");
  await page.keyboard.type(".drill()");
  await expect(problems).toContainText(/^Line 5: [^:]*:? .*drill/);
  await trammel.expectVolume(volumeAt(90));
  await trammel.picture("program");
});
