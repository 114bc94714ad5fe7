import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { messageOf } from "../kernel/failure.ts";
import { print } from "./print.ts";
import { HOLDS, InputError } from "./status.ts";

const SITE = fileURLToPath(new URL("../../dist/site", import.meta.url));
const LOOPBACK = "127.0.0.1";

export async function serveFolder(folder: string, port: number): Promise<Server> {
  if (!existsSync(`${folder}/index.html`)) throw new InputError("The site is not built. Run `npm run build`.");
  // `dev` looks at the disk for each request, so that a rebuilt site is served whole.
  const server = createServer(sirv(folder, { dev: true, etag: true }));
  await once(server.listen(port, LOOPBACK), "listening").catch((thrown: unknown) => {
    throw new InputError(`Cannot listen on port ${port} (${messageOf(thrown)}). Choose another with --port.`);
  });
  return server;
}

export async function serve({ port }: { port: number }): Promise<number> {
  const server = await serveFolder(SITE, port);
  print(`Trammel is at http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`);
  await once(server, "close");
  return HOLDS;
}
