import { asFile, block, volumeAt } from "./documents.ts";
import { expect, test } from "./fixtures.ts";

const REQUEST = "A paperweight 40 mm long, 30 mm wide and 5 mm thick, with a 6 mm hole.";
const replyOf = (t: number) =>
  `Here it is:\n\n\`\`\`python\nt = ${t}\npaperweight = box(40, 30, t)\nbore = hole(paperweight.top, 6)\n\`\`\`\n\nEnjoy!`;

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

function carrying({ page }) {
  return {
    async copy(name: string) {
      await page.getByRole("button", { name }).click();
      await expect(page.getByText("Copied")).toBeVisible();
      return page.evaluate(() => navigator.clipboard.readText());
    },
    async paste(text: string) {
      await page.evaluate((reply) => navigator.clipboard.writeText(reply), text);
      await page.getByLabel("Paste its whole reply").selectText();
      await page.keyboard.press("ControlOrMeta+V");
    },
  };
}

test("a chat builds a new part that the built-in planner declines, and mends it", async ({ page, trammel }) => {
  const { copy, paste } = carrying(trammel);
  await trammel.open(asFile(block));
  await expect(trammel.field("Title")).toHaveValue("Block");
  await trammel.ask(REQUEST);
  const prompt = await copy("Copy prompt");
  expect(prompt).toMatch(/hole\(on, diameter\).*A paperweight.*d3: 5 mm/s);
  expect(prompt).not.toContain("The design:");
  await trammel.picture("chat-prompt");
  await paste("I cannot draw.");
  await expect(page.getByRole("alert")).toContainText("no script");

  await paste(replyOf(4));
  expect(await copy("Copy feedback")).toMatch(/Not finished.*d3: 5 mm/s);
  await expect(trammel.button("Go back to it")).toBeVisible();
  await trammel.picture("chat-feedback");
  await paste(replyOf(5));
  await expect(trammel.outcome("finished")).toContainText("4 of 4");
  await trammel.expectVolume(5 * (1200 - 9 * Math.PI));
  await expect(trammel.log.getByText(REQUEST)).toHaveCount(1);
  await expect(page.getByRole("region", { name: "Any chat" })).toBeHidden();
});

test("a chat changes the open design", async ({ trammel }) => {
  const { copy, paste } = carrying(trammel);
  await trammel.open(asFile(block));
  await trammel.set("Length", "80");
  await trammel.ask("Add a cone on top");
  const [, script] = /The design:\n```python\n(.*?)```/s.exec(await copy("Copy prompt")) ?? [];
  const { id } = block.steps[0];
  await paste(`\`\`\`python\n${script}tip = cone(4, 0, 3, at=(20, 0, high(${id}.top).z), add=${id})\n\`\`\``);
  await expect(trammel.outcome("finished")).toBeVisible();
  await trammel.expectVolume(volumeAt(80) + 4 * Math.PI);
});

test("a model that calls no tools is given the protocol of code blocks unasked", async ({ trammel, script }) => {
  const refusal = { status: 400, body: { error: { message: "scripted does not support tools" } } };
  const server = await script([refusal, { text: replyOf(5) }, { text: "<DONE>" }]);
  await trammel.connect("ollama", { baseUrl: server.baseUrl("ollama") });
  await trammel.ask(REQUEST);
  await expect(trammel.outcome("finished")).toContainText("4 of 4");
  await trammel.expectVolume(5 * (1200 - 9 * Math.PI));
  await expect(trammel.log).not.toContainText("```");
});
