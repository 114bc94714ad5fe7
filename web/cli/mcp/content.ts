// A tool's result as MCP's clients take it.
import type { CallToolResult } from "@modelcontextprotocol/server";
import type { Shown, ToolResult } from "../../agent/result.ts";
import { fitted } from "../../pictures/index.ts";

/** Claude Desktop refuses a result over 1 MB, as JSON. */
const MOST_BYTES = 950_000;
const MOST_CHARACTERS = 60_000;
const SHRINK = 0.8;

/** The planner names pixels in a picture's stated size, so one that had to shrink says by how much. */
async function within(bytes: number, shown: Shown): Promise<Shown> {
  let { picture } = shown;
  for (let side = Math.max(picture.width, picture.height); picture.bytes.length > bytes && side > 1;) {
    side = Math.floor(side * SHRINK);
    picture = await fitted(shown.picture, side);
  }
  if (picture === shown.picture) return shown;
  const factor = Number((shown.picture.width / picture.width).toFixed(3));
  return { ...shown, picture, caption: `${shown.caption} It is reduced here: multiply its pixels by ${factor}.` };
}

export async function contentOf({ ok, feedback, pictures = [] }: ToolResult): Promise<CallToolResult> {
  const half = MOST_CHARACTERS / 2;
  const long = feedback.length > MOST_CHARACTERS;
  const text =
    (long ? `${feedback.slice(0, half)}\n[... cut short ...]\n${feedback.slice(-half)}` : feedback) || "Done.";
  const content: CallToolResult["content"] = [{ type: "text", text: text.toWellFormed() }];
  const room = ((MOST_BYTES - Buffer.byteLength(JSON.stringify(text)) - 500 * pictures.length) * 3) / 4;
  const total = pictures.reduce((sum, { picture }) => sum + picture.bytes.length, 0);
  for (const shown of pictures) {
    const { caption, picture } = await within((shown.picture.bytes.length * room) / total, shown);
    const data = Buffer.from(picture.bytes).toString("base64");
    content.push({ type: "text", text: caption }, { type: "image", mimeType: picture.type, data });
  }
  // Anthropic refuses a picture in an error. The text says what went wrong all the same.
  return { isError: !ok && pictures.length === 0, content };
}
