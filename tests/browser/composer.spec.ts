// The request box, and what the conversation shows while a turn runs and after it.
import { asFile, block, volumeAt } from "./documents.ts";
import { expect, test as base } from "./fixtures.ts";
import { KEY } from "./trammel-page.ts";

const call = (name, args) => ({ calls: [{ name, args }] });
const finish = call("finish", { summary: "Done." });
const lengthen = (length) => call("set_parameters", { parameters: { length } });

const test = base.extend({
  /** Opens the block, with a model that gives these replies. */
  connected: async ({ trammel, script }, use) => {
    await use(async (replies) => {
      const server = await script(replies);
      await trammel.open(asFile(block));
      await trammel.connect("compatible", { baseUrl: server.origin });
      await trammel.expectVolume(volumeAt(60));
      return server;
    });
  },
});

test("a silent server is told from a thinking model, and is given up", async ({ page, trammel, connected }) => {
  await page.clock.install();
  const busy = { status: 503, headers: { "retry-after": "60" } };
  const server = await connected([busy, { mute: true }, { thought: "It has two ends. ".repeat(40), hang: true }]);
  const activity = page.locator(".activity");
  await trammel.ask("Make it longer");
  await expect(activity).toContainText(/Trying again in \d+ s/);
  await page.clock.fastForward("01:00");
  await expect.poll(() => server.requests.length).toBe(2);
  await expect(activity).toContainText("No answer yet");
  await expect(activity).not.toContainText("Trying again");
  await page.clock.fastForward("01:00");
  await expect(activity).toContainText("ends after 5 minutes of silence");
  await expect(page.getByRole("timer")).toHaveText(/^[23]:\d\d$/);
  await trammel.picture("silent");
  await page.clock.fastForward("04:00");
  await expect(trammel.outcome("error")).toContainText("sent nothing for 5 minutes");

  await trammel.request.press("Enter");
  await expect(page.locator(".reasoning")).toContainText("It has two ends.");
  await expect(activity).toContainText("Thinking");
  await trammel.picture("thinking");
});

test("a double click only sends, or only stops, and Stop gives back the request with its picks", async ({
  page,
  trammel,
  connected,
}) => {
  const server = await connected([{ text: "Let me see.", hang: true }]);
  const picks = page.locator(".composer").getByRole("list", { name: "Picked faces and edges" });
  await trammel.canvas.click({ position: { x: 1, y: 1 }, force: true });
  await trammel.canvas.press("Enter");
  await expect(picks.getByRole("listitem")).toHaveCount(1);
  await trammel.request.fill("Round this");
  await trammel.button("Send").dblclick();
  await expect(page.getByText("Let me see.")).toBeVisible();
  await trammel.button("Stop").dblclick({ delay: 150 });
  await expect(trammel.request).toHaveValue("Round this");
  await expect(picks.getByRole("listitem")).toHaveCount(1);
  expect(server.requests).toHaveLength(1);
});

test("Enter during a turn sends the message after it, and Safari's Enter for a composed word does not", async ({
  page,
  trammel,
  connected,
}) => {
  await page.clock.install();
  const busy = { status: 503, headers: { "retry-after": "80" } };
  await connected([busy, lengthen(80), finish, lengthen(90), finish]);
  await trammel.request.fill("長く");
  await trammel.request.dispatchEvent("keydown", { key: "Enter", keyCode: 229, isComposing: false });
  await trammel.ask("Make it 80 long");
  await expect(page.getByText("Trying again in")).toBeVisible();
  await trammel.ask("Make it 90 long");
  await expect(page.getByText("This will be sent when the planner has finished.")).toBeVisible();
  await trammel.picture("held");
  await page.clock.fastForward("01:20");
  await expect(trammel.outcome("finished")).toHaveCount(2);
  await expect(trammel.log.locator(".request")).toHaveText(["Make it 80 long", "Make it 90 long"]);
  await trammel.expectVolume(volumeAt(90));
});

test("an edited request takes the failed one's place, and Undo says what it undid", async ({ trammel, connected }) => {
  await connected([{ status: 401 }, lengthen(90), finish]);
  await trammel.ask("Make it 20 longer");
  await expect(trammel.outcome("error")).toBeVisible();
  await trammel.ask("Make it 30 longer");
  await expect(trammel.outcome("finished").getByText("Finished", { exact: true })).toBeVisible();
  await expect(trammel.log).toContainText("In place of the last request");
  await trammel.set("Length", "70");
  await trammel.expectVolume(volumeAt(70));
  for (const button of ["Undo", "Undo", "Redo"]) await trammel.button(button).click();
  await expect(trammel.log.locator(".travelled")).toHaveText([
    "You undid the change to Length",
    "You undid the work on “Make it 30 longer”",
    "You redid the work on “Make it 30 longer”",
  ]);
  await trammel.picture("undone");
});

test("the word of an interrupted request does not follow to another design", async ({ page, trammel, connected }) => {
  await connected([{ text: "Let me see.", hang: true }]);
  await trammel.ask("Make it longer");
  await expect(page.getByText("Let me see.")).toBeVisible();
  await trammel.expectSaved();
  await page.reload();
  await expect(page.getByText("The last request was interrupted")).toBeVisible();
  await trammel.open(asFile({ ...block, title: "Another" }));
  await expect(page.getByText("The last request was interrupted")).toBeHidden();
});

test("a key may be typed before the address, and the workspace and reasoning are kept and sent", async ({
  page,
  trammel,
  script,
}) => {
  await trammel.fillConnection("compatible");
  await page.getByLabel("Base URL").pressSequentially("http://127.0.0.1");
  await expect(page.getByLabel("API key")).toHaveValue(KEY);

  await page.getByLabel("Provider").selectOption("anthropic");
  await page.getByLabel("API key").fill(KEY);
  await page.getByLabel("Workspace ID").fill("wrkspc_01");
  await trammel.field("Model").fill("claude-opus-5-6");
  await page.getByLabel("Reasoning").selectOption("High");
  await trammel.picture("dialog");
  await trammel.button("Connect").click();
  await page.reload();
  const server = await script([call("ask_user", { question: "How large?" })], { workspace: "wrkspc_01" });
  await trammel.ask("A washer");
  await expect(trammel.log).toContainText("How large?");
  expect(server.requests[0].body.output_config).toEqual({ effort: "high" });
});
