import * as flange from "../support/flange-script.ts";
import { expect, test } from "./fixtures.ts";
import { KEY } from "./trammel-page.ts";

const lastingStorage = async (context) => JSON.stringify(await context.storageState({ indexedDB: true }));

test("a bad key is named as such, is not echoed, and the request is not lost", async ({ page, trammel, script }) => {
  await script([], { key: "another-key-altogether" });
  await trammel.fillConnection("openai");
  await trammel.button("List models").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(/key/);
  await trammel.field("Model").fill("scripted");
  await trammel.button("Connect").click();

  await trammel.ask(flange.request);
  await expect(trammel.outcome("error")).toContainText(/OpenAI.*key/);
  await expect(trammel.request).toHaveValue(flange.request);
  expect(await page.content()).not.toContain(KEY);
});

test("a server that forbids this page is told apart from one that is off", async ({ page, trammel, script }) => {
  const server = await script([], { cors: false });
  await trammel.fillConnection("ollama", { baseUrl: server.origin });
  await trammel.button("List models").click();
  await expect(page.getByRole("alert")).toContainText("OLLAMA_ORIGINS");
  await server.close();
  await trammel.button("List models").click();
  await expect(page.getByRole("alert")).not.toContainText("CORS");
});

test("by default a key lasts for the tab and no longer", async ({ page, context, site, trammel, script }) => {
  await script([]);
  await trammel.connect("anthropic");
  await page.reload();
  await expect(page.getByText("scripted · Anthropic")).toBeVisible();
  expect(await lastingStorage(context)).toContain("scripted");
  expect(await lastingStorage(context)).not.toContain(KEY);

  const anotherTab = await context.newPage();
  await anotherTab.goto(site);
  await expect(anotherTab.getByText("Built-in planner · no language model")).toBeVisible();
});

test("a key is remembered on request, never follows to another provider, and can be forgotten", async ({
  page,
  context,
  trammel,
  script,
}) => {
  await script([]);
  await trammel.connect("anthropic", { remember: true });
  expect(await lastingStorage(context)).toContain(KEY);

  await page.getByText("scripted · Anthropic").click();
  await expect(page.getByLabel("API key")).toHaveValue(KEY);
  await page.getByLabel("Provider").selectOption("openai");
  await expect(page.getByLabel("API key")).toHaveValue("");

  await trammel.button("Disconnect and forget key").click();
  expect(await lastingStorage(context)).not.toContain(KEY);
});
