// Gets a language model's next reply, and copes with one that has no vision or has run out of context.
import { describeFreshStart, introduceViews, showReferences } from "./briefing.ts";
import type { AgentEvent } from "../events.ts";
import type { Origin } from "../log.ts";
import { hasLooked } from "../tools/looking.ts";
import { type Connection, plannerNameOf } from "../providers/catalogue.ts";
import { ProviderFailure } from "../providers/failure.ts";
import { withoutPictures } from "../providers/pictures.ts";
import type { Prompt, Reply, requestReply } from "../providers/reply.ts";
import { joined } from "../result.ts";
import type { Session } from "../session.ts";
import { Transcript } from "./transcript.ts";

export interface ReplyOptions {
  signal?: AbortSignal;
  onEvent?: (event: AgentEvent) => void;
  /** False for no visual feedback: no look, no overlay, and no views before finishing. The user's pictures still go. */
  views?: boolean;
  /** Stands in for the call to the provider. */
  reply?: typeof requestReply;
}

type Standing = Omit<Prompt, "messages">;

/** The share of the context at which the history is given up, and the replies that a new one gets in any case. */
const FULL = 0.85;
const FEWEST_REPLIES = 3;

export class PlannerModel {
  transcript = new Transcript();
  /** Undefined until the model has first been sent a picture. */
  sighted?: boolean;
  readonly origin: Origin;
  readonly #session: Session;
  readonly #connection: Connection;
  #context: number;
  /** The size of the history with the instructions, as the provider last counted it. */
  #tokens = 0;

  constructor(session: Session, connection: Connection, context: number) {
    this.#session = session;
    this.#connection = connection;
    this.#context = context;
    this.origin = { actor: "planner", model: plannerNameOf(connection) };
  }

  async next(standing: Standing, options: ReplyOptions): Promise<Reply> {
    const reply = await this.#withinContext(standing, options);
    this.transcript.messages.push(...reply.messages);
    this.#tokens = reply.usage.input + reply.usage.output;
    return reply;
  }

  async #withinContext(standing: Standing, options: ReplyOptions): Promise<Reply> {
    const { replies, isFullOfPictures } = this.transcript;
    if ((this.#tokens < FULL * this.#context && !isFullOfPictures) || replies < FEWEST_REPLIES) {
      try {
        return await this.#ask(standing, options);
      } catch (thrown) {
        if (replies === 0 || !(thrown instanceof ProviderFailure) || thrown.code !== "context_full") throw thrown;
        this.#context = Math.min(this.#context, this.#tokens);
      }
    }
    await this.#startAfresh(options);
    return this.#ask(standing, options);
  }

  async #startAfresh({ signal, views = true }: ReplyOptions): Promise<void> {
    const session = this.#session;
    const transcript = new Transcript();
    const pictures = await showReferences(session, transcript.references);
    // The gate takes these views as seen, but they may have been in the part of the history that the model never got.
    const current = views && hasLooked(session.log) ? [await introduceViews(session, this.origin, signal)] : [];
    transcript.say(joined(pictures, ...current, { feedback: await describeFreshStart(session) }));
    this.transcript = transcript;
  }

  /** Servers have no common way to say that a model lacks vision, so its first refusal of pictures is tried without them. */
  async #ask(standing: Standing, { signal, onEvent, reply }: ReplyOptions): Promise<Reply> {
    const request = reply ?? (await import("../providers/reply.ts")).requestReply;
    const send = (messages: Prompt["messages"]) =>
      request(this.#connection, { ...standing, messages }, { signal, onEvent });
    const { messages, hasPictures } = this.transcript;
    if (this.sighted === false) return send(withoutPictures(messages));
    try {
      const answer = await send([...messages]);
      if (hasPictures) this.sighted = true;
      return answer;
    } catch (thrown) {
      const refused = thrown instanceof ProviderFailure && ["no_vision", "bad_request"].includes(thrown.code);
      if (!refused || !hasPictures || this.sighted) throw thrown;
    }
    const answer = await send(withoutPictures(messages));
    this.sighted = false;
    return answer;
  }
}
