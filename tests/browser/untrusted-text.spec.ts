// Text from a link, a document, a STEP file or a model is shown as it is, and can neither run nor fetch.
import { readFileSync } from "node:fs";
import { bake } from "../../web/embed/bake.ts";
import { nodeKernel } from "../../web/kernel/node.ts";
import { linkTo } from "../../web/share/link.ts";
import { asFile, block, volumeAt } from "./documents.ts";
import { expect, test } from "./embedding.ts";
import { openStep, tab } from "./stage.ts";

// An element with this class, or a request for this path, shows that text has become something else.
const markup = (where) => `"'></title></svg><img class="planted" src="planted/${where}" onerror="alert(1)">`;
const MARKDOWN = [
  "![picture](planted/image?secret)",
  "[link](planted/link) <http://127.0.0.1/planted/auto> http://127.0.0.1/planted/bare",
  "[script](javascript:alert(1))",
  "![reference][it]",
  "[it]: planted/reference",
  '<style class="planted">body { background: url(planted/style) }</style>',
  "- **![listed](planted/listed)**",
];

const hostile = {
  ...block,
  title: markup("title"),
  parameters: { length: { ...block.parameters.length, label: markup("label") } },
  steps: [
    ...block.steps,
    { id: "steel", skill: "material", args: { body: "block", name: markup("steel"), density: 7850 } },
  ],
};

function watchForPlants(page) {
  const fetched = [];
  page
    .context()
    .on("request", (request) => new URL(request.url()).pathname.includes("planted") && fetched.push(request.url()));
  return async () => {
    // A locator looks into shadow roots too.
    for (const frame of page.frames())
      await expect(frame.locator(".planted, [href*=planted], [src^=planted], [href^=javascript]")).toHaveCount(0);
    expect(fetched).toEqual([]);
  };
}

test("the page's policy refuses inline script, eval and pictures from elsewhere", async ({
  page,
  trammel,
  serve,
  watch,
}) => {
  const asked = [];
  const { origin } = await serve(({ url }, response) => {
    asked.push(url);
    response.end();
  });
  await expect(trammel.request).toBeVisible();
  await page.evaluate((origin) => {
    document.body.insertAdjacentHTML("beforeend", `<img src="${origin}/out" onerror="window.ran = true">`);
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    setTimeout("window.ran = true");
  }, origin);
  const refused = () => new Set(watch.flatMap((fault) => /Policy: (\S+) refused/.exec(fault)?.[1] ?? []));
  await expect.poll(refused).toEqual(new Set(["img-src", "script-src", "script-src-attr", "script-src-elem"]));
  expect([asked, await page.evaluate(() => window.ran)]).toEqual([[], undefined]);
  await page.close();
  watch.length = 0;
});

