// The controller's plumbing, with scripted replies. `npm run task train page` uses a live model.
import { execFileSync } from "node:child_process";
import { describe, expect, onTestFinished, test } from "vitest";
import { lastTwoFamilies, LookupTable, withCompleteness } from "../../scripts/train/lookup.ts";
import { emptyTally, measureTask } from "../../scripts/train/measure.ts";
import { Agent } from "../../web/agent/agent.ts";
import { startOf } from "../../web/agent/planners/controller/episode.ts";
import { replay } from "../../web/agent/history/patch.ts";
import { Session } from "../../web/agent/session.ts";
import { box, useKernel } from "../support/kernel.ts";
import { startProviderServer, tokensIn } from "../support/provider-server.ts";

const kernel = useKernel({ budgetMs: 120_000 });
const REQUEST = "6204 bearing with 6 balls";
const RINGS = ["build_inner_ring", "build_outer_ring"];
const BALLS = Array(6).fill("place_ball");
const EARLIER = { format: 1, steps: [box("mine", [1, 2, 3])] };

async function run(request, replies, design?) {
  const server = await startProviderServer(replies.map((text) => ({ text })));
  onTestFinished(server.close);
  const earlier = new Session(kernel, design);
  let session = earlier;
  const connection = { provider: "llamacpp", model: "Trammel-Controller.gguf", baseUrl: server.baseUrl("llamacpp") };
  const agent = new Agent(session, connection);
  const outcome = await agent.run(request, { onNewSession: (fresh) => (session = fresh) });
  return { outcome, earlier, session, agent, requests: server.requests };
}

describe("the controller as a planner", () => {
  test("is sent the kernel's prompt and no tools, repairs its mistakes, and leaves a parametric design", async () => {
    const replies = ["build_inner_ring", "place_ball", "hello", RINGS[1], ...BALLS, "finish", "build_cage", "finish"];
    const { outcome, earlier, session, agent, requests } = await run(REQUEST, replies, EARLIER);

    expect(outcome).toMatchObject({ status: "finished", unmet: [], unverified: [] });
    expect(session.design).toEqual((await kernel.plan(REQUEST)).design);
    expect(replay(session.log)).toEqual(session.design);
    expect(session.log.filter(({ accepted }) => accepted === false).map(({ error }) => error?.code)).toEqual([
      "family_not_ready",
      "bad_call",
      undefined,
    ]);
    const { messages } = (await kernel.ask("observe", { episode: startOf(REQUEST) })).result;
    expect(requests[0].body).toMatchObject({ messages, temperature: 0 });
    expect(requests[0].body.tools).toBeUndefined();
    expect(requests[2].body.messages.at(-1).content).toBe("refused: needs build_outer_ring");
    expect(agent.usage.input).toBe(requests.reduce((sum, { text }) => sum + tokensIn(text), 0));
    expect(session.save()).not.toContain('"mine"');
    expect(earlier.design).toEqual(EARLIER);
  });

  test("cannot talk the solver into a finish", async () => {
    const { outcome } = await run(REQUEST, [...RINGS, ...BALLS, ...Array(7).fill("finish")]);
    expect(outcome).toMatchObject({ status: "unmet", unmet: ["build_cage was not built."] });
  });

  test("does not finish with words of the request unused", async () => {
    const { outcome } = await run(`${REQUEST}, sealed`, [...RINGS, ...BALLS, "build_cage", "finish"]);
    expect(outcome).toMatchObject({ status: "unmet", unmet: ["Not used: sealed"] });
  });

  test.each([
    ["plate 100 x 60 x 5", "unmet", "names no workflow"],
    ["6204 bearing with 99 balls", "unmet", "from 6 to 16"],
    [REQUEST, "error", "no more replies"],
  ])("leaves the earlier design alone where it builds nothing: %s", async (request, status, cause) => {
    const { outcome, session } = await run(request, [], EARLIER);
    expect(outcome.status).toBe(status);
    expect([outcome.message, ...outcome.unmet].join()).toContain(cause);
    expect(session.design).toEqual(EARLIER);
  });
});

test("the table's measures count what a lookup table can and cannot know", async () => {
  const { episode } = (await kernel.ask("demonstrate", { request: REQUEST })).result;
  const entrants = [lastTwoFamilies, withCompleteness].map((keys) => {
    const table = new LookupTable([episode], keys);
    return [(now, operations) => table.reply(now.episode, operations), emptyTally()];
  });
  await measureTask(kernel, REQUEST, entrants);
  // Of ten replies, five change the operation. After two balls the plain table always wants a third.
  expect(entrants[0][1]).toMatchObject({ family: [9, 10], choices: [4, 5], executable: [10, 11], completion: [1, 1] });
  expect(entrants[1][1]).toMatchObject({ exact: [10, 10], executable: [10, 10], completion: [1, 1] });
});

test("`trammel environment` answers each line, and outlives bad ones", () => {
  const episode = startOf(REQUEST);
  const lines = [
    "not JSON",
    JSON.stringify({ op: "step", episode }),
    JSON.stringify({ op: "drawTask", workflow: "ball-baring", split: "seen", seed: 0 }),
    JSON.stringify({ op: "reset", request: REQUEST }),
    JSON.stringify({ op: "score", episode, candidates: [...RINGS, null] }),
  ];
  const input = `\uFEFF${lines.join("\r\n")}\r\n\r\n`;
  const output = execFileSync(process.execPath, ["scripts/trammel", "environment"], { input, encoding: "utf8" });
  const answers = output.trim().split("\n");
  expect(answers.map((line) => JSON.parse(line))).toMatchObject([
    { error: { code: "bad_request" } },
    { error: { message: expect.stringContaining("reply") } },
    { error: { hint: expect.stringContaining("ball-bearing") } },
    { result: { episode, expected: RINGS[0], over: false } },
    { result: [{ reward: expect.closeTo(1) }, { reward: 0.1 }, { reward: 0 }] },
  ]);
});
