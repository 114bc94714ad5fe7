import { readdirSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { documentBytesOf, linkTo } from "../../web/share/link.ts";
import { tokensIn } from "../support/provider-server.ts";
import { box, fillet, useKernel } from "../support/kernel.ts";
import { add, block, finish, newFolder, reply, scripted } from "./evaluation-folder.ts";

const kernel = useKernel({ budgetMs: 120_000 });
const KEY = "sk-planted-0123456789";
const TASK = { request: "The usual block.", answer: "block.json" };
const right = add(box("b", [40, 30, 5]));
const verdicts = ({ attempts }) => attempts.map(({ verdict }) => verdict);

describe("compare", () => {
  test("takes documents, links, STEP and STL", async () => {
    const { write, trammel } = newFolder();
    write("thick.STEP", await kernel.export(block([40, 30, 10]), "step"));
    write("block.stl", await kernel.export(block([40, 30, 5]), "stl"));
    const { status, json } = await trammel(["compare", "thick.STEP", "block.stl"]);
    expect([status, json.same]).toEqual([0, false]);
    expect(json.size_error).toBeCloseTo(5);
    expect(json.volume_error).toBeCloseTo(6000);
    expect(json.iou).toBeCloseTo(0.5);
    expect(json.cd).toBeCloseTo(3.17e-3, 4);
    const link = linkTo("https://example.org/", block([40, 30, 5]));
    expect((await trammel(["compare", link, "block.json"])).json.same).toBe(true);
  });

  test("measures no half-built design and no damaged file", async () => {
    const { write, trammel } = newFolder();
    write("broken.json", { format: 1, steps: [box("b", [40, 30, 5]), fillet("round", "b", 99)] });
    write("cut.stl", (await kernel.export(block([4, 3, 5]), "stl")).subarray(0, 300));
    expect(await trammel(["compare", "broken.json", "block.json"])).toMatchObject({ status: 1, json: { ok: false } });
    const damaged = await trammel(["compare", "block.json", "cut.stl"]);
    expect([damaged.status, damaged.err]).toEqual([2, expect.stringMatching(/cut\.stl.*cut off/)]);
  });
});

describe("eval", () => {
  test("keeps failures and outages in the denominator, and tries only the outage again", async () => {
    const { folder, read, trammel, tasks } = newFolder();
    tasks(...["right", "<script>../wrong", "silent", "later"].map((id) => ({ id, ...TASK })));
    const busy = { status: 529, headers: { "retry-after": "0" }, body: { error: { message: `Busy, ${KEY}` } } };
    const { options, requests } = await scripted([
      ...[reply(add(box("b", [40, 30, 5]), fillet("round", "b", 99))), reply(finish)],
      reply(add(box("b", [40, 30, 5.1])), finish),
      ...[{ text: "No." }, { text: "No." }],
      ...Array(4).fill(busy),
      reply(right, finish),
    ]);
    const run = (...more) =>
      trammel(["eval", "tasks.jsonl", "--no-views", "--protocol", "tools", ...options, ...more], {
        TRAMMEL_API_KEY: KEY,
      });

    const first = await run();
    expect([first.status, verdicts(first.json)]).toEqual([1, ["completed", "wrong", "invalid", "outage"]]);
    expect(first.json.summary).toMatchObject({
      completion: 1 / 4,
      invalid_ratio: 2 / 4,
      false_finishes: 1,
      outages: 1,
      executable_rate: 2 / 3,
      input_tokens: requests.slice(0, 5).reduce((sum, { text }) => sum + tokensIn(text), 0),
    });
    const page = read("evaluation/report.html");
    expect(page).toContain("This run is not complete");
    expect(page).toContain("&lt;script>../wrong");
    expect(page).not.toMatch(/<script|<link|<img/);
    const replay = /href="([^"]*#trammel[^"]*)"/.exec(page)[1];
    const { log } = await kernel.parse(documentBytesOf(replay));
    expect(log.filter(({ accepted }) => accepted === false)).toMatchObject([{ error: { step: "round" } }]);
    const files = readdirSync(path.join(folder, "evaluation"), { recursive: true }).filter((name) =>
      name.includes("."),
    );
    expect(files.map((name) => read(`evaluation/${name}`)).join()).not.toContain(KEY);

    expect(await run("--turns", "2")).toMatchObject({ status: 2, err: expect.stringContaining("turns was 5") });
    const second = await run();
    expect([second.status, verdicts(second.json)]).toEqual([0, ["completed", "wrong", "invalid", "completed"]]);
    expect(requests).toHaveLength(10);
    tasks({ id: "right", ...TASK, request: "Another block." });
    expect(await run()).toMatchObject({ status: 2, err: expect.stringContaining("Task right has changed") });
  });

  test("stops when the provider stays down", async () => {
    const { trammel, tasks } = newFolder();
    tasks(TASK);
    const { options } = await scripted(Array(7).fill({ status: 401 }));
    const { json } = await trammel(["eval", "tasks.jsonl", "--samples", "7", ...options]);
    expect(json.summary).toMatchObject({ attempts: 7, outages: 5, pending: 2, completion: 0 });
  });

  test("ends a turn at a look, and the attempt at the turn limit", async () => {
    const { trammel, tasks } = newFolder();
    tasks(TASK);
    const look = reply({ name: "look", args: {} });
    const { options, requests } = await scripted([reply(right), look, look, reply(right), reply(finish)]);
    const { json } = await trammel(["eval", "tasks.jsonl", "--turns", "2", "--samples", "2", ...options]);
    expect(json.attempts).toMatchObject([
      { verdict: "unfinished", reason: expect.stringContaining("turn 2"), score: { turns: 2, replies: 3 } },
      { verdict: "completed", score: { turns: 1, replies: 2 } },
    ]);
    expect(json.summary.pass_at_k).toEqual([0.5, 1]);
    expect(requests[1].text).toContain("data:image/png");
  });

  test("gives one shot one reply, in which a failed step fails the attempt", async () => {
    const { trammel, tasks } = newFolder();
    tasks(TASK, TASK);
    const { options, requests } = await scripted([reply(right), reply(right, add(fillet("round", "b", 99)))]);
    const { json } = await trammel(["eval", "tasks.jsonl", "--one-shot", ...options]);
    expect([verdicts(json), requests.length]).toEqual([["completed", "invalid"], 2]);
    expect(requests[0].body.tools.map((tool) => tool.function.name)).not.toContain("look");
  });

  test("runs the benchmark's files as a user's own, and gives no credit for an edit that is not made", async () => {
    const { trammel } = newFolder();
    expect((await trammel(["benchmark", "set", "--track", "drawing,edit", "--count", "1"])).status).toBe(0);
    const { options, requests } = await scripted(
      [{ text: "No." }, { text: "No." }, reply(finish)].concat({ status: 400 }),
    );
    const { json } = await trammel(["eval", "set/tasks.jsonl", "--no-views", "--protocol", "tools", ...options]);
    expect(json.attempts).toMatchObject([
      { track: "drawing", verdict: "invalid" },
      { track: "edit", verdict: "invalid", reason: expect.stringContaining("built nothing") },
    ]);
    expect(requests[0].text).toContain("data:image/png");
    expect(requests[2].text).not.toContain("data:image");
    expect(requests[2].text).toContain("The design:");
  });

  test("names the line and the cause of a bad task before any model is called", async () => {
    const { write, trammel } = newFolder();
    const { options, requests } = await scripted([]);
    const causes = {
      '{"request": "A", "answer": "lost.stl"}': "lost.stl",
      '{"request": "A", "anwser": "x"}': "anwser",
      "[": "one line",
    };
    for (const [line, cause] of Object.entries(causes)) {
      write("tasks.jsonl", `\uFEFF${JSON.stringify(TASK)}\r\n\r\n${line}\r\n`);
      const { status, err } = await trammel(["eval", "tasks.jsonl", ...options]);
      expect([status, err]).toEqual([2, expect.stringMatching(new RegExp(`line 3.*${cause}`, "s"))]);
    }
    expect(requests).toEqual([]);
  });
});

