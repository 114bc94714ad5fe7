// The only way out to a provider.
import { baseUrlOf, type Endpoint } from "./catalogue.ts";
import { diagnose, explain } from "./diagnose.ts";
import { type FailureCode, ProviderFailure } from "./failure.ts";

const KEY_HEADERS = ["authorization", "x-api-key", "x-goog-api-key"];
/** Node's words for a connection that was made and then lost, as when a server closes one that it had kept alive. */
const DROPPED = ["UND_ERR_SOCKET", "ECONNRESET", "EPIPE"];

function headersFor({ provider, key = "", workspace = "" }: Endpoint, given?: HeadersInit): Headers {
  const headers = new Headers(given);
  // Safari and Firefox put a set User-Agent into the preflight, which then fails.
  for (const name of [...KEY_HEADERS, "user-agent"]) headers.delete(name);
  if (provider === "anthropic") {
    headers.set("anthropic-dangerous-direct-browser-access", "true");
    if (!headers.has("anthropic-version")) headers.set("anthropic-version", "2023-06-01");
    // Whatever is wrong with it, the provider's answer says so, which a header that cannot be sent would not.
    if (workspace.trim()) headers.set("anthropic-workspace-id", encodeURIComponent(workspace.trim()));
  }
  const secret = key.trim();
  if (!secret) return headers;
  if (/[^ -~]/.test(secret))
    throw new ProviderFailure("bad_key", "The key has a character that no key has. Copy it again.");
  if (provider === "anthropic") headers.set("x-api-key", secret);
  else if (provider === "google") headers.set("x-goog-api-key", secret);
  else headers.set("authorization", `Bearer ${secret}`);
  return headers;
}

/** A browser hides why a request failed. If one that needs no CORS gets through, CORS was the cause. */
async function causeOf(thrown: unknown, endpoint: Endpoint, signal?: AbortSignal | null): Promise<FailureCode> {
  const code = (thrown as { cause?: { code?: string } } | undefined)?.cause?.code ?? "";
  if (DROPPED.includes(code)) return "interrupted";
  if (code === "UND_ERR_HEADERS_TIMEOUT") return "silent";
  if (!("location" in globalThis)) return "no_connection";
  return fetch(`${baseUrlOf(endpoint)}/models`, { mode: "no-cors", credentials: "omit", signal }).then(
    () => "cors",
    () => "no_connection",
  );
}

/** Adds the key, and rejects with a `ProviderFailure` unless the answer is a success. */
export function providerFetch(endpoint: Endpoint): typeof fetch {
  return async (url, init) => {
    const headers = headersFor(endpoint, init?.headers);
    // A redirect would carry the key's header to another host.
    const sent = fetch(url, { ...init, headers, redirect: "manual", credentials: "omit" });
    const response = await sent.catch(async (thrown: unknown) => {
      const code = await causeOf(thrown, endpoint, init?.signal);
      init?.signal?.throwIfAborted();
      throw new ProviderFailure(code, explain(code, endpoint));
    });
    if (response.ok) return response;
    if (response.status < 400) {
      throw new ProviderFailure("bad_address", "The server redirects to another address. Give that address instead.");
    }
    throw diagnose(endpoint, { status: response.status, body: await response.text(), headers: response.headers });
  };
}
