// All that a script can call, from the kernel's declarations.
import type { ArgumentDeclaration, Registry } from "../../kernel/protocol.ts";

export interface Callable {
  /** As it is written: `hole`, `check.holes`. */
  name: string;
  /** Otherwise the type of the object that it makes, as arguments name it: `shape`. */
  kind: "step" | "check" | "function" | (string & {});
  summary: string;
  positional: string[];
  arguments: ArgumentDeclaration[];
  faces?: string;
}

export const CHECK = "check.";

/** An object is called by one of its first fields. The rest, from this one on, qualify it. */
const FIRST_QUALIFIER: Record<string, string> = { shape: "at", move: "through", relation: "gap" };

const FUNCTIONS = {
  "sind cosd tand asind acosd atand atan2d": "In degrees",
  "sqrt abs min max round floor ceil hypot range len": "As in Python",
  "outer inner touching near radius piece faces": "Selects faces or edges",
};

const argument = (name: string, type: string, summary: string): ArgumentDeclaration => ({
  name,
  type,
  summary,
  required: false,
});

const MODES = [
  argument("add", "body", "Joins it to this body"),
  argument("cut", "body", "Cuts it from this body"),
  argument("intersect", "body", "Keeps what it shares with this body"),
];

const PARAM: Callable = {
  name: "param",
  kind: "step",
  summary: "A parameter with a slider. The comment after it is its label",
  positional: ["value"],
  arguments: [
    argument("value", "number", ""),
    argument("min", "number", "Where its slider starts"),
    argument("max", "number", "Where its slider ends"),
    argument("step", "number", "Between its slider's stops"),
  ],
};

const pythonName = (name: string): string => (/^(from|class|is|import|as|in)$/.test(name) ? `${name}_` : name);

function inPython(callable: Callable): Callable {
  const isSolid = callable.arguments.some(({ name, required }) => name === "mode" && !required);
  const declared = callable.arguments.map((each) => ({ ...each, name: pythonName(each.name) }));
  return {
    ...callable,
    name: pythonName(callable.name),
    positional: callable.positional.map(pythonName),
    arguments: isSolid ? [...declared, ...MODES] : declared,
  };
}

function constructorsOf({ name: kind, arguments: fields }: Registry["types"][number]): Callable[] {
  const first = Math.max(
    fields.findIndex(({ name }) => name === FIRST_QUALIFIER[kind]),
    0,
  );
  return fields.slice(0, first).map((field) => ({
    name: field.name,
    kind,
    summary: field.summary,
    // Its own value is spread over the first places: `[w, h]`, `{overall: length, width: length}`.
    positional: field.type.match(/(?<=^\[|^\[\w+, )\w+(?=[,\]])|(?<=^\{|, )\w+(?=: )/g) ?? [field.type],
    arguments: fields.slice(first),
  }));
}

export function callablesIn({ skills, macros, checks, types }: Registry): Callable[] {
  const placing = skills.find(({ name }) => name === "component")?.arguments ?? [];
  return [
    PARAM,
    ...skills.map((skill) => ({ ...skill, kind: "step" })),
    ...macros.map((macro) => ({
      ...macro,
      kind: "step",
      positional: macro.arguments.slice(0, 1).map(({ name }) => name),
      arguments: [...macro.arguments, ...placing.filter(({ name }) => name !== "use" && name !== "set")],
    })),
    ...checks.map((check) => ({ ...check, name: CHECK + check.name, kind: "check" })),
    ...types.flatMap(constructorsOf),
    ...Object.entries(FUNCTIONS).flatMap(([names, summary]) =>
      names.split(" ").map((name) => ({ name, kind: "function", summary, positional: ["…"], arguments: [] })),
    ),
  ].map(inPython);
}

/** The words that an argument can be, from a type such as `"add"|"cut"`. */
export function choicesOf({ type }: ArgumentDeclaration): string[] {
  if (type === "plane") return ["XY", "XZ", "YZ"];
  if (type === "axis" || type === "direction") return ["X", "Y", "Z"];
  return type.includes("{") ? [] : [...type.matchAll(/"([^"]+)"/g)].map(([, choice = ""]) => choice);
}
