// Whole turns against a stand-in that refuses what each provider would.
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Agent } from "../../web/agent/agent.ts";
import { requestReply } from "../../web/agent/providers/reply.ts";
import { finishedBlock } from "../support/conversing.ts";
import { useKernel } from "../support/kernel.ts";
import { startProviderServer } from "../support/provider-server.ts";

const kernel = useKernel();
const call = (name, args = {}) => ({ calls: [{ name, args }] });
const finish = call("ask_user", { question: "Is that all?" });
const hello = { instructions: "Plan.", messages: [{ role: "user", content: "A cube." }] };

async function serve(provider, model, replies, options = {}, settings = {}) {
  const server = await startProviderServer(replies, options);
  onTestFinished(server.close);
  return { server, connection: { provider, model, baseUrl: server.baseUrl(provider), ...settings } };
}

/** A turn on a block, which the model is shown only if `views`. */
async function turn(provider, model, replies, { views = false, request = "Check it.", ...options } = {}) {
  const { server, connection } = await serve(provider, model, replies, options);
  const agent = new Agent((await finishedBlock(kernel)).session, connection);
  return { server, agent, outcome: await agent.run(request, { views }) };
}

async function bodyFor(provider, model, facts = {}, settings = {}) {
  const { server, connection } = await serve(provider, model, [{ text: "Hello" }], { model: facts }, settings);
  await requestReply(connection, hello, {});
  return server.requests[0].body;
}

test("an Anthropic key without a workspace of its own is told so, and works with one", async () => {
  const { connection } = await serve("anthropic", "scripted", [{ text: "Hello" }], { workspace: "wrkspc_01" });
  await expect(requestReply({ ...connection, workspace: " " }, hello, {})).rejects.toMatchObject({
    code: "no_workspace",
  });
  expect((await requestReply({ ...connection, workspace: " wrkspc_01\n" }, hello, {})).text).toBe("Hello");
});

