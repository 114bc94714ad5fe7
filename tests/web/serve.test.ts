import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, test } from "vitest";
import { serveFolder } from "../../web/cli/serve.ts";

const home = mkdtempSync(path.join(tmpdir(), "trammel-"));
const place = (name) => path.join(home, name);
for (const folder of ["site/embed", "site/linked", "site-notes"]) mkdirSync(place(folder), { recursive: true });
for (const name of ["site/index.html", "site/kernel.wasm", "site/embed/größe 1.js", "site-notes/index.html"]) {
  writeFileSync(place(name), name);
}
symlinkSync(place("site-notes"), place("site/notes"));
for (const link of ["site/page.html", "site/linked/index.html"])
  symlinkSync(place("site-notes/index.html"), place(link));

const server = await serveFolder(place("site"), 0);
const { address, port } = server.address();
afterAll(() => {
  server.close();
  rmSync(home, { recursive: true });
});

const ask = (path, options = {}) =>
  new Promise((resolve) =>
    request({ host: address, port, path, ...options }, (reply) => resolve(reply.resume())).end(),
  );
const statusOf = async (...question) => (await ask(...question)).statusCode;

test("offers the site on the loopback address", async () => {
  expect(address).toBe("127.0.0.1");
  for (const path of ["/", "/?src=a/b.json", encodeURI("/embed/größe 1.js")]) expect(await statusOf(path)).toBe(200);
  expect((await ask("/kernel.wasm")).headers["content-type"]).toBe("application/wasm");
});

test.each([
  ...["/../site-notes/", "/%2e%2e/site-notes/", "/..%2fsite-notes/index.html", "/%252e%252e/site-notes/"],
  ...["/notes/", "/notes/index.html", "/page.html", "/page", "/linked/", "/embed/", "/%00", "/%"],
])("has nothing at %s", async (path) => expect(await statusOf(path)).toBe(404));

test.each([
  ["localhost:8000", 200],
  ["site.example", 403],
  ["127.0.0.1.site.example", 403],
])("answers to the name %s with %i", async (host, status) => {
  expect(await statusOf("/", { headers: { host } })).toBe(status);
});

test("only reads, and outlives a range that runs backwards", async () => {
  expect(await statusOf("/kernel.wasm", { method: "PUT" })).toBe(405);
  expect(await statusOf("/kernel.wasm", { headers: { range: "bytes=5-2" } })).toBe(200);
});
