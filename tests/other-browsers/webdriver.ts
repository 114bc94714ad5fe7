// The few WebDriver commands that the main path needs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";

const PATIENCE_MS = 180_000;
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
export const KEYS = { enter: "\uE007", selectAll: "\uE009a", toEnd: "\uE009\uE010", apply: "\uE009\uE007" };

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Tries until there is a truthy result. */
export async function eventually(what: string, attempt: () => Promise<unknown>) {
  let last;
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await pause(300)) {
    const result = await attempt().catch((thrown) => void (last = thrown));
    if (result) return result;
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause: last });
}

export async function startBrowser(driver: string, words: string[], capabilities: object) {
  const port = await freePort();
  const child = spawn(driver, [...words, `--port=${port}`], { stdio: "ignore" });
  const send = async (method, path, body?) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  const session = await eventually("the driver", () => send("GET", "/status"))
    .then(() => send("POST", "/session", { capabilities: { alwaysMatch: capabilities } }))
    .catch((thrown) => {
      child.kill();
      throw thrown;
    });
  const base = `/session/${session.sessionId}`;
  const post = (path, body = {}) => send("POST", base + path, body);
  const evaluate = (script, ...args) => post("/execute/sync", { script: `return (${script})(...arguments)`, args });

  /** A CSS selector, in which ` >> ` enters a shadow root; with `text`, the first match whose text starts so. */
  const find = (selector, text = "") =>
    eventually(`${selector} ${text}`, () =>
      evaluate(
        (path, start) => {
          const parts = path.split(" >> ");
          const root = parts.slice(0, -1).reduce((host, part) => host?.querySelector(part)?.shadowRoot, document);
          return [...(root?.querySelectorAll(parts.at(-1)) ?? [])].find(
            (each) => each.getClientRects().length > 0 && !each.disabled && each.textContent.trim().startsWith(start),
          );
        },
        selector,
        text,
      ),
    );
  const act = async (action, body, selector, text?) =>
    post(`/element/${(await find(selector, text))[ELEMENT]}/${action}`, body);
  return {
    version: session.capabilities.browserVersion,
    evaluate,
    find,
    async open(url) {
      await post("/url", { url });
      // With software graphics, a spinner takes the processor from the kernel.
      await evaluate(() => {
        document.adoptedStyleSheets = [new CSSStyleSheet()];
        document.adoptedStyleSheets[0].replaceSync("* { animation: none !important }");
      });
    },
    resize: (width, height) => post("/window/rect", { width, height }),
    click: (selector, text?) => act("click", {}, selector, text),
    /** Control is held to the end of its text. */
    async type(selector, ...texts) {
      for (const text of texts) await act("value", { text }, selector);
    },
    async picture(name) {
      mkdirSync("test-results", { recursive: true });
      writeFileSync(`test-results/${name}.png`, Buffer.from(await send("GET", `${base}/screenshot`), "base64"));
    },
    close: () => send("DELETE", base).finally(() => child.kill()),
  };
}
