// `trammel ask --prompt` and `--reply`: any chat as the planner.
import { flawOfReply } from "../agent/planners/chat.ts";
import { readText } from "./input.ts";
import { InputError } from "./status.ts";

export const OFFER_A_CHAT =
  "Any chat can do this, with no key: run the same command with --prompt and give the chat what it prints, then with --reply FILE and its whole reply.";

export async function readChatReply(source: string): Promise<string> {
  const reply = await readText(source);
  const flaw = flawOfReply(reply);
  if (flaw) throw new InputError(flaw);
  return reply;
}
