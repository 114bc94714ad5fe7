// A loopback server that plays a script in each provider's streaming protocol, and records what it is sent.
// It refuses what that provider would.
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text as readText } from "node:stream/consumers";
import { type Account, aboutModel, type ModelFacts, refusalOf } from "./provider-rules.ts";
import { anthropic, chat, google, openai, openrouter, type Said } from "./wire-formats.ts";

export interface ScriptedReply extends Said {
  /** Refuses with this status and `body`; with 200, `body` is the raw stream. */
  status?: number;
  body?: unknown;
  headers?: Record<string, string>;
  /** Streams what there is to say, short of its end, then waits (`hang`) or drops the connection (`cut`). */
  hang?: boolean;
  cut?: boolean;
  /** Drops the connection before the status line. */
  drop?: boolean;
  /** Never sends the status line. */
  mute?: boolean;
}

export interface RecordedRequest {
  method: string;
  path: string;
  headers: IncomingHttpHeaders;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- each provider has its own shape
  body: any;
  text: string;
}

export interface ServerOptions extends Account {
  cors?: boolean;
  /** Any other key gets 401. */
  key?: string;
  /** What it says of its model when asked, and holds requests to. */
  model?: ModelFacts;
  /** Reads no more tokens of a chat request than this, and says nothing, as Ollama does. */
  reads?: number;
  /** Answers any request that holds a picture like this, as a server does for a model without vision. */
  blind?: { status: number; message: string };
}

const BASE_PATHS: Record<string, string> = { google: "/v1beta", openrouter: "/api/v1" };
const ALLOWED_HEADERS =
  "authorization, content-type, x-api-key, x-goog-api-key, anthropic-version, anthropic-beta, anthropic-workspace-id, anthropic-dangerous-direct-browser-access";

function formatFor(path: string) {
  if (path === "/v1/messages") return anthropic;
  if (path === "/v1/responses") return openai;
  if (path === "/v1/chat/completions") return chat;
  if (path === "/api/v1/chat/completions") return openrouter;
  return /^\/v1beta\/models\/[^/]+:streamGenerateContent\?alt=sse$/.test(path) ? google : undefined;
}

function listing(path: string, { context }: ModelFacts) {
  if (!path.startsWith("/v1beta"))
    return { data: [{ id: "scripted", context_length: context }, { id: "text-embedding" }] };
  return {
    models: [
      { name: "models/scripted", supportedGenerationMethods: ["generateContent"] },
      { name: "models/other", supportedGenerationMethods: ["embedContent"] },
    ],
  };
}

const PICTURE = /[\w+/]{1000,}=*/g;
const PICTURE_TOKENS = 1500;

/** A token for every four characters, and 1,500 for a picture. */
export function tokensIn(text: string) {
  return Math.ceil(text.replace(PICTURE, "four".repeat(PICTURE_TOKENS)).length / 4);
}

export function keyIn(headers: IncomingHttpHeaders) {
  return headers["x-api-key"] ?? headers["x-goog-api-key"] ?? headers.authorization?.replace("Bearer ", "");
}

export async function startProviderServer(
  replies: ScriptedReply[],
  { cors = true, key, blind, model = {}, reads = Infinity, ...account }: ServerOptions = {},
) {
  const requests: RecordedRequest[] = [];
  /** Preflights and model lists too. */
  const everyRequest: RecordedRequest[] = [];
  /** Why each request that broke a rule was refused. */
  const refused: string[] = [];
  const waiting: ServerResponse[] = [];
  let turn = 0;

  async function respond(request: IncomingMessage, response: ServerResponse) {
    const { method = "", url: path = "", headers } = request;
    const text = await readText(request);
    const recorded = { method, path, headers, text, body: text ? JSON.parse(text) : undefined };
    everyRequest.push(recorded);
    const send = (status: number, body: unknown, extra = {}) =>
      response
        .writeHead(status, { "content-type": "application/json", ...extra })
        .end(typeof body === "string" ? body : JSON.stringify(body));
    const refuse = (status: number, message: string) => send(status, { error: { message } });

    if (cors && headers.origin) {
      response.setHeader("access-control-allow-origin", "*");
      response.setHeader("access-control-allow-headers", ALLOWED_HEADERS);
      response.setHeader("access-control-expose-headers", "retry-after");
    }
    if (method === "OPTIONS") return response.writeHead(204).end();
    if (headers.origin && headers["anthropic-version"] && !headers["anthropic-dangerous-direct-browser-access"]) {
      return refuse(401, "CORS requests must set 'anthropic-dangerous-direct-browser-access' header");
    }
    if (key !== undefined && keyIn(headers) !== key) return refuse(401, `Incorrect key provided: ${keyIn(headers)}`);
    const about = aboutModel(path, model);
    if (about) return send(200, about);
    if (method === "GET" && /\/models(\?|$)/.test(path)) return send(200, listing(path, model));
    const format = formatFor(path);
    if (!format) return refuse(404, `Nothing is at ${path}.`);

    if (blind && /image\/(png|jpeg)/.test(text)) return refuse(blind.status, blind.message);
    const refusal = refusalOf(recorded, model, account);
    if (refusal) {
      refused.push(refusal.message);
      return refuse(refusal.status, refusal.message);
    }
    requests.push(recorded);
    const reply = replies[turn++];
    if (!reply) return refuse(400, "The script has no more replies.");
    if (reply.mute || reply.hang) waiting.push(response);
    if (reply.mute) return;
    if (reply.drop) return response.destroy();
    if (reply.status) return send(reply.status, reply.body ?? { error: { message: "Scripted." } }, reply.headers);
    const events = format(format === chat ? { inputTokens: Math.min(reads, tokensIn(text)), ...reply } : reply, turn);
    response.writeHead(200, { "content-type": "text/event-stream" });
    if (!reply.hang && !reply.cut) return response.end(events.join(""));
    const unfinished = events.slice(0, format === google ? -1 : -3).join("");
    response.write(`: open\n\n${unfinished}`, () => reply.cut && response.destroy());
  }

  const server = createServer((request, response) => void respond(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    requests,
    everyRequest,
    refused,
    /** Ends with this error the chat replies that are hanging. */
    fail(error: { message: string; code: number }) {
      for (const response of waiting.splice(0)) {
        if (response.headersSent) response.end(`data: ${JSON.stringify({ error })}\n\n`);
        else response.writeHead(error.code).end(JSON.stringify({ error }));
      }
    },
    baseUrl: (provider: string) => origin + (BASE_PATHS[provider] ?? "/v1"),
    close: async () => {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
