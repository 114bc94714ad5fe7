import { createHash } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { Kernel } from "../../web/kernel/client.ts";
import { moduleFiles, nodeKernel, spawnThread } from "../../web/kernel/node.ts";
import { box, bytesOf, useKernel } from "../support/kernel.ts";

const kernel = useKernel();
const plate = { format: 1, steps: [box("plate", [400, 400, 5])] };
// Holes that overlap need a boolean, which takes minutes.
const holes = { body: "plate", on: "plate.top", diameter: 5.2, grid: { count: [70, 70], pitch: [5, 5] } };
const sieve = { format: 1, steps: [...plate.steps, { id: "holes", skill: "hole", args: holes }] };

/** A kernel whose real worker is interfered with when the slow step begins. */
function disturbed(disturb) {
  let done = false;
  const own = new Kernel((receive) => {
    const worker = spawnThread((message) => {
      receive(message);
      if (message.stage !== "step:holes" || done) return;
      done = true;
      disturb(worker);
    });
    return worker;
  }, moduleFiles);
  onTestFinished(() => own.close());
  return own;
}

function expectLastGoodState(report, code) {
  expect(report.ok).toBe(false);
  expect(report.steps.map(({ id, error }) => [id, error?.code])).toEqual([
    ["plate", undefined],
    ["holes", code],
  ]);
  expect(report.bodies[0].volume).toBeCloseTo(400 * 400 * 5);
}

test("a scene's triangles enclose the body's volume", async () => {
  const { scene } = await kernel.build({ format: 1, steps: [box("b", [2, 3, 4])] }, { mesh: 0.05 });
  const { positions, indices, faceStarts, edgeStarts } = scene.parts[0];
  let volume = 0;
  for (let i = 0; i < indices.length; i += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) => positions.subarray(3 * indices[i + corner]));
    for (const x of [0, 1, 2])
      volume += (a[x] * (b[(x + 1) % 3] * c[(x + 2) % 3] - b[(x + 2) % 3] * c[(x + 1) % 3])) / 6;
  }
  expect(volume).toBeCloseTo(24);
  expect([faceStarts.length, edgeStarts.length]).toEqual([7, 13]);
});

test("requests made at once each get their own answer, also after a refusal", async () => {
  const cube = (side) => kernel.build({ format: 1, steps: [box("b", [side, side, side])] });
  const [two, refused, three] = await Promise.all([cube(2), kernel.parse(bytesOf("{")).catch((e) => e), cube(3)]);
  expect(two.report.bodies[0].volume).toBeCloseTo(8);
  expect(refused.code).toBe("syntax");
  expect(three.report.bodies[0].volume).toBeCloseTo(27);
});

test("a step past its budget fails, and the kernel works on", async () => {
  const hurried = nodeKernel({ budgetMs: 1500 });
  onTestFinished(() => hurried.close());
  const { report, scene } = await hurried.build(sieve, { mesh: 0.1 });
  expectLastGoodState(report, "timeout");
  expect(scene.bodies).toHaveLength(1);
  expect((await hurried.build(plate)).report.ok).toBe(true);
});

test("a worker that is killed fails the step at hand", async () => {
  expectLastGoodState((await disturbed((worker) => worker.terminate()).build(sieve)).report, "crashed");
});

test("a worker that dies after earlier work is replaced, and the request does not suffer", async () => {
  const own = disturbed((worker) => worker.terminate());
  await own.build(plate);
  const few = { id: "holes", skill: "hole", args: { ...holes, grid: { count: [4, 4], pitch: [9, 9] } } };
  expect((await own.build({ ...plate, steps: [...plate.steps, few] })).report.ok).toBe(true);
});

test("cancelling fails the step at hand, and refuses what waits behind it", async () => {
  const stop = new AbortController();
  const own = disturbed(() => stop.abort());
  const running = own.build(sieve, { signal: stop.signal });
  const waiting = own.build(plate, { signal: stop.signal }).catch((failure) => failure);
  expectLastGoodState((await running).report, "cancelled");
  expect((await waiting).code).toBe("cancelled");
});

test("a kernel that cannot be loaded says so", async () => {
  const lost = { ...moduleFiles.kernel, wasm: `${moduleFiles.kernel.wasm}.missing` };
  const own = new Kernel(spawnThread, { ...moduleFiles, kernel: lost });
  onTestFinished(() => own.close());
  await expect(own.registry()).rejects.toMatchObject({ code: "unavailable" });
});

function importing(file) {
  const asset = createHash("sha256").update(file).digest("hex");
  const assets = { [asset]: { name: "part.step", type: "model/step", data: Buffer.from(file).toString("base64") } };
  return { format: 1, assets, steps: [{ id: "part", skill: "import", args: { asset } }] };
}

test("STEP goes out, and comes back as a file and as an asset", async () => {
  const file = await kernel.export(plate, "step");
  expect((await kernel.inspectStep(file)).bodies[0].volume).toBeCloseTo(800_000);
  expect((await kernel.build(importing(file))).report.bodies[0].volume).toBeCloseTo(800_000);
});

test("an asset that is not STEP fails the step that uses it", async () => {
  const { report } = await kernel.build(importing(bytesOf("not a model")));
  expect(report.steps).toMatchObject([{ id: "part", ok: false }]);
});
