import { execFile, execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { validateBytes } from "gltf-validator";
import { Box3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { cameraOf, parametersOf, stepNumberOf } from "../../web/embed/attributes.ts";
import { bake } from "../../web/embed/bake.ts";
import { readBaked } from "../../web/embed/baked.ts";
import { packGlb, unpackGlb } from "../../web/embed/glb.ts";
import { snippets } from "../../web/embed/snippets.ts";
import { box, fillet, useKernel } from "../support/kernel.ts";

const kernel = useKernel();
const design = {
  format: 1,
  title: "Pinned plate",
  parameters: { length: { value: 60, min: 20, max: 90 } },
  steps: [
    box("plate", ["length", 40, 10]),
    box("tool", [10, 10, 30]),
    { id: "cut", skill: "boolean", args: { body: "plate", mode: "cut", tools: ["tool"] } },
    box("pin", [2, 2, 20], { at: [10, 10, 10], repeat: { count: 3, rotate: 90 } }),
  ],
};

/** By the divergence theorem. */
function volumeOf({ parts, bodies }) {
  let volume = 0;
  for (const { positions, indices } of bodies.map(({ part }) => parts[part])) {
    for (let at = 0; at < indices.length; at += 3) {
      const [a, b, c] = [...indices.subarray(at, at + 3)].map((corner) => positions.subarray(3 * corner));
      for (const [i, j, k] of ["012", "120", "201"]) volume += (a[i] * (b[j] * c[k] - b[k] * c[j])) / 6;
    }
  }
  return volume;
}
const volumesOf = (baked) => baked.steps.map((_, at) => Math.round(volumeOf(baked.sceneAt(at + 1))));
const VOLUMES = [24_000, 27_000, 23_000, 23_240];

describe("a baked file", () => {
  let file;
  beforeAll(async () => void (file = await bake(kernel, design)));

  test("satisfies Khronos's validator, and is the finished model in metres to another reader", async () => {
    const { issues } = await validateBytes(file);
    expect(issues.messages.filter(({ severity }) => severity < 2)).toEqual([]);
    const { scene } = await new GLTFLoader().parseAsync(file.buffer, "");
    const { min, max } = new Box3().setFromObject(scene);
    expect([...min, ...max]).toEqual([-0.03, 0, -0.02, 0.03, 0.03, 0.02].map((value) => expect.closeTo(value, 6)));
    const meshes = scene.getObjectsByProperty("isMesh", true);
    expect([meshes.length, new Set(meshes.map(({ geometry }) => geometry)).size]).toEqual([4, 2]);
  });

  test("gives back its design, and the model after each step", async () => {
    const baked = await readBaked(file);
    expect(baked.design).toEqual(design);
    expect(volumesOf(baked)).toEqual(VOLUMES);
    expect(baked.sceneAt(2).parts[0], "an unchanged mesh is stored once").toBe(baked.sceneAt(1).parts[0]);
    expect(baked.scene.bodies.map(({ name }) => name)).toEqual(["plate", "pin[0]", "pin[1]", "pin[2]"]);
  });

  test("of version 1 opens", async () => {
    expect(volumesOf(await readBaked(readFileSync("tests/fixtures/baked-1.glb")))).toEqual(VOLUMES);
  });

  test("carries the values that were set, and neither the conversation nor pictures", async () => {
    const assets = { ["0".repeat(64)]: { name: "secret.png", type: "image/png", data: "" } };
    const document = { ...design, assets, log: [{ actor: "user", message: "secret" }] };
    const baked = await readBaked(await bake(kernel, document, { set: { length: "8 cm" } }));
    expect(baked.design).toEqual({ ...design, parameters: { length: { value: "8 cm", min: 20, max: 90 } } });
    expect(volumeOf(baked.sceneAt(1))).toBeCloseTo(32_000);
  });

  test("that cannot be read says why", async () => {
    const { json, binary } = unpackGlb(file);
    const causes = {
      "cut off": file.slice(0, -40),
      damaged: file.with(-20, file.at(-20) ^ 0xff),
      "not a GLB": new Uint8Array(),
      "carries no Trammel design": await kernel.export(design, "glb"),
      "version 2": packGlb({ ...json, extras: { trammel: { version: 2 } } }, binary),
      "another tool has rewritten it": packGlb({ ...json, bufferViews: json.bufferViews.slice(0, -2) }, binary),
    };
    for (const [cause, bytes] of Object.entries(causes)) await expect(readBaked(bytes)).rejects.toThrow(cause);
  });
});

test("`trammel bake` writes a design that holds, and no other", async () => {
  const folder = mkdtempSync(path.join(tmpdir(), "trammel-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const out = path.join(folder, "a.glb");
  const bakeWith = (document, ...words) =>
    new Promise((resolve) => {
      writeFileSync(path.join(folder, "a.json"), JSON.stringify(document));
      const command = [path.resolve("scripts/trammel"), "bake", "a.json", "--out", out, ...words];
      execFile(process.execPath, command, { cwd: folder }, (error, _, err) => resolve([error?.code ?? 0, err]));
    });
  const failsWith = (status, words) => [status, expect.stringContaining(words)];
  const tooRound = { ...design, steps: [...design.steps, fillet("round", "plate", 50)] };
  const wrongSize = { ...design, checks: [{ check: "volume", body: "plate", equals: 1 }] };
  expect(await bakeWith(tooRound)).toEqual(failsWith(1, "Step round fails"));
  expect(await bakeWith(wrongSize)).toEqual(failsWith(1, "The volume check fails"));
  expect(await bakeWith(design, "--set", "width=3")).toEqual(failsWith(2, "It has: length"));
  expect(existsSync(out)).toBe(false);
  expect(await bakeWith(design, "--set", "length=70")).toEqual([0, ""]);
  expect((await readBaked(readFileSync(out))).volume).toBeCloseTo(27_240);
  const { bodies } = JSON.parse(execFileSync(process.execPath, ["scripts/trammel", "run", out, "--json"]).toString());
  expect(bodies.reduce((sum, { volume }) => sum + volume, 0)).toBeCloseTo(27_240);
});

describe("attributes", () => {
  test.each([
    ["Top, FRONT", [0, -1, 1], "orthographic"],
    ["front-right perspective", [1, -1, 0], "perspective"],
    ["90deg 0deg", [1, 0, 0], "orthographic"],
    ["−90°, 30°", [-Math.sqrt(0.75), 0, 0.5], "orthographic"],
  ])("camera=%j", (text, view, projection) => {
    expect(cameraOf(text)).toEqual({ view: view.map((value) => expect.closeTo(value)), projection });
  });

  test.each(["upside", "top bottom", "30", "0 120", "1rad 1rad", "上"])("camera=%j is refused", (text) => {
    expect(() => cameraOf(text)).toThrow("is not a view");
  });

  test.each([
    ["", [], {}],
    ["od t", ["od", "t"], {}],
    ["od = 120, t=1/4 in; m", ["od", "t", "m"], { od: 120, t: "1/4 in" }],
    ["od=12 cm t=2 m=3", ["od", "t", "m"], { od: "12 cm", t: 2, m: 3 }],
    ["t=2,5", ["t"], { t: "2,5" }],
  ])("parameters=%j", (text, names, values) => expect(parametersOf(text)).toEqual({ names, values }));

  test("a step is an id or a number", () => {
    expect(["cut", " 2 ", ""].map((text) => stepNumberOf(text, design.steps))).toEqual([3, 2, 4]);
    for (const text of ["0", "5", "1.5", "nope"]) expect(() => stepNumberOf(text, design.steps)).toThrow("no step");
  });
});

test("a title stays text in the snippets", () => {
  const title = '"><script>{{ a }} & b';
  for (const snippet of Object.values(snippets({ site: "https://example.com/cad/", src: "a.glb", title }))) {
    expect(snippet).toContain('"&#34;&#62;&#60;script&#62;&#123;&#123; a &#125;&#125; &amp; b"');
  }
});
