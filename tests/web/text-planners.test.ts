// Planners that only write text: a model without tool calls, and a chat whose messages the user carries.
import { describe, expect, onTestFinished, test } from "vitest";
import { Agent } from "../../web/agent/agent.ts";
import { readReply } from "../../web/agent/code/reply.ts";
import { Session } from "../../web/agent/session.ts";
import { useCommand } from "../support/command.ts";
import { useKernel } from "../support/kernel.ts";
import { startProviderServer } from "../support/provider-server.ts";
import { newFolder, scripted } from "./evaluation-folder.ts";

const kernel = useKernel({ budgetMs: 60_000 });
const REQUEST = "A paperweight 40 mm long, 30 mm wide and 5 mm thick, with a 6 mm hole.";
const scriptOf = (t = 5) => `t = ${t}\npaperweight = box(40, 30, t)\nbore = hole(paperweight.top, 6)`;
const VOLUME = 5 * (1200 - 9 * Math.PI);
const fenced = (code) => `\`\`\`python\n${code}\n\`\`\``;
const says = (code) => ({ text: `<thinking>Not <DONE> yet.</thinking>\n${fenced(code)}` });
const DONE = { text: "<thinking>It matches.</thinking>\n<DONE>" };

async function converse(replies, more = {}) {
  const server = await startProviderServer(replies);
  onTestFinished(server.close);
  const session = new Session(kernel);
  const connection = { provider: "compatible", model: "scripted", baseUrl: server.baseUrl("compatible"), ...more };
  const outcome = await new Agent(session, connection).run(REQUEST);
  const told = server.requests.map(({ body }) => JSON.stringify(body.messages.at(-1)));
  const offered = server.requests.map(({ body }) => body.tools !== undefined);
  return { outcome, told, offered, session, volume: (await session.audit()).report.bodies[0]?.volume };
}

describe("a reply's script", () => {
  const script = scriptOf();
  test.each([
    ["the last block", `First:\n${fenced("a = sphere(1)")}\nBetter:\n${fenced(script)}\nEnjoy.`],
    ["not a block in its thinking", `${fenced(script)}\n<think>${fenced("a = sphere(1)")}</think>`],
    ["not a shell command after it", `${fenced(script)}\nRun:\n\`\`\`bash\nX=1 pip install it\n\`\`\``],
    ["with Windows' line ends and a mark", `\uFEFFHere:\n${fenced(script)}`.replaceAll("\n", "\r\n")],
    ["with spaces that do not break", fenced(script).replaceAll(" ", "\u00A0")],
    ["between tildes, with no language", `~~~\n${script}\n~~~`],
    ["in a quotation", fenced(script).replace(/^/gm, "> ")],
    ["straight after a tag", `<thinking>So.</thinking>${fenced(script)}`],
    ["without its fence", `Here is the part.\npython\nCopy code\n${script}\nIt has a hole (6 mm).`],
    ["alone", script],
  ])("is found: %s", (_, reply) => {
    expect(readReply(reply, { loose: true }).calls).toEqual([{ name: "build", input: { script, whole: true } }]);
  });

  test("is never half of one", () => {
    expect(readReply(`${fenced(script)}\nAgain:\n\`\`\`python\nt = 5\n`)).toMatchObject({ calls: [], broken: true });
  });
});

