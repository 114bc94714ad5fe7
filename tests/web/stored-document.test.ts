import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Session } from "../../web/agent/session.ts";
import { conversing } from "../support/conversing.ts";
import { useKernel } from "../support/kernel.ts";

const kernel = useKernel();
const { PI } = Math;

test("a document of format 1 keeps its shapes, its imported file and its history", async () => {
  const file = readFileSync("tests/fixtures/document-1.trammel.json");
  const session = await Session.open(kernel, file);
  expect(JSON.parse(session.save())).toEqual(JSON.parse(file.toString()));

  const plate = (radius) => PI * (radius ** 2 - 3 * 3 ** 2) * 6.35 - PI * (radius - 1 / 3);
  const others = [PI * 5 ** 2 * 4, ...Array(3).fill(PI * 3 ** 2 * 20), PI * (6 ** 2 - 3.2 ** 2) * 1.6];
  const expectVolumes = async (radius) => {
    const { report } = await kernel.build(session.design);
    expect(report.ok).toBe(true);
    const wanted = others.toSpliced(1, 0, plate(radius));
    expect(report.bodies.map(({ volume }) => volume)).toEqual(wanted.map((volume) => expect.closeTo(volume, 3)));
  };
  await expectVolumes(30);
  await session.redo();
  await expectVolumes(35);
});

test("its conversation goes on under the gate, with the figure that it had", async () => {
  const session = await Session.open(kernel, readFileSync("tests/fixtures/document-1.trammel.json"));
  const { ask } = conversing(session);
  expect((await session.audit()).requirements[0]).toMatchObject({ id: "d1", value: 60, state: "verified" });
  await session.redo();
  expect((await session.audit()).requirements[0]).toMatchObject({ value: 70, state: "verified", followsEdit: true });
  expect(await ask("Make the disc 8 mm thick.")).toContain("d2: 8 mm");
});
