// What a slider costs the page itself: its longest task on the main thread, and what it leaves in memory.
import type { Browser, Page } from "@playwright/test";
import type { Design } from "../../web/kernel/document.ts";
import { linkTo } from "../../web/share/link.ts";
import { provideChromium } from "../setup/chromium.ts";
import { buildSite, configFile } from "../setup/site.ts";
import { figure } from "./measure.ts";

const TOWER_CHANGES = { blade_angle: [22, 24, 26], nozzles: [4] };
const MEMORY_READ_AFTER = [1, 100, 200, 400];
/** One part that the slider changes, and one that it does not. */
const TWO_PARTS: Design = {
  format: 1,
  parameters: { t: { value: 5, min: 1, max: 9 } },
  steps: [
    { id: "plate", skill: "box", args: { size: [40, 40, "t"] } },
    { id: "peg", skill: "cylinder", args: { diameter: 8, height: 5, at: [0, 0, "t"] } },
  ],
};

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds on the clock, and of the thread's CPU time. */
  dur?: number;
  tdur?: number;
  args?: { name?: string };
}

function table(head: string[], rows: string[][]): string {
  const rule = head.map((_, column) => (column === 0 ? "---" : "--:"));
  return [head, rule, ...rows].map((row) => `| ${row.join(" | ")} |\n`).join("");
}

/** Runs in the page. Moves a slider, or lets it go, and ends when the result has been drawn. */
async function slide([name, value, event]: [string, number, "input" | "change"]): Promise<void> {
  const frame = (): Promise<unknown> => new Promise(requestAnimationFrame);
  const rows = [...document.querySelectorAll(".parameter")];
  const row = rows.find((each) => each.querySelector("label")?.textContent.trim().split(" ").at(-1) === name);
  const slider = row?.querySelector<HTMLInputElement>("[type=range]");
  if (!slider) throw new Error(`There is no slider for ${name}.`);
  slider.step = "any";
  slider.valueAsNumber = value;
  slider.dispatchEvent(new Event(event));
  // An edit is also saved, and its material coloured.
  const wanted = [".viewport[aria-busy=false]", ...(event === "change" ? ["[data-state=saved]", ".legend"] : [])];
  do await new Promise((resolve) => setTimeout(resolve, 20));
  while (!wanted.every((selector) => document.querySelector(selector)));
  await frame().then(frame);
}

/** Runs in the page. */
function countGpuObjects(): void {
  const alive = new Set();
  const context = WebGL2RenderingContext.prototype as unknown as Record<string, (object?: unknown) => unknown>;
  for (const kind of ["Buffer", "VertexArray", "Texture", "Framebuffer", "Renderbuffer", "Program"]) {
    const [create, destroy] = [context[`create${kind}`], context[`delete${kind}`]];
    context[`create${kind}`] = function () {
      const object = create?.call(this);
      alive.add(object);
      return object;
    };
    context[`delete${kind}`] = function (object) {
      alive.delete(object);
      return destroy?.call(this, object);
    };
  }
  Object.assign(window, { gpuObjects: alive });
}

async function opened(page: Page, address: string): Promise<Page> {
  await page.goto(address);
  await page.locator(".viewport[aria-busy=false] .grid-spacing").waitFor({ state: "attached", timeout: 120_000 });
  return page;
}

/** Milliseconds of CPU time, and on the clock. */
async function longestTask(browser: Browser, page: Page, work: () => Promise<void>): Promise<[number, number]> {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await work();
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString()) as { traceEvents: TraceEvent[] };
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`;
  const main = new Set(traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf));
  const tasks = traceEvents.filter((event) => event.name === "RunTask" && main.has(threadOf(event)));
  const longest = (time: "dur" | "tdur"): number => tasks.reduce((most, task) => Math.max(most, task[time] ?? 0), 0);
  if (tasks.length === 0) throw new Error("The trace holds no task of the main thread.");
  return [longest("tdur") / 1000, longest("dur") / 1000];
}

async function tasksTable(browser: Browser, page: Page): Promise<string> {
  const rows: string[][] = [];
  for (const [name, values] of Object.entries(TOWER_CHANGES)) {
    const moved = await longestTask(browser, page, async () => {
      for (const value of values) await page.evaluate(slide, [name, value, "input"] as Parameters<typeof slide>[0]);
    });
    const letGo = await longestTask(browser, page, () =>
      page.evaluate(slide, [name, values.at(-1), "change"] as Parameters<typeof slide>[0]),
    );
    rows.push([`\`${name}\` moved`, ...moved.map((ms) => figure(ms))]);
    rows.push([`\`${name}\` let go`, ...letGo.map((ms) => figure(ms))]);
  }
  return table(["Longest main-thread task, cooling tower", "CPU, ms", "Clock, ms"], rows);
}

/** No value comes twice. */
async function memoryTable(page: Page): Promise<string> {
  const devTools = await page.context().newCDPSession(page);
  const [heap, arrays, gpu]: [string[], string[], string[]] = [["Heap, MB"], ["Typed arrays, MB"], ["WebGL objects"]];
  let changes = 0;
  for (const until of MEMORY_READ_AFTER) {
    for (; changes < until; changes++)
      await page.evaluate(slide, ["t", 6 + changes / 1000, "input"] as Parameters<typeof slide>[0]);
    await devTools.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await devTools.send("Runtime.getHeapUsage");
    heap.push(figure(usedSize / 1e6, 1));
    arrays.push(figure(backingStorageSize / 1e6, 1));
    gpu.push(figure(await page.evaluate<number>("gpuObjects.size")));
  }
  return table(["Slider changes in the page", ...MEMORY_READ_AFTER.map(String)], [heap, arrays, gpu]);
}

/** Markdown. WebGL is in software, where drawing is another process's work. */
export async function page(): Promise<string> {
  const [{ chromium }, { preview }] = await Promise.all([import("@playwright/test"), import("vite")]);
  await buildSite();
  const server = await preview({ configFile, preview: { port: 0 } });
  const site = server.resolvedUrls?.local[0] ?? "";
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
  const browser = await chromium.launch({ executablePath: await provideChromium(), args });
  try {
    const settings = { serviceWorkers: "block", reducedMotion: "reduce" } as const;
    const wide = await browser.newPage({ ...settings, viewport: { width: 1280, height: 760 } });
    const tasks = await tasksTable(browser, await opened(wide, `${site}?src=examples/cooling-tower.trammel.json`));
    await wide.close();
    // Few pixels, since each change is drawn.
    const small = await browser.newPage({ ...settings, viewport: { width: 320, height: 400 } });
    await small.addInitScript(countGpuObjects);
    return `${tasks}\n${await memoryTable(await opened(small, linkTo(site, TWO_PARTS)))}`;
  } finally {
    await browser.close();
    await server.close();
  }
}
