// Gets a language model's next reply, and copes with one that has no vision or has run out of context.
import { describeFreshStart, introduceViews, showReferences } from "./briefing.ts";
import type { AgentEvent } from "../events.ts";
import type { Origin } from "../log.ts";
import { hasLooked } from "../tools/looking.ts";
import { type Connection, contextOf, plannerNameOf } from "../providers/catalogue.ts";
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
  /** The caller's limit, or the size at which the provider has refused a history. */
  #most?: number;
  /** As the provider last gave it. */
  #context?: number;
  /** A request with pictures was refused for some other reason than that the model cannot see. */
  #doubtful = false;
  /** The size of the history with the instructions, as the provider last counted it. */
  #tokens = 0;

  constructor(session: Session, connection: Connection, most?: number) {
    this.#session = session;
    this.#connection = connection;
    this.#most = most;
    this.origin = { actor: "planner", model: plannerNameOf(connection) };
  }

  /** Pictures get another chance, in a history without the one that may have been at fault. */
  beginTurn(): void {
    if (this.#doubtful) [this.transcript, this.sighted, this.#doubtful] = [new Transcript(), undefined, false];
  }

  async next(standing: Standing, options: ReplyOptions): Promise<Reply> {
    const reply = await this.#withinContext(standing, options);
    this.transcript.counted = { messages: this.transcript.messages.length, tokens: reply.usage.input };
    this.transcript.messages.push(...reply.messages);
    this.#context = reply.context ?? this.#context;
    this.#tokens = reply.usage.input + reply.usage.output;
    return reply;
  }

  async #withinContext(standing: Standing, options: ReplyOptions): Promise<Reply> {
    const { replies, isFullOfPictures } = this.transcript;
    const context = Math.min(this.#most ?? Infinity, this.#context ?? this.#most ?? contextOf(this.#connection));
    if ((this.#tokens < FULL * context && !isFullOfPictures) || replies < FEWEST_REPLIES) {
      try {
        return await this.#ask(standing, options);
      } catch (thrown) {
        if (replies === 0 || !(thrown instanceof ProviderFailure) || !thrown.isTooLong) throw thrown;
        this.#most = Math.min(context, this.#tokens);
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
    const { messages, hasPictures, counted } = this.transcript;
    const send = (sent: Prompt["messages"]) =>
      request(this.#connection, { ...standing, messages: sent, counted }, { signal, onEvent });
    if (this.sighted === false) return send(withoutPictures(messages));
    try {
      const answer = await send([...messages]);
      if (hasPictures) this.sighted = true;
      return answer;
    } catch (thrown) {
      const refused = thrown instanceof ProviderFailure && ["no_vision", "bad_request"].includes(thrown.code);
      if (!refused || !hasPictures || this.sighted) throw thrown;
      const answer = await send(withoutPictures(messages));
      [this.sighted, this.#doubtful] = [false, thrown.code !== "no_vision"];
      const scope = this.#doubtful ? "For this request, the" : "The";
      const notice = `${thrown.message} ${scope} model gets the views' dimensions as text instead of pictures.`;
      this.#session.record({ actor: "solver", notices: [notice] });
      return answer;
    }
  }
}
