export type FailureCode =
  | "bad_address"
  | "bad_key"
  | "no_credit"
  | "cors"
  | "no_connection"
  | "not_found"
  | "context_full"
  | "no_vision"
  | "rate_limited"
  | "overloaded"
  | "interrupted"
  | "endless"
  | "bad_request";

export class ProviderFailure extends Error {
  readonly code: FailureCode;
  /** How long the provider asked us to wait. */
  readonly waitSeconds?: number;

  constructor(code: FailureCode, message: string, waitSeconds?: number) {
    super(message);
    this.code = code;
    this.waitSeconds = waitSeconds;
  }

  get isPassing(): boolean {
    return ["rate_limited", "overloaded", "interrupted"].includes(this.code);
  }
}
