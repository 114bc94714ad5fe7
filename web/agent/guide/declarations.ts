// Skills, checks and macros in words, from the kernel's declarations.
import type { ArgumentDeclaration, Declaration, Registry } from "../../kernel/protocol.ts";

type Entry = Pick<Declaration, "name" | "arguments"> & Partial<Declaration>;

/** The standing prompt explains these skills, gives the arguments of the next, and only names all others. */
const EXPLAINED = ["box", "cylinder", "extrude", "revolve", "hole", "pocket", "fillet", "chamfer", "shell"];
const SKETCHED = ["cone", "tube", "sphere", "sweep", "loft", "rib", "groove", "keyway", "thread", "plane", "move"];
/** The language's own section explains these, and the script fills in `body`. */
const COMMON = ["body", "mode", "repeat", "mirror", "expect"];
/** Arguments of the explained skills that few parts need. */
const RARE = ["second", "face", "outward", "point", "fit", "min", "max", "round", "twist", "center"];
/** A name says as much as these types do. */
const PLAIN_TYPES = ["number", "length", "angle", "faces", "edges", "plane", "profile", "boolean", "text", "axis"];
const KEYWORDS = ["from", "class", "is", "import", "as"];

const nameOf = (name: string) => (KEYWORDS.includes(name) ? `${name}_` : name);

/** Lists print as tuples, and objects without the types of their plain fields. */
function typeOf({ type }: ArgumentDeclaration): string {
  return type.replace(/\??: (?:number|length|count|angle)\b/g, "").replace(/\?:/g, ":");
}

function describeArgument(argument: ArgumentDeclaration, typed: boolean): string {
  const { name, summary, default: fallback } = argument;
  const value = fallback === undefined ? "" : ` = ${JSON.stringify(fallback)}`;
  return `${nameOf(name)}${typed ? `: ${typeOf(argument)}` : ""}${value}${summary && ` (${summary})`}`;
}

/** How the script calls it. A box's size is spread over three arguments. */
function headOf({ name, positional = ["..."] }: Entry, keywords: string[] = []): string {
  const first = name === "box" ? ["x", "y", "z"] : positional.map(nameOf);
  return `${name}(${[...first, ...keywords.map((keyword) => `${nameOf(keyword)}=`)].join(", ")})`;
}

/** With every argument, for a planner that has asked or has gone wrong. */
export function describeInFull(entry: Entry, example?: string): string {
  const { summary, faces } = entry;
  const described = entry.arguments.map((each) => describeArgument(each, true) + (each.required ? ", required" : ""));
  return [
    summary ? `${headOf(entry)}: ${summary}.` : `A ${entry.name} has these fields:`,
    described.join("; "),
    faces && `Faces: ${faces}.`,
    example,
  ]
    .filter(Boolean)
    .join("\n  ");
}

/** What several skills share is explained at the first, and added to `told`. */
function explain(skill: Declaration, told: Set<string>): string {
  const { positional } = skill;
  const described = skill.arguments.flatMap((argument) => {
    const { name, type, summary } = argument;
    if (COMMON.includes(name) || RARE.includes(name) || (positional.includes(name) && !summary)) return [];
    const text = describeArgument(argument, !PLAIN_TYPES.includes(type));
    if (told.has(text)) return positional.includes(name) ? [] : nameOf(name);
    told.add(text);
    return text;
  });
  const parts = [`${headOf(skill)}: ${skill.summary}`, described.join("; "), skill.faces && `Faces: ${skill.faces}`];
  return `${parts.filter(Boolean).join(". ")}.`;
}

function sketch(skill: Declaration): string {
  const { positional } = skill;
  const keywords = skill.arguments.map(({ name }) => name).filter((name) => ![...COMMON, ...positional].includes(name));
  return headOf(skill, keywords);
}

export function describeSkills({ skills, macros }: Registry): string {
  const among = (names: string[]) => names.flatMap((name) => skills.find((skill) => skill.name === name) ?? []);
  const others = skills.map(({ name }) => name).filter((name) => ![...EXPLAINED, ...SKETCHED].includes(name));
  const told = new Set<string>();
  return [
    "# Skills",
    ...among(EXPLAINED).map((skill) => explain(skill, told)),
    among(SKETCHED).map(sketch).join(", "),
    `Also ${others.join(", ")}.`,
    `Standard parts, as in nut("M6", at=(0, 0, 9)): ${macros.map(({ name }) => name).join(", ")}.`,
  ].join("\n");
}
