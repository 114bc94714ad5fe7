import type { KernelError } from "./report.ts";

/** A request that the kernel refused or could not answer. A failed step is not one: it is in the report. */
export class KernelFailure extends Error implements KernelError {
  readonly code: string;
  readonly hint: string;

  constructor({ code, message, hint }: KernelError) {
    super(message);
    this.code = code;
    this.hint = hint;
  }

  toJSON(): KernelError {
    return { code: this.code, message: this.message, hint: this.hint };
  }
}

export function describeError({ message, hint }: KernelError): string {
  return `${message}${/[.?!]$/.test(message) ? "" : "."} ${hint}`.trimEnd();
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
