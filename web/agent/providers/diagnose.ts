// Turns each provider's way of refusing into one of a few causes that a person can act on.
import { type Endpoint, providerOf } from "./catalogue.ts";
import { type FailureCode, ProviderFailure } from "./failure.ts";
import { withoutKey } from "./secrecy.ts";

export interface Refusal {
  /** Absent for an error inside a stream. */
  status?: number;
  body: string;
  headers?: Headers;
}

const LONGEST_DETAIL = 300;
const NO_CREDIT = /insufficient[_ ](quota|credits)|credit balance|spend(ing)?[_ ](cap|limit)|usage limits/i;
const BAD_KEY = /API[_ ]key[_ ](invalid|not valid|expired)|invalid[_ ]api[_ ]key|authentication_error/i;
const CONTEXT_FULL = /context[_ ](length|size|window)|prompt is too long|exceeds the maximum number of tokens/i;
/** llama.cpp and Ollama say so with status 500, and OpenRouter with 404. */
const NO_VISION = /image input|(not|n't) support (images?|vision|multi-?modal)|not a multi-?modal|mmproj/i;

function causeOf({ status, body }: Refusal): FailureCode {
  if (status === 402 || NO_CREDIT.test(body)) return "no_credit";
  if (NO_VISION.test(body)) return "no_vision";
  if (status === 401 && body.includes("CORS")) return "cors";
  if (status === 401 || status === 403 || BAD_KEY.test(body)) return "bad_key";
  if (status === 429) return "rate_limited";
  if (status === 413 || CONTEXT_FULL.test(body)) return "context_full";
  if (status === 404) return "not_found";
  if (status === undefined) return "interrupted";
  return status >= 500 || status === 408 ? "overloaded" : "bad_request";
}

export function explain(code: FailureCode, endpoint: Endpoint): string {
  const { label, corsHint = "Allow this page's origin in the server's CORS settings." } = providerOf(endpoint);
  const explanations: Partial<Record<FailureCode, string>> = {
    bad_key: endpoint.key ? `${label} refused the key. Check it, or make a new one.` : `${label} needs a key.`,
    no_credit: `The ${label} account has no credit left, or has reached its spending limit.`,
    cors: `${label} is running, but does not let this page call it (CORS). ${corsHint}`,
    no_connection: `${label} cannot be reached. Check the connection, the address, and that the server is running.`,
    not_found: `${label} has no such model or address.`,
    context_full:
      "The conversation is too long for this model. Ask again to go on from the design alone, or choose a larger context.",
    no_vision: "This model cannot see pictures.",
    rate_limited: `${label} is limiting the rate of requests.`,
    overloaded: `${label} is overloaded or has a fault.`,
    endless: "The model's reply went on without end, and was cut off.",
    interrupted: `The reply from ${label} broke off.`,
  };
  return explanations[code] ?? `${label} refused the request.`;
}

function detailOf(body: string): string {
  try {
    const { error, message } = JSON.parse(body) as { error?: { message?: unknown } | string; message?: unknown };
    return (
      [typeof error === "object" ? error.message : error, message].find((part) => typeof part === "string") ?? body
    );
  } catch {
    return body;
  }
}

/** Gemini gives its delay in the body; the others use a header, in seconds or as a date. */
function waitOf({ headers, body }: Refusal): number | undefined {
  const asked = headers?.get("retry-after") ?? /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1];
  if (!asked) return undefined;
  const seconds = Number.isNaN(Number(asked)) ? (Date.parse(asked) - Date.now()) / 1000 : Number(asked);
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}

export function diagnose(endpoint: Endpoint, refusal: Refusal): ProviderFailure {
  const code = causeOf(refusal);
  const detail = withoutKey(detailOf(refusal.body), endpoint).trim().slice(0, LONGEST_DETAIL);
  const said = [refusal.status, detail].filter(Boolean).join(": ");
  return new ProviderFailure(code, explain(code, endpoint) + (said && ` (${said})`), waitOf(refusal));
}
