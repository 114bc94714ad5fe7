// Describe, edit, export, share and embed. Run through `npm run task browsers`.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import sirv from "sirv";
import { eventually, KEYS, startBrowser } from "./webdriver.ts";

const { TRAMMEL_FIREFOX, TRAMMEL_GECKODRIVER, TRAMMEL_WEBKIT } = process.env;

// With no names to look up, Firefox can reach none of its makers' services.
const prefs = { "network.dns.disabled": true, "network.proxy.type": 0, "webgl.force-enabled": true };
const BROWSERS = {
  firefox:
    TRAMMEL_FIREFOX &&
    (() =>
      startBrowser(TRAMMEL_GECKODRIVER, ["--websocket-port=0"], {
        "moz:firefoxOptions": { binary: TRAMMEL_FIREFOX, prefs },
      })),
  webkit: TRAMMEL_WEBKIT && (() => startBrowser(TRAMMEL_WEBKIT, [], {})),
};

const spacer = (bore, length) => (Math.PI / 4) * (20 ** 2 - bore ** 2) * length;

async function serve(context, respond) {
  const server = createServer(respond);
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

for (const [name, start] of Object.entries(BROWSERS).filter(([, start]) => start)) {
  test(`the main path in ${name}`, async (context) => {
    const site = await serve(context, sirv("dist/site", { dev: true }));
    const browser = await start();
    context.after(() => browser.picture(`${name}-last`).finally(browser.close));
    context.diagnostic(`${name} ${browser.version}`);
    const expectVolume = (volume) =>
      browser.find("[aria-label=Bodies] dd", `${volume.toLocaleString("en-GB", { maximumFractionDigits: 2 })} mm³`);
    // Neither driver tells where a download goes, so it is taken as the page hands it over.
    const download = async (action) => {
      await browser.evaluate(() => {
        const make = (window.makeUrl ??= URL.createObjectURL);
        window.downloaded = undefined;
        HTMLAnchorElement.prototype.click = () => {};
        URL.createObjectURL = (blob) => {
          void blob.arrayBuffer().then((bytes) => (window.downloaded = [...new Uint8Array(bytes)]));
          return make(blob);
        };
      });
      await action();
      return Buffer.from(await eventually("a download", () => browser.evaluate(() => window.downloaded)));
    };

    await browser.resize(1360, 900);
    await browser.open(site);
    await browser.type("[aria-label=Request]", `spacer 20 mm OD, 8 mm bore, 10 mm long${KEYS.enter}`);
    await expectVolume(spacer(8, 10));
    await browser.find("[data-status=finished]");

    const label = await browser.find(".parameter label", "Bore");
    const field = `[id="${await browser.evaluate((element) => element.htmlFor, label)}"]`;
    await browser.type(field, KEYS.selectAll, `9${KEYS.enter}`);
    await expectVolume(spacer(9, 10));
    assert.equal(await browser.evaluate(() => document.querySelector(".toast")?.textContent ?? ""), "");
    await browser.click(".scene canvas");
    await browser.find("[aria-label=Measurements] dt");

    await browser.click(".panel-switch button", "Code");
    await browser.find(".code-editor >> .cm-line", "bore");
    await browser.type(".code-editor >> .cm-content", KEYS.toEnd, "cube = box(4, 5, 6, at=(40, 0, 0))", KEYS.apply);
    await expectVolume(4 * 5 * 6);
    await browser.find(".save-state[data-state=saved]");
    await browser.picture(`${name}-page`);

    const step = await download(async () => {
      await browser.click("[aria-label=Export]");
      await browser.click(".menu button", "STEP");
    });
    assert.equal(String(step).match(/MANIFOLD_SOLID_BREP/g).length, 2);

    await browser.click("[aria-label=Share]");
    const link = await browser.evaluate(
      ({ value }) => value,
      await browser.find("dialog :is(textarea, input)[readonly]"),
    );
    await browser.click("dialog button", "In a web page");
    const baked = await download(() => browser.click("dialog button", "Download baked file"));
    await browser.find(".offline-state", "Works offline");

    await browser.open("about:blank");
    await browser.open(link);
    await browser.find(".shared-banner");
    await expectVolume(spacer(9, 10));

    const page = `<!doctype html><title>Docs</title><script defer src="${site}embed/trammel-viewer.js"></script>
      <trammel-viewer src="part.glb" parameters="bore_diameter" timeline></trammel-viewer>`;
    await browser.open(
      await serve(context, ({ url }, response) =>
        url === "/" ? response.writeHead(200, { "content-type": "text/html" }).end(page) : response.end(baked),
      ),
    );
    await browser.find("trammel-viewer >> .stage.loaded");
    await browser.evaluate(() =>
      document.querySelector("trammel-viewer").addEventListener("rebuild", ({ detail }) => (window.rebuilt = detail)),
    );
    await browser.type("trammel-viewer >> .parameters input", KEYS.selectAll, `12${KEYS.enter}`);
    const { volume } = await eventually("a rebuild", () => browser.evaluate(() => window.rebuilt));
    assert.ok(Math.abs(volume - spacer(12, 10) - 4 * 5 * 6) < 1e-3, `The embed's volume is ${volume}.`);
    await eventually("the embed's picture", () =>
      browser.evaluate(() => {
        const canvas = document.querySelector("trammel-viewer").shadowRoot.querySelector("canvas");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return data.filter((alpha, at) => at % 4 === 3 && alpha > 250).length > 5000;
      }),
    );
  });
}
