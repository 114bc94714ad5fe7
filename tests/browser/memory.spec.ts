// A browser whose WebAssembly memory cannot grow past 128 MB.
import { asFile } from "./documents.ts";
import { expect, test } from "./fixtures.ts";

test.use({
  launchOptions: [
    ({ launchOptions }, use) =>
      use({ ...launchOptions, args: [...launchOptions.args, "--js-flags=--wasm-max-mem-pages=2048"] }),
    { scope: "worker" },
  ],
});

const grid = { count: ["rows", "rows"], pitch: [5, 5] };
const sieve = {
  format: 1,
  parameters: { rows: 2 },
  steps: [
    { id: "plate", skill: "box", args: { size: [800, 800, 5] } },
    { id: "holes", skill: "hole", args: { body: "plate", on: "plate.top", diameter: 2, grid } },
  ],
};
const volumeWith = (rows) => (800 ** 2 - rows ** 2 * Math.PI) * 5;

test("an edit that exhausts the memory is refused as such, and the next one works", async ({ page, trammel }) => {
  await trammel.open(asFile(sieve));
  await trammel.expectVolume(volumeWith(2));
  await trammel.set("rows", "100");
  await expect(page.getByRole("alert")).toContainText("Step holes: The kernel ran out of memory.");
  await trammel.picture("memory");
  await trammel.expectDesign(sieve);
  await trammel.set("rows", "3");
  await trammel.expectVolume(volumeWith(3));
});
