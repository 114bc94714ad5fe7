import type { Design, Expression, ParameterDeclaration } from "../kernel/document.ts";

export type ParameterChanges = Record<string, Expression | ParameterDeclaration | null>;

/** A new value keeps the parameter's range and label; `null` removes the parameter. */
export function withParameters(design: Design, changes: ParameterChanges = {}): Design {
  if (Object.keys(changes).length === 0) return design;
  const parameters = new Map(Object.entries(design.parameters ?? {}));
  for (const [name, change] of Object.entries(changes)) {
    const earlier = parameters.get(name);
    if (change === null) parameters.delete(name);
    else if (typeof earlier !== "object") parameters.set(name, change);
    else parameters.set(name, { ...earlier, ...(typeof change === "object" ? change : { value: change }) });
  }
  return { ...design, parameters: Object.fromEntries(parameters) };
}
