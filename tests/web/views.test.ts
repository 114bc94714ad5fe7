// When the planner gets the views, and how pictures reach each provider.
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Agent } from "../../web/agent/agent.ts";
import { applyTool } from "../../web/agent/tools/apply.ts";
import { Session } from "../../web/agent/session.ts";
import * as painter from "../../web/pictures/index.ts";
import { box, useKernel } from "../support/kernel.ts";
import * as plate from "../support/plate-script.ts";
import { startProviderServer } from "../support/provider-server.ts";

const kernel = useKernel();
const pictures = [plate.drawing()];
const reply = (...calls) => ({ calls: calls.map(([name, args = {}]) => ({ name, args })) });
const READ = ["record_dimensions", plate.readings];
const BUILD = ["add_steps", plate.build];
const FINISH = ["finish", { summary: "Done." }];
const PNG = /iVBORw0KGgo[\w+/=]+/g;

async function converse(replies, { provider = "compatible", model = "scripted", ...options } = {}) {
  const server = await startProviderServer(replies, options);
  onTestFinished(server.close);
  const session = new Session(kernel);
  return { server, session, agent: new Agent(session, { provider, model, baseUrl: server.baseUrl(provider) }) };
}

describe("the views", () => {
  const built = () =>
    new Session(kernel, { format: 1, parameters: plate.parameters, steps: [plate.blank, plate.holes] });
  const finish = (session) => applyTool(session, ...FINISH);

  test("answer a first finish, with each dimension's step and parameter", async () => {
    const session = built();
    const first = await finish(session);
    expect([first.ok, first.pictures.length]).toEqual([false, 1]);
    expect(first.feedback).toMatch(/2× Ø8 THRU.*holes.*\bd\b/);
    expect((await finish(session)).ok).toBe(true);
  });

  test("are owed again after the shape changes, and no single view or shaded picture stands in", async () => {
    const session = built();
    await applyTool(session, "look", {});
    await applyTool(session, "set_checks", { checks: [plate.sizeCheck] });
    const steps = [{ id: "metal", skill: "material", args: { body: "plate", density: "rho" } }];
    expect((await applyTool(session, "add_steps", { parameters: { rho: 2700 }, steps })).pictures).toBeUndefined();
    expect((await finish(session)).ok).toBe(true);
    await session.setParameter("t", 7);
    for (const args of [{ view: "Top" }, { section: { axis: "y", at: 0 } }, { shaded: true }]) {
      expect(await applyTool(session, "look", args)).toMatchObject({ ok: true, pictures: [{}] });
    }
    expect((await finish(session)).ok).toBe(false);
  });

  test("come unasked with a few edits, and again once the last requirement is verified", async () => {
    const session = new Session(kernel);
    session.record({ actor: "user", message: "A plate with five holes." });
    const drill = (at) => ({
      id: `h${at}`,
      skill: "hole",
      args: { body: "b", on: "b.top", diameter: 2, at: [[5 * at, 0]] },
    });
    const counts = [];
    for (const steps of [[box("b", [60, 10, 2]), drill(0)], ...[1, 2, 3, 4].map((at) => [drill(at)])])
      counts.push((await applyTool(session, "add_steps", { steps })).pictures?.length ?? 0);
    expect(counts).toEqual([1, 1, 1, 0, 1]);
  });

  test("come as text when the picture cannot be made, and the edit stands", async () => {
    const failing = vi.spyOn(painter, "rasterised").mockRejectedValue(new TypeError("Failed to fetch"));
    onTestFinished(() => failing.mockRestore());
    const session = new Session(kernel);
    const { ok, feedback } = await applyTool(session, ...BUILD);
    expect([ok, feedback]).toEqual([true, expect.stringMatching(/2× Ø8 THRU.*could not be made: Failed to fetch/s)]);
    expect((await finish(session)).ok).toBe(true);
  });

  test("do not count when they are asked for in the same reply as finish", async () => {
    const { server, agent } = await converse([reply(BUILD, ["look"], FINISH), reply(FINISH)]);
    expect((await agent.run("A plate.")).status).toBe("finished");
    expect(server.requests.map(({ text }) => text.match(PNG)?.length ?? 0)).toEqual([0, 1]);
  });

  test("can be switched off, which leaves the user's picture", async () => {
    const { server, agent } = await converse([reply(READ, BUILD, FINISH)]);
    expect((await agent.run("", { pictures, views: false })).status).toBe("finished");
    expect(server.requests[0].text.match(PNG)).toHaveLength(1);
    expect(server.requests[0].body.tools.map((tool) => tool.function.name)).not.toContain("look");
  });
});