describe("the reason why a turn ended", () => {
  const twice = (reply) => [reply, reply];
  const cut = (reason) => twice({ ...call("ask_user", '{"question": "Is th'), reason });
  test.each([
    ["anthropic", [{ reason: "refusal", explanation: "It is a weapon." }], /refused.*\(refusal: It is a weapon\.\)/],
    ["openai", [{ reason: "refusal", text: "I can't help with that." }], /refused.*I can't help with that/],
    ["google", [{ reason: "SAFETY" }], /refused.*SAFETY/],
    ["openrouter", [{ nativeReason: "refusal" }], /refused.*refusal/],
    ["compatible", [{ reason: "content_filter" }], /refused.*content_filter/],
    ["anthropic", twice({ reason: "max_tokens" }), /length limit.*reasoning.*max_tokens/],
    ["openai", twice({ reason: "max_output_tokens" }), /length limit.*reasoning.*max_output_tokens/],
    ["google", twice({ thought: "Hm.", reason: "MAX_TOKENS" }), /length limit.*reasoning.*MAX_TOKENS/],
    ["ollama", twice({ thought: "Hm.", reason: "length" }), /length limit.*reasoning/],
    ["anthropic", cut("max_tokens"), /length limit at 20 tokens\. \(max_tokens\)/],
    ["openrouter", cut("length"), /length limit at 20 tokens\. \(length\)/],
    ["llamacpp", cut("length"), /length limit at 20 tokens\. \(length\)/],
    [
      "google",
      twice({ reason: "MALFORMED_FUNCTION_CALL", explanation: "print(x" }),
      /could not read.*MALFORMED_FUNCTION_CALL: print\(x/,
    ],
    ["openrouter", twice({ reason: "error", nativeReason: "MALFORMED_FUNCTION_CALL" }), /could not read.*MALFORMED/],
    ["openrouter", cut("stop"), /could not read/],
    ["ollama", twice({}), /could not read.*20 tokens, of which none came/],
    ["anthropic", twice({ text: "\n\n" }), /reply was empty/],
    ["openai", twice({}), /reply was empty/],
    ["google", twice({}), /reply was empty/],
    ["lmstudio", twice({}), /reply was empty/],
  ])("%s answering %j", async (provider, replies, reason) => {
    const { server, agent, outcome } = await turn(provider, "scripted", [...replies, finish]);
    expect(outcome).toMatchObject({ status: "error", message: expect.stringMatching(reason) });
    expect((await agent.run("Go on.", { views: false })).status).toBe("question");
    expect(server.refused).toEqual([]);
  });

  test("blank text beside a call does not go back", async () => {
    const { server, outcome } = await turn("anthropic", "scripted", [{ text: "\n\n", ...call("inspect") }, finish]);
    expect([outcome.status, server.refused]).toEqual(["question", []]);
  });

  test("a server that cannot parse the model's call is not said to be overloaded", async () => {
    const body = { error: { message: "Failed to parse tool call arguments as JSON" } };
    const { outcome } = await turn(
      "llamacpp",
      "scripted",
      Array(4).fill({ status: 500, body, headers: { "retry-after": "0" } }),
    );
    expect(outcome.message).toMatch(/could not read.*Failed to parse tool call/);
  });

  test.each([{ mute: true }, { text: "Now", hang: true }])(
    "a server that falls silent is given up: %j",
    async (reply) => {
      const { server, connection } = await serve("openai", "scripted", [reply]);
      vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
      onTestFinished(vi.useRealTimers);
      let failure;
      void requestReply(connection, hello, {}).catch((thrown) => (failure = thrown));
      while (!failure) {
        await new Promise(setImmediate);
        if (server.requests.length > 0) vi.advanceTimersByTime(1000);
      }
      expect([failure.message, server.requests.length]).toEqual(["OpenAI sent nothing for 5 minutes.", 1]);
    },
  );
});

describe("a prompt that is cut short in silence", () => {
  const LONG = "Please check it once more. ".repeat(200);
  test.each([
    [{ reads: 2050 }, /2,050 tokens, of at least/],
    [{ reads: 4096, model: { context: 4096 } }, /4,096 tokens, which is all/],
  ])("ends the turn, and its reply is not acted on: %j", async (options, count) => {
    const { outcome } = await turn("ollama", "scripted", [finish], { ...options, request: LONG });
    expect(outcome).toMatchObject({ status: "error", message: expect.stringMatching(count) });
    expect(outcome.message).toContain("OLLAMA_CONTEXT_LENGTH");
  });

  test("is seen when the count stops growing, and the history starts afresh", async () => {
    const replies = [...[20_000, 19_900].map((inputTokens) => ({ ...call("inspect"), inputTokens })), finish];
    const { server, outcome } = await turn("compatible", "scripted", replies);
    expect([outcome.status, server.requests.map(({ body }) => body.messages.length)]).toEqual(["question", [2, 4, 2]]);
  });
});

describe("reasoning", () => {
  test.each([
    ["anthropic", "claude-opus-5-6", { thinking: { type: "adaptive", display: "summarized" }, max_tokens: 128_000 }],
    ["anthropic", "claude-sonnet-4-5", { thinking: { type: "enabled" }, max_tokens: 64_000 }],
    ["openai", "gpt-5.1", { reasoning: { effort: "medium", summary: expect.any(String) } }],
    ["openai", "gpt-5.4", { reasoning: { effort: "medium" } }],
    ["google", "gemini-2.5-flash", { generationConfig: { thinkingConfig: { includeThoughts: true } } }],
    ["openrouter", "anthropic/claude-sonnet-4.5", { reasoning: { effort: "medium" } }],
  ])("is asked of %s's %s", async (provider, model, asked) => {
    expect(await bodyFor(provider, model)).toMatchObject(asked);
  });

  test.each([
    ["anthropic", "claude-opus-4-6", "high", { output_config: { effort: "high" } }],
    ["anthropic", "claude-sonnet-4-5", "off", { thinking: { type: "disabled" } }],
    ["openai", "gpt-5.4", "off", { reasoning: { effort: "none" } }],
    ["google", "gemini-2.5-flash", "off", { generationConfig: { thinkingConfig: { thinkingBudget: 0 } } }],
    ["openrouter", "openai/gpt-5.4", "low", { reasoning: { effort: "low" } }],
    ["ollama", "qwen3", "off", { reasoning_effort: "none" }],
    ["llamacpp", "qwen3", "off", { chat_template_kwargs: { enable_thinking: false } }],
  ])("of %s's %s can be set to %s", async (provider, model, reasoning, asked) => {
    expect(await bodyFor(provider, model, {}, { reasoning })).toMatchObject(asked);
  });

  test.each([
    ["anthropic", "claude-3-haiku-20240307"],
    ["openai", "gpt-4.1"],
    ["google", "gemini-2.0-flash"],
    ["ollama", "llama3.2"],
  ])("is not asked of %s's %s, which lacks it", async (provider, model) => {
    const body = await bodyFor(provider, model, { reasons: false }, { reasoning: "high" });
    expect(JSON.stringify({ ...body, tools: [] })).not.toMatch(/reasoning|thinking/i);
  });

  test("goes without summaries where OpenAI has not verified the organisation", async () => {
    const { server } = await turn("openai", "gpt-5.4", [call("inspect"), finish], { unverified: true });
    expect(server.requests.map(({ body }) => body.reasoning)).toEqual([{ effort: "medium" }, { effort: "medium" }]);
    expect(server.refused).toHaveLength(1);
  });
});

describe("limits", () => {
  test.each(["anthropic", "google", "openrouter", "ollama", "lmstudio", "llamacpp", "compatible"])(
    "%s gives the context",
    async (provider) => {
      const { connection } = await serve(provider, "scripted", [{ text: "Hello" }], { model: { context: 54_321 } });
      expect((await requestReply(connection, hello, {})).context).toBe(54_321);
    },
  );

  test("a reply may be as long as the provider says", async () => {
    expect((await bodyFor("anthropic", "claude-next", { output: 96_000 })).max_tokens).toBe(96_000);
    expect((await bodyFor("google", "gemini-3-pro", { output: 65_536 })).generationConfig.maxOutputTokens).toBe(65_536);
  });

  test.each([
    [200_000, 8],
    [60_000, 2],
  ])("in a context of %i, 52,000 tokens leave a history of %i", async (context, messages) => {
    const replies = [50_000, 51_000, 52_000].map((inputTokens) => ({ ...call("inspect"), inputTokens }));
    const { server } = await turn("llamacpp", "scripted", [...replies, { ...finish, inputTokens: 53_000 }], {
      model: { context },
    });
    expect(server.requests[3].body.messages).toHaveLength(messages);
  });
});

test("Ollama gets the model's own temperature, and its reasoning back under the name that it reads", async () => {
  const model = { parameters: 'stop                           "<|im_end|>"\ntemperature                    0.6' };
  const { server } = await turn("ollama", "scripted", [{ thought: "Hm.", ...call("inspect") }, finish], { model });
  const { temperature, top_p, messages } = server.requests[1].body;
  expect([temperature, top_p, messages[2].reasoning, messages[2].reasoning_content]).toEqual([
    0.6,
    0.9,
    "Hm.",
    undefined,
  ]);
});

describe("pictures", () => {
  const PICTURE = /image\/png/g;
  test.each([
    ["google", "gemini-2.5-pro", 0],
    ["google", "gemini-3-pro", 0],
    ["compatible", "mistral-large", 1],
    ["openrouter", "mistralai/devstral", 1],
  ])("reach %s's %s from a tool", async (provider, model, refusals) => {
    const replies = [call("look"), {}, call("look", { view: "top" }), finish, finish];
    const { server, agent, outcome } = await turn(provider, model, replies, { views: true });
    expect(outcome).toMatchObject({ status: "question", notices: [] });
    expect(server.requests[3].text.match(PICTURE)).toHaveLength(3);
    expect((await agent.run("Yes.")).status).toBe("question");
    expect(server.refused).toHaveLength(refusals);
  });

  test("are not sent to a model of Ollama's that would lose them in silence", async () => {
    const { server, outcome } = await turn("ollama", "scripted", [finish], { views: true, model: { sees: false } });
    expect(outcome.notices).toEqual([expect.stringContaining("cannot see pictures")]);
    expect(server.requests[0].text).not.toMatch(PICTURE);
  });

  test("a refusal that does not speak of vision is told, and holds for that request alone", async () => {
    const refusal = { status: 400, body: { error: { message: "Could not process image" } } };
    const { server, agent, outcome } = await turn("anthropic", "scripted", [refusal, finish, finish], { views: true });
    expect(outcome.notices).toEqual([expect.stringContaining("Could not process image")]);
    await agent.run("Yes.");
    expect(server.requests.map(({ text }) => text.match(PICTURE)?.length)).toEqual([1, undefined, 1]);
  });
});

describe("OpenRouter", () => {
  test("a small balance buys a shorter reply, and one that is too small is named", async () => {
    const { server, outcome } = await turn("openrouter", "scripted", [finish], { affords: 10_000 });
    expect([outcome.status, server.requests[0].body.max_tokens]).toEqual(["question", 9000]);
    const poor = await turn("openrouter", "scripted", [finish], { affords: 300 });
    expect(poor.outcome.message).toMatch(/too little credit.*can only afford 300/);
  });

  const metadata = { raw: JSON.stringify({ message: "Tool names must be unique." }), provider_name: "Mistral" };
  const body = { error: { code: 400, message: "Provider returned error", metadata } };
  test.each([
    { status: 400, body },
    { status: 200, body: `data: ${JSON.stringify(body)}\n\n` },
  ])("the cause behind its error is kept, with status $status", async (reply) => {
    const { outcome } = await turn("openrouter", "scripted", [reply]);
    expect(outcome.message).toContain("(400: Provider returned error. Mistral: Tool names must be unique.)");
  });
});
