import { once } from "node:events";
import { existsSync, realpathSync, statSync } from "node:fs";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { messageOf } from "../kernel/failure.ts";
import { print } from "./print.ts";
import { HOLDS, InputError } from "./status.ts";

const SITE = fileURLToPath(new URL("../../dist/site", import.meta.url));
const LOOPBACK = "127.0.0.1";
/** Any other name is another site's, which has pointed it at this machine. The port may be a forwarded one. */
const OWN_HOST = /^(127\.0\.0\.1|\[::1\]|([\w-]+\.)*localhost)(:\d+)?$/i;

/** The file's own address, if it lies in the site once every symbolic link is followed. */
function addressWithin(site: string, url: string): string | undefined {
  try {
    const named = path.join(site, decodeURIComponent(url.replace(/\?.*/s, "")));
    const file = realpathSync(statSync(named).isDirectory() ? path.join(named, "index.html") : named);
    return file.startsWith(site + path.sep) ? encodeURI(file.slice(site.length).replaceAll(path.sep, "/")) : undefined;
  } catch {
    return undefined;
  }
}

function listenerFor(site: string): RequestListener {
  // `dev` looks at the disk for each request, so that a rebuilt site is served whole.
  const send = sirv(site, { dev: true, etag: true, extensions: [] });
  return (request, response) => {
    const refuse = (status: number, why: string) =>
      response.writeHead(status, { "content-type": "text/plain" }).end(`${why}\n`);
    request.url = addressWithin(site, request.url ?? "");
    // The page asks for no ranges, and sirv throws on one that runs backwards.
    delete request.headers.range;
    if (!OWN_HOST.test(request.headers.host ?? "")) refuse(403, `Open Trammel at ${LOOPBACK} or localhost.`);
    else if (request.method !== "GET" && request.method !== "HEAD") refuse(405, "Files can only be read.");
    else if (!request.url) refuse(404, "There is no such file.");
    else send(request, response);
  };
}

export async function serveFolder(folder: string, port: number): Promise<Server> {
  if (!existsSync(`${folder}/index.html`)) throw new InputError("The site is not built. Run `npm run build`.");
  const server = createServer(listenerFor(realpathSync(folder)));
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
