// OpenRouter's sign-in (OAuth with PKCE), which gives a key without any server of ours.
import { fromUint8Array } from "js-base64";
import { baseUrlOf, type Endpoint } from "../../agent/providers/catalogue.ts";
import type { Shelf } from "./storage.ts";

const PENDING = "trammel.sign-in";
const METHOD = "S256";

export interface SignedIn extends Required<Omit<Endpoint, "workspace">> {
  remember: boolean;
}

interface Pending extends Omit<SignedIn, "key"> {
  verifier: string;
  /** The page's address, which may hold a design that is none of OpenRouter's business. */
  returnTo: string;
}

export async function leaveToSignIn(tab: Shelf, endpoint: Endpoint, remember: boolean): Promise<void> {
  if (!isSecureContext) throw new Error("Signing in needs this page to be served over https. Paste a key instead.");
  const baseUrl = baseUrlOf(endpoint);
  const verifier = fromUint8Array(crypto.getRandomValues(new Uint8Array(32)), true);
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(verifier));
  const pending: Pending = { provider: endpoint.provider, baseUrl, remember, verifier, returnTo: location.href };
  tab.setItem(PENDING, JSON.stringify(pending));
  const query = new URLSearchParams({
    callback_url: location.origin + location.pathname,
    code_challenge: fromUint8Array(new Uint8Array(hash), true),
    code_challenge_method: METHOD,
  });
  location.assign(new URL(`/auth?${query}`, baseUrl));
}

async function exchange(code: string, { provider, baseUrl, remember, verifier }: Pending): Promise<SignedIn> {
  const response = await fetch(`${baseUrl}/auth/keys`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ code, code_verifier: verifier, code_challenge_method: METHOD }),
  }).catch(() => undefined);
  if (!response) throw new Error("OpenRouter could not be reached. Sign in again.");
  const { key } = (await response.json().catch(() => ({}))) as { key?: unknown };
  if (typeof key !== "string") throw new Error(`OpenRouter answered ${response.status}, with no key. Sign in again.`);
  return { provider, baseUrl, remember, key };
}

/** Puts the address back at once. A code counts only if this very tab set out to get one. */
export function returnFromSignIn(tab: Shelf): Promise<SignedIn> | undefined {
  const pending = JSON.parse(tab.getItem(PENDING) ?? "null") as Pending | null;
  tab.removeItem(PENDING);
  const query = new URLSearchParams(location.search);
  const code = query.get("code");
  if (!pending || (code === null && !query.has("error"))) return undefined;
  history.replaceState(null, "", pending.returnTo);
  return code ? exchange(code, pending) : Promise.reject(new Error("The sign-in was declined."));
}
