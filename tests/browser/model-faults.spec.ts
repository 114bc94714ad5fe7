// What a provider or its model can do wrong, each while a design is open.
import { asFile, block, volumeAt } from "./documents.ts";
import { expect, test as base } from "./fixtures.ts";

const REQUEST = "Make it longer";
const call = (name, args) => ({ calls: [{ name, args }] });
const lengthen = call("set_parameters", { parameters: { length: 80 } });
const finish = call("finish", { summary: "It is longer." });
const refusal = (status, message, wait = 0) => ({
  status,
  body: { error: { message } },
  headers: { "retry-after": String(wait) },
});
const times = (count, reply) => Array(count).fill(reply);

const test = base.extend({
  /** Opens the block, and asks a model that gives these replies. */
  converse: async ({ trammel, script }, use) => {
    await use(async (provider, replies) => {
      const server = await script(replies);
      await trammel.open(asFile(block));
      await trammel.connect(provider);
      await trammel.expectVolume(volumeAt(60));
      await trammel.ask(REQUEST);
      return server;
    });
  },
});

test("a call whose stream is cut is never applied, and the request can be sent again", async ({
  page,
  trammel,
  converse,
}) => {
  await converse("anthropic", [...times(4, { text: "Lengthening.", ...lengthen, cut: true }), lengthen, finish]);
  await expect(page.getByText(/The reply from Anthropic broke off.*Trying again in/)).toBeVisible();
  await expect(trammel.outcome("error").getByRole("paragraph")).toHaveText("The reply from Anthropic broke off.");
  await trammel.picture("cut");
  await trammel.expectDesign(block);

  await expect(trammel.request).toHaveValue(REQUEST);
  await trammel.request.press("Enter");
  await expect(trammel.outcome("finished")).toBeVisible();
  await trammel.expectVolume(volumeAt(80));
});

test("malformed arguments are refused, until the planner is stopped", async ({ trammel, converse }) => {
  const server = await converse("openai", [
    call("set_parameters", '{"parameters": {"length": 8'),
    call("add_steps", { steps: "a box" }),
    call("add_steps", { steps: [null] }),
    call("remove_step", null),
    call("replace_step", { id: "bore", args: [] }),
    call("go_back", { to: -1.5 }),
    call("lengthen", {}),
  ]);
  await expect(trammel.outcome("unmet")).toContainText("failed 7 times in a row");
  await expect(trammel.log.getByText("An attempt was refused")).toHaveCount(7);
  expect(server.requests[1].text).toContain("The arguments of set_parameters are");
  await trammel.picture("malformed");
  await trammel.expectDesign(block);
});

test("429 and 529 are tried again, and then named", async ({ trammel, converse }) => {
  const [limited, overloaded] = [refusal(429, "Too many requests"), refusal(529, "Overloaded")];
  const server = await converse("anthropic", [
    ...times(4, overloaded),
    limited,
    refusal(429, "Too many requests", 600),
    ...[limited, overloaded, lengthen, finish],
  ]);
  await expect(trammel.outcome("error")).toContainText("Anthropic is overloaded or has a fault. (529: Overloaded)");
  expect(server.requests).toHaveLength(4);
  await trammel.ask(REQUEST);
  await expect(trammel.outcome("error").nth(1)).toContainText(/limiting the rate.*429.*Try again in 10 minutes/);
  await trammel.picture("busy");
  await trammel.expectDesign(block);

  await trammel.ask(REQUEST);
  await expect(trammel.outcome("finished")).toBeVisible();
  await trammel.expectVolume(volumeAt(80));
});

test("a model that loops is stopped", async ({ trammel, converse }) => {
  const circle = [call("inspect", {}), call("inspect", { body: "block" })];
  const server = await converse("google", times(50, circle).flat());
  await expect(trammel.outcome("unmet")).toContainText("made the same call 6 times to no effect");
  expect(server.requests).toHaveLength(11);
  await trammel.picture("loop");
  await trammel.expectDesign(block);
});

test("a context that is too long is started afresh, and named if even that is too long", async ({
  trammel,
  converse,
}) => {
  const tooLong = refusal(400, "This model's maximum context length is 8192 tokens.");
  const server = await converse("openrouter", [call("inspect", {}), tooLong, tooLong]);
  await expect(trammel.outcome("error")).toContainText("The conversation is too long for this model.");
  const [, refused, fresh] = server.requests.map(({ body }) => body.messages.length);
  expect(fresh).toBeLessThan(refused);
  await trammel.picture("context");
  await trammel.expectDesign(block);
});
