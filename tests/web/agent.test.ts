import { describe, expect, onTestFinished, test } from "vitest";
import { Agent } from "../../web/agent/agent.ts";
import { runBuiltInPlanner } from "../../web/agent/planners/built-in.ts";
import { Session } from "../../web/agent/session.ts";
import * as flange from "../support/flange-script.ts";
import { box, fillet, useKernel } from "../support/kernel.ts";
import { keyIn, startProviderServer, tokensIn } from "../support/provider-server.ts";
import { SIGNATURE, TOKENS } from "../support/wire-formats.ts";

const kernel = useKernel();
const KEY = "sk-planted-0123456789";
const call = (name, args) => ({ calls: [{ name, args }] });
const cube = call("add_steps", { parameters: { side: 9 }, steps: [box("b", ["side", 9, 9])] });
const finish = call("finish", { summary: "Done." });

async function converse(replies, { provider = "compatible", model = "scripted", budget } = {}) {
  const server = await startProviderServer(replies, { key: KEY });
  onTestFinished(server.close);
  const session = new Session(kernel);
  const agent = new Agent(session, { provider, model, key: KEY, baseUrl: server.baseUrl(provider) }, budget);
  return { server, session, agent };
}

const historyOf = ({ body }) => body.messages ?? body.input ?? body.contents;
const textOf = ({ content }) => (typeof content === "string" ? content : content.map(({ text }) => text).join("\n"));

describe.each([
  ["anthropic", "claude-opus-5-6"],
  ["openai", "gpt-5.6"],
  ["google", "gemini-3-pro"],
  ["openrouter", "anthropic/claude-opus-5-6"],
  ["ollama", "qwen3"],
])("%s", (provider, model) => {
  test("repairs a fillet from the solver's error", async () => {
    const { server, session, agent } = await converse(flange.replies, { provider, model });
    const events = [];
    const outcome = await agent.run(flange.request, { onEvent: (event) => events.push(event) });

    expect(outcome).toMatchObject({ status: "finished", unmet: [], notices: [] });
    expect((await session.audit()).report.bodies[0].volume).toBeCloseTo(flange.volume, 2);
    const input =
      provider === "ollama" ? server.requests.reduce((sum, { text }) => sum + tokensIn(text), 0) : 3 * TOKENS.input;
    expect(agent.usage).toEqual({ input, cached: 3 * TOKENS.cached, output: 3 * TOKENS.output });
    expect(events.filter(({ type }) => type === "text").length).toBeGreaterThan(2);

    const [first, second, third] = server.requests;
    expect(first.text).toContain("d3: 30 mm");
    expect(JSON.stringify(historyOf(second).at(-1))).toContain("fillet_too_large");
    expect(historyOf(third).slice(0, historyOf(second).length)).toEqual(historyOf(second));
    if (provider !== "ollama") expect(second.text).toContain(SIGNATURE);
    if (model.includes("claude")) expect(first.body.cache_control).toEqual({ type: "ephemeral" });
    expect(new Set(server.everyRequest.map(({ headers }) => keyIn(headers)))).toEqual(new Set([KEY]));
    expect(server.refused).toEqual([]);
    expect(session.save()).not.toContain(KEY);
  });

  test("asks again when the stream is cut in mid-call", async () => {
    const { session, agent } = await converse([{ ...cube, cut: true }, cube, finish], { provider, model });
    expect((await agent.run("A cube.")).status).toBe("finished");
    expect(session.log.filter(({ patch }) => patch)).toHaveLength(1);
  });

  test("stops in mid-reply, and can go on", async () => {
    const { session, agent } = await converse([cube, { text: "Now let me", ...finish, hang: true }, finish], {
      provider,
      model,
    });
    const stop = new AbortController();
    const onEvent = ({ type }) => type === "text" && stop.abort();
    expect((await agent.run("A cube.", { signal: stop.signal, onEvent })).status).toBe("stopped");
    expect(session.design.steps).toHaveLength(1);
    expect((await agent.run("Go on.")).status).toBe("finished");
  });

  test("answers a call to a tool that does not exist, or with arguments that are not JSON", async () => {
    const replies = [call("box", {}), call("add_steps", '{"steps": [oops'), cube, finish];
    const { server, agent } = await converse(replies, { provider, model });
    expect((await agent.run("A cube.")).status).toBe("finished");
    expect(server.requests[2].text).toMatch(/There is no tool.*The arguments of add_steps are not JSON/s);
  });
});

test("prose alone ends with an account, after a reminder of each protocol", async () => {
  const { server, agent } = await converse(Array(3).fill({ text: "Here is your cube!" }));
  expect(await agent.run("A cube.")).toMatchObject({ status: "unmet", unmet: ["The model is empty."] });
  expect(server.requests).toHaveLength(3);
});

