export type FailureCode =
  | "bad_address"
  | "bad_key"
  | "no_workspace"
  | "no_credit"
  | "no_quota"
  | "cors"
  | "no_connection"
  | "not_found"
  | "context_full"
  | "too_large"
  | "prompt_cut"
  | "no_vision"
  | "no_tools"
  | "malformed"
  | "rate_limited"
  | "overloaded"
  | "interrupted"
  | "silent"
  | "endless"
  | "bad_request";

/** For a server that sends nothing at all. Node's own `fetch` waits no longer. */
export const PATIENCE_SECONDS = 300;

export class ProviderFailure extends Error {
  readonly code: FailureCode;
  /** The provider's own words, without the key. */
  readonly said: string;
  /** How long the provider asked us to wait. */
  readonly waitSeconds?: number;

  constructor(code: FailureCode, message: string, details: { said?: string; waitSeconds?: number } = {}) {
    super(message);
    this.code = code;
    this.said = details.said ?? "";
    this.waitSeconds = details.waitSeconds;
  }

  get isPassing(): boolean {
    return ["rate_limited", "overloaded", "interrupted", "malformed"].includes(this.code);
  }

  /** A shorter history may pass. */
  get isTooLong(): boolean {
    return ["context_full", "too_large", "prompt_cut"].includes(this.code);
  }
}
