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
const sieve = (width) => ({
  format: 1,
  parameters: { rows: 2 },
  steps: [
    { id: "plate", skill: "box", args: { size: [width, 800, 5] } },
    { id: "holes", skill: "hole", args: { body: "plate", on: "plate.top", diameter: 2, grid } },
  ],
});

test("an edit that exhausts the memory is refused as such, and the next one works", async ({ page, trammel }) => {
  // The outermost of 100 rows cross the edges, which takes the general boolean and its memory.
  const design = sieve(495);
  const volumeWith = (rows) => (495 * 800 - rows ** 2 * Math.PI) * 5;
  await trammel.open(asFile(design));
  await trammel.expectVolume(volumeWith(2));
  await trammel.set("rows", "100");
  await expect(page.getByRole("alert")).toContainText("Step holes: The kernel ran out of memory.");
  await trammel.picture("memory");
  await trammel.expectDesign(design);
  await trammel.set("rows", "3");
  await trammel.expectVolume(volumeWith(3));
});

test("a solid whose meshes exhaust the memory keeps its figures and its parameters", async ({ page, trammel }) => {
  const volumeWith = (rows) => (800 ** 2 - rows ** 2 * Math.PI) * 5;
  await trammel.open(asFile(sieve(800)));
  await trammel.expectVolume(volumeWith(2));
  await trammel.set("rows", "100");
  await expect(page.getByRole("alert")).toContainText(/could not be drawn.*The kernel ran out of memory/);
  await trammel.expectVolume(volumeWith(100));
  await trammel.picture("memory-undrawn");
  await trammel.set("rows", "3");
  await trammel.expectVolume(volumeWith(3));
  await expect(page.getByRole("alert")).toHaveCount(0);
});
