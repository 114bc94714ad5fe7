// What users have stored with released versions. Never change a file in tests/fixtures: add another.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "./fixtures.ts";
import { jsonIn } from "./trammel-page.ts";

const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
const flangeVolume = (thickness) => Math.PI * (40 ** 2 - 15 ** 2 - 6 * 3 ** 2) * thickness;

test("a document and a link of version 1 open whole", async ({ page, site, trammel }) => {
  await trammel.open(fixture("document-1.trammel.json"));
  await expect(trammel.standing).toHaveText("All checks hold");
  expect(jsonIn(await trammel.save())).toEqual(jsonIn(fixture("document-1.trammel.json")));

  await page.goto(site + new URL(readFileSync(fixture("link-1.txt"), "utf8")).hash);
  await trammel.expectVolume(flangeVolume(10));
  await expect(trammel.outcome("finished")).toContainText("Recorded");
});

test("a database of version 1 opens whole", async ({ site, stranger }) => {
  const stores = jsonIn(fixture("database-1.json"));
  await stranger.page.goto(`${site}icon.svg`);
  await stranger.page.evaluate(async (stores) => {
    const request = indexedDB.open("trammel", 1);
    request.onupgradeneeded = () => {
      for (const [name, records] of Object.entries(stores)) {
        const store = request.result.createObjectStore(name);
        for (const [key, value] of Object.entries(records)) store.put(value, key);
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, stores);

  await stranger.page.goto(site);
  await stranger.section("Your recent designs").getByRole("button").click();
  await stranger.expectVolume(flangeVolume(12));
  const [[{ design, log }], [assets]] = [Object.values(stores.documents), Object.values(stores.assets)];
  expect(jsonIn(await stranger.save())).toEqual({ ...design, assets, log });
});
