import type { Design, Expression, ParameterDeclaration } from "../../kernel/document.ts";

export type ParameterChanges = Record<string, Expression | ParameterDeclaration | null>;

const declared = (given: Expression | ParameterDeclaration) => (typeof given === "object" ? given : { value: given });

/** A new value keeps the parameter's range and label, and a new label its value; `null` removes the parameter. */
export function withParameters(design: Design, changes: ParameterChanges = {}): Design {
  if (Object.keys(changes).length === 0) return design;
  const parameters = new Map(Object.entries(design.parameters ?? {}));
  for (const [name, change] of Object.entries(changes)) {
    const earlier = parameters.get(name);
    if (change === null) parameters.delete(name);
    else if (earlier === undefined || (typeof earlier !== "object" && typeof change !== "object"))
      parameters.set(name, change);
    else parameters.set(name, { ...declared(earlier), ...declared(change) });
  }
  return { ...design, parameters: Object.fromEntries(parameters) };
}
