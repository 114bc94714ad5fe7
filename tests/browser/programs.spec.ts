// CadQuery programs in the page and the embed.
import { readFileSync } from "node:fs";
import { PLATE, plateVolume, program } from "../support/programs.ts";
import { expect, test } from "./embedding.ts";

const asProgram = (source: string) => ({ name: "plate.py", mimeType: "text/x-python", buffer: Buffer.from(source) });
const PYTHON = /\/(python|numpy)-[^/]*\.(wasm|image)$/;

test("a program brings Python, and has sliders, a timeline, a link and its own source back", async ({
  page,
  trammel,
  stranger,
}) => {
  const fetched: string[] = [];
  page.context().on("request", (request) => fetched.push(...(PYTHON.exec(request.url())?.slice(1, 2) ?? [])));
  await trammel.openExample("Flange");
  expect(fetched).toEqual([]);

  await trammel.open(asProgram(PLATE));
  await trammel.expectVolume(plateVolume());
  expect(fetched).toEqual(["python", "python"]);
  await expect(trammel.field("Title")).toHaveValue("plate");
  await page.getByRole("slider", { name: "holes slider" }).fill("4");
  await trammel.expectVolume(plateVolume({ holes: 4 }));
  await trammel.picture("program");
  expect(readFileSync(await trammel.export("CadQuery"), "utf8")).toBe(PLATE.replace("holes = 2", "holes = 4"));

  await page.getByRole("slider", { name: "Step", exact: true }).fill("1");
  await expect(page.getByText(/^After program\//)).toBeVisible();
  await trammel.picture("first-step");

  await stranger.page.goto(await trammel.shareLink());
  await stranger.expectVolume(plateVolume({ holes: 4 }));

  // Python is kept, for use with no connection.
  await trammel.expectSaved();
  await page.reload();
  await trammel.expectVolume(plateVolume({ holes: 4 }));
  expect(fetched).toHaveLength(2);
});

test("a program reaches neither the page nor a server", async ({ page, trammel, serve }) => {
  let asked = 0;
  const { origin } = await serve((_, response) => (asked++, response.end()));
  const attempts = {
    "No module named 'js'": `import js\njs.fetch("${origin}")`,
    "Permission denied": `import socket\nsocket.socket().connect(("127.0.0.1", ${new URL(origin).port}))`,
  };
  for (const [message, lines] of Object.entries(attempts)) {
    await trammel.open(asProgram(program(lines)));
    await expect(page.getByText(message).first()).toBeVisible();
  }
  await trammel.picture("refused");
  expect(asked).toBe(0);
});

test("the embed on another origin runs a program that imports NumPy", async ({ page, docs, serve }) => {
  const source = `import numpy as np\n${PLATE.replace("range(holes)", "np.arange(holes)")}`;
  const { origin } = await serve((_, response) =>
    response.writeHead(200, { "access-control-allow-origin": "*" }).end(source),
  );
  await docs.open(`<trammel-viewer src="${origin}/plate.py" parameters></trammel-viewer>`);
  await page.getByRole("slider", { name: "length slider" }).fill("90");
  const volume = expect.closeTo(plateVolume({ length: 90 }), 3);
  await expect.poll(() => docs.events("rebuild")).toMatchObject([{ ok: true, volume }]);
});
