// What the standing prompt leaves out, by topic.
import type { Kernel } from "../../kernel/client.ts";
import type { Design, Step } from "../../kernel/document.ts";
import type { Registry } from "../../kernel/protocol.ts";
import { isRefusal, type ToolResult } from "../result.ts";
import { describeInFull } from "./declarations.ts";

const MOST_TOPICS = 12;

async function exampleOf(kernel: Kernel, content: Partial<Design>): Promise<string | undefined> {
  try {
    return (await kernel.printScript({ format: 1, steps: [], ...content })).text.trim();
  } catch (thrown) {
    if (isRefusal(thrown)) return undefined;
    throw thrown;
  }
}

/** Of a skill, a macro, `check.NAME` or an object type. */
export async function declarationOf(kernel: Kernel, registry: Registry, topic: string): Promise<string | undefined> {
  const { skills, macros, checks, types } = registry;
  const skill = skills.find(({ name }) => name === topic);
  if (skill) {
    const step = { id: "it", skill: topic, args: skill.example } as Step;
    // A list of shapes, moves or mates is no use without their own fields. The prompt has the usual shapes.
    const parts = types.filter(
      ({ name }) => name === "relation" && skill.arguments.some(({ type }) => type.includes(name)),
    );
    const example = await exampleOf(kernel, { steps: [step] });
    return [describeInFull(skill, example), ...parts.map((type) => describeInFull(type))].join("\n");
  }
  const other = [...macros, ...types].find(({ name }) => name === topic);
  if (other) return describeInFull(other);
  const check = checks.find(({ name }) => `check.${name}` === topic || name === topic);
  if (!check) return undefined;
  const example = await exampleOf(kernel, { checks: [{ check: check.name, ...(check.example as object) }] });
  return describeInFull({ ...check, name: `check.${check.name}` }, example);
}

/** The prose of the reference page, under each of its headings that has any. */
function sectionsOf({ reference, checks }: Registry): [string, string][] {
  return reference
    .split(/^## /m)
    .slice(1)
    .flatMap((section): [string, string][] => {
      const [heading = "", ...lines] = (section.split(/^### /m)[0] ?? "").split("\n");
      const listing = heading === "Checks" ? checks.map(({ name, summary }) => `check.${name}: ${summary}.`) : [];
      const prose = lines.join("\n").trim();
      return prose ? [[heading, [prose, ...listing].join("\n")]] : [];
    });
}

export async function help(kernel: Kernel, asked: string): Promise<ToolResult> {
  const registry = await kernel.registry();
  const sections = sectionsOf(registry);
  const topics = [...new Set(asked.toLowerCase().match(/[\w.]*\w/g))].filter((topic) => topic !== "and");
  const texts = new Set<string>();
  const unknown: string[] = [];
  for (const topic of topics.slice(0, MOST_TOPICS)) {
    const isUnder = ([heading]: [string, string]) =>
      heading
        .toLowerCase()
        .split(/\W+/)
        .some((word) => [topic, `${topic}s`].includes(word));
    const alias = ({ path: "move", profile: "shape" } as Record<string, string | undefined>)[topic];
    const types = registry.types.filter(({ name }) => name === alias).map((type) => describeInFull(type));
    const text = types[0] ?? (await declarationOf(kernel, registry, topic)) ?? sections.find(isUnder)?.join("\n");
    if (text) texts.add(text);
    else unknown.push(topic);
  }
  const ok = texts.size > 0 && unknown.length === 0;
  const names = [...registry.skills, ...registry.macros].map(({ name }) => name);
  const index = `The topics are ${[...names, "profile", "path", "repeat"].join(", ")}; and a word of: ${sections.map(([heading]) => heading).join("; ")}.`;
  const missing = unknown.length > 0 ? [`There is no topic ${unknown.join(", ")}.`] : [];
  return {
    ok: texts.size > 0 || topics.length === 0,
    feedback: [...texts, ...missing, ...(ok ? [] : [index])].join("\n\n"),
  };
}
