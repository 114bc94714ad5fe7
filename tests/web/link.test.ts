import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { applyTool } from "../../web/agent/tools/apply.ts";
import { runBuiltInPlanner } from "../../web/agent/planners/built-in.ts";
import { replay } from "../../web/agent/history/patch.ts";
import { Session } from "../../web/agent/session.ts";
import { DICTIONARY_1 } from "../../web/share/dictionary.ts";
import { documentBytesOf, isLink, linkTo, MOST_INFLATED_BYTES } from "../../web/share/link.ts";
import * as flange from "../support/flange-script.ts";
import { box, useKernel } from "../support/kernel.ts";

const kernel = useKernel();
const SITE = "https://some-organisation.example/projects/trammel/";
const REQUEST = "Flange 80 mm OD, 10 thick, 30 bore, six 6 mm holes on a 60 mm bolt circle";

const linkOf = ({ design, log }, contents?) => linkTo(SITE, { ...design, log }, contents);
const textOf = (link) => new TextDecoder().decode(documentBytesOf(link));
const documentOf = (link) => JSON.parse(textOf(link));
const example = () => Session.open(kernel, readFileSync("public/examples/flange.trammel.json"));

async function planned() {
  const session = new Session(kernel);
  await runBuiltInPlanner(session, REQUEST);
  return session;
}

async function repaired() {
  const session = new Session(kernel);
  session.record({ actor: "user", message: `For the Halvard order. ${flange.request}` });
  for (const { name, args } of flange.replies.flatMap(({ calls }) => calls)) {
    await applyTool(session, name, args, { model: "compatible/scripted" });
  }
  return session;
}

describe.each([example, planned, repaired])("the flange from %o", (make) => {
  test("comes back with its design and its log", async () => {
    const session = await make();
    const opened = await Session.open(kernel, documentBytesOf(linkOf(session)));
    expect(opened.design).toEqual(session.design);
    expect(opened.log).toEqual(session.log);
  });

  test("is under 1,000 characters without conversation, and its patches still give the design", async () => {
    const session = await make();
    await session.setParameter(Object.keys(session.design.parameters)[0], 110);
    const link = linkOf(session, { conversation: false });
    expect(link.length).toBeLessThan(1000);
    const { log, ...design } = documentOf(link);
    expect(replay(log)).toEqual(design);
    expect(design.steps).toEqual(session.design.steps);
  });
});

test("without conversation, no words of the user's or the planner's remain, but the failed attempt does", async () => {
  const session = await repaired();
  session.record({ actor: "user", patch: [], accepted: true, fieldOfALaterRelease: "Halvard" });
  for (const covers of [["d2"], ["d1", "d2"]]) {
    const checks = [{ check: "size", body: "disc", equals: ["od", "od", "t"], covers }];
    await applyTool(
      session,
      "set_parameters",
      { parameters: { t: { covers }, bore: { covers } }, checks },
      { views: false },
    );
  }
  expect(session.design.parameters.bore).toEqual({ value: 30, covers: ["d1", "d2"] });
  const words = /Halvard|top rim|mm thick|rounded rim|covers|"d\d"/;
  expect(textOf(linkOf(session))).toMatch(words);
  const link = linkOf(session, { conversation: false });
  expect(textOf(link)).not.toMatch(words);
  expect(documentOf(link).log.filter(({ accepted }) => !accepted)).toMatchObject([{ error: { step: "rim" } }]);
  expect(textOf(linkOf(await planned(), { conversation: false }))).not.toMatch(/mm OD|six|10 thick/);
  expect(documentOf(linkOf(session, { history: false })).log).toBeUndefined();
  const design = { format: 1, parameters: { check: "2 * covers", covers: 2 }, steps: [] };
  expect(documentOf(linkTo(SITE, design, { conversation: false }))).toEqual(design);
});

test("pictures stay out unless chosen, and an imported file goes in only while something uses it", () => {
  const picture = { name: "secret.png", type: "image/png", data: "PICTURE" };
  const solid = (data) => ({ name: "part.step", type: "model/step", data });
  const steps = [{ id: "part", skill: "import", args: { asset: "aaaa" } }];
  const design = { format: 1, steps, assets: { aaaa: solid("USED"), bbbb: solid("UNUSED"), cccc: picture } };
  const patch = [
    { op: "add", path: "/assets/cccc", value: picture },
    { op: "replace", path: "", value: design },
  ];
  const log = [
    { actor: "user", message: "Like this", pictures: ["cccc"] },
    { actor: "user", patch, accepted: true },
  ];
  expect(textOf(linkOf({ design, log }))).not.toMatch(/PICTURE|secret|UNUSED/);
  expect(Object.keys(documentOf(linkOf({ design, log })).assets)).toEqual(["aaaa"]);
  expect(documentOf(linkOf({ design, log }, { pictures: true })).assets.cccc).toEqual(picture);
});

