import { html, setAttributes, svg } from "../viewer/dom.ts";
import { guardTouch } from "../viewer/slider-touch.ts";
import type { StepInfo } from "./api.ts";

const ICONS = { Play: "M4.5 2.5v11l9-5.5z", Pause: "M3.5 2.5h3v11h-3zm6 0h3v11h-3z" };

/** A play button, and a slider over the document's steps. */
export class TimelineBar {
  readonly #icon = svg("path");
  readonly #button = html(
    "button",
    { type: "button" },
    svg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, this.#icon),
  );
  readonly #slider = html("input", { type: "range", min: 1, "aria-label": "Step" });
  readonly #count = html("span", { class: "count" });
  readonly #name = html("b");
  readonly #skill = html("span");
  readonly #caption = html("p", { "aria-hidden": "true" }, this.#count, this.#name, this.#skill);
  readonly element = html(
    "div",
    { class: "timeline", part: "timeline", hidden: "" },
    this.#button,
    this.#slider,
    this.#caption,
  );

  constructor(listeners: { toggle(): void; seek(number: number): void }) {
    this.#button.addEventListener("click", () => listeners.toggle());
    guardTouch(this.#slider);
    this.#slider.addEventListener("input", () => listeners.seek(this.#slider.valueAsNumber));
  }

  /** Without `scrubbing` only the button shows, since whatever moves by itself must be stoppable. */
  show(
    steps: readonly StepInfo[],
    number: number,
    { playing, scrubbing }: { playing: boolean; scrubbing: boolean },
  ): void {
    const { id = "", skill = "", summary = "" } = steps[number - 1] ?? {};
    const action = playing ? "Pause" : "Play";
    setAttributes(this.#button, { "aria-label": action, title: action });
    this.#icon.setAttribute("d", ICONS[action]);
    this.#slider.hidden = !scrubbing;
    setAttributes(this.#slider, {
      max: steps.length,
      "aria-valuetext": `${number} of ${steps.length}: ${id}, ${skill}`,
    });
    this.#slider.valueAsNumber = number;
    this.#count.textContent = `${number}/${steps.length}`;
    this.#name.textContent = id;
    this.#skill.textContent = skill;
    this.#caption.title = summary;
  }
}
