// Which control of a form a written value belongs to.
import type { Json } from "../../kernel/document.ts";
import type { Control, FormField } from "../../kernel/operations/probing.ts";

export type JsonObject = Record<string, Json>;

export const AS_JSON: Control = { kind: "json" };
const SPELLINGS: Record<string, string> = { centre: "center", color: "colour" };

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** An argument's declared name, however it is written. */
export function keyword(key: string): string {
  return SPELLINGS[key.toLowerCase()] ?? key.toLowerCase();
}

export function fieldNamed(fields: FormField[], key: string, siblings: JsonObject): FormField | undefined {
  const field = fields.find(({ name }) => name === key) ?? fields.find(({ name }) => name === keyword(key));
  // A mate's `equals` is a length unless the mate is an angle.
  return field?.name === "equals" && "angle" in siblings
    ? { ...field, control: { kind: "number", unit: "deg" } }
    : field;
}

export function fits(control: Control, value: Json): boolean {
  switch (control.kind) {
    case "number":
    case "text":
      return typeof value === "string" || typeof value === "number";
    case "flag":
      return typeof value === "boolean";
    case "choice":
      return control.choices.some((choice) => choice === value);
    case "object":
      return isObject(value);
    case "list":
      return Array.isArray(value) && (control.length === 0 || value.length === control.length);
    case "either":
      return control.options.some((option) => fits(option, value));
    case "json":
      return true;
  }
}

/** What does not fit its declaration, such as a flag that is an expression, is kept as text or as JSON. */
export function controlFor(control: Control, value: Json | undefined): Control {
  if (control.kind === "either") {
    const option = control.options.find((each) => value === undefined || fits(each, value));
    return controlFor(option ?? AS_JSON, value);
  }
  if (value === undefined || fits(control, value)) return control;
  return typeof value === "string" ? { kind: "text", names: "text" } : AS_JSON;
}

/** What a field starts from when it is added. */
export function blankOf(control: Control): Json {
  switch (control.kind) {
    case "number":
      return control.unit === "" ? 1 : 0;
    case "text":
      return "";
    case "flag":
      return true;
    case "choice":
      return control.choices[0] ?? "";
    case "object":
      return Object.fromEntries(
        control.fields.filter(({ required }) => required).map((field) => [field.name, blankOf(field.control)]),
      );
    case "list":
      return Array.from({ length: control.length || 1 }, () => blankOf(control.item));
    case "either":
      return blankOf(control.options[0] ?? AS_JSON);
    case "json":
      return {};
  }
}
