import { getSystemErrorMap } from "node:util";

export const HOLDS = 0;
export const FAILED = 1;
export const UNREADABLE = 2;

/** A file or an option that cannot be used. The message says all that the user needs. */
export class InputError extends Error {}

export function fileError(verb: "read" | "write", file: string, thrown: unknown): InputError {
  const { errno = 0, message } = thrown as NodeJS.ErrnoException;
  return new InputError(`Cannot ${verb} ${file}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
}