describe("in transit", () => {
  const design = { format: 1, title: "Ø × 板 🔩", steps: [1, 2, 3, 4, 5].map((n) => box(`b${n}`, [n * 1.37, 2, 3])) };
  const link = linkTo(`https://name:secret@${SITE.slice(8)}?src=elsewhere#old`, design);
  const wrapped = (separator) => link.match(/.{1,29}/g).join(separator);

  test("only the site's origin and path go in, and zlib reads the rest", () => {
    const [, data] = new RegExp(`^${SITE}#trammel1\\.(.*)\\.end$`).exec(link);
    expect(JSON.parse(inflateSync(Buffer.from(data, "base64url"), { dictionary: DICTIONARY_1 }))).toEqual(design);
  });

  test.each(
    Object.entries({
      "in a sentence": `See (${link}).`,
      "in Markdown": `[flange](${link.replaceAll("_", "\\_")})`,
      "with a label": `<${link}|flange>`,
      wrapped: wrapped("\r\n"),
      "wrapped and quoted": wrapped("\n> > "),
      "quoted-printable": wrapped("=\r\n"),
      "wrapped and pasted into an address bar": wrapped("%20"),
      "with invisible breaks": wrapped("\u200b"),
      "with escaped invisible breaks": encodeURI(wrapped("\u200b")),
      "with a tracking parameter": `${link}?utm_source=mail&id=1`,
      "through two redirectors": `https://a.example/?url=${encodeURIComponent(`https://b.example/?q=${encodeURIComponent(link)}`)}&data=05`,
    }),
  )("a link survives %s", (_, mangled) => expect(documentOf(mangled)).toEqual(design));

  test("a link cut off anywhere says so", () => {
    for (let length = SITE.length + 2; length < link.length; length++) {
      expect(isLink(link.slice(0, length))).toBe(true);
      expect(() => documentBytesOf(link.slice(0, length))).toThrow("was cut off");
    }
    expect(() => documentBytesOf(`${link.slice(0, -40)}… is the link`)).toThrow("was cut off");
  });

  test("a changed or missing character never gives another design", () => {
    for (let at = link.indexOf("#") + "#trammel1.".length; at < link.length - ".end".length - 1; at++) {
      for (const instead of ["", link[at] === "A" ? "B" : "A"]) {
        let read;
        try {
          read = documentOf(link.slice(0, at) + instead + link.slice(at + 1));
        } catch (thrown) {
          expect(thrown.code).toBe("damaged");
          continue;
        }
        expect(read).toEqual(design);
      }
    }
  });

  test("an empty link, a later version and a bomb are each refused by name", () => {
    expect(() => documentBytesOf(`${SITE}#trammel1..end`)).toThrow("damaged");
    expect(() => documentBytesOf(link.replace("#trammel1", "#trammel2"))).toThrow("version 2");
    const bomb = deflateSync(Buffer.alloc(MOST_INFLATED_BYTES + 1)).toString("base64url");
    expect(() => documentBytesOf(`${SITE}#trammel1.${bomb}.end`)).toThrow("at most 32 MB");
  });
});

test("a link of version 1 opens", async () => {
  const link = readFileSync("tests/fixtures/link-1.txt", "utf8");
  const { design, log } = await Session.open(kernel, documentBytesOf(link));
  expect(log[0].message).toBe(REQUEST);
  const { report } = await kernel.build(design);
  expect(report.bodies[0].volume).toBeCloseTo(Math.PI * (40 ** 2 - 15 ** 2 - 6 * 3 ** 2) * 10, 3);
});

test("the command line makes a link, runs it from an argument or a pipe, and names a cut", () => {
  const trammel = (words, input?) => spawnSync("scripts/trammel", words, { input, encoding: "utf8" });
  const link = trammel(["link", "tests/fixtures/link-1.txt", "--no-conversation", "--site", SITE]).stdout.trim();
  expect(link.startsWith(`${SITE}#trammel1.`)).toBe(true);
  expect(textOf(link)).not.toContain("mm OD");
  for (const { stdout } of [trammel(["run", link, "--json"]), trammel(["run", "-", "--json"], `${link}\r\n`)]) {
    expect(JSON.parse(stdout).bodies[0].volume).toBeCloseTo(Math.PI * (40 ** 2 - 15 ** 2 - 6 * 3 ** 2) * 10, 3);
  }
  expect(trammel(["run", link.slice(0, -20)])).toMatchObject({ status: 2, stderr: expect.stringContaining("cut off") });
});
