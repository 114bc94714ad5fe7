import type { ControllerMessage } from "../../../kernel/operations/learning.ts";
import type { Usage } from "../../events.ts";
import type { ReplyOptions } from "../planner-model.ts";
import type { Connection } from "../../providers/catalogue.ts";
import { requestReply } from "../../providers/reply.ts";

/** As in scripts/train/trammel_train/sampling.py. */
const LONGEST_REPLY = 16;

/** The model's likeliest reply to the kernel's prompt. */
export async function askController(
  connection: Connection,
  [system, ...messages]: ControllerMessage[],
  { signal, onEvent, reply = requestReply }: ReplyOptions = {},
): Promise<{ text: string; usage: Usage }> {
  const plain = { temperature: 0, maxOutputTokens: LONGEST_REPLY };
  const { text, usage } = await reply(
    connection,
    { instructions: system?.content ?? "", messages, plain },
    // The reply is an action and no prose, so it is not shown as it streams.
    { signal, onEvent: (event) => ["retry", "asking"].includes(event.type) && onEvent?.(event) },
  );
  return { text, usage };
}
