export const HOLDS = 0;
export const FAILED = 1;
export const UNREADABLE = 2;

/** A file or an option that cannot be used. The message says all that the user needs. */
export class InputError extends Error {}
