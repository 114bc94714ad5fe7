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
const freeForm = structured(z.looseObject({}));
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
const section = optional(structured(z.strictObject({ axis: optional(choice(["X", "Y", "Z"])), at: optional(number) })));
const body = optional(z.string());
const picture = optional(number);
const excuses = optional(list(z.strictObject({ id: z.string(), reason: z.string() })));
const checks = list(z.looseObject({ check: z.string(), covers: optional(list(z.string())) }));

/** What a planner is offered. Every word here is part of the standing prompt. */
export const offered = {
  build: {
    description: "Builds a whole script, or a few changed lines of it. A CadQuery program also works.",
    schema: z.strictObject({
      script: z.string(),
      whole: optional(flag).describe("Discards the design that is there."),
    }),
  },
  finish: {
    description: "Hands the model to the user, if the solver agrees.",
    schema: z.strictObject({
      summary: z.string().describe("What you assumed, in a sentence."),
      unverified: excuses.describe(
        "Each requirement that is not verified, or that you departed from, with the true reason.",
      ),
      replaced: optional(list(z.string())).describe("Replaceable ids that a later request overrides."),
    }),
  },
  help: {
    description: 'Explains skills, standard parts and checks, by name: "loft spur_gear selectors families checks".',
    schema: z.strictObject({ topics: z.string() }),
  },
  inspect: {
    description: "Shows the script; or a body's faces, what a selector matches in it, or the versions.",
    schema: z.strictObject({
      body: optional(z.string()),
      faces: optional(z.string()),
      edges: optional(z.string()),
      history: optional(flag),
    }),
  },
  look: {
    description: "Shows the dimensioned views; or one view, a section, or a shaded picture with the eye at from.",
    schema: z.strictObject({
      view: optional(choice(["views", ...VIEWS])),
      section,
      shaded: optional(flag),
      from: optional(numbers(3)),
      body,
      projection: optional(choice(["first", "third"])),
    }),
  },
  zoom: {
    description: "Shows [left, top, right, bottom] of the user's picture, in its pixels, at full resolution.",
    schema: z.strictObject({ region: numbers(4), picture }),
  },
  overlay: {
    description: "Draws a view over the user's picture, aligned by two far points: model [x, y, z] at pixel [x, y].",
    schema: z.strictObject({
      view: choice(VIEWS),
      points: list(z.strictObject({ model: numbers(3), pixel: numbers(2) })),
      section,
      body,
      picture,
    }),
  },
  go_back: {
    description: "Makes an earlier version the design again. The user's own edits stay, unless they ask otherwise.",
    schema: z.strictObject({ to: number, discard_edits: optional(flag) }),
  },
  ask_user: {
    description: "Asks one question, about a contradiction or a gap that no sensible default fills.",
    schema: z.strictObject({ question: z.string() }),
  },
};

/** For programs, which write JSON more easily than a script. They are documented, and not offered to a model. */
const forPrograms = {
  add_steps: {
    schema: z.strictObject({
      title: optional(z.string()),
      parameters: optional(freeForm),
      definitions: optional(freeForm),
      steps: list(z.strictObject({ id: z.string(), skill: z.string(), args: freeForm })),
      checks: optional(checks),
      before: optional(z.string()),
    }),
  },
  replace_step: {
    schema: z.strictObject({
      id: z.string(),
      skill: optional(z.string()),
      args: freeForm,
      parameters: optional(freeForm),
      checks: optional(checks),
    }),
  },
  remove_step: { schema: z.strictObject({ id: z.string() }) },
  set_parameters: { schema: z.strictObject({ parameters: freeForm, checks: optional(checks) }) },
  set_checks: { schema: z.strictObject({ checks }) },
  record_dimensions: {
    schema: z.strictObject({
      dimensions: list(z.strictObject({ label: z.string(), value: number, unit: choice(UNITS) })),
      withdraw: excuses,
    }),
  },
};

export const tools = { ...offered, ...forPrograms };
