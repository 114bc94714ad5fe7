// `trammel mcp` as an assistant meets it: the bundled command, through the SDK's client.
import { randomBytes } from "node:crypto";
import { createCanvas, ImageData } from "@napi-rs/canvas";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { afterAll, beforeAll, expect, test } from "vitest";
import { toolDefinitions } from "../../web/agent/tools/definitions.ts";
import { linkTo } from "../../web/share/link.ts";
import { box } from "../support/kernel.ts";
import * as plate from "../support/plate-script.ts";
import { PLATE } from "../support/programs.ts";

const home = mkdtempSync(path.join(tmpdir(), "trammel-"));
const [folder, outside] = ["parts", "parts-elsewhere"].map((name) => path.join(home, name));
const client = new Client({ name: "test", version: "1" });

beforeAll(async () => {
  for (const each of [folder, outside]) mkdirSync(each);
  const command = process.env.TRAMMEL_USER_NODE ?? process.execPath;
  await client.connect(
    new StdioClientTransport({ command, args: [path.resolve("scripts/trammel"), "mcp", folder], cwd: outside }),
  );
});
afterAll(async () => {
  await client.close();
  rmSync(home, { recursive: true });
});

async function call(name, args = {}) {
  const { content, isError } = await client.callTool({ name, arguments: args });
  const text = content.map((part) => part.text ?? "").join("\n");
  return { ok: !isError, text, images: content.filter(({ type }) => type === "image") };
}

test("offers the planner's own tools and guide", async () => {
  const { tools } = await client.listTools();
  for (const { name, description, schema } of toolDefinitions()) {
    expect(tools.find((tool) => tool.name === name)).toMatchObject({ description, inputSchema: schema });
  }
  expect(client.getInstructions()).toContain("guide");
  expect((await call("guide")).text).toMatch(/planner of Trammel.*cylinder/s);
});

test("builds from a drawing with pictures both ways, then saves, exports and opens the export", async () => {
  writeFileSync(path.join(folder, "drawing.png"), plate.drawing().bytes);
  const asked = await call("request", { text: "Build this.", images: ["drawing.png"] });
  expect(asked.images).toMatchObject([{ mimeType: "image/png", data: expect.stringMatching(/^iVBORw0KGgo/) }]);
  await call("record_dimensions", plate.readings);
  expect(await call("add_steps", { steps: 3 })).toMatchObject({ ok: false, text: expect.stringContaining("steps") });
  expect(await call("add_steps", plate.build)).toMatchObject({ ok: true, images: [{ mimeType: "image/png" }] });
  expect((await call("finish", { summary: "A plate." })).text).toContain("5 of 5");
  expect(JSON.parse(readFileSync(path.join(folder, "design-1.trammel.json"))).steps).toHaveLength(2);

  expect((await call("save", { file: "plate.trammel.json" })).ok).toBe(true);
  for (let time = 0; time < 2; time++) expect((await call("export", { file: "out/plate.step" })).ok).toBe(true);
  expect(await call("export", { file: "drawing.png" })).toMatchObject({
    ok: false,
    text: expect.stringContaining("exists"),
  });
  expect((await call("open", { file: "copy.trammel.json", from: "out/plate.step" })).images).toHaveLength(1);
  expect((await call("inspect")).text).toContain(String(Math.floor(6 * plate.area)));
});

test("takes the request with the script, and keeps results within what clients accept", async () => {
  // Noise does not compress, and three such scans are several megabytes.
  const names = ["a.png", "b.png", "c.png"];
  for (const name of names) {
    const canvas = createCanvas(1000, 1000);
    canvas.getContext("2d").putImageData(new ImageData(new Uint8ClampedArray(randomBytes(4e6)), 1000, 1000), 0, 0);
    writeFileSync(path.join(folder, name), canvas.toBuffer("image/png"));
  }
  await call("open", { file: "cube.trammel.json" });
  const script = "cube = box(9, 9, 9)\nedges = fillet(cube, 20)";
  const result = await client.callTool({
    name: "build",
    arguments: { script, request: "A 9 mm cube.", images: names },
  });
  expect(JSON.stringify(result).length).toBeLessThan(1e6);
  expect(result).toMatchObject({
    isError: false,
    content: [{ text: expect.stringMatching(/d1: 9 mm.*Line 2/s) }, ...Array(6).fill({})],
  });
  expect(await call("build", { script: "edges = fillet(cube, 19)" })).toMatchObject({ ok: false, images: [] });
  await call("build", { script: "del edges\n# fig: none" });
  expect((await call("finish", { summary: "A cube." })).text).toMatch(/^Finished/);
});

test("opens a share link, but never over a document", async () => {
  const from = linkTo("https://example.org/", { format: 1, steps: [box("b", [2, 3, 7])] });
  expect((await call("open", { file: "shared.trammel.json", from })).text).toContain("box(2, 3, 7)");
  expect((await call("open", { file: "shared.trammel.json", from })).text).toContain("exists already");
});

test("reads and writes nothing outside its folder", async () => {
  const document = JSON.stringify({ format: 1, steps: [] });
  writeFileSync(path.join(outside, "other.json"), document);
  writeFileSync(path.join(outside, "other.png"), plate.drawing().bytes);
  symlinkSync(outside, path.join(folder, "door"));
  for (const name of ["other.json", "other.png", "absent.json", "absent.png"])
    symlinkSync(path.join(outside, name), path.join(folder, name));

  for (const stem of [
    "../parts-elsewhere/other",
    "new/../../parts-elsewhere/new",
    `${outside}/new`,
    "door/other",
    "door/new/new",
    "other",
    "absent",
  ]) {
    const attempts = [
      ["open", { file: `${stem}.json` }],
      ["open", { file: "fresh.json", from: `${stem}.json` }],
      ["save", { file: `${stem}.json`, overwrite: true }],
      ["export", { file: `${stem}.png`, overwrite: true }],
      ["request", { text: "This.", images: [`${stem}.png`] }],
      ["build", { script: "", images: [`${stem}.png`] }],
    ];
    for (const [tool, args] of attempts) {
      expect(await call(tool, args), `${tool} ${stem}`).toMatchObject({
        ok: false,
        text: expect.stringContaining("the only folder"),
      });
    }
  }
  expect(readdirSync(outside)).toEqual(["other.json", "other.png"]);
  expect(readFileSync(path.join(outside, "other.json"), "utf8")).toBe(document);
});

test("exports nothing while a check fails", async () => {
  await call("open", { file: "short.trammel.json" });
  await call("add_steps", { steps: [box("b", [2, 3, 4])], checks: [{ check: "volume", body: "b", equals: 25 }] });
  for (const file of ["short.step", "short.svg"]) {
    expect(await call("export", { file })).toMatchObject({ ok: false, text: expect.stringContaining("25") });
    expect(readdirSync(folder)).not.toContain(file);
  }
});

test("opens a CadQuery program as a document beside it", async () => {
  writeFileSync(path.join(folder, "strip.py"), PLATE);
  expect(await call("open", { file: "strip.py" })).toMatchObject({ ok: true, images: [{ mimeType: "image/png" }] });
  expect(JSON.parse(readFileSync(path.join(folder, "strip.trammel.json"))).parameters.length).toBe(60);
  expect(readFileSync(path.join(folder, "strip.py"), "utf8")).toBe(PLATE);
});
