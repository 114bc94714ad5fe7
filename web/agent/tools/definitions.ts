// The planner's tools as providers are told of them, and the reading of a call.
import * as z from "zod";
import { offered, tools } from "./schemas.ts";

export type ToolName = keyof typeof tools;
export type ToolArguments<Name extends ToolName> = z.infer<(typeof tools)[Name]["schema"]>;
export type ToolCall = { [Name in ToolName]: { name: Name; args: ToolArguments<Name> } }[ToolName];

export interface ToolDefinition {
  name: string;
  description: string;
  schema: object;
}

interface Offer {
  /** False for a planner that gets no visual feedback. */
  views?: boolean;
}

const isAllowed = (name: string, { views = true }: Offer) => views || (name !== "look" && name !== "overlay");

export function definitionOf(
  name: string,
  { description, schema }: { description: string; schema: z.ZodType },
): ToolDefinition {
  const json = z.toJSONSchema(schema, {
    // Arguments are checked here in any case, and a grammar allows no further keys unless it is told to.
    override: ({ jsonSchema }) => delete jsonSchema.additionalProperties,
  });
  delete json.$schema;
  return { name, description, schema: json };
}

export function toolDefinitions(offer: Offer = {}): ToolDefinition[] {
  return Object.entries(offered).flatMap(([name, tool]) => (isAllowed(name, offer) ? definitionOf(name, tool) : []));
}

/** A failed attempt goes into the log, which must stay within what the kernel will read back. */
const MOST_NESTING = 200;

function nestsDeeperThan(levels: number, value: unknown): boolean {
  if (!value || typeof value !== "object") return false;
  return levels === 0 || Object.values(value).some((item) => nestsDeeperThan(levels - 1, item));
}

/** The call, or what is wrong with it. */
export function readToolCall(name: string, input: unknown, offer: Offer = {}): ToolCall | string {
  if (!Object.hasOwn(tools, name) || !isAllowed(name, offer)) {
    const names = Object.keys(offered).filter((each) => isAllowed(each, offer));
    return `There is no tool "${name}". The tools are ${names.join(", ")}; a skill is called in build's script.`;
  }
  let value = input;
  try {
    if (typeof input === "string") value = JSON.parse(input);
  } catch (thrown) {
    return `The arguments of ${name} are not JSON: ${(thrown as SyntaxError).message}`;
  }
  if (nestsDeeperThan(MOST_NESTING, value))
    return `The arguments of ${name} nest more than ${MOST_NESTING} levels deep.`;
  const { data, error } = tools[name as ToolName].schema.safeParse(value);
  return error ? `The arguments of ${name} are wrong:\n${z.prettifyError(error)}` : ({ name, args: data } as ToolCall);
}
