// A dimension as a drawing has it: lines with arrowheads, and its value. Only the page loads this.
import type { Point } from "../kernel/report.ts";
import type { Arrangement } from "./arrangement.ts";
import css from "./dimension-lines.css?inline";
import { html, setAttributes, styledRoot, svg } from "./dom.ts";
import type { Lens } from "./lens.ts";
import type { Annotation } from "./viewer.ts";

type Spot = [number, number];

const ARROW = { length: 10, halfWidth: 3.5 };
/** A line that is shorter has no room for its arrowheads, which then point at it from outside. */
const ROOM_FOR_ARROWS_PX = 32;
const ROOM_FOR_LABEL_PX = 110;
const DOT_PX = 3.5;
const LABEL_GAP_PX = 16;

const lengthOf = ([[x1, y1], [x2, y2]]: [Spot, Spot]): number => Math.hypot(x2 - x1, y2 - y1);

/** As SVG path data. A place, or a line that is seen end on, is a dot. */
export function outlineOf(line: [Spot, Spot]): { shaft: string; heads: string } {
  const [from, to] = line;
  const length = lengthOf(line);
  if (length < 1) {
    const half = (sign: number) => `a${DOT_PX} ${DOT_PX} 0 0 0 ${sign * 2 * DOT_PX} 0`;
    return { shaft: "", heads: `M${from[0] - DOT_PX} ${from[1]}${half(1)}${half(-1)}Z` };
  }
  const [u, v] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const at = ([x, y]: Spot, along: number, across = 0) => `${x + along * u - across * v} ${y + along * v + across * u}`;
  const inward = length < ROOM_FOR_ARROWS_PX ? -ARROW.length : ARROW.length;
  const head = (tip: Spot, back: number) =>
    `M${at(tip, 0)}L${at(tip, back, ARROW.halfWidth)}L${at(tip, back, -ARROW.halfWidth)}Z`;
  const inset = inward < 0 ? 1.8 * inward : inward;
  return { shaft: `M${at(from, inset)}L${at(to, -inset)}`, heads: head(from, inward) + head(to, -inward) };
}

/** Over the picture, and never hidden by the model. */
export class DimensionLines implements Annotation {
  readonly element = html("div", { "data-dimension": "" });
  readonly #lines: readonly [Point, Point][];
  readonly #body: string | undefined;
  readonly #halo = svg("path", { class: "halo" });
  readonly #shafts = svg("path", { class: "shafts" });
  readonly #heads = svg("path", { class: "heads" });
  readonly #label: HTMLElement;

  /** The lines follow `body` in an exploded view. */
  constructor(lines: readonly [Point, Point][], label: string, body?: string) {
    this.#lines = lines;
    this.#body = body;
    this.#label = html("span", {}, label);
    const drawing = svg("svg", { "aria-hidden": "true" }, this.#halo, this.#shafts, this.#heads);
    styledRoot(this.element, css).append(drawing, this.#label);
  }

  place(arrangement: Arrangement, lens: Lens): void {
    const lines = this.#lines
      .map((ends) => ends.map(([x, y, z]) => arrangement.shiftOf(this.#body).add({ x, y, z })))
      .filter((ends) => ends.every((end) => lens.pixelAt(end) > 0))
      .map((ends) => ends.map((end) => lens.onCanvas(end)) as [Spot, Spot]);
    const outlines = lines.map(outlineOf);
    const [shafts, heads] = [outlines.map(({ shaft }) => shaft).join(""), outlines.map((each) => each.heads).join("")];
    setAttributes(this.#halo, { d: shafts + heads });
    setAttributes(this.#shafts, { d: shafts });
    setAttributes(this.#heads, { d: heads });

    const [first] = lines;
    this.#label.hidden = !first;
    if (!first) return;
    const [[x1, y1], [x2, y2]] = first;
    const lift = lengthOf(first) < ROOM_FOR_LABEL_PX ? Math.abs(y2 - y1) / 2 + LABEL_GAP_PX + ARROW.length : 0;
    this.#label.style.left = `${(x1 + x2) / 2}px`;
    this.#label.style.top = `${(y1 + y2) / 2 - lift}px`;
  }
}
