// Each limit of docs/limits.md is refused by name, in a process that the system would end if it took too much.
import { truncateSync } from "node:fs";
import { crc32, deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { useCommand } from "../support/command.ts";
import { box } from "../support/kernel.ts";
import { marked, pdfOfObjects } from "./picture-files.ts";

const { trammel, place, write } = useCommand();
/** Seconds of processor time, which a busy machine does not stretch, and kilobytes of memory. */
const caps = ["-t 15", "-d 1000000"];

const range = (count) => [...Array(count).keys()];
const design = (steps, more = {}) => JSON.stringify({ format: 1, steps, ...more });
const cube = (more = {}) => box("b", [1, 1, 1], more);
const row = (count) => ({ repeat: { count, move: [2, 0, 0] } });
const group = (count, ...steps) => ({ id: "g", skill: "group", args: { repeat: { count, move: [0, 2, 0] }, steps } });
const use = (name, id = "c") => ({ id, skill: "component", args: { use: name } });
const pattern = (id, body, count) => ({ id, skill: "pattern", args: { body, linear: { count, move: [0, 0, 2] } } });
const nested = (times, wrap, core) => range(times).reduce((inner) => wrap(inner), core);
const table = (count, entry) => Object.fromEntries(range(count).map(entry));
const atX = (x, parameters = {}) => design([cube({ at: [x, 0, 0] })], { parameters });
const filleting = (edges) => design([cube(), { id: "f", skill: "fillet", args: { body: "b", edges, radius: 0.1 } }]);

async function expectRefusal(words, status, cause) {
  const done = await trammel(words, { caps });
  expect([done.status, (done.out + done.err).slice(-2000)]).toEqual([status, expect.stringContaining(cause)]);
}

describe("a document", () => {
  const doubling = table(40, (n) => [`m${n}`, { steps: [use(`m${n + 1}`, "a"), use(`m${n + 1}`, "b")] }]);
  const chain = (link) => table(5000, (n) => [`p${n}`, link(`p${n + 1}`)]);
  const family = { count: 1e6, steps: [cube()] };

  test.each([
    ["values", 2, "5000000 values", () => `{"format": 1, "steps": [], "log": [${"0,".repeat(6e6)}]}`],
    [
      "keys",
      2,
      "25000 keys",
      () =>
        atX(
          0,
          table(30_000, (n) => [`p${n}`, 1]),
        ),
    ],
    ["lists", 2, "64 levels", () => "[".repeat(1e6)],
    ["steps", 2, "200000 steps", () => design(Array(200_001).fill({}))],
    ["copies", 1, "100000", () => design([cube(row(1e9))])],
    ["copies in copies", 1, "200000 bodies", () => design([group(1000, cube(row(1000)))])],
    [
      "patterns of patterns",
      1,
      "100000 bodies",
      () => design([cube(), pattern("p", "b", 400), pattern("q", "p", 400)]),
    ],
    ["groups in groups", 1, "200000 steps", () => design([group(100, group(100, group(100, cube())))])],
    ["empty groups", 1, "200000 steps", () => design([group(1e5, group(1e5))])],
    ["macros that double", 1, "200000 steps", () => design([use("m0")], { definitions: doubling })],
    ["a macro in itself", 1, "64 deep", () => design([use("m")], { definitions: { m: { steps: [use("m")] } } })],
    ["instances", 1, "100000", () => design([{ ...use("f"), skill: "family" }], { definitions: { f: family } })],
    ["an id", 1, "1000 characters", () => design([group(10_000, box("b".repeat(1e6), [1, 1, 1]))])],
    ["an expression", 1, "4000 characters", () => atX("×".repeat(1e6))],
    ["brackets", 1, "64 deep", () => atX(nested(100, (inner) => `(${inner})`, "1"))],
    [
      "a chain of parameters",
      1,
      "500 deep",
      () =>
        atX(
          "p0",
          chain((next) => next),
        ),
    ],
    [
      "a chain of brackets",
      1,
      "2000 deep",
      () =>
        atX(
          "p0",
          chain((next) => nested(50, (inner) => `(${inner})`, next)),
        ),
    ],
    ["a selector", 1, "4000 characters", () => filleting("|Z or ".repeat(1e5))],
    ["a selector's brackets", 1, "64 deep", () => filleting(nested(100, (inner) => `(${inner})`, "|Z"))],
  ])("is refused past the limit on %s", async (_, status, cause, make) => {
    write("a.json", make());
    await expectRefusal(["run", "a.json"], status, cause);
  });

  test("is not refused for one large copy among many small ones", async () => {
    const rows = group(450, cube(row("n")));
    rows.args.parameters = { n: "if(i == 0, 450, 1)" };
    write("a.json", design([rows]));
    const { status, out } = await trammel(["run", "a.json", "--json"], { caps });
    expect([status, JSON.parse(out).bodies.length]).toEqual([0, 450 + 449]);
  });
});

test.each([
  ["run", "128 MB"],
  ["inspect", "512 MB"],
])("%s refuses a huge file unread", async (command, cause) => {
  write("huge", "");
  truncateSync(place("huge"), 2 ** 32);
  await expectRefusal([command, "huge"], 2, cause);
});

test("an input without end is refused", () => expectRefusal(["run", "/dev/zero"], 2, "128 MB"));

test("a link that inflates too far is refused", async () => {
  const data = deflateSync(Buffer.alloc(64 << 20, " ")).toString("base64url");
  write("link.txt", `http://127.0.0.1/#trammel1.${data}.end`);
  await expectRefusal(["run", "link.txt"], 2, "32 MB");
});

describe("a picture", () => {
  const attach = (file, cause) => expectRefusal(["ask", "--image", file], 2, cause);

  test("is refused by the size in its header", async () => {
    const png = Buffer.from(marked(8, 8));
    for (const at of [16, 20]) png.writeUInt32BE(60_000, at);
    png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
    write("a.png", png);
    await attach("a.png", "60000 × 60000 pixels");
  });

  test("in a PDF is too", async () => {
    const image = "/Subtype /Image /Width 60000 /Height 60000 /ColorSpace /DeviceRGB /BitsPerComponent 8";
    write(
      "a.pdf",
      pdfOfObjects([
        ["/Subtype /Form /BBox [0 0 99 99]", "/X1 Do"],
        [image, "abc"],
      ]),
    );
    await attach("a.pdf", "60000 × 60000 pixels");
  });
});
