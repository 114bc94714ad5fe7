// Why a reader's values give no part. A reader cannot edit the design, so the solver's remedies and ids stay out.
import type { Design } from "../kernel/document.ts";
import type { KernelError, Report } from "../kernel/report.ts";
import type { Values } from "./api.ts";

function ofValue({ code, message }: KernelError, { parameters = {} }: Design, set: Values): string | undefined {
  // A formula's error names each parameter on the way to the one at fault.
  const name = [...message.matchAll(/Parameter "([^"]+)"/g)].at(-1)?.[1];
  if (name === undefined) return undefined;
  const declared = parameters[name];
  const label = (typeof declared === "object" && declared.label) || name;
  const [, bound, limit] = (code === "parameter_out_of_range" && /its (min|max) is (\S+)/.exec(message)) || [];
  if (bound) return `${label} can be ${bound === "min" ? "no less" : "no more"} than ${limit}.`;
  return Object.hasOwn(set, name) ? `${label} cannot be “${set[name]}”.` : undefined;
}

export function complaintsOf({ ok, error, steps, checks }: Report, design: Design, set: Values = {}): string[] {
  const withThese = Object.keys(set).length > 0 ? " with these values" : "";
  const cannotBeMade = `The part cannot be made${withThese}.`;
  const fault = error ?? steps.find((step) => !step.ok)?.error;
  if (fault) return [ofValue(fault, design, set) ?? `${cannotBeMade} ${fault.message}`];
  const failed = checks.filter((check) => !check.ok);
  if (failed.length === 0) return ok ? [] : [cannotBeMade];
  return failed.map(({ error, message }) => `The part fails a check${withThese}: ${error?.message ?? message}`);
}
