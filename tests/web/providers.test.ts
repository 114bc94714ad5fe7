import { expect, onTestFinished, test, vi } from "vitest";
import { providers } from "../../web/agent/providers/catalogue.ts";
import { baseUrlOf } from "../../web/agent/providers/catalogue.ts";
import { KeyStore } from "../../web/agent/providers/keys.ts";
import { listModels } from "../../web/agent/providers/models.ts";
import { requestReply } from "../../web/agent/providers/reply.ts";
import { keyIn, startProviderServer } from "../support/provider-server.ts";

const KEY = "sk-planted-0123456789";
const prompt = { instructions: "Plan.", messages: [{ role: "user", content: "A cube." }] };
const error = (message, more = {}) => ({ error: { message, ...more } });

async function serve(provider, replies = [], options = {}) {
  const server = await startProviderServer(replies, options);
  onTestFinished(server.close);
  return { server, connection: { provider, model: "scripted", key: KEY, baseUrl: server.baseUrl(provider) } };
}

test.each(providers.map(({ id }) => id))("%s lists the models that can plan", async (provider) => {
  const { connection } = await serve(provider, [], { key: KEY });
  expect((await listModels(connection)).map(({ id }) => id)).toEqual(["scripted"]);
});

const streamed = (event) => ({ status: 200, body: `data: ${JSON.stringify(event)}\n\n` });
const NO_QUOTA = `${"You exceeded your current quota. ".repeat(12)}\n* Quota exceeded for metric: requests, limit: 0`;
const quota = { type: "insufficient_quota", code: "insufficient_quota" };

test.each([
  ["openai", { status: 401, body: error(`Incorrect API key provided: ${KEY}`) }, "bad_key"],
  ["google", { status: 400, body: error("API key not valid. Please pass a valid API key.") }, "bad_key"],
  ["anthropic", { status: 401, body: error("CORS requests are not allowed for this Organization") }, "cors"],
  ["anthropic", { status: 400, body: error("Your credit balance is too low") }, "no_credit"],
  ["openai", { status: 429, body: error("You exceeded your current quota", quota) }, "no_credit"],
  ["openai", streamed({ type: "error", sequence_number: 0, ...error("You exceeded your quota", quota) }), "no_credit"],
  ["openrouter", { status: 402 }, "no_credit"],
  ["openrouter", streamed(error("Pay up", { code: 402 })), "no_credit"],
  ["anthropic", { status: 400, body: error("prompt is too long") }, "context_full"],
  ["ollama", { status: 404, body: error("model not found") }, "not_found"],
  ["openai", { status: 429, headers: { "retry-after": "3600" } }, "rate_limited"],
  ["google", { status: 429, body: error(NO_QUOTA, { details: [{ retryDelay: "0.1s" }] }) }, "no_quota"],
  [
    "google",
    {
      status: 429,
      body: error("Spent", {
        details: [{ violations: [{ quotaId: "GenerateRequestsPerDayPerProjectPerModel-FreeTier" }] }],
      }),
    },
    "no_quota",
  ],
  [
    "openai",
    { status: 429, body: error("Request too large for gpt-5.6 on tokens per min (TPM): Limit 30000") },
    "too_large",
  ],
  ["ollama", { status: 400, body: error("gemma3 does not support tools") }, "no_tools"],
  ["openrouter", { status: 404, body: error("No endpoints found that support tool use") }, "no_tools"],
])("%s answering %j is not asked again", async (provider, reply, code) => {
  const { server, connection } = await serve(provider, [reply]);
  const failure = await requestReply(connection, prompt, {}).catch((thrown) => thrown);
  expect([failure.code, server.requests.length]).toEqual([code, 1]);
  expect(failure.message).not.toContain(KEY);
  expect(failure.message).toContain(reply.body?.error?.message.replace(KEY, "[key]") ?? "");
});

