import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { test as base, expect, type BrowserContext } from "@playwright/test";
import { preview } from "vite";
import { startProviderServer, type ScriptedReply, type ServerOptions } from "../support/provider-server.ts";
import { TrammelPage } from "./trammel-page.ts";

type Server = Awaited<ReturnType<typeof startProviderServer>>;

interface Host {
  origin: string;
  close(): void;
}

interface Fixtures {
  /** Fails any test in which a page throws, breaks its security policy, or asks for anything beyond loopback. */
  watch: string[];
  trammel: TrammelPage;
  /** A blank tab in a fresh profile. */
  stranger: TrammelPage;
  /** Starts a web server on loopback, which is another origin than the site's. */
  serve: (respond: RequestListener) => Promise<Host>;
  /** Starts a scripted provider on loopback, and sends it what the page addresses to a hosted one. */
  script: (replies: ScriptedReply[], options?: ServerOptions) => Promise<Server>;
}

async function faultsOf(context: BrowserContext) {
  const faults: string[] = [];
  // The browser itself logs no violation whose exception is caught.
  await context.addInitScript(() =>
    addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI, sourceFile }) =>
      console.error(`Content Security Policy: ${effectiveDirective} refused ${blockedURI} in ${sourceFile}`),
    ),
  );
  context.on("weberror", (thrown) => faults.push(thrown.error().message));
  context.on("console", (message) => {
    if (/^THREE\.(?!WebGLRenderer: Context)|Security Policy/.test(message.text())) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (!/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url())) faults.push(`Requested ${request.url()}`);
  });
  return faults;
}

export const test = base.extend<Fixtures, { site: string }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      // Under a sub-path, as on GitHub Pages.
      const configFile = path.join(import.meta.dirname, "../../web/app/vite.config.ts");
      const server = await preview({ configFile, base: "/some/where/", preview: { port: 0 } });
      await use(server.resolvedUrls?.local[0] ?? "");
      await server.close();
    },
    { scope: "worker" },
  ],

  watch: [
    async ({ context }, use) => {
      const faults = await faultsOf(context);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  trammel: async ({ page, site }, use) => {
    await page.goto(site);
    await use(new TrammelPage(page));
  },

  stranger: async ({ browser }, use) => {
    const page = await browser.newPage();
    const faults = await faultsOf(page.context());
    await use(new TrammelPage(page));
    await page.close();
    expect(faults).toEqual([]);
  },

  // eslint-disable-next-line no-empty-pattern -- as above
  serve: async ({}, use) => {
    const hosts: Host[] = [];
    await use(async (respond) => {
      const server = createServer(respond);
      await once(server.listen(0, "127.0.0.1"), "listening");
      const close = () => void server.close().closeAllConnections();
      hosts.push({ origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close });
      return hosts.at(-1);
    });
    for (const host of hosts) host.close();
  },

  script: async ({ page }, use) => {
    const servers: Server[] = [];
    await use(async (replies, options) => {
      const server = await startProviderServer(replies, options);
      servers.push(server);
      // Playwright's own routing would skip the CORS preflight, so only the address is changed.
      await page.evaluate((origin) => {
        const send = window.fetch;
        const addressed = new Set<string>();
        Object.assign(window, { addressed });
        window.fetch = (input, init) => {
          const url = new URL(String(input), location.href);
          if (url.protocol !== "https:") return send(input, init);
          addressed.add(url.host);
          return send(origin + url.pathname + url.search, init);
        };
      }, server.origin);
      return server;
    });
    await Promise.all(servers.map((server) => server.close()));
  },
});

export { expect };
