/** Tokens. `input` includes those read from the provider's cache. */
export interface Usage {
  input: number;
  cached: number;
  output: number;
}

/** Progress within a reply. What lasts goes into the session's log instead. */
export type AgentEvent =
  /** A request has gone out, and nothing has come back for it yet. */
  | { type: "asking" }
  | { type: "text" | "reasoning"; delta: string }
  | { type: "tool"; name: string }
  | { type: "usage"; usage: Usage }
  /** The reply starts again, so text streamed since the last log entry is void. */
  | { type: "retry"; message: string; seconds: number };
