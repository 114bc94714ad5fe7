// Looking at the stage and pointing at it, as a person does.
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import type { TrammelPage } from "./trammel-page.ts";

/** Where the model is on the canvas, and how many of its pixels are plainly red, green or blue. */
export async function look({ canvas, page }: TrammelPage) {
  // On black, the faint grid stays far darker than any face.
  const style =
    "body { background: #000 !important } body, body * { visibility: hidden !important } canvas[role] { visibility: visible !important; outline: 0 }";
  // The page's policy would refuse the style element that Playwright's own option adds.
  await page.evaluate((css) => {
    document.adoptedStyleSheets = [new CSSStyleSheet()];
    document.adoptedStyleSheets[0].replaceSync(css);
  }, style);
  const picture = await canvas.screenshot();
  return page.evaluate(async (base64) => {
    document.adoptedStyleSheets = [];
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const seen = { left: Infinity, right: 0, top: Infinity, bottom: 0, lit: 0, red: 0, green: 0, blue: 0 };
    for (let pixel = 0; pixel < data.length / 4; pixel++) {
      const [r, g, b] = data.subarray(4 * pixel);
      if (Math.max(r, g, b) < 110) continue;
      const [x, y] = [pixel % image.width, Math.floor(pixel / image.width)];
      seen.left = Math.min(seen.left, x);
      seen.right = Math.max(seen.right, x);
      seen.top = Math.min(seen.top, y);
      seen.bottom = Math.max(seen.bottom, y);
      seen.lit++;
      seen.red += Number(r > Math.max(g, b) + 50 && Math.abs(g - b) < 30);
      seen.green += Number(g > Math.max(r, b) + 25);
      seen.blue += Number(b > r + 70);
    }
    const [width, height] = [seen.right - seen.left + 1, seen.bottom - seen.top + 1];
    return { ...seen, width, height, aspect: width / height, filled: seen.lit / (width * height) };
  }, picture.toString("base64"));
}

export const expectAspect = (trammel: TrammelPage, aspect: number) =>
  expect.poll(async () => (await look(trammel)).aspect / aspect).toBeCloseTo(1, 1);

/** Turns to a standard view, in which the model has this aspect. Gives a click at fractions of its outline. */
export async function turnTo(trammel: TrammelPage, view: string, aspect: number) {
  await trammel.button(`${view} view`).dispatchEvent("click");
  await expectAspect(trammel, aspect);
  const { left, top, width, height } = await look(trammel);
  return (across: number, down: number) =>
    trammel.canvas.click({ position: { x: left + across * width, y: top + down * height } });
}

/** The value beside a name, in a list of figures. */
export const figure = (within, name: string) => within.locator(`dt:text-is("${name}") + dd`);

export const tab = ({ page }: TrammelPage, name: string) => page.getByRole("tab", { name }).click();

export async function openStep(trammel: TrammelPage, id: string) {
  await tab(trammel, "Steps");
  await trammel.page.getByRole("listbox").getByText(id, { exact: true }).click();
  return trammel.page.getByRole("region", { name: "Selected step" });
}

export async function expectAccessible({ page }: TrammelPage) {
  const { violations } = await new AxeBuilder({ page }).include(".viewport").include(".inspector").analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))).toEqual(
    [],
  );
}
