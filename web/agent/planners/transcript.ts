// The messages that a model is sent. They are appended to or replaced whole: providers cache them, and some refuse a
// history that has been pruned.
import type { ModelMessage, ToolResultPart } from "ai";
import { fromUint8Array } from "js-base64";
import type { Prompt, Reply } from "../providers/reply.ts";
import type { Shown, Told } from "../result.ts";

/** Well within what Anthropic, the strictest, takes in one request: 100 pictures and 32 MB. */
const MOST_PICTURES = 60;
const MOST_PICTURE_BYTES = 15_000_000;

const NOT_RUN = "Not run: an earlier call failed, or the turn ended.";

const textPart = (text: string) => ({ type: "text" as const, text });

export class Transcript {
  readonly messages: ModelMessage[] = [];
  /** The hashes of the user's pictures that are in it. */
  readonly references = new Set<string>();
  counted?: Prompt["counted"];
  #pictures = 0;
  #pictureBytes = 0;

  get replies(): number {
    return this.messages.filter(({ role }) => role === "assistant").length;
  }

  get hasPictures(): boolean {
    return this.#pictures > 0;
  }

  get isFullOfPictures(): boolean {
    return this.#pictures > MOST_PICTURES || this.#pictureBytes > MOST_PICTURE_BYTES;
  }

  say({ feedback: text, pictures = [] }: Told): void {
    const content = pictures.length > 0 ? [...this.#partsOf(pictures), textPart(text)] : text;
    this.messages.push({ role: "user", content });
  }

  /** Every call gets a result, even after a fault, or providers would refuse the history. */
  answer(calls: Reply["calls"], results: Told[]): void {
    const content = calls.map(({ id, name }, index): ToolResultPart => {
      const { feedback: text, pictures = [] } = results[index] ?? { feedback: NOT_RUN };
      const output: ToolResultPart["output"] =
        pictures.length > 0
          ? { type: "content", value: [textPart(text || "Done."), ...this.#partsOf(pictures)] }
          : { type: "text", value: text };
      return { type: "tool-result", toolCallId: id, toolName: name, output };
    });
    if (content.length > 0) this.messages.push({ role: "tool", content });
  }

  #partsOf(pictures: Shown[]) {
    return pictures.flatMap(({ caption, picture: { type, bytes } }) => {
      this.#pictures++;
      this.#pictureBytes += bytes.length;
      return [
        textPart(caption),
        { type: "file" as const, mediaType: type, data: { type: "data" as const, data: fromUint8Array(bytes) } },
      ];
    });
  }
}
