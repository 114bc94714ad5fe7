// Turns each provider's way of refusing into one of a few causes that a person can act on.
import { type Endpoint, providerOf } from "./catalogue.ts";
import { type FailureCode, PATIENCE_SECONDS, ProviderFailure } from "./failure.ts";
import { withoutKey } from "./secrecy.ts";

export interface Refusal {
  /** Absent for an error inside a stream. */
  status?: number;
  body: string;
  headers?: Headers;
}

const LONGEST_QUOTATION = 1200;
const NO_CREDIT = /insufficient[_ ](quota|credits)|credit balance|spend(ing)?[_ ](cap|limit)|usage limits/i;
/** Gemini asks for a wait of seconds even where the quota is none at all, or the day's is spent. */
const NO_QUOTA = /limit: 0\b|"quotaId":\s*"\w*PerDay/;
const BAD_KEY = /API[_ ]key[_ ](invalid|not valid|expired)|invalid[_ ]api[_ ]key|authentication_error/i;
const CONTEXT_FULL = /context[_ ](length|size|window|limit)|prompt is too long|exceeds the maximum number of tokens/i;
/** llama.cpp and Ollama say so with status 500, and OpenRouter with 404. */
const NO_VISION =
  /image input|(not|n't) support (images?|vision|multi-?modal)|not a multi-?modal|mmproj|missing data required for image/i;
const NO_TOOLS = /not support tools|tools param requires|requires --enable-auto-tool-choice|that support tool use/i;
/** llama.cpp and Ollama, with status 500. */
const MALFORMED = /(failed to parse|error parsing) (tool call|input at pos)/i;
/** llama.cpp gives status 500 when a model's template refuses the messages. */
const TEMPLATE = /Jinja Exception|roles must alternate/i;
const SECONDS_IN: Record<string, number> = { ms: 0.001, s: 1, m: 60, h: 3600 };

function causeOf({ status, body }: Refusal): FailureCode {
  if (status === 402 || NO_CREDIT.test(body)) return "no_credit";
  if (body.includes("anthropic-workspace-id")) return "no_workspace";
  if (MALFORMED.test(body)) return "malformed";
  if (NO_VISION.test(body)) return "no_vision";
  if (NO_TOOLS.test(body)) return "no_tools";
  if (status === 401 && body.includes("CORS")) return "cors";
  if (status === 401 || status === 403 || BAD_KEY.test(body)) return "bad_key";
  if (/request too large for/i.test(body)) return "too_large";
  if (status === 429) return NO_QUOTA.test(body) ? "no_quota" : "rate_limited";
  if (status === 413 || CONTEXT_FULL.test(body)) return "context_full";
  if (status === 404) return "not_found";
  if (TEMPLATE.test(body)) return "bad_request";
  if (status === undefined) return "interrupted";
  return status >= 500 || status === 408 ? "overloaded" : "bad_request";
}

export function explain(code: FailureCode, endpoint: Endpoint): string {
  const {
    label,
    corsHint = "Allow this page's origin in the server's CORS settings.",
    contextHint = "Choose a larger context.",
  } = providerOf(endpoint);
  const explanations: Partial<Record<FailureCode, string>> = {
    bad_key: endpoint.key ? `${label} refused the key. Check it, or make a new one.` : `${label} needs a key.`,
    no_workspace: `${label} needs the ID of a workspace with this key. Give it beside the key, or in ANTHROPIC_WORKSPACE_ID on the command line.`,
    no_credit: `The ${label} account has too little credit left, or has reached its spending limit.`,
    no_quota: `The ${label} account has no quota for this model, or has used the day's. Choose another model or plan.`,
    cors: `${label} is running, but does not let this page call it (CORS). ${corsHint}`,
    no_connection: `${label} cannot be reached. Check the connection, the address, and that the server is running.`,
    not_found: `${label} has no such model or address.`,
    context_full: `The conversation is too long for this model. ${contextHint}`,
    too_large: `One request is more than the ${label} account may send in a minute. Choose another model or plan.`,
    prompt_cut: `${label} cut the prompt short, and gave no error. ${contextHint}`,
    no_vision: "This model cannot see pictures.",
    no_tools: "This model or its server does not take tools.",
    malformed: `The model wrote a tool call that ${label} could not read.`,
    rate_limited: `${label} is limiting the rate of requests.`,
    overloaded: `${label} is overloaded or has a fault.`,
    silent: `${label} sent nothing for ${PATIENCE_SECONDS / 60} minutes.`,
    endless: "The model's reply went on without end, and was cut off.",
    interrupted: `The reply from ${label} broke off.`,
  };
  return explanations[code] ?? `${label} refused the request.`;
}

interface Complaint {
  message?: unknown;
  /** OpenRouter's, with the answer of the provider behind it. */
  metadata?: { raw?: unknown; provider_name?: unknown };
}

function wordsOf(body: unknown): string {
  const text = typeof body === "string" ? body : JSON.stringify(body);
  try {
    const whole = JSON.parse(text) as Complaint & { error?: Complaint | string };
    const { message, metadata } = typeof whole.error === "string" ? { message: whole.error } : (whole.error ?? whole);
    if (typeof message !== "string") return text;
    if (!metadata?.raw) return message;
    const speaker = typeof metadata.provider_name === "string" ? `${metadata.provider_name}: ` : "";
    return `${message}. ${speaker}${wordsOf(metadata.raw)}`;
  } catch {
    return text;
  }
}

/** Gemini gives its delay in the body, and OpenAI in its words, as in "1m2.5s". A header has seconds or a date. */
function waitOf({ headers, body }: Refusal): number | undefined {
  const asked = headers?.get("retry-after") ?? /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1];
  if (!asked) {
    const worded = /(?:try again|retry) in ((?:[\d.]+(?:ms|s|m|h))+)/i.exec(body)?.[1];
    const parts = [...(worded ?? "").matchAll(/([\d.]+)([a-z]+)/g)];
    return parts.reduce((sum, [, figure, unit = ""]) => sum + Number(figure) * (SECONDS_IN[unit] ?? 0), 0) || undefined;
  }
  const seconds = Number.isNaN(Number(asked)) ? (Date.parse(asked) - Date.now()) / 1000 : Number(asked);
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}