const inFollowingMessage = ({ messages }) => {
  expect(messages.at(-2)).toMatchObject({ role: "tool", content: expect.not.stringMatching(PNG) });
  expect(messages.at(-1).role).toBe("user");
  return messages.at(-1).content.at(-1).image_url.url;
};

test.each([
  ["anthropic", "claude-opus-5-6", ({ messages }) => messages.at(-1).content.at(-1).content.at(-1).source.data],
  ["openai", "gpt-5.6", ({ input }) => input.at(-1).output.at(-1).image_url],
  ["google", "gemini-3-pro", ({ contents }) => contents.at(-1).parts.at(-1).functionResponse.parts[0].inlineData.data],
  ["openrouter", "anthropic/claude-opus-5-6", inFollowingMessage],
  ["lmstudio", "qwen3-vl", inFollowingMessage],
])("%s gets the drawing on every turn, and the views where it takes them", async (provider, model, viewsIn) => {
  const { server, agent } = await converse([reply(READ), reply(BUILD), reply(FINISH)], { provider, model });
  expect(await agent.run("Build this.", { pictures })).toMatchObject({ status: "finished", notices: [] });
  const sent = server.requests.map(({ text }) => text.match(PNG));
  expect(sent.map(([drawing]) => drawing)).toEqual(Array(3).fill(sent[0][0]));
  expect(viewsIn(server.requests[2].body)).toContain(sent[2][1]);
});

test("the drawing and what was read from it survive a fresh start", async () => {
  const tooLong = { status: 400, body: "context length exceeded" };
  const { server, agent } = await converse([reply(READ), reply(BUILD), tooLong, reply(FINISH)]);
  expect((await agent.run("Build this.", { pictures })).status).toBe("finished");
  const [first, , , fresh] = server.requests;
  expect(fresh.body.messages).toHaveLength(2);
  expect(fresh.text.match(PNG)).toEqual([first.text.match(PNG)[0], expect.any(String)]);
  expect(fresh.text).toContain("diameter of the holes");
});

describe("a model without vision", () => {
  test.each([
    [500, "image input is not supported - hint: you may need to provide the mmproj"],
    [404, "No endpoints found that support image input"],
    [400, "messages[3].content must be a string"],
  ])("that answers %i gets the dimensions as text, and is asked only once", async (status, message) => {
    const { server, agent } = await converse([reply(BUILD), reply(["look"]), reply(FINISH)], {
      blind: { status, message },
    });
    expect(await agent.run("A plate with holes.")).toMatchObject({
      status: "finished",
      notices: [expect.stringContaining(message)],
    });
    expect(server.requests[1].text).toContain("2× Ø8 THRU");
    expect(server.everyRequest.filter(({ method }) => method === "POST")).toHaveLength(4);
  });

  test("is told of the picture that it lacks, and so is the user", async () => {
    const blind = { status: 400, message: "Model does not support images." };
    const { server, agent } = await converse([reply(["ask_user", { question: "What size?" }])], { blind });
    expect((await agent.run("Build this.", { pictures })).notices).toEqual([
      expect.stringContaining("cannot see pictures"),
      expect.stringContaining("has not seen your picture"),
    ]);
    expect(server.requests[0].body.messages[1].content).toContain("You cannot see pictures");
  });
});
