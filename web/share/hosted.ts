// `?src=URL`: a document that lies on some web server.
import { KernelFailure } from "../kernel/failure.ts";
import { MOST_DOCUMENT_BYTES, readAtMost } from "./bounded.ts";

export const SERVE_IT = "Open the page through a web server, such as `python3 -m http.server` in its folder.";

const nameOf = ({ pathname }: URL): string => pathname.slice(pathname.lastIndexOf("/") + 1);

function refuse(message: string, hint = ""): never {
  throw new KernelFailure({ code: "unreachable", message, hint });
}

/** The address that a page's `src` names, which may be relative to the page. */
export function hostedSourceOf(page: string): URL | undefined {
  const source = URL.canParse(page) && new URL(page).searchParams.get("src")?.trim();
  if (!source) return undefined;
  const url = URL.canParse(source, page) ? new URL(source, page) : undefined;
  return url && /^https?:$/.test(url.protocol) ? url : refuse("The link's “src” is not an http or https address.");
}

/** Sends no cookies unless told to, so a link cannot read what only its reader may. */
export async function fetchDocument(
  url: URL,
  credentials: RequestCredentials = "omit",
): Promise<Uint8Array<ArrayBuffer>> {
  const unreachable = (): never => {
    if (url.protocol === "file:") refuse(`A page that is opened from disk may not read ${nameOf(url)}.`, SERVE_IT);
    if (!url.host) refuse(`The “${url.protocol}” address could not be read.`);
    refuse(`${url.host} could not be reached.`, "It must be online, and allow other sites to read the file (CORS).");
  };
  const response = await fetch(url, { credentials, referrerPolicy: "no-referrer" }).catch(unreachable);
  if (!response.ok) refuse(`${url.host} answered ${response.status} for ${url.pathname}.`);
  const bytes = await readAtMost(response.body, MOST_DOCUMENT_BYTES).catch((thrown: unknown) => {
    if (thrown instanceof KernelFailure) throw thrown;
    return unreachable();
  });
  if (/^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 256)))) {
    refuse(`${url.href} is a web page, not a document.`, "Use the address of the raw file.");
  }
  return bytes;
}