/** An account in our words, and then the provider's. */
export function quoting(account: string, words: (string | number | null | undefined)[], endpoint: Endpoint): string {
  const said = withoutKey(words.filter(Boolean).join(": "), endpoint).trim();
  const cut = said.length > LONGEST_QUOTATION ? `${said.slice(0, LONGEST_QUOTATION)}…` : said;
  return account + (cut && ` (${cut})`);
}

export function diagnose(endpoint: Endpoint, refusal: Refusal): ProviderFailure {
  const code = causeOf(refusal);
  const said = withoutKey(wordsOf(refusal.body), endpoint);
  const message = quoting(explain(code, endpoint), [refusal.status, said], endpoint);
  return new ProviderFailure(code, message, { said, waitSeconds: waitOf(refusal) });
}

/** A fault after the status line said all was well. */
export function diagnoseStream(endpoint: Endpoint, thrown: unknown): ProviderFailure {
  const { message, type, code, statusCode, data, cause, metadata } = Object(thrown) as Record<string, unknown>;
  // A connection that dropped has no words of the provider's, only the SDK's.
  if (statusCode === 200 && cause instanceof Error) return diagnose(endpoint, { body: "" });
  const status = [statusCode, code].filter((value) => typeof value === "number").find((value) => value >= 400);
  const inner = metadata ?? (data as Complaint | undefined)?.metadata;
  return diagnose(endpoint, { status, body: JSON.stringify({ message, type, code, data, metadata: inner }) });
}
