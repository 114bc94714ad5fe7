// The script that turns one design into another.
import { same } from "../../../agent/history/patch.ts";
import type { ToolArguments } from "../../../agent/tools/definitions.ts";
import type { Kernel } from "../../../kernel/client.ts";
import type { Design } from "../../../kernel/document.ts";

const contentOf = ({ parameters = {}, definitions = {}, steps, checks = [] }: Design) => ({
  parameters,
  definitions,
  steps,
  checks,
});

const namedIn = ({ parameters, definitions, steps }: Design) =>
  new Map<string, unknown>([
    ...Object.entries({ ...parameters, ...definitions }),
    ...steps.map((step) => [step.id, step] as const),
  ]);

/** Only the lines that change, where they are enough. Nothing, where the designs are the same. */
export async function scriptBetween(
  kernel: Kernel,
  from: Design,
  to: Design,
): Promise<ToolArguments<"build"> | undefined> {
  if (same(contentOf(from), contentOf(to))) return undefined;
  const { text, lines } = await kernel.printScript({ ...to, assets: undefined });
  const [earlier, later] = [namedIn(from), namedIn(to)];
  if (earlier.size === 0) return { script: text };
  // Steps on another first body only look alike.
  if (from.steps[0] && from.steps[0].id !== to.steps[0]?.id) return { script: text, whole: true };

  const changed = Object.entries({ ...lines.parameters, ...lines.definitions, ...lines.steps })
    .filter(([name]) => later.has(name) && !same(earlier.get(name), later.get(name)))
    .map(([, span]) => span);
  const checks = lines.checks.filter((_, at) => !from.checks?.some((check) => same(check, to.checks?.[at])));
  const script = [
    ...[...earlier.keys()].filter((name) => !later.has(name)).map((name) => `del ${name}`),
    ...[...changed, ...checks].flatMap((span) => (span ? text.split("\n").slice(span[0] - 1, span[1]) : [])),
  ].join("\n");
  const read = await kernel.readScript(script, { ...from, assets: undefined }).catch(() => undefined);
  return read && same(contentOf(read.document), contentOf(to)) ? { script } : { script: text, whole: true };
}