test("a link's design and conversation stay text in every panel", async ({ page, site, trammel }) => {
  const expectNoPlants = watchForPlants(page);
  const error = { code: "x", message: markup("error"), hint: markup("hint"), step: "bore" };
  const unverified = [{ id: "d1", text: markup("figure"), reason: markup("reason") }];
  const outcome = { status: "finished", verified: [], unverified, unmet: [markup("unmet")], notices: [] };
  const patch = [{ op: "add", path: "/__proto__/planted", value: true }];
  // A failed attempt is shown on a step only if the step was there.
  const built = hostile.steps.map((value, at) => ({ op: "add", path: `/steps/${String(at)}`, value }));
  const log = [
    { actor: "user", message: markup("request"), picks: [{ kind: "face", body: "block", selector: markup("pick") }] },
    { actor: "planner", model: markup("model"), message: MARKDOWN.join("\n\n") },
    { actor: "planner", message: `${">".repeat(20_000)} deep` },
    { actor: "planner", accepted: true, patch: built },
    { actor: "planner", accepted: false, patch, error },
    { actor: "planner", accepted: true, patch, feedback: markup("feedback"), notices: [markup("notice")] },
    { actor: "solver", message: markup("ending"), outcome },
  ];
  await page.goto(linkTo(site, { ...hostile, log }));
  await trammel.expectVolume(volumeAt(60));
  await expect(trammel.field("Title")).toHaveValue(markup("title"));
  for (const where of ["request", "error", "hint", "feedback", "notice", "ending", "unmet", "reason"])
    await expect(trammel.log).toContainText(markup(where));
  await expect(trammel.log).toContainText(">>> deep");
  await expect(trammel.section("Parameters")).toContainText(markup("label"));
  await expect(trammel.section("Bodies")).toContainText(markup("steel"));
  expect(await page.evaluate(() => ({}).planted)).toBeUndefined();
  await trammel.button("Drawing").click();
  await expect(page.getByRole("img", { name: /^Dimensioned views/ })).toBeVisible();
  await trammel.picture("link");
  await expectNoPlants();

  await expect(await openStep(trammel, "bore")).toContainText(markup("error"));
  await expectNoPlants();
  await trammel.button("Fork").first().click();
  await trammel.expectDesigns(markup("title"));
  await trammel.button("Share").click();
  await trammel.button("In a web page").click();
  const snippets = await Promise.all(
    [/^Element/, /^Iframe/].map((name) => page.getByRole("textbox", { name }).inputValue()),
  );
  await expectNoPlants();
  const parsed = (html) =>
    [...new DOMParser().parseFromString(`<body>${html}`, "text/html").body.querySelectorAll("*")].map(
      ({ localName }) => localName,
    );
  await page.goto("about:blank");
  expect(await page.evaluate(parsed, snippets.join(""))).toEqual(["script", "trammel-viewer", "iframe"]);
});

test("a STEP file's names and a model's reply stay text", async ({ page, trammel, script }) => {
  const expectNoPlants = watchForPlants(page);
  await trammel.open(asFile(block));
  const step = readFileSync(await trammel.export("STEP"), "utf8");
  const name = "<img class=planted src=planted>";
  expect(step).toContain("'block'");
  await trammel.open(asFile(step.replaceAll("'block'", `'${name}'`), `${name}.step`));
  await expect(trammel.field("Title")).toHaveValue(name);
  await trammel.expectVolume(volumeAt(60));
  await expectNoPlants();
  await tab(trammel, "Steps");

  const text = MARKDOWN.join("\n\n");
  await script([
    { text, calls: [{ name: markup("tool"), args: {} }] },
    { calls: [{ name: "ask_user", args: { question: markup("question") } }] },
    { status: 400, body: { error: { message: markup("refusal") } } },
  ]);
  await trammel.connect("anthropic");
  await trammel.ask("Describe it");
  await expect(trammel.log).toContainText(markup("question"));
  for (const line of MARKDOWN.slice(0, -1)) await expect(trammel.log).toContainText(line);
  await trammel.ask("Go on");
  await expect(trammel.outcome("error")).toContainText(markup("refusal"));
  await expect(trammel.log.locator("a")).toHaveCount(0);
  await expectNoPlants();
});

test("they stay text in the embed, on a page that has no policy", async ({ page, context, site, docs }) => {
  const expectNoPlants = watchForPlants(page);
  const kernel = nodeKernel();
  const baked = await bake(kernel, hostile).finally(() => kernel.close());
  await context.route("**/hostile.glb", (route) => route.fulfill({ body: Buffer.from(baked) }));
  const failing = linkTo(site, { ...block, steps: [...block.steps, { id: "bad", skill: "<img class=planted>" }] });
  await docs.open(
    `<trammel-viewer src="hostile.glb" timeline parameters style="height: 300px"></trammel-viewer>
     <trammel-viewer src="${failing}" timeline style="height: 300px"></trammel-viewer>`,
  );
  const [first, second] = await page.locator("trammel-viewer").all();
  await expect(first.getByText(markup("label"))).toBeVisible();
  await expect(first.getByRole("application")).toHaveAccessibleName(new RegExp("planted/title"));
  await expect(second.getByRole("alert")).toContainText("<img class=planted>");
  await expectNoPlants();
});
