import * as flange from "../support/flange-script.ts";
import { expect, test } from "./fixtures.ts";

const DESCRIPTION = "flange 80 mm OD, 10 thick, 30 bore, six 6 mm holes on a 60 mm bolt circle";

test("with no key, the built-in planner builds a flange and says what it read", async ({ page, trammel }) => {
  await expect(page.getByText("Built-in planner · no language model")).toBeVisible();
  await trammel.ask(DESCRIPTION);
  await expect(trammel.outcome("finished").getByRole("list", { name: "Verified" })).toContainText("Ø60 mm");
  await trammel.outcome("finished").locator("summary", { hasText: "Read" }).click();
  await expect(trammel.outcome("finished").getByRole("list", { name: "Read" })).toContainText("60");
  const volume = Math.PI * (40 ** 2 - 15 ** 2 - 6 * 3 ** 2) * 10;
  await trammel.expectVolume(volume);

  await trammel.ask(`${DESCRIPTION}, with a knurled edge`);
  await expect(trammel.outcome("unmet").getByRole("list", { name: "Unmet" })).toContainText("knurled");
  await expect(trammel.standing).toHaveText("The last request is not met");

  await trammel.ask("a teapot");
  await expect(trammel.outcome("unmet")).toHaveCount(2);
  await trammel.expectVolume(volume);
});

test("each suggested request is one that the built-in planner finishes", async ({ page, trammel }) => {
  const suggestions = await trammel.section("Requests to try").getByRole("button").allTextContents();
  expect(suggestions.length).toBeGreaterThan(0);
  for (const text of suggestions) {
    await trammel.ask(text);
    await expect(trammel.log.locator(".request")).toHaveText(text);
    await expect(page.locator("[data-status]")).toHaveAttribute("data-status", "finished");
    await expect(trammel.button("Send")).toBeVisible();
  }
});

test("text streams in, and Stop ends the turn with the steps so far kept", async ({ page, trammel, script }) => {
  const server = await script([flange.replies[0], { text: "Let me think about that rim.", hang: true }]);
  await trammel.connect("anthropic");
  await trammel.ask(flange.request);
  await expect(page.getByText("Let me think about that rim.")).toBeVisible();
  await trammel.button("Stop").click();
  await expect(trammel.outcome("stopped")).toBeVisible();
  await expect(trammel.button("Send")).toBeVisible();
  await trammel.expectVolume(Math.PI * (40 ** 2 - 15 ** 2) * 10);
  expect(server.requests).toHaveLength(2);
});

test("the planner's question is shown as text, and the answer goes back", async ({ trammel, script }) => {
  const question = 'How **thick**? <img src="https://example.invalid/a.png"> ![b](https://example.invalid/b.png)';
  const server = await script([{ calls: [{ name: "ask_user", args: { question } }] }, { hang: true }]);
  await trammel.connect("openai");
  await trammel.ask("A washer");
  await expect(trammel.log).toContainText(question.replaceAll("**", ""));
  await expect(trammel.request).toHaveAttribute("placeholder", "Your answer…");
  await expect(trammel.button("Send")).toBeVisible();
  await trammel.ask("Two millimetres");
  await expect.poll(() => server.requests[1]?.text).toContain("Two millimetres");
});
