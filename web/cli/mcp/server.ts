// `trammel mcp`: the planner's tools for an assistant, over standard input and output.
import { finished } from "node:stream/promises";
import { McpServer, type Tool } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { version } from "../../../package.json";
import { ONLY_LOOKING } from "../../agent/tools/only-looking.ts";
import type { ToolResult } from "../../agent/result.ts";
import { definitionOf } from "../../agent/tools/definitions.ts";
import type { Kernel } from "../../kernel/client.ts";
import { describeError, KernelFailure } from "../../kernel/failure.ts";
import { offered } from "../../agent/tools/schemas.ts";
import { buildSchema } from "../planner-file.ts";
import { contentOf } from "./content.ts";
import { warn } from "../print.ts";
import { HOLDS, InputError } from "../status.ts";
import { Desk, deskTools } from "./desk.ts";
import { Folder } from "./folder.ts";

/** Clients cut long instructions short, so the whole prompt is behind a tool. */
const INSTRUCTIONS = `Trammel builds exact CAD solids from short scripts, and its solver checks them against the request. Call guide first. \
For each part, open a document; for each thing that the user asks, call build with their words as request, then finish. \
Tell the user what finish reports. File names are relative to`;

function listing(): Tool[] {
  const planners = { ...offered, build: { ...offered.build, schema: buildSchema } };
  return Object.entries({ ...deskTools, ...planners })
    .map(([name, tool]) => definitionOf(name, tool))
    .map(({ name, description, schema }) => ({
      name,
      description,
      inputSchema: schema as Tool["inputSchema"],
      // An edit can be gone back on; a file that is overwritten cannot.
      annotations: {
        readOnlyHint: [...ONLY_LOOKING, "guide"].includes(name),
        destructiveHint: name === "save" || name === "export",
        openWorldHint: false,
      },
    }));
}

function refusalOf(thrown: unknown): ToolResult {
  if (thrown instanceof KernelFailure) return { ok: false, feedback: describeError(thrown) };
  if (thrown instanceof InputError) return { ok: false, feedback: thrown.message };
  throw thrown;
}

/** The handlers are set directly, so that arguments are read, and bad ones logged, as for every other planner. */
function createServer(kernel: Kernel, folder: Folder): McpServer {
  const desk = new Desk(kernel, folder);
  const mcp = new McpServer({ name: "trammel", version }, { instructions: `${INSTRUCTIONS} ${folder.root}.` });
  mcp.server.registerCapabilities({ tools: {} });
  mcp.server.setRequestHandler("tools/list", () => ({ tools: listing() }));
  mcp.server.setRequestHandler("tools/call", async ({ params }, { mcpReq }) =>
    contentOf(await desk.call(params.name, params.arguments ?? {}, mcpReq.signal).catch(refusalOf)),
  );
  return mcp;
}

export async function serveMcp(kernel: Kernel, place: string): Promise<number> {
  const folder = await Folder.at(place);
  const server = serveStdio(() => createServer(kernel, folder), { onerror: ({ message }) => warn(message) });
  await finished(process.stdin).catch(() => undefined);
  await server.close();
  return HOLDS;
}
