import { Vector3 } from "three";
import type { Point } from "../kernel/report.ts";
import type { Arrangement } from "./arrangement.ts";
import { html, setAttributes, svg } from "./dom.ts";
import type { Lens } from "./lens.ts";

export interface Measurement {
  from: Point;
  to: Point;
  label: string;
  /** The bodies that the two ends are on, which they follow in an exploded view. */
  bodies?: [string, string];
}

/** A measurement's line and label, over the picture and never hidden by the model. */
export class Ruler {
  measurement: Measurement | undefined;
  readonly #lines = [svg("line", { class: "halo" }), svg("line")];
  readonly #ends = [svg("circle", { r: 4 }), svg("circle", { r: 4 })];
  readonly #label = html("span");
  readonly element = html(
    "div",
    { class: "ruler", hidden: "" },
    svg("svg", { "aria-hidden": "true" }, ...this.#lines, ...this.#ends),
    this.#label,
  );

  place(arrangement: Arrangement, lens: Lens): void {
    const { from, to, label = "", bodies } = this.measurement ?? {};
    const ends = [from, to].flatMap((end, at) =>
      end ? arrangement.shiftOf(bodies?.[at]).add(new Vector3(...end)) : [],
    );
    this.#show(
      ends.filter((end) => lens.pixelAt(end) > 0).map((end) => lens.onCanvas(end)),
      label,
    );
  }

  /** The ends are in CSS pixels. */
  #show(ends: [number, number][], label: string): void {
    const [from, to] = ends;
    this.element.hidden = !from || !to;
    if (!from || !to) return;
    for (const line of this.#lines) setAttributes(line, { x1: from[0], y1: from[1], x2: to[0], y2: to[1] });
    this.#ends.forEach((end, at) => setAttributes(end, { cx: (at ? to : from)[0], cy: (at ? to : from)[1] }));
    this.#label.textContent = label;
    this.#label.hidden = label === "";
    // A short line would vanish under its label.
    const lift = Math.hypot(to[0] - from[0], to[1] - from[1]) < 90 ? 18 + Math.abs(to[1] - from[1]) / 2 : 0;
    this.#label.style.left = `${(from[0] + to[0]) / 2}px`;
    this.#label.style.top = `${(from[1] + to[1]) / 2 - lift}px`;
  }
}
