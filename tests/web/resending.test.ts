// A request that is sent again after its turn broke off is the same request.
import { expect, onTestFinished, test } from "vitest";
import { Agent } from "../../web/agent/agent.ts";
import { Session } from "../../web/agent/session.ts";
import { conversing, finishedBlock } from "../support/conversing.ts";
import { bytesOf, useKernel } from "../support/kernel.ts";
import { startProviderServer } from "../support/provider-server.ts";

const kernel = useKernel();
const THICKER = "Make it 2 thicker.";
const reply = (name, args) => ({ calls: [{ name, args }] });
const thickness = (t) => reply("set_parameters", { parameters: { t } });
const finish = reply("finish", { summary: "Done." });

/** What each request for more thickness now asks for. */
async function wanted(session) {
  const { requirements } = await session.audit();
  return requirements.filter(({ turn, state }) => turn > 0 && state !== "replaced").map(({ id, value }) => [id, value]);
}

async function halfDone() {
  const talk = await finishedBlock(kernel);
  await talk.ask(THICKER);
  await talk.call("set_parameters", { parameters: { t: 12 } });
  return talk;
}

test.each([
  ["the provider fails", "error", { status: 401, body: "no" }],
  ["it is stopped", "stopped", { text: "And now", hang: true }],
])(
  "where %s, the model is told what is done, and the gate catches a second application",
  async (_, status, breaking) => {
    const { session } = await finishedBlock(kernel);
    const server = await startProviderServer([thickness(12), breaking, thickness(14), finish, thickness(12), finish]);
    onTestFinished(server.close);
    const agent = new Agent(session, {
      provider: "compatible",
      model: "scripted",
      baseUrl: server.baseUrl("compatible"),
    });
    const stop = new AbortController();
    const onEvent = ({ type }) => type === "text" && stop.abort();
    expect((await agent.run(THICKER, { views: false, signal: stop.signal, onEvent })).status).toBe(status);

    const outcome = await agent.run(THICKER, { views: false });
    const told = (request) => server.requests[request].body.messages.at(-1).content;
    expect(told(2)).toMatch(/d4: 2.*Part of it is done already.*Every requirement is verified/s);
    expect(told(4)).toMatch(/Not finished.*d4: 2.*leads to 12/s);
    expect(outcome).toMatchObject({
      status: "finished",
      unverified: [],
      changed: expect.arrayContaining([expect.stringContaining("2400 mm³")]),
    });
    expect(await wanted(session)).toEqual([["d4", 12]]);
  },
);

test("it can be finished with no further edit, also after a reload and an edit of something else", async () => {
  const { session: earlier } = await halfDone();
  const { session, ask, finish } = conversing(await Session.open(kernel, bytesOf(earlier.save())));
  await session.setParameter("l", 150);
  await ask(THICKER);
  expect((await finish()).outcome).toMatchObject({ status: "finished", unverified: [] });
  expect(await wanted(session)).toEqual([["d4", 12]]);
});

test.each([
  ["a finished turn", ({ finish }) => finish(), 14],
  ["an undo", ({ session }) => session.undo(), 12],
  ["the user has set that very size", ({ session }) => session.setParameter("t", 20), 22],
])("the same words are a new request after %s", async (_, between, value) => {
  const talk = await halfDone();
  await between(talk);
  expect(await talk.ask(THICKER)).not.toContain("done already");
  expect(await wanted(talk.session)).toEqual([["d5", value]]);
});

test("the same words are a new request with another pick", async () => {
  const { session, ask, call } = await finishedBlock(kernel);
  const picking = (selector) => ({ picks: [{ kind: "edge", body: "b", selector }] });
  await ask("Fillet this.", picking("b.top and b.front"));
  await call("add_steps", {
    steps: [{ id: "f", skill: "fillet", args: { body: "b", edges: "b.top and b.front", radius: 1 } }],
  });
  await ask("Fillet this.");
  await ask("Fillet this.", picking("b.top and b.back"));
  expect(session.log.filter(({ message }) => message === "Fillet this.").map(({ again }) => again)).toEqual([
    undefined,
    true,
    undefined,
  ]);
});

async function scripted(session, replies) {
  const server = await startProviderServer(replies);
  onTestFinished(server.close);
  const connection = { provider: "compatible", model: "scripted", baseUrl: server.baseUrl("compatible") };
  // Each request has a new planner, as after a reload.
  const run = (text, more?) => new Agent(session, connection).run(text, { views: false, ...more });
  return { run, told: () => server.requests.at(-1).body.messages.at(-1).content };
}

const FAILS = { status: 401, body: "no" };
const question = reply("ask_user", { question: "Upwards or downwards?" });

test("a request that failed, and is then edited, has each figure once", async () => {
  const session = new Session(kernel);
  const { run } = await scripted(session, [FAILS, FAILS]);
  await run("A plate 80 x 50 x 6 mm with two 5 mm holes.");
  await run("A plate 80 x 50 x 8 mm.");
  const { requirements } = await session.audit();
  const standing = requirements.filter(({ state }) => state !== "replaced");
  expect(standing.flatMap(({ value }) => value ?? [])).toEqual([80, 50, 8]);
});

test("one that is edited when part of it was done is measured from before that", async () => {
  const { session } = await finishedBlock(kernel);
  const { run } = await scripted(session, [thickness(12), FAILS, thickness(13), finish]);
  await run(THICKER);
  expect(await run("Make it 3 thicker.")).toMatchObject({ status: "finished", unverified: [] });
  const reopened = await Session.open(kernel, bytesOf(session.save()));
  expect((await wanted(reopened)).map(([, value]) => value)).toEqual([13]);
});

test.each([
  ["other words after a failure", FAILS, "Go on, and make it 50 long."],
  ["like words in answer to a question", question, "Make it 50 long."],
])("%s leave the first request standing", async (_, ending, text) => {
  const { session } = await finishedBlock(kernel);
  const { run } = await scripted(session, [ending, FAILS]);
  await run(THICKER);
  await run(text);
  expect((await wanted(session)).map(([, value]) => value)).toEqual([12, 50]);
});

test("a new planner gets the question that the user answers, and the picks of the unfinished request", async () => {
  const { session } = await finishedBlock(kernel);
  const { run, told } = await scripted(session, [question, FAILS]);
  await run("Move this by 2.", { picks: [{ kind: "face", body: "b", selector: "b.top" }] });
  await run("The first.");
  expect(told()).toMatch(/Move this by 2.*Upwards or downwards\?.*picked.*"b\.top".*The first\./s);
});
