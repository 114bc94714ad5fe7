import { existsSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { testSplit } from "../../web/cli/eval/dataset/split.ts";
import { box, useKernel } from "../support/kernel.ts";
import { add, block, finish, newFolder, reply, scripted } from "./evaluation-folder.ts";

const kernel = useKernel({ budgetMs: 120_000 });
const rowsIn = (text) => text.trim().split("\n").map(JSON.parse);
const callsIn = ({ messages }) => messages.flatMap(({ tool_calls = [] }) => tool_calls.map((call) => call.function));

test("writes each track's trajectory as chat, which earns full marks when a provider plays it back", async () => {
  const { folder, read, trammel } = newFolder();
  const tasks = ["--count", "1", "--seed", "2", "--track", "text,edit,assembly,drawing"];
  const { json } = await trammel(["dataset", "data", ...tasks, "--test-share", "0"]);
  expect(json).toMatchObject({ ok: true, rows: { "train.jsonl": 3, "vision-train.jsonl": 1 } });
  const rows = rowsIn(read("data/train.jsonl") + read("data/vision-train.jsonl"));
  const [text, , , drawing] = rows;
  expect(text.messages.map(({ role }) => role)).toEqual(["system", "user", "assistant", "tool", "assistant"]);
  expect(text.tools[0]).toMatchObject({
    type: "function",
    function: { name: "build", parameters: { type: "object" } },
  });
  expect(callsIn(text).map((call) => Object.keys(call.arguments))).toEqual([["script"], ["summary"]]);
  expect(callsIn(drawing).map(({ name }) => name)).toEqual(["build", "finish"]);
  const placeholders = drawing.messages.flatMap(({ content }) => content).filter(({ type }) => type === "image");
  expect(drawing.images.map((name) => existsSync(path.join(folder, "data", name)))).toEqual(
    placeholders.map(() => true),
  );

  const replies = rows
    .flatMap(({ messages }) => messages.filter(({ role }) => role === "assistant"))
    .map((message) => reply(...callsIn({ messages: [message] }).map(({ name, arguments: args }) => ({ name, args }))));
  const { summary } = (await trammel(["eval", ...tasks, ...(await scripted(replies)).options])).json;
  expect(summary).toMatchObject({ completion: 1, invalid_ratio: 0 });
}, 180_000);

test("has the strong planner call one family in each reply", async () => {
  const { read, trammel } = newFolder();
  await trammel(["dataset", "data", "--count", "1", "--track", "workflow", "--no-views"]);
  const calls = callsIn(rowsIn(read("data/train.jsonl"))[0]);
  expect(calls.map(({ name, arguments: args }) => /= (\w+)\(.*\)$/.exec(args.script?.trim())?.[1] ?? name)).toEqual([
    "build_inner_ring",
    "build_outer_ring",
    "place_ball",
    "build_cage",
    "finish",
  ]);
});

test("corrects a student's failure without learning it, and drops a teacher's wrong solid", async () => {
  const { read, trammel } = newFolder();
  const student = await scripted([reply(add(box("guess", [7, 7, 7]))), { text: "No." }, { text: "No." }]);
  await trammel(["eval", "--track", "text", "--count", "1", "--seed", "3", "--no-views", ...student.options]);
  await trammel(["dataset", "mended", "--corrections", "evaluation", "--no-views"]);
  const [row] = rowsIn(read("mended/train.jsonl"));
  expect(row.messages[1].content).toContain("guess = box(7, 7, 7)");
  expect(callsIn(row).map(({ name }) => name)).toEqual(["build", "finish"]);

  const ids = Array.from({ length: 30 }, (_, index) => [`d${index + 1}`, `w${index + 1}`]).flat();
  const unverified = ids.map((id) => ({ id, reason: "Trust me." }));
  const teacher = await scripted([reply({ ...finish, args: { summary: "It is fine.", unverified } })]);
  const { status, json } = await trammel([
    "dataset",
    "unmended",
    "--corrections",
    "evaluation",
    "--no-views",
    ...teacher.options,
  ]);
  expect([status, json.rows, json.dropped]).toEqual([1, {}, { geometry: 1 }]);
});

test("keeps a solid out of the test split if it appears again, turned or scaled", async () => {
  const sizes = { plain: [40, 30, 5], turned: [5, 40, 30], scaled: [80, 60, 10], other: [40, 30, 5.5] };
  const all = Object.entries(sizes).map(([id, size]) => ({ id, size, design: block(size) }));
  expect(await testSplit(kernel, all, 1)).toEqual({ test: new Set(["other"]), duplicates: 3 });
});
