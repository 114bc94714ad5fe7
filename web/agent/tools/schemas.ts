// The planner's tools. The schemas avoid unions, references and bounds, which some providers drop or refuse.
import * as z from "zod";
import { UNITS } from "../log.ts";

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
const number = structured(z.number());
const flag = structured(z.boolean());
const numbers = (count: number) =>
  structured(z.array(number).refine(({ length }) => length === count, `Give ${count} numbers`));
const choice = <const Choices extends readonly string[]>(choices: Choices) =>
  z.preprocess(
    (value) => choices.find((each) => each.toLowerCase() === String(value).toLowerCase()) ?? value,
    z.enum(choices),
  );

const VIEWS = ["front", "back", "left", "right", "top", "bottom", "isometric", "section"] as const;
const section = optional(
  structured(z.strictObject({ axis: optional(choice(["X", "Y", "Z"])), at: optional(number) })),
).describe("The cutting plane: its normal, and its place along that. What you leave out is chosen to show the most.");
const body = optional(z.string()).describe("Shows this body alone.");
const picture = optional(number).describe("Which of the user's pictures; the last unless given.");
const excuses = optional(list(z.strictObject({ id: z.string(), reason: z.string() })));

const args = freeForm('The skill\'s arguments by name, such as {"diameter": "od", "height": 10}.');
const parameters = freeForm(
  'Parameters to add or change, by name, such as {"od": {"value": 80, "label": "Outside diameter"}, "pcd": "od - 20"}. null removes one.',
);
const check = z
  .looseObject({
    check: z.string(),
    covers: optional(list(z.string())).describe("Only for a figure whose meaning the solver cannot tell: its id."),
  })
  .describe('A check with its arguments beside "check", such as {"check": "size", "body": "a", "equals": [8, 8, 2]}.');
const newChecks = optional(list(check)).describe(
  "Checks to add, for what must hold when parameters change; the request's figures need none. One sent again with a new equals replaces its old self.",
);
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
      checks: newChecks,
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
      checks: newChecks,
    }),
  },
  remove_step: {
    description: "Removes a step. Rejected if a later step then fails.",
    schema: z.strictObject({ id: z.string() }),
  },
  set_parameters: {
    description: "Adds or changes parameters and rebuilds. Rejected if a step then fails.",
    schema: z.strictObject({ parameters, checks: newChecks }),
  },
  set_checks: {
    description: "Replaces the whole list of checks, so repeat those that stay.",
    schema: z.strictObject({ checks: list(check) }),
  },
  go_back: {
    description:
      "Makes an earlier version the design again, with the requirements that held then. The user's own edits since then are kept. Versions are listed with each request.",
    schema: z.strictObject({
      to: number,
      discard_edits: optional(flag).describe("Only if the user asks to take back their own edits too."),
    }),
  },
  inspect: {
    description:
      "Changes nothing. With no arguments, shows the design and its bodies; with a body, its faces; with a selector too, what that matches.",
    schema: z.strictObject({
      body: optional(z.string()),
      faces: optional(z.string()).describe("A selector."),
      edges: optional(z.string()).describe("A selector."),
      history: optional(flag).describe("Lists every version instead."),
    }),
  },
  look: {
    description:
      "Shows the model as it stands. With no arguments, the dimensioned views, and their dimensions as text; or one view larger, a section, or a shaded picture.",
    schema: z.strictObject({
      view: optional(choice(["views", ...VIEWS])),
      section,
      shaded: optional(flag),
      from: optional(numbers(3)).describe("For a shaded picture, where the eye is: [1, -1, -1] is from below."),
      body,
      projection: optional(choice(["first", "third"])).describe(
        "How the views are arranged; third angle unless given.",
      ),
    }),
  },
  record_dimensions: {
    description:
      "Records the figures that you read from the user's picture, for the solver to measure on the solid. Call it before building; a later call adds to them. Not for a density or a material, which a step applies.",
    schema: z.strictObject({
      dimensions: list(
        z.strictObject({
          label: z
            .string()
            .describe(
              'In English, the measure and the thing, such as "diameter of the bolt holes" or "overall height".',
            ),
          value: number.describe("As printed, not converted; a fraction as a decimal."),
          unit: choice(UNITS),
        }),
      ),
      withdraw: excuses.describe("Recorded dimensions that you misread, and why. The user sees these."),
    }),
  },
  zoom: {
    description: "Shows a region of the user's picture at its full resolution.",
    schema: z.strictObject({
      region: numbers(4).describe("[left, top, right, bottom], in the picture's pixels."),
      picture,
    }),
  },
  overlay: {
    description:
      "Draws one view of the model over the user's picture, moved, scaled and turned so that two points of the model fall on two pixels. The user sees it too.",
    schema: z.strictObject({
      view: choice(VIEWS),
      points: list(
        z.strictObject({
          model: numbers(3).describe("[x, y, z] in millimetres."),
          pixel: numbers(2).describe("[x, y] where the picture shows that point."),
        }),
      ).describe("Two points far apart in that view, such as corners or centres of holes."),
      section,
      body,
      picture,
    }),
  },
  ask_user: {
    description:
      "Asks the user one question and waits. Only for a contradiction, or a gap that no sensible default fills.",
    schema: z.strictObject({ question: z.string() }),
  },
  finish: {
    description:
      "Hands the model to the user. Refused while a step or check fails, a requirement is neither verified nor listed, a change that was asked for is not made, or you have not had the views.",
    schema: z.strictObject({
      summary: z.string().describe("What you built and what you assumed, in a sentence or two."),
      unverified: excuses.describe(
        "Each requirement that the solver has not verified, and why. The user sees these beside the solver's finding.",
      ),
      replaced: optional(list(z.string())).describe(
        "Ids that the feedback marks replaceable, if a later request does override them. The user sees these.",
      ),
    }),
  },
};
