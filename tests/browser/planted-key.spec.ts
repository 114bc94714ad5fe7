// A key goes to its own provider, and nowhere else.
import { readFileSync } from "node:fs";
import { documentBytesOf } from "../../web/share/link.ts";
import { keyIn, startProviderServer } from "../support/provider-server.ts";
import { block, volumeAt } from "./documents.ts";
import { expect, test } from "./fixtures.ts";
import { KEY } from "./trammel-page.ts";

const call = (name, args) => ({ calls: [{ name, args }] });
const question = call("ask_user", { question: "What next?" });

test("a key that is pasted, echoed and redirected is in nothing that the page shows, stores or sends elsewhere", async ({
  page,
  context,
  trammel,
  script,
}) => {
  const printed = [];
  const sent = [];
  context.on("console", (message) => printed.push(message.text()));
  context.on("request", (request) => sent.push(request));
  const elsewhere = await startProviderServer([question, question]);
  const parameters = { length: { value: 60, label: `Length ${KEY}` } };
  const own = await script([
    { text: `Your key is ${KEY}.`, ...call("add_steps", { title: `Block ${KEY}`, parameters, steps: block.steps }) },
    call("add_steps", `{"steps": ${KEY}`),
    call("finish", { summary: `Built for ${KEY}` }),
    { status: 400, body: { error: { message: `Bad request from ${KEY}` } } },
    { status: 200, body: `data: {"error": {"message": "No stream for ${KEY}", "code": 400}}\n\n` },
    { status: 307, headers: { location: `${elsewhere.origin}/v1/chat/completions` } },
    { text: `Still ${KEY}, and`, hang: true },
  ]);
  await trammel.connect("compatible", { baseUrl: own.origin });
  await trammel.ask(`A block. ${KEY}`);
  await expect(trammel.outcome("finished")).toBeVisible();
  await trammel.expectVolume(volumeAt(60));
  for (const [turn, said] of ["Bad request from [key]", "No stream for [key]", "redirects"].entries()) {
    await trammel.ask("Go on");
    await expect(trammel.outcome("error").nth(turn)).toContainText(said);
  }
  await trammel.ask("Go on");
  await expect(page.getByText("Still [key], and")).toBeVisible();
  await trammel.button("Stop").click();
  await expect(trammel.outcome("stopped")).toBeVisible();
  expect(elsewhere.everyRequest).toEqual([]);

  // Another address, and then another provider at that address.
  for (const [turn, provider] of ["compatible", "ollama"].entries()) {
    await page.locator(".planner").click();
    if (provider !== "compatible") await page.getByLabel("Provider").selectOption(provider);
    await page.getByLabel("Base URL").fill(elsewhere.origin);
    await trammel.button("List models").click();
    await page.getByRole("radio", { name: "scripted" }).check();
    await trammel.button("Connect").click();
    await trammel.ask("Go on");
    await expect(trammel.log.getByText("What next?")).toHaveCount(turn + 1);
  }
  await elsewhere.close();

  await trammel.expectSaved();
  const places = {
    page: await page.content(),
    console: printed.join("\n"),
    storage: JSON.stringify(await context.storageState({ indexedDB: true })),
    link: new TextDecoder().decode(documentBytesOf(await trammel.shareLink())),
    file: readFileSync(await trammel.save(), "latin1"),
    elsewhere: JSON.stringify(elsewhere.everyRequest),
  };
  for (const format of ["STEP", "STL", "GLB", "CadQuery", "CSV", "SVG"])
    places[format] = readFileSync(await trammel.export(format), "latin1");
  const others = sent.filter((request) => !request.url().startsWith(own.origin));
  places.requests = JSON.stringify(others.map((request) => [request.url(), request.headers(), request.postData()]));
  expect(Object.keys(places).filter((name) => places[name].includes(KEY))).toEqual([]);
  for (const name of ["page", "storage", "link", "file", "elsewhere"]) expect(places[name], name).toContain("[key]");
  expect(own.requests.map(({ headers }) => keyIn(headers))).toEqual(Array(7).fill(KEY));
});