test("a planner that keeps failing is stopped, and the last valid model stays", async () => {
  const failing = call("add_steps", { steps: [fillet("f", "b", 50)] });
  const replies = [cube, failing, call("inspect", {}), failing, failing, failing];
  const { server, session, agent } = await converse(replies, { budget: { repairs: 2 } });
  const outcome = await agent.run("A rounded cube.");
  expect(outcome).toMatchObject({ status: "unmet", unmet: [expect.stringContaining("A step fails: The radius 50")] });
  expect([server.requests.length, session.design.steps.length]).toEqual([5, 1]);
});

test("a planner that loops without failing is stopped too", async () => {
  const { server, agent } = await converse(Array(9).fill(call("inspect", {})), { budget: { idle: 4 } });
  expect((await agent.run("A cube.")).status).toBe("unmet");
  expect(server.requests).toHaveLength(4);
});

test("a connection that drops before the answer is tried again", async () => {
  const { agent } = await converse([cube, { drop: true }, finish]);
  expect((await agent.run("A cube.")).status).toBe("finished");
});

test("a reply that never ends is cut off", async () => {
  const { session, agent } = await converse([cube, { text: "and so on ".repeat(250_000), hang: true }]);
  expect(await agent.run("A cube.")).toMatchObject({
    status: "error",
    message: expect.stringContaining("without end"),
  });
  expect(session.design.steps).toHaveLength(1);
});

test("a finish sent along with a failing call is not run", async () => {
  const both = { calls: [...call("add_steps", { steps: [fillet("f", "b", 50)] }).calls, ...finish.calls] };
  const { server, agent } = await converse([cube, both, call("ask_user", { question: "Smaller?" })]);
  expect((await agent.run("A rounded cube.")).status).toBe("question");
  expect(historyOf(server.requests[2]).at(-1).content).toMatch(/^Not run/);
});

test("the planner is shown the design again after a hand edit, and only then", async () => {
  const { server, session, agent } = await converse([cube, finish, finish, finish]);
  await agent.run("A cube.");
  await agent.run("Sure?");
  await session.setParameter("side", 11);
  await agent.run("And now?");
  expect(server.requests[2].text).not.toContain("The design:");
  expect(textOf(historyOf(server.requests[3]).at(-1))).toContain("side = 11");
});

const TOO_LONG = { status: 400, body: "context length exceeded" };

test("when the model refuses a history as too long, it starts afresh from the request and the design", async () => {
  const failing = call("add_steps", { steps: [fillet("f", "b", 50)] });
  const { server, agent } = await converse([cube, failing, TOO_LONG, finish]);
  expect((await agent.run("A cube.")).status).toBe("finished");
  const [, ...history] = historyOf(server.requests[3]);
  expect(history.map(textOf)).toEqual([expect.stringMatching(/A cube\..*side = 9.*fillet_too_large/s)]);
});

test("a design that is too long by itself ends with an error", async () => {
  const { agent } = await converse([cube, TOO_LONG, TOO_LONG]);
  expect((await agent.run("A cube.")).status).toBe("error");
});

test("200 steps, one a reply, fit a small context by starting afresh and never by pruning", async () => {
  const steps = Array.from({ length: 200 }, (_, at) => box(`b${at}`, [1, 1, 1], { at: [at, 0, 0] }));
  const replies = [...steps.map((step) => call("add_steps", { steps: [step] })), finish, finish];
  const context = 20_000;
  const { server, session, agent } = await converse(replies, { budget: { context } });
  expect((await agent.run("A row of cubes.")).status).toBe("finished");
  expect(session.design.steps).toHaveLength(200);
  const histories = server.requests.map(historyOf);
  const fresh = histories.filter((history, at) => at > 0 && history.length < histories[at - 1].length);
  expect(fresh.length).toBeGreaterThan(1);
  histories.slice(1).forEach((history, at) => {
    const { id } = steps[at] ?? steps.at(-1);
    if (fresh.includes(history)) expect(textOf(history[1])).toMatch(new RegExp(`A row of cubes.*${id} = `, "s"));
    else expect(history.slice(0, histories[at].length)).toEqual(histories[at]);
  });
  expect(Math.max(...server.requests.map(({ text }) => tokensIn(text)))).toBeLessThan(context);
}, 300_000);

test("a key pasted into the request stays out of the log", async () => {
  const { session, agent } = await converse([cube, finish]);
  await agent.run(`A cube. ${KEY}`);
  expect(session.save()).not.toContain(KEY);
});

test("so does a key in the model's name, and one of a hosted provider's form with no model connected", async () => {
  const { session, agent } = await converse([cube, finish], { model: KEY });
  await agent.run("A cube.");
  const hosted = [`sk-ant-api03-${"aB3".repeat(30)}`, `AIza${"x-Y_7".repeat(7)}`];
  await runBuiltInPlanner(session, `plate 10 x 10 x 2 ${hosted.join(" ")}`);
  for (const key of [KEY, ...hosted]) expect(session.save()).not.toContain(key);
});
