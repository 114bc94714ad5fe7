// A documentation site on an origin of its own. Neither it nor Trammel's site sends CORS or any other special header.
import type { Locator } from "@playwright/test";
import { bake } from "../../web/embed/bake.ts";
import { nodeKernel } from "../../web/kernel/node.ts";
import { block } from "./documents.ts";
import { test as base, expect } from "./fixtures.ts";

/** At a length of 10 or less the bore cuts the block in two, and past 100 a check fails. */
export const checkedBlock = {
  ...block,
  steps: [...block.steps, { id: "round", skill: "fillet", args: { body: "block", edges: "|Z and %LINE", radius: 4 } }],
  checks: [{ check: "size", body: "block", equals: ["min(length, 100)", 30, 10] }],
};
export const volumeAt = (length: number) => 10 * (30 * length - 25 * Math.PI - 16 * (4 - Math.PI));

interface Docs {
  origin: string;
  /** Every address that the page, its frames and their workers asked for. */
  requests: string[];
  /** Shows a page with this body, after the script tag unless `script` is false. Its viewers' events go to `events`. */
  open(body: string, options?: { script?: boolean; headers?: Record<string, string> }): Promise<void>;
  events(type: string): Promise<Record<string, unknown>[]>;
}

export const test = base.extend<{ docs: Docs }, { baked: Uint8Array }>({
  baked: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const kernel = nodeKernel();
      await use(await bake(kernel, checkedBlock).finally(() => kernel.close()));
    },
    { scope: "worker" },
  ],

  docs: async ({ page, context, site, serve, baked }, use) => {
    const files = new Map([
      ["/block.glb", { content: baked, headers: {} }],
      ["/open/block.glb", { content: baked, headers: { "access-control-allow-origin": "*" } }],
      ["/cut.glb", { content: baked.slice(0, 2000), headers: {} }],
      ["/block.trammel.json", { content: JSON.stringify(checkedBlock), headers: {} }],
    ]);
    const { origin } = await serve((request, response) => {
      const file = files.get(new URL(request.url ?? "", "http://docs").pathname);
      response.writeHead(file ? 200 : 404, file?.headers).end(file?.content);
    });

    const requests: string[] = [];
    context.on("request", (request) => requests.push(request.url()));
    await page.addInitScript(() => {
      const events = [];
      for (const type of ["load", "rebuild", "step", "pick", "error"]) {
        document.addEventListener(
          type,
          (event) => event instanceof CustomEvent && events.push([type, event.detail]),
          true,
        );
      }
      const contexts = new Set();
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (...given) {
        const made = getContext.apply(this, given);
        if (made instanceof WebGL2RenderingContext) contexts.add(made);
        return made;
      };
      Object.assign(window, { events, contexts });
    });

    await use({
      origin,
      requests,
      open: async (body, { script = true, headers = {} } = {}) => {
        const tag = script ? `<script defer src="${site}embed/trammel-viewer.js"></script>` : "";
        // No charset, as on many a plain server.
        const content = `<!doctype html><html lang="en"><title>Docs</title>${tag}<main><h1>Docs</h1>${body}</main>`;
        files.set("/", { content, headers: { "content-type": "text/html", ...headers } });
        await page.goto(origin);
      },
      events: (type) =>
        page.evaluate((wanted) => events.flatMap(([name, detail]) => (name === wanted ? [detail] : [])), type),
    });
  },
});

/** The opaque pixels of a viewer's picture: their outline's width over its height, and the share of it that they cover. */
export function silhouetteOf(viewer: Locator) {
  return viewer.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let [left, right, top, bottom, lit] = [Infinity, 0, Infinity, 0, 0];
    for (let pixel = 0; pixel < data.length / 4; pixel++) {
      if (data[4 * pixel + 3] < 250) continue;
      const [x, y] = [pixel % width, Math.floor(pixel / width)];
      [left, right, top, bottom] = [Math.min(left, x), Math.max(right, x), Math.min(top, y), Math.max(bottom, y)];
      lit++;
    }
    const [across, down] = [right - left + 1, bottom - top + 1];
    return { across, aspect: lit && across / down, filled: lit && lit / (across * down) };
  });
}

export const expectAspect = (viewer: Locator, aspect: number) =>
  expect.poll(async () => (await silhouetteOf(viewer)).aspect / aspect).toBeCloseTo(1, 1);

export { expect };
