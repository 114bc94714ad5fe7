import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { useCommand } from "../support/command.ts";
import * as flange from "../support/flange-script.ts";
import { box, fillet } from "../support/kernel.ts";
import * as plate from "../support/plate-script.ts";
import { keyIn, startProviderServer } from "../support/provider-server.ts";

const KEY = "sk-planted-0123456789";
const { trammel, place, list, read, write } = useCommand();
const save = (...steps) => write("a.json", JSON.stringify({ format: 1, parameters: { h: 4 }, steps }));

describe("run", () => {
  test("exports every format, at the values that are set", async () => {
    save(box("b", [2, 3, "h"]));
    const starts = { STEP: "ISO-10303-21", "3mf": "PK", glb: "glTF", stl: "", dxf: "", py: "", csv: "" };
    const outs = Object.keys(starts).flatMap((ending) => ["--out", `out/b.${ending}`]);
    const { status, out, err } = await trammel(["run", "a.json", "--set", "h=1 cm", "--face", ">Z", "--json", ...outs]);
    expect([status, err]).toEqual([0, ""]);
    expect(JSON.parse(out).bodies[0].volume).toBeCloseTo(60);
    for (const [ending, start] of Object.entries(starts))
      expect(read(`out/b.${ending}`)).toMatch(RegExp(`^${start}.`, "s"));
    expect(read("out/b.py")).toContain("cadquery");
    expect(JSON.parse((await trammel(["inspect", "out/b.STEP", "--json"])).out).bodies[0].volume).toBeCloseTo(60);
  });

  test("compresses a 3MF, and gives each colour a group of its own", async () => {
    const paint = (body, colour) => ({ id: `${body}_paint`, skill: "material", args: { body, colour } });
    const boxes = ["a", "b", "c"].map((id, at) => box(id, [1, 2, 1 + at], { at: [5 * at, 0, 0] }));
    save(...boxes, paint("a", "#cc0000"), paint("b", "#0000cc"), paint("c", "#cc0000"));
    expect((await trammel(["run", "a.json", "--out", "a.3mf"])).status).toBe(0);
    const script = `
import json, sys, zipfile, xml.etree.ElementTree as xml
package = zipfile.ZipFile(sys.argv[1])
model = xml.fromstring(package.read("3D/3dmodel.model"))
groups = model.iter("{http://schemas.microsoft.com/3dmanufacturing/material/2015/02}colorgroup")
colours = {group.get("id"): [each.get("color") for each in group] for group in groups}
methods = [entry.compress_type for entry in package.infolist()]
print(json.dumps([methods, len(colours), [colours[each.get("pid")] for each in model.findall(".//{*}object")]]))`;
    const found = JSON.parse(execFileSync("python3", ["-c", script, place("a.3mf")], { encoding: "utf8" }));
    expect(found).toEqual([[8, 8, 8], 2, [["#cc0000"], ["#0000cc"], ["#cc0000"]]]);
  });

  test("prints an assembly's bill of materials and its loose parts", async () => {
    const steel = { id: "m", skill: "material", args: { body: "b", name: "steel", part: "Block" } };
    save(box("b", [10, 10, 10], { repeat: { count: 2, move: [20, 0, 0] } }), steel);
    const { out } = await trammel(["run", "a.json"]);
    expect(out).toMatch(/^2 +Block +steel +15\.7$/m);
    expect(out).toContain("touch no other part: b[0], b[1]");
  });

  test("exports nothing from a failed build, and leaves an earlier file", async () => {
    save(box("b", [2, 3, 4]), fillet("f", "b", 9));
    write("b.stl", "earlier");
    const { status, out } = await trammel(["run", "a.json", "--out", "b.stl", "--out", "b.step", "--json"]);
    expect([status, JSON.parse(out).ok]).toEqual([1, false]);
    expect([list(), read("b.stl")]).toEqual([["a.json", "b.stl"], "earlier"]);
  });

  test("exports nothing if one format cannot be made", async () => {
    save(box("b", [2, 3, 4]));
    const { status } = await trammel(["run", "a.json", "--out", "b.stl", "--out", "b.dxf", "--face", "nothing.top"]);
    expect([status, list()]).toEqual([1, ["a.json"]]);
  });

  test("exports nothing while a check fails", async () => {
    const checks = [{ check: "volume", body: "b", equals: 25 }];
    write("a.json", JSON.stringify({ format: 1, steps: [box("b", [2, 3, 4])], checks }));
    for (const words of [
      ["run", "a.json", "--out", "b.pdf"],
      ["run", "a.json", "--out", "b.py"],
      ["bake", "a.json", "--out", "b.glb"],
    ]) {
      expect([(await trammel(words)).status, list()]).toEqual([1, ["a.json"]]);
    }
  });

  // A cap on a file's size cuts a write short just as a full disk does.
  test.each([
    ["b.step", ["run", "a.json", "--out", "b.step"]],
    ["a.json", ["call", "a.json", "request", JSON.stringify({ text: "A longer block. ".repeat(500) })]],
  ])("leaves %s as it was when only part of it can be written", async (file, words) => {
    save(box("b", [2, 3, 4]));
    write("b.step", "earlier");
    const before = read(file);
    const { status, err } = await trammel(words, { caps: ["-f 4"] });
    expect([status, err]).toEqual([2, expect.stringContaining(`Cannot write ${file}`)]);
    expect([list().filter((name) => name !== "a.pictures"), read(file)]).toEqual([["a.json", "b.step"], before]);
  });

  test.each([
    [["ask", "plate 9 x 9 x 1", "--save", "b.step", "--out", "./b.step"], "both"],
    [["run", "missing.json"], "missing.json: no such file"],
    [["run", "broken.json"], "line 2"],
    [["run", "a.json", "--out", "b.obj"], ".step"],
    [["run", "a.json", "--set", "h"], "NAME=VALUE"],
    [["run", "a.json", "--tolerance", "0"], "must be a number"],
    [["run", "a.json", "--out", "a.json/b.stl"], "Cannot write"],
    [["inspect", "a.json"], "STEP"],
    [["call", "a.json", "finish", "{"], "not JSON"],
    [["call", "broken.json", "inspect"], "line 2"],
    [["ask", "a cube", "--model", "x"], "--provider"],
    [["ask", " "], "empty"],
    [["polish"], "unknown command"],
  ])("%j is exit status 2", async (words, cause) => {
    save(box("b", [2, 3, 4]));
    write("broken.json", '{"format": 1,\n"steps": [}');
    expect(await trammel(words)).toEqual({ status: 2, out: "", err: expect.stringContaining(cause) });
  });
});

