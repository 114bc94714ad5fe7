// The planner's tools. The schemas avoid unions, references and bounds, which some providers drop or refuse.
import * as z from "zod";

function parseIfText(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** Many models send an object or a list as a JSON string, and `null` for what they mean to leave out. */
const structured = <Schema extends z.ZodType>(schema: Schema) => z.preprocess(parseIfText, schema);
const optional = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => value ?? undefined, schema.optional()).optional();
const list = <Item extends z.ZodType>(item: Item) => structured(z.array(structured(item)));
const freeForm = (description: string) => structured(z.looseObject({})).describe(description);

const args = freeForm('The skill\'s arguments by name, such as {"diameter": "od", "height": 10}.');
const parameters = freeForm(
  'Parameters to add or change, by name, such as {"od": {"value": 80, "label": "Outside diameter"}, "pcd": "od - 20"}. null removes one.',
);
const check = z
  .looseObject({ check: z.string(), covers: optional(list(z.string())).describe("Ids of the dimensions it measures.") })
  .describe('A check with its arguments beside "check", such as {"check": "size", "body": "a", "equals": [8, 8, 2]}.');
const step = z.strictObject({ id: z.string().describe("A new, short name."), skill: z.string(), args });

export const tools = {
  add_steps: {
    description:
      "Runs new steps in order and stops at the first that fails; those before it are kept, with the parameters, definitions and checks.",
    schema: z.strictObject({
      title: optional(z.string()).describe("The design's name."),
      parameters: optional(parameters),
      definitions: optional(freeForm("Macros and families to add or replace, by name. null removes one.")),
      steps: list(step).describe("Empty to add only checks, parameters or definitions."),
      checks: optional(list(check)).describe("Checks to add."),
      before: optional(z.string()).describe("The id of a step to insert them before. Leave out to append."),
    }),
  },
  replace_step: {
    description: "Replaces all the arguments of a step in the design. Rejected if it or a later step then fails.",
    schema: z.strictObject({
      id: z.string(),
      skill: optional(z.string()).describe("Leave out to keep the skill."),
      args,
      parameters: optional(parameters),
    }),
  },
  remove_step: {
    description: "Removes a step. Rejected if a later step then fails.",
    schema: z.strictObject({ id: z.string() }),
  },
  set_parameters: {
    description: "Adds or changes parameters and rebuilds. Rejected if a step then fails.",
    schema: z.strictObject({ parameters }),
  },
  set_checks: {
    description: "Replaces the whole list of checks, so repeat those that stay.",
    schema: z.strictObject({ checks: list(check) }),
  },
  inspect: {
    description:
      "Changes nothing. With no arguments, shows the design and its bodies; with a body, its faces; with a selector too, what that matches.",
    schema: z.strictObject({
      body: optional(z.string()),
      faces: optional(z.string()).describe("A selector."),
      edges: optional(z.string()).describe("A selector."),
    }),
  },
  ask_user: {
    description:
      "Asks the user one question and waits. Only for a contradiction, or a gap that no sensible default fills.",
    schema: z.strictObject({ question: z.string() }),
  },
  finish: {
    description:
      "Hands the model to the user. Refused while a step or check fails, or a dimension is neither verified nor listed in unverified.",
    schema: z.strictObject({
      summary: z.string().describe("What you built and what you assumed, in a sentence or two."),
      unverified: optional(list(z.strictObject({ id: z.string(), reason: z.string() }))).describe(
        "Each dimension that no check verifies, and why. The user sees these.",
      ),
    }),
  },
};

export type ToolName = keyof typeof tools;
export type ToolArguments<Name extends ToolName> = z.infer<(typeof tools)[Name]["schema"]>;
export type ToolCall = { [Name in ToolName]: { name: Name; args: ToolArguments<Name> } }[ToolName];

export interface ToolDefinition {
  name: string;
  description: string;
  schema: object;
}

export function toolDefinitions(): ToolDefinition[] {
  return Object.entries(tools).map(([name, { description, schema }]) => {
    const json = z.toJSONSchema(schema, {
      override: ({ jsonSchema }) => {
        // Servers that turn a schema into a grammar allow no further keys unless told so.
        if (typeof jsonSchema.additionalProperties === "object") jsonSchema.additionalProperties = true;
      },
    });
    delete json.$schema;
    return { name, description, schema: json };
  });
}

/** A failed attempt goes into the log, which must stay within what the kernel will read back. */
const MOST_NESTING = 200;

function nestsDeeperThan(levels: number, value: unknown): boolean {
  if (!value || typeof value !== "object") return false;
  return levels === 0 || Object.values(value).some((item) => nestsDeeperThan(levels - 1, item));
}

/** The call, or what is wrong with it. */
export function readToolCall(name: string, input: unknown): ToolCall | string {
  if (!Object.hasOwn(tools, name)) {
    return `There is no tool "${name}". The tools are ${Object.keys(tools).join(", ")}; a skill is used in a step of add_steps.`;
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
