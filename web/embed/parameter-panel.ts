import { html } from "../viewer/dom.ts";
import { guardTouch } from "../viewer/slider-touch.ts";
import type { ParameterInfo, Values } from "./api.ts";

type Field = HTMLInputElement | HTMLSelectElement;
type Change = (name: string, value: number | string) => void;

/** A power of ten that gives the slider at least fifty stops. */
const stepFor = (span: number): number => 10 ** Math.floor(Math.log10(span / 50));

function fieldsOf({ name, label = name, min, max, step, choices }: ParameterInfo, change: Change): Field[] {
  if (choices) {
    const options = choices.map((choice) => html("option", { value: choice }, choice));
    const list = html("select", { "aria-label": label }, ...options);
    list.addEventListener("change", () => change(name, list.value));
    return [list];
  }
  // Text, so that "2 cm" can be typed, and so that the wheel never changes it.
  const box = html("input", { "aria-label": label, autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
  box.addEventListener("change", () => {
    const text = box.value.trim();
    change(name, text !== "" && Number.isFinite(Number(text)) ? Number(text) : text);
  });
  if (min === undefined || max === undefined || !(min < max)) return [box];
  const slider = html("input", {
    type: "range",
    min,
    max,
    step: step ?? stepFor(max - min),
    "aria-label": `${label} slider`,
  });
  guardTouch(slider);
  slider.addEventListener("input", () => change(name, slider.valueAsNumber));
  return [box, slider];
}

/** A field for each parameter that the page offers, and a slider where it has a range. */
export class ParameterPanel {
  readonly element = html("div", {
    class: "parameters",
    part: "parameters",
    role: "group",
    "aria-label": "Parameters",
    hidden: "",
  });
  readonly #change: Change;
  #fields = new Map<string, Field[]>();
  /** What each field was last given, so that text being typed is not overwritten by the same again. */
  readonly #written = new WeakMap<Field, string>();

  /** An empty value asks for the design's own again. */
  constructor(change: Change) {
    this.#change = change;
  }

  offer(parameters: readonly ParameterInfo[]): void {
    this.#fields = new Map(parameters.map((parameter) => [parameter.name, fieldsOf(parameter, this.#change)]));
    for (const field of [...this.#fields.values()].flat())
      field.addEventListener("change", () => this.#written.delete(field), true);
    const rows = parameters.map(({ name, label = name }) =>
      html("div", {}, html("span", { "aria-hidden": "true", title: label }, label), ...(this.#fields.get(name) ?? [])),
    );
    this.element.replaceChildren(...rows);
    this.element.hidden = rows.length === 0;
  }

  /** A field shows what was asked for, built or not, and otherwise the design's value. */
  show(parameters: readonly ParameterInfo[], asked: Values): void {
    for (const { name, value: built } of parameters) {
      const wanted = Object.hasOwn(asked, name) ? asked[name] : built;
      for (const field of this.#fields.get(name) ?? []) {
        const value = field.type === "range" && typeof wanted !== "number" ? built : wanted;
        const text = String(typeof value === "number" ? Number(value.toPrecision(8)) : value);
        if (this.#written.get(field) !== text) field.value = text;
        this.#written.set(field, text);
      }
    }
  }
}
