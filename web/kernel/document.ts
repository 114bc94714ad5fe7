// A `*.trammel.json` file. The kernel validates it; these types only describe it. A `Design` is one without its log.
export type * from "./generated/arguments.ts";
export type * from "./generated/design.ts";

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** A number, or an expression over the parameters. */
export type Expression = number | string;
