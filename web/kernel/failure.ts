import type { KernelError } from "./report.ts";

/** A request that the kernel refused or could not answer. A failed step is not one: it is in the report. */
export class KernelFailure extends Error implements KernelError {
  readonly code: string;
  readonly hint: string;
  readonly line?: number;
  readonly column?: number;

  constructor({ code, message, hint, line, column }: KernelError) {
    super(message);
    this.code = code;
    this.hint = hint;
    this.line = line;
    this.column = column;
  }

  toJSON(): KernelError {
    const { code, message, hint, line, column } = this;
    return { code, message, hint, ...(line && { line }), ...(column && { column }) };
  }
}

/** The machine's fault rather than the design's, so that the same request may well succeed next time. */
export function isMishap({ code }: KernelError): boolean {
  return ["timeout", "crashed", "out_of_memory"].includes(code);
}

export function describeError({ message, hint, line, column }: KernelError): string {
  const place = line && column ? `Line ${line}, column ${column}: ` : "";
  return `${place}${message}${/[.?!]$/.test(message) ? "" : "."} ${hint}`.trimEnd();
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