describe("a model that only writes text", () => {
  test("is refused an early done, mends an error and a wrong size, sees the views, and finishes", async () => {
    const replies = [DONE, says("paperweight = bocks(1)"), says(scriptOf(4)), DONE, says(scriptOf()), DONE];
    const { outcome, told, offered, volume, session } = await converse(replies, { protocol: "code" });
    expect([outcome.status, outcome.unverified, volume]).toEqual(["finished", [], expect.closeTo(VOLUME)]);
    expect(offered).not.toContain(true);
    expect(told.slice(1)).toEqual(
      [
        /The model is empty/,
        /Line 1: paperweight = bocks/,
        /image_url.*Not yet verified: d3/,
        /Not finished.*d3: 5 mm/,
        /Every requirement/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
    expect(session.save()).not.toContain("thinking");
  });

  test("may write CadQuery, as IterCAD's planner does", async () => {
    const program = (d) => `r = cq.Workplane().box(40, 30, 5)\nr = r.faces(">Z").workplane().hole(${d})`;
    const { outcome, told, volume } = await converse([says(program("dia")), says(program(6)), DONE], {
      protocol: "code",
    });
    expect(told[1]).toMatch(/Line 3: r = r.faces.*dia/);
    expect([outcome.status, outcome.unverified, volume]).toEqual(["finished", [], expect.closeTo(VOLUME)]);
  });

  test("can ask for help, and give a reason for what is not verified", async () => {
    const replies = [{ text: "<HELP> loft" }, says(scriptOf(4)), { text: "<DONE>\n- **d3**: No stock is 5 thick." }];
    const { outcome, told } = await converse(replies, { protocol: "code" });
    expect(told[1]).toContain("loft(sections)");
    expect(outcome).toMatchObject({ status: "finished", unverified: [{ id: "d3", reason: "No stock is 5 thick." }] });
  });

  test.each([
    ["its server refuses tools", [{ status: 400, body: { error: { message: "gemma does not support tools" } } }], 1],
    ["it answers twice in prose", [{ text: "A fine part." }, { text: "I would make a box." }], 2],
    ["it answers with a script", [], 1],
  ])("is found out where %s", async (_, first, withTools) => {
    const { outcome, offered, volume } = await converse([...first, says(scriptOf()), DONE]);
    expect([outcome.status, volume]).toEqual(["finished", expect.closeTo(VOLUME)]);
    expect([offered.filter(Boolean).length, offered.at(-1)]).toEqual([withTools, false]);
  });

  test("is not what a model becomes that has called a tool", async () => {
    const build = { calls: [{ name: "build", args: { script: scriptOf() } }] };
    const finish = { calls: [{ name: "finish", args: { summary: "Done." } }] };
    const { outcome, offered, volume } = await converse([build, says("ball = sphere(3)"), finish]);
    expect([outcome.status, offered, volume]).toEqual(["finished", [true, true, true], expect.closeTo(VOLUME)]);
  });

  test("is measured by eval, with a turn for each script", async () => {
    const { trammel, tasks } = newFolder();
    tasks({ request: "A block 40 x 30 x 5.", answer: "block.json" });
    const { options } = await scripted([says("block = box(40, 30, 4)"), says("block = box(40, 30, 5)"), DONE]);
    const { json } = await trammel(["eval", "tasks.jsonl", "--protocol", "code", ...options]);
    expect(json.summary).toMatchObject({ completion: 1, mean_turns: 3 });
  });
});

describe("any chat, from the command line", () => {
  const { trammel, list } = useCommand();
  const replying = (input) => trammel(["ask", REQUEST, "--reply", "-", "--out", "p.stl", "--json"], { input });

  test("is offered where the built-in planner declines, and gets the request with the guide", async () => {
    expect((await trammel(["ask", REQUEST])).err).toContain("--prompt");
    const { status, out } = await trammel(["ask", REQUEST, "--prompt"]);
    expect([status, out]).toEqual([0, expect.stringMatching(/hole\(on, diameter\).*paperweight 40 mm.*d3: 5 mm/s)]);
    expect(await replying(out)).toMatchObject({ status: 2, err: expect.stringContaining("This is the prompt") });
  });

  test("gets feedback until its script meets the request, and only then is anything exported", async () => {
    const wrong = await replying(`Sure!\n${fenced(scriptOf(4))}`);
    expect([wrong.status, JSON.parse(wrong.out).feedback, list()]).toEqual([
      1,
      expect.stringMatching(/d3: 5 mm.*4/),
      [],
    ]);
    const { outcome, bodies } = JSON.parse((await replying(`Sorry.\n${fenced(scriptOf())}`)).out);
    expect([outcome.status, outcome.verified.length, bodies[0].volume]).toEqual([
      "finished",
      4,
      expect.closeTo(VOLUME),
    ]);
    expect(list()).toEqual(["p.stl"]);
  });
});
