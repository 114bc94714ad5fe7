// Imported files: whose bytes a key stands for, what is remembered of them, and what is said of their leftovers.
import { createHash } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { recordRequest } from "../../web/agent/planners/briefing.ts";
import { Session } from "../../web/agent/session.ts";
import { Kernel } from "../../web/kernel/client.ts";
import { moduleFiles, spawnThread } from "../../web/kernel/node.ts";
import { useCommand } from "../support/command.ts";
import { box, useKernel } from "../support/kernel.ts";
import { withOpenBox } from "../support/open-box.ts";

const kernel = useKernel();
const { trammel, write, list } = useCommand();
const cube = (side) => kernel.export({ format: 1, steps: [box("cube", [side, side, side])] }, "step");
const hashOf = (bytes) => createHash("sha256").update(bytes).digest("hex");
const volumeOf = async (builder, design, options?) => (await builder.build(design, options)).report.bodies[0]?.volume;

function importing(file, asset = hashOf(file)) {
  const assets = { [asset]: { name: "part.step", type: "model/step", data: Buffer.from(file).toString("base64") } };
  return { format: 1, assets, steps: [{ id: "part", skill: "import", args: { asset } }] };
}

/** A kernel whose real worker is watched, and may be interfered with, each time that it begins to read a file. */
function watched(onRead) {
  const own = new Kernel((receive) => {
    const worker = spawnThread((message) => {
      receive(message);
      if (message.stage?.startsWith("asset:")) onRead(receive);
    });
    return worker;
  }, moduleFiles);
  onTestFinished(() => own.close());
  return own;
}

test.each(["its hash", "a name"])("two files under one key, %s, stay two solids", async (kind) => {
  const [small, large] = [await cube(2), await cube(3)];
  const key = kind === "a name" ? "part" : hashOf(small);
  const [first, second] = [importing(small, key), importing(large, key)];
  for (const [design, volume] of [
    [first, 8],
    [second, 27],
    [first, 8],
  ])
    expect(await volumeOf(kernel, design)).toBeCloseTo(volume);
  const { regions } = (await kernel.ask("difference", { document: second, other: first })).result;
  expect(regions.map(({ kind, volume }) => [kind, Math.round(volume)])).toEqual([["added", 19]]);

  write("a.json", JSON.stringify(first));
  write("b.json", JSON.stringify(second));
  const { same, volume_error } = JSON.parse((await trammel(["compare", "a.json", "b.json", "--json"])).out);
  expect([same, Math.round(volume_error)]).toEqual([false, -19]);

  second.assets[key].type = "image/png";
  expect((await kernel.build(second)).report.steps[0].error.code).toBe("unknown_asset");
});

test("a picture does not displace another that a document gave its key", async () => {
  const bytes = Uint8Array.of(1, 2, 3);
  const earlier = { name: "earlier", type: "image/png", data: "BAUG" };
  const session = new Session(kernel, { format: 1, steps: [], assets: { [hashOf(bytes)]: earlier } });
  await recordRequest(session, "This", { pictures: [{ type: "image/png", bytes }] });
  const [key] = session.log.at(-1).pictures;
  expect([session.design.assets[key].data, session.design.assets[hashOf(bytes)]]).toEqual(["AQID", earlier]);
});

test("a file is read once, be it sound or at fault", async () => {
  let reads = 0;
  const own = watched(() => reads++);
  const designs = [importing(await cube(2)), importing(Buffer.from("not a model"))];
  const reports = [];
  for (const design of [...designs, ...designs]) reports.push((await own.build(design)).report);
  expect([reads, reports[2].steps[0].cached, reports[3].steps[0].error.code]).toEqual([2, true, "not_step"]);
});

test.each([
  ["cancelled", (_, stop) => stop.abort()],
  ["crashed", (receive) => receive({ type: "crashed", reason: "unreachable" })],
  ["out_of_memory", (receive) => receive({ type: "crashed", reason: "OOM" })],
])("a reading that ended as %s is not the file's result", async (code, disturb) => {
  const stop = new AbortController();
  let reads = 0;
  const own = watched((receive) => reads++ === 0 && disturb(receive, stop));
  const design = importing(await cube(2));
  expect((await own.build(design, { signal: stop.signal })).report.steps[0].error.code).toBe(code);
  expect(await volumeOf(own, design)).toBeCloseTo(8);
});

test("a file that is mostly open surfaces is refused wherever it is read", async () => {
  const file = await withOpenBox(kernel, 50);
  write("open.step", file);
  write("open.json", JSON.stringify(importing(Buffer.from(file))));
  write("cube.step", await cube(10));
  for (const words of [
    "inspect open.step",
    "run open.json",
    "compare open.step cube.step",
    "ask plate --from open.step",
  ]) {
    const { status, out, err } = await trammel(words.split(" "));
    expect(status, words).toBeGreaterThan(0);
    expect(out + err).toMatch(
      /5 faces of open surfaces in "cover", with an area of 12500 mm², beside 1 solid with 600/,
    );
  }
  expect(list()).toHaveLength(3);
});

test("lesser surfaces are left out, and that is said wherever the file is read", async () => {
  const file = await withOpenBox(kernel, 2);
  write("some.step", file);
  write("some.json", JSON.stringify(importing(Buffer.from(file))));
  write("cube.step", await cube(10));
  for (const words of [
    "inspect some.step",
    "run some.json",
    "compare some.step cube.step",
    "compare some.json cube.step",
  ]) {
    const { status, out, err } = await trammel(words.split(" "));
    expect(status, words).toBe(0);
    expect(out + err).toContain('Left out: 5 faces of open surfaces in "cover"');
  }
  expect((await trammel(["ask", "plate", "--from", "some.step"])).err).toContain("Left out: 5 faces");
});
