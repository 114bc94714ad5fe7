// A planner that builds from a picture: what it is shown, and what the gate then holds it to.
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { describe, expect, test } from "vitest";
import { applyTool } from "../../web/agent/tools/apply.ts";
import { recordRequest, showReferences } from "../../web/agent/planners/briefing.ts";
import { Session } from "../../web/agent/session.ts";
import { seenAt } from "../../web/agent/tools/sight.ts";
import { box, bytesOf, useKernel } from "../support/kernel.ts";
import * as plate from "../support/plate-script.ts";

const kernel = useKernel();
const picture = plate.drawing();

async function given() {
  const session = new Session(kernel);
  await recordRequest(session, "Build this.", { pictures: [picture] });
  const call = (name, args = {}, views = false) => applyTool(session, name, args, { views });
  const finish = (...ids) =>
    call("finish", { summary: "Done.", unverified: ids.map((id) => ({ id, reason: "Because." })) });
  return { session, call, finish };
}

/** The colours of the pixels within two of a place. */
async function coloursNear({ bytes, width, height }, [x, y]) {
  const pen = createCanvas(width, height).getContext("2d");
  pen.drawImage(await loadImage(Buffer.from(bytes)), 0, 0);
  const { data } = pen.getImageData(Math.round(x) - 2, Math.round(y) - 2, 5, 5);
  const colours = Array.from({ length: 25 }, (_, at) => data.subarray(4 * at, 4 * at + 3));
  return {
    magenta: colours.some(([red, green]) => red - green > 100),
    black: colours.some(([red, green]) => red < 100 && green < 100),
  };
}