test("with --json, input that cannot be read is one object too", async () => {
  const { status, out } = await trammel(["run", "missing.json", "--json"]);
  expect([status, JSON.parse(out)]).toMatchObject([2, { ok: false, error: { code: "input" } }]);
});

test("calls made at once on one document are all kept", async () => {
  const add = (x) => JSON.stringify({ steps: [box(`b${x}`, [1, 1, 1], { at: [x, 0, 0] })] });
  await Promise.all([0, 2, 4].map((x) => trammel(["call", "a.json", "add_steps", add(x)])));
  expect([JSON.parse(read("a.json")).steps.length, list()]).toEqual([3, ["a.json", "a.pictures"]]);
});

test("call builds a part from what tools explains", async () => {
  const call = (tool, args) => trammel(["call", "f.json", tool, JSON.stringify(args)]);
  expect((await trammel(["tools"])).out).toMatch(/trammel call \S+ build.*cylinder.*finish: /s);
  expect((await call("request", { text: flange.request })).out).toContain("d3: 30 mm");
  const statuses = [];
  for (const { calls } of flange.replies) statuses.push((await call(calls[0].name, calls[0].args)).status);
  expect(statuses).toEqual([1, 0, 0]);
  expect(JSON.parse((await trammel(["run", "f.json", "--json"])).out).bodies[0].volume).toBeCloseTo(flange.volume, 2);
});

test("call keeps a drawing in the document, and names the pictures that it writes", async () => {
  write("drawing.png", plate.drawing().bytes);
  const call = (tool, args, ...more) => trammel(["call", "p.trammel.json", tool, JSON.stringify(args), ...more]);
  const { out } = await call("request", { text: "Build this.", images: ["drawing.png"] });
  expect(readFileSync(/^Picture: (.*)$/m.exec(out)[1]).readUInt32BE(16)).toBe(1400);
  rmSync(place("drawing.png"));
  const [{ file, width }] = JSON.parse((await call("zoom", { region: [0, 0, 700, 350] }, "--json")).out).pictures;
  expect([path.basename(path.dirname(file)), width]).toEqual(["p.pictures", 1400]);
});