test.each([
  ["anthropic", { status: 529, headers: { "retry-after": "0.3" } }],
  ["openai", { status: 429, headers: { "retry-after": "0.3" } }],
  ["openai", { status: 429, body: error("Rate limit reached. Please try again in 300ms. Visit the docs.") }],
  ["google", { status: 429, body: error("Quota exceeded", { details: [{ retryDelay: "0.3s" }] }) }],
])("%s answering %j is asked again after the wait it names", async (provider, reply) => {
  const { connection } = await serve(provider, [reply, { text: "Hello" }]);
  const events = [];
  const onEvent = (event) => event.type !== "asking" && events.push({ ...event, at: performance.now() });
  expect((await requestReply(connection, prompt, { onEvent })).text).toBe("Hello");
  expect(events[0]).toMatchObject({ type: "retry", seconds: 0.3 });
  expect(events[1].at - events[0].at).toBeGreaterThan(290);
});

test("retries end, and Stop ends a wait", async () => {
  const busy = (seconds) => ({ status: 503, headers: { "retry-after": seconds } });
  const { server, connection } = await serve("openai", [...Array(4).fill(busy("0")), busy("80")]);
  await expect(requestReply(connection, prompt, {})).rejects.toMatchObject({ code: "overloaded" });
  const stop = new AbortController();
  const stopped = requestReply(connection, prompt, {
    signal: stop.signal,
    onEvent: ({ type }) => type === "retry" && stop.abort(),
  });
  await expect(stopped).rejects.toMatchObject({ name: "AbortError" });
  expect(server.requests).toHaveLength(5);
});

test("a server that has gone is no connection", async () => {
  const { server, connection } = await serve("llamacpp");
  await server.close();
  await expect(requestReply(connection, prompt, {})).rejects.toMatchObject({ code: "no_connection" });
});

test("a redirect does not carry the key elsewhere", async () => {
  const { server: elsewhere } = await serve("anthropic");
  const redirect = { status: 307, headers: { location: `${elsewhere.origin}/v1/messages` } };
  const { connection } = await serve("anthropic", [redirect]);
  await expect(requestReply(connection, prompt, {})).rejects.toMatchObject({ code: "bad_address" });
  expect(elsewhere.everyRequest).toEqual([]);
});

test("without a key, none is taken from the environment", async () => {
  vi.stubEnv("ANTHROPIC_API_KEY", KEY);
  onTestFinished(vi.unstubAllEnvs);
  const { server, connection } = await serve("anthropic", [{ text: "Hello" }]);
  await requestReply({ ...connection, key: undefined }, prompt, {});
  expect(keyIn(server.requests[0].headers)).toBeUndefined();
});

test("an address is read as people type it", () => {
  for (const path of ["", "/", "/v1", "/v1/ ", "/v1/chat/completions"]) {
    expect(baseUrlOf({ provider: "compatible", baseUrl: ` http://localhost:8080${path}` })).toBe(
      "http://localhost:8080/v1",
    );
  }
  expect(() => baseUrlOf({ provider: "ollama", baseUrl: "localhost:11434" })).toThrow("must look like");
});

test("a key is kept for the tab unless asked, and for its own provider and origin alone", () => {
  const shelf = (items = new Map()) => ({
    items,
    getItem: (name) => items.get(name) ?? null,
    setItem: (name, value) => items.set(name, value),
    removeItem: (name) => items.delete(name),
  });
  const device = shelf();
  const keys = new KeyStore(shelf(), device);
  const openai = { provider: "openai" };
  keys.set(openai, KEY, true);
  expect(new KeyStore(shelf(), device).get(openai)).toBe(KEY);
  keys.set(openai, ` ${KEY}\n`);
  expect([keys.get(openai), device.items.size]).toEqual([KEY, 0]);
  expect(keys.get({ provider: "google" })).toBeUndefined();
  expect(keys.get({ ...openai, baseUrl: "http://localhost:8080/v1" })).toBeUndefined();
});