/** Undoes the formula that the feedback gives, as a planner would use it. */
function placeIn({ feedback }, [x, y]) {
  const [left, scale, top] = /\(([\d.]+) \+ ([\d.]+) u, ([\d.]+) \+/.exec(feedback).slice(1).map(Number);
  return [(x - left) / scale, (y - top) / scale];
}

describe("the gate", () => {
  test("wants the picture read, and then verifies each figure", async () => {
    const { call, finish } = await given();
    await call("add_steps", plate.build);
    expect(await finish()).toMatchObject({ ok: false, feedback: expect.stringContaining("# fig:") });
    expect((await call("record_dimensions", plate.readings)).feedback).toContain('d5: 2, from "number of holes"');
    const { outcome } = await finish();
    expect([outcome.verified.length, outcome.unverified, outcome.notices]).toEqual([5, [], []]);
  });

  test("refuses a cut that is left out, and marks the planner's excuse for it as the planner's", async () => {
    const { call, finish } = await given();
    await call("record_dimensions", plate.readings);
    await call("add_steps", { ...plate.build, steps: [plate.blank] });
    expect((await finish()).feedback).toMatch(/Not finished.*d4: 8 mm.*d5: 2,/s);
    const { outcome } = await finish("d4", "d5");
    expect(outcome.findings.filter(({ verified }) => !verified)).toMatchObject([
      { id: "d4", pictured: true, excuse: "Because.", finding: expect.stringContaining("nothing") },
      { id: "d5", pictured: true, excuse: "Because." },
    ]);
  });

  test("tells the user of a figure that is withdrawn", async () => {
    const { call, finish } = await given();
    await call("record_dimensions", {
      dimensions: plate.readings.dimensions.with(4, { label: "number of holes", value: 3, unit: "count" }),
    });
    await call("add_steps", plate.build);
    await call("record_dimensions", { dimensions: [], withdraw: [{ id: "d5", reason: "It is a revision number." }] });
    expect((await finish()).outcome).toMatchObject({
      unverified: [],
      notices: [expect.stringMatching(/read 3,.*withdrew it: It is a revision number/)],
    });
  });

  test("tells the user when nothing was read", async () => {
    const { call, finish } = await given();
    await call("record_dimensions", { dimensions: [] });
    await call("add_steps", plate.build);
    expect((await finish()).outcome.notices).toEqual([expect.stringContaining("No dimension was read")]);
  });

  test("holds inches to inches", async () => {
    const { call, finish } = await given();
    await call("record_dimensions", { dimensions: [{ label: "overall length", value: "1.125", unit: "IN" }] });
    await call("add_steps", { parameters: { s: 1.125 }, steps: [box("b", ["s", 1, 1])] });
    expect((await finish()).feedback).toMatch(/Not finished.*d1: 1.125 in/s);
    await call("set_parameters", { parameters: { s: "1.125 in" } });
    expect((await finish()).outcome.findings).toMatchObject([{ verified: true, measured: { value: 28.575 } }]);
  });

  test("reads each figure as one dimension of its own kind", async () => {
    const { session, call } = await given();
    const figures = [[1, "count", 1], [12, "count", 12], [45, "deg", 45], [6061, "mm", 6061], [2, "m", 2000], [0.5, "cm", 5], [40, "in", 1016], [1, "mm", 1]]; // prettier-ignore
    await call("record_dimensions", { dimensions: figures.map(([value, unit]) => ({ label: "x", value, unit })) });
    expect((await session.audit()).requirements).toMatchObject(
      figures.map(([, unit, value]) => ({ value, kind: { count: "count", deg: "angle" }[unit] ?? "length" })),
    );
  });
});

test("the picture is stored once, and outlives undo, which takes its figures back", async () => {
  const { session, call, finish } = await given();
  await call("record_dimensions", plate.readings);
  await call("add_steps", plate.build);
  await recordRequest(session, "Look again.", { pictures: [picture] });
  await session.undo();
  const reopened = await Session.open(kernel, bytesOf(session.save()));
  expect([reopened.design.steps, reopened.references.length]).toEqual([[], 1]);
  expect(session.save().split(Buffer.from(picture.bytes).toString("base64"))).toHaveLength(2);
  expect((await session.audit()).requirements).toEqual([]);
  await call("add_steps", plate.build);
  expect((await finish()).feedback).toContain("# fig:");
});

test("a damaged picture is named, and keeps no other from the planner", async () => {
  const assets = { a: { name: "a.png", type: "image/png", data: "not Base64!" } };
  const session = new Session(kernel, { format: 1, steps: [], assets });
  await recordRequest(session, "This one.", { pictures: [picture] });
  expect(await showReferences(session)).toMatchObject({
    feedback: expect.stringContaining("cannot be shown"),
    pictures: [{}],
  });
});

test("zoom takes pixels of the picture as shown, and says how to map its own back", async () => {
  const { session, call } = await given();
  const result = await call("zoom", { region: [280, 280, 420, 420] });
  expect(session.log.at(-1).zoom.region).toEqual([560, 560, 840, 840]);
  const detail = result.pictures[0].picture;
  expect(await coloursNear(detail, placeIn(result, [350 + 40, 350]))).toMatchObject({ black: true });
  expect(await coloursNear(detail, placeIn(result, [350, 350]))).toMatchObject({ black: false });
  expect((await call("zoom", { region: [2000, 0, 2100, 50] })).ok).toBe(false);
  expect((await call("zoom", { region: [0, 0, 9, 9], picture: 2 })).feedback).toContain("1 to 1");
});

test("an overlay covers what was built and leaves bare what was not, also when drawn again later", async () => {
  const { session, call } = await given();
  const oneHole = { ...plate.holes, args: { ...plate.holes.args, at: [[-25, 0]] } };
  await call("add_steps", { parameters: plate.parameters, steps: [plate.blank, oneHole] });
  const result = await call("overlay", plate.overlay, true);
  expect(result.feedback).toContain("at 10 pixels a millimetre and turned by 0°");
  const onRim = (centre) => placeIn(result, [centre + 40 * Math.SQRT1_2, 350 + 40 * Math.SQRT1_2]);
  const shown = result.pictures[0].picture;
  expect(await coloursNear(shown, onRim(350))).toMatchObject({ magenta: true });
  expect(await coloursNear(shown, onRim(850))).toEqual({ magenta: false, black: true });

  const index = session.log.length - 1;
  await call("remove_step", { id: "holes" });
  expect(Buffer.from((await seenAt(session, index)).bytes).equals(shown.bytes)).toBe(true);
});