describe("ask", () => {
  async function ask(provider, replies, words, env) {
    const server = await startProviderServer(replies);
    onTestFinished(server.close);
    const address = ["--provider", provider, "--base-url", server.baseUrl(provider)];
    return { server, ...(await trammel(["ask", flange.request, ...address, ...words], { env })) };
  }

  test.each(["anthropic", "openai", "google", "openrouter", "compatible"])(
    "finishes a part with %s",
    async (provider) => {
      const words = ["--model", "scripted", "--save", "f.json", "--out", "f.stl", "--json"];
      const { server, status, out, err } = await ask(provider, flange.replies, words, { TRAMMEL_API_KEY: KEY });
      expect(status, err).toBe(0);
      expect(JSON.parse(out)).toMatchObject({ ok: true, files: ["f.json", "f.stl"], outcome: { status: "finished" } });
      expect(JSON.parse(out).bodies[0].volume).toBeCloseTo(flange.volume, 2);
      expect(keyIn(server.requests[0].headers)).toBe(KEY);
      expect(out + err + read("f.json")).not.toContain(KEY);
    },
  );

  test("changes a STEP file after a picture, and will not write over either", async () => {
    save(box("b", [2, 3, "h"]));
    write("drawing.png", plate.drawing().bytes);
    await trammel(["run", "a.json", "--out", "b.step"]);
    const inputs = ["--from", "b.step", "--image", "drawing.png"];
    const question = { calls: [{ name: "ask_user", args: { question: "Where?" } }] };
    const { server } = await ask("ollama", [question], [...inputs, "--save", "f.json"]);
    expect(server.requests[0].text.match(/data:image\/png/g)).toHaveLength(2);
    expect(Object.values(JSON.parse(read("f.json")).assets).map(({ name }) => name)).toEqual(["b.step", "drawing.png"]);
    for (const output of [
      ["--save", "b.step"],
      ["--out", "drawing.png"],
    ]) {
      expect(await ask("ollama", [], [...inputs, ...output])).toMatchObject({
        status: 2,
        err: expect.stringContaining("destroy"),
      });
    }
    expect((await trammel(["ask", "--image", "drawing.png"])).err).toContain("cannot read a picture");
  });

  test.each([
    ["refuses it", [{ status: 401, body: { error: { message: `Incorrect key: ${KEY}` } } }]],
    ["quotes it in a broken stream", [{ status: 200, body: `data: {"choices": ${KEY}\n\n` }]],
    ["says it", [{ ...flange.replies[0], text: `Your key is ${KEY}.` }, ...flange.replies.slice(1)]],
    ["puts it in a call", [{ calls: [{ name: "ask_user", args: { question: `Is ${KEY} your key?` } }] }]],
  ])("neither prints nor writes the key when the server %s", async (_, replies) => {
    const server = await startProviderServer([...replies, { status: 402 }]);
    onTestFinished(server.close);
    const files = ["--save", "f.json", "--out", "f.py", "--out", "f.step"];
    const words = ["ask", `${flange.request} ${KEY}`, "--base-url", server.origin, ...files, "--json"];
    const { out, err } = await trammel(words, { env: { TRAMMEL_API_KEY: KEY } });
    expect(keyIn(server.requests[0].headers)).toBe(KEY);
    expect(list()).toContain("f.json");
    expect([out, err, ...list().map((name) => read(name))].join()).not.toContain(KEY);
  });

  test("reads a request from standard input as UTF-8, and names another encoding", async () => {
    const text = "\uFEFFplate 80 × 50 × 6 mm\r\n";
    expect((await trammel(["ask", "-"], { input: text })).out).toContain("24000 mm³");
    for (const input of [Buffer.from(text, "utf16le"), Buffer.from(text.slice(1), "latin1")]) {
      expect(await trammel(["ask", "-"], { input })).toMatchObject({
        status: 2,
        err: expect.stringContaining("UTF-8"),
      });
    }
  });

  test("keeps a provider's key from another address, and takes a server's only model", async () => {
    const { server, status } = await ask("openai", flange.replies, [], { OPENAI_API_KEY: KEY });
    expect(status).toBe(0);
    expect(JSON.stringify(server.everyRequest)).not.toContain(KEY);
  });

  test("neither exports nor overwrites when the planner does not finish", async () => {
    write("f.json", "another design");
    const { status, out } = await ask(
      "ollama",
      [flange.replies[0], { status: 402 }],
      ["--save", "f.json", "--out", "f.stl"],
    );
    expect([status, list(), read("f.json")]).toEqual([1, ["f.json"], "another design"]);
    expect(out).toContain("too little credit");
  });

  test("stops on Ctrl-C, and saves what there is", async () => {
    const server = await startProviderServer([flange.replies[0], { hang: true }]);
    onTestFinished(server.close);
    const done = trammel(["ask", flange.request, "--base-url", server.origin, "--save", "f.json"]);
    await expect.poll(() => server.requests.length, { timeout: 30_000 }).toBe(2);
    done.child.kill("SIGINT");
    expect(await done).toMatchObject({ status: 1, out: expect.stringContaining("Stopped.") });
    expect(JSON.parse(read("f.json")).steps).toHaveLength(2);
  });

  test("uses the built-in planner without a provider", async () => {
    const { status, out, err } = await trammel(["ask", "plate 80 x 50 x 6 mm"]);
    expect([status, out, err]).toEqual([
      0,
      expect.stringContaining("24000 mm³"),
      expect.stringContaining("no language model"),
    ]);
  });
});
