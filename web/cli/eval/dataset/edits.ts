// The tool calls that turn one design into another.
import { same } from "../../../agent/history/patch.ts";
import type { ToolName } from "../../../agent/tools/definitions.ts";
import type { Check, Design, Step } from "../../../kernel/document.ts";

export interface Call {
  name: ToolName;
  input: Record<string, unknown>;
}

function changedEntries(from: object = {}, to: object = {}): object | undefined {
  const earlier = new Map(Object.entries(from));
  const changed = Object.entries(to).filter(([name, value]) => !same(earlier.get(name), value));
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}

/** Runs of new steps, each before the step that follows it, and replacements. */
function stepCalls(kept: Step[], wanted: Step[]): Call[] {
  const calls: Call[] = [];
  let steps: Step[] = [];
  for (const step of wanted) {
    const earlier = kept.find(({ id }) => id === step.id);
    if (!earlier) {
      steps.push(step);
      continue;
    }
    if (steps.length > 0) calls.push({ name: "add_steps", input: { steps, before: step.id } });
    steps = [];
    if (!same(earlier, step)) calls.push({ name: "replace_step", input: { ...step } });
  }
  return steps.length > 0 ? [...calls, { name: "add_steps", input: { steps } }] : calls;
}

export function callsBetween(from: Design, to: Design): Call[] {
  // Steps on another first body only look alike.
  const related = from.steps[0]?.id === to.steps[0]?.id;
  const kept = from.steps.filter(({ id }) => related && to.steps.some((step) => step.id === id));
  const removals = from.steps
    .filter((step) => !kept.includes(step))
    .toReversed()
    .map(({ id }): Call => ({ name: "remove_step", input: { id } }));

  const changes = stepCalls(kept, to.steps);
  const parameters = changedEntries(from.parameters, to.parameters);
  const definitions = changedEntries(from.definitions, to.definitions);
  if (definitions) changes.unshift({ name: "add_steps", input: { definitions, steps: [] } });
  if (parameters && changes[0]) changes[0].input = { parameters, ...changes[0].input };
  else if (parameters) changes.push({ name: "set_parameters", input: { parameters } });
  const unused = Object.keys(from.parameters ?? {}).filter((name) => !Object.hasOwn(to.parameters ?? {}, name));
  if (unused.length > 0) {
    changes.push({
      name: "set_parameters",
      input: { parameters: Object.fromEntries(unused.map((name) => [name, null])) },
    });
  }

  // Only set_checks takes a check away.
  const [before, after] = [from.checks ?? [], to.checks ?? []];
  const isAmong = (list: Check[]) => (check: Check) =>
    list.some((other) => same({ ...other, covers: [] }, { ...check, covers: [] }));
  const staying = before.filter(isAmong(after));
  const checks = after.filter((check) => !isAmong(before)(check));
  const last = changes.at(-1);
  if (last && checks.length > 0) last.input.checks = checks;
  else if (checks.length > 0) changes.push({ name: "add_steps", input: { steps: [], checks } });
  const dropping: Call[] = staying.length < before.length ? [{ name: "set_checks", input: { checks: staying } }] : [];
  return [...dropping, ...removals, ...changes];
}
