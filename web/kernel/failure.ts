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

/** The machine's fault rather than the design's, so that the same request may well succeed next time. */
export function isMishap({ code }: KernelError): boolean {
  return ["timeout", "crashed", "out_of_memory"].includes(code);
}

export function describeError({ message, hint }: KernelError): string {
  return `${message}${/[.?!]$/.test(message) ? "" : "."} ${hint}`.trimEnd();
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