describe("agreement with the strong planner", () => {
  const WORKFLOW = ["eval", "--track", "workflow", "--count", "1", "--states", "2"];
  async function strongMoves() {
    const [workflow] = (await kernel.ask("workflows", {})).result;
    const { request } = (await kernel.ask("drawTask", { workflow, split: "unseen", seed: "1-0" })).result;
    return (await kernel.ask("demonstrate", { request })).result.episode.moves.map((move) => move.reply);
  }

  test("of the controller", async () => {
    const moves = await strongMoves();
    const texts = [...moves, moves[moves.length >> 2], "build_inner_ring"];
    const { options } = await scripted(
      texts.map((text) => ({ text })),
      "trammel-controller",
    );
    const { json } = await newFolder().trammel([...WORKFLOW, ...options]);
    expect(json.summary).toMatchObject({ completion: 1, executable_rate: 1, mean_replies: moves.length });
    expect(json.summary).toMatchObject({ states: 2, family_accuracy: 0.5, exact_policy_accuracy: 0.5 });
  });

  test("of a planner with tools, which may inspect first", async () => {
    const moves = await strongMoves();
    const next = add({ id: "next", skill: "family", args: { use: moves[moves.length >> 2] } });
    const inspect = reply({ name: "inspect", args: {} });
    const { options } = await scripted([{ text: "No." }, { text: "No." }, inspect, reply(next), reply(finish)]);
    const { json } = await newFolder().trammel([...WORKFLOW, "--no-views", ...options]);
    expect(json.summary).toMatchObject({ completion: 0, skill_accuracy: 0.5, exact_policy_accuracy: 0.5 });
  });
});
