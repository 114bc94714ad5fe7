// The model is too small to plan, but it repeats a call that it has just been shown. Whatever comes back changed was
// changed by our client, or by the server's template, grammar or parser.
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { startLlamaCpp, startOllama } from "../../scripts/servers/start.ts";
import { Agent } from "../../web/agent/agent.ts";
import { listModels } from "../../web/agent/providers/models.ts";
import { requestReply } from "../../web/agent/providers/reply.ts";
import { Session } from "../../web/agent/session.ts";
import { toolDefinitions } from "../../web/agent/tools/definitions.ts";
import { useKernel } from "../support/kernel.ts";

const kernel = useKernel();
const CONTEXT = 8192;
const AGAIN = "Again.";
const section = { axis: "Y", at: -2.5 };

/** Every argument of every tool. */
const CALLS = {
  build: { script: 't = param(10, covers=["d3"])  # Ø 5°\nb = box(size=[t, 2, 1.25*inch])', whole: true },
  finish: { summary: "Done.", unverified: [{ id: "d1", reason: "It is a size." }], replaced: ["d2"] },
  help: { topics: "loft mate" },
  inspect: { body: "b", faces: ">Z", edges: "|Z", history: true },
  look: { view: "section", section, shaded: true, from: [1, -1, 0.5], body: "b", projection: "third" },
  zoom: { region: [0, 10, 200, 300], picture: 1 },
  overlay: { view: "top", points: [{ model: [0, 0, 0], pixel: [10, 20] }], section, body: "b", picture: 2 },
  go_back: { to: 1, discard_edits: true },
  ask_user: { question: "Is it 1/4 inch thick?" },
};

function rehearsal(toolName, input) {
  return ["first", "second", "third"].flatMap((toolCallId) => [
    { role: "assistant", content: [{ type: "tool-call", toolCallId, toolName, input }] },
    { role: "tool", content: [{ type: "tool-result", toolCallId, toolName, output: { type: "text", value: AGAIN } }] },
  ]);
}

test("the calls here have every argument of every tool", () => {
  const offered = toolDefinitions().map(({ name, schema }) => [name, Object.keys(schema.properties)]);
  expect(Object.entries(CALLS).map(([name, input]) => [name, Object.keys(input)])).toEqual(offered);
});

describe.each([
  ["llama.cpp", startLlamaCpp, /exceeds the available context size/],
  ["Ollama", startOllama, /cut the prompt short.*OLLAMA_CONTEXT_LENGTH/],
])("%s", (label, start, tooLong) => {
  let server;
  beforeAll(async () => void (server = await start(CONTEXT)));
  afterAll(() => server?.stop());

  const repeat = (name, input) => {
    const messages = [{ role: "user", content: AGAIN }, ...rehearsal(name, input)];
    return requestReply(server.connection, { instructions: "Repeat the call.", messages }, {});
  };

  test("lists its model", async () => {
    expect((await listModels(server.connection)).map(({ id }) => id)).toEqual([expect.stringMatching(/^small/)]);
  });

  test.each(Object.entries(CALLS))("admits a call of %s", async (name, input) => {
    const { calls, fault, context } = await repeat(name, input);
    // Told to ask again, the model may think of a question of its own.
    const expected = name === "ask_user" ? { question: expect.any(String) } : input;
    expect([calls[0]?.name, calls[0]?.input, fault, context]).toEqual([name, expected, undefined, CONTEXT]);
  });

  test.runIf(label === "llama.cpp")("has a grammar in force, which forbids another order of keys", async () => {
    const { calls } = await repeat("go_back", { discard_edits: false, to: 3 });
    expect(Object.keys(calls[0].input)[0]).toBe("to");
  });

  test("carries a whole turn under the real prompt, and is found to lack vision", async () => {
    const calls = [
      ["build", { script: "b = box(size=[40, 30, 10])" }],
      ["finish", { summary: "Done." }],
    ];
    let replies = 0;
    const reply = async (connection, prompt, listener) => {
      const messages = [...prompt.messages, ...rehearsal(...calls[Math.min(replies, 1)])];
      const answer = await requestReply(connection, { ...prompt, messages, counted: undefined }, listener);
      replies++;
      return answer;
    };
    const session = new Session(kernel);
    const outcome = await new Agent(session, server.connection, { replies: 3 }).run("A block 40 x 30 x 10 mm.", {
      reply,
    });
    expect(outcome).toMatchObject({ status: "finished", notices: [expect.stringContaining("cannot see pictures")] });
    expect((await session.audit()).report.bodies[0].volume).toBeCloseTo(12_000);
  });

  test("is not trusted with a prompt that its context cannot hold", async () => {
    const small = await start(512);
    onTestFinished(small.stop);
    const outcome = await new Agent(new Session(kernel), small.connection).run("A block.");
    expect(outcome).toMatchObject({ status: "error", message: expect.stringMatching(tooLong) });
  });
});
