// From a drawing to a part, and on through four changes, with a scripted model on loopback.
import { readFileSync, writeFileSync } from "node:fs";
import PDFDocument from "pdfkit";
import { buffer } from "node:stream/consumers";
import { Session } from "../../web/agent/session.ts";
import * as plate from "../support/plate-script.ts";
import { expect, test } from "./fixtures.ts";
import { commandLine } from "./trammel-page.ts";

const reply = (name, args) => ({ calls: [{ name, args }] });
const finish = (more = {}) => reply("finish", { summary: "Done.", ...more });
const drawing = { name: "plate.png", mimeType: "image/png", buffer: Buffer.from(plate.drawing().bytes) };
const PNG = /iVBORw0KGgo[\w+/=]+/;

async function attach(trammel, file) {
  const [chooser] = await Promise.all([
    trammel.page.waitForEvent("filechooser"),
    trammel.button("Attach a drawing").click(),
  ]);
  await chooser.setFiles(file);
}

/** Measures what is left once the zone has been cut away, which does not rely on the solver's own comparison. */
function outside(design, [min, max]) {
  const file = test.info().outputPath("outside.json");
  const cut = { id: "zone", skill: "box", args: { min, max, body: "plate", mode: "cut" } };
  writeFileSync(file, JSON.stringify({ ...design, steps: [...design.steps, cut], checks: [] }));
  const [{ volume, area, centre, faces }] = commandLine("run", file).bodies;
  return [volume, area, ...centre, faces].map((value) => Math.round(value * 1e4) / 1e4 + 0);
}

test("drawing, build, thicken, fillet a picked edge, undo, add a boss", async ({ page, trammel, script }) => {
  test.slow();
  const replies = [];
  const server = await script(replies);
  await trammel.connect("anthropic");
  let turns = 0;
  const turn = async (text, calls, volume) => {
    replies.push(...calls);
    await trammel.ask(text);
    await expect(trammel.log.locator(".outcome.good")).toHaveCount(++turns, { timeout: 60_000 });
    await trammel.expectVolume(volume);
  };

  await attach(trammel, drawing);
  await expect(
    page.getByRole("list", { name: "Attached pictures" }).getByRole("img", { name: "plate.png" }),
  ).toBeVisible();
  const building = [
    reply("record_dimensions", plate.readings),
    reply("add_steps", plate.build),
    reply("overlay", plate.overlay),
    finish(),
  ];
  await turn("Build this.", building, 6 * plate.area);
  await trammel.log.getByText("Laid its top view over the picture").click();
  await expect(trammel.log.getByRole("img", { name: "Laid its top view over the picture" })).toBeVisible({
    timeout: 60_000,
  });

  // Which of a picture's figures a request overrides is for the planner to say.
  const thickening = [reply("set_parameters", { parameters: { t: 10 } }), finish({ replaced: ["d3"] })];
  await turn("Make it 4 thicker.", thickening, 10 * plate.area);
  await expect(trammel.log.getByRole("list", { name: "No longer applies" })).toContainText("6 mm");
  await expect(trammel.log.getByRole("list", { name: "Changed" })).toContainText(String(Math.floor(4 * plate.area)));

  await page.getByRole("button", { name: /^Measure/ }).click();
  await page.getByLabel("Pick by name").fill("plate.top and plate.front");
  await page.getByLabel("Pick by name").press("Enter");
  const chip = page.locator(".composer").getByRole("list", { name: "Picked faces and edges" }).locator("code");
  const edges = await chip.textContent();
  const rounding = {
    steps: [{ id: "round", skill: "fillet", args: { body: "plate", edges, radius: 2 } }],
  };
  const corner = (1 - Math.PI / 4) * 2 ** 2 * 80;
  await turn("Fillet this with a 2 mm radius.", [reply("add_steps", rounding), finish()], 10 * plate.area - corner);
  expect(server.requests.at(-2).body.messages.at(-1).content.at(-1).text).toContain(
    `edge of body plate, selector "${edges}"`,
  );
  await expect(chip).toHaveCount(0);

  await turn("Undo that.", [reply("go_back", { to: 2 }), finish()], 10 * plate.area);

  const boss = {
    steps: [
      { id: "boss", skill: "cylinder", args: { body: "plate", mode: "add", diameter: 12, height: 5, at: [0, 0, "t"] } },
    ],
  };
  await turn(
    "Add a 12 mm boss in the middle.",
    [reply("add_steps", boss), finish()],
    10 * plate.area + Math.PI * 6 ** 2 * 5,
  );

  const pictures = server.requests.map(({ text }) => PNG.exec(text)?.[0]);
  expect(pictures).toEqual(Array(replies.length).fill(expect.stringMatching(PNG)));
  expect(new Set(pictures).size).toBe(1);

  const { log, ...design } = JSON.parse(readFileSync(await trammel.save(), "utf8"));
  const session = new Session(undefined, design, log);
  const edits = [...log.keys()].filter((index) => log[index].difference);
  const edgeZone = [[-41, -26, 7.9], [41, -22.9, 11]]; // prettier-ignore
  const zones = [[[-41, -26, 5.9], [41, 26, 11]], edgeZone, edgeZone, [[-6.1, -6.1, 9.9], [6.1, 6.1, 16]]]; // prettier-ignore
  expect(edits.map((index) => log[index].difference.map(({ kind }) => kind))).toEqual([
    ["added"],
    ["removed"],
    ["added"],
    ["added"],
  ]);
  for (const [at, index] of edits.entries()) {
    expect(outside(session.designAt(index), zones[at])).toEqual(outside(session.designAt(index - 1), zones[at]));
  }
});

test("a PDF's page is chosen, a picture is pasted, and a bad file costs neither", async ({ page, trammel, script }) => {
  const pdf = new PDFDocument({ size: [200, 100] });
  pdf.addPage({ size: [100, 200] }).end();
  await attach(trammel, { name: "set.pdf", mimeType: "application/pdf", buffer: await buffer(pdf) });
  await page.getByLabel("Page of set.pdf").selectOption("2");
  const attached = page.getByRole("list", { name: "Attached pictures" });
  const upright = (image) => image.naturalHeight > image.naturalWidth;
  await expect.poll(() => attached.getByRole("img", { name: "set.pdf, page 2" }).evaluate(upright)).toBe(true);

  await trammel.request.evaluate((box, base64) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File(["not a picture"], "notes.png", { type: "image/png" }));
    clipboardData.items.add(new File([Uint8Array.fromBase64(base64)], "pasted.png", { type: "image/png" }));
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, drawing.buffer.toString("base64"));
  await expect(attached.getByRole("img", { name: "pasted.png" })).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("notes.png could not be attached");
  await expect(page.getByText("Connect a language model with vision")).toBeVisible();

  const server = await script([reply("ask_user", { question: "Which one?" })]);
  await trammel.connect("openai");
  await trammel.button("Send").click();
  await expect(trammel.log).toContainText("Which one?");
  expect(server.requests[0].text.match(/data:image\/png/g)).toHaveLength(2);
  await expect(trammel.log.getByRole("list", { name: "Pictures" }).getByRole("img")).toHaveCount(2);
});
