// How the stage looks at the model. None of it is part of the design.
import { batch, computed, signal } from "@preact/signals";
import type { Point } from "../../kernel/report.ts";
import type { Mark, Viewer } from "../../viewer/viewer.ts";
import type { Workbench } from "../state/workbench.ts";

export interface Cut {
  name: "X" | "Y" | "Z" | "Face";
  direction: Point;
  /** The plane's distance from the origin, along `direction`. */
  at: number;
  /** Removes what lies behind the plane, not ahead of it. */
  flipped: boolean;
}

/** With `group`, also whatever comes to lie under that path later. */
function among(bodies: string[], group?: string): (name: string) => boolean {
  const named = new Set(bodies);
  return (name) => named.has(name) || (!!group && name.startsWith(group) && "/[".includes(name.charAt(group.length)));
}

export class View {
  /** Absent until three.js has loaded, and where there is no WebGL. */
  readonly viewer = signal<Viewer>();
  readonly perspective = signal(false);
  readonly measuring = signal(false);
  readonly cut = signal<Cut>();
  /** From 0 to 1, while the view is exploded. */
  readonly explosion = signal<number>();
  /** What a row under the pointer stands for. */
  readonly pointedAt = signal<Mark[]>();
  /** What the line at the code's cursor stands for. */
  readonly written = signal<Mark[]>();
  /** A rule rather than a list, so that it also holds for bodies that an edit or the timeline brings. */
  readonly #isHidden = signal<(name: string) => boolean>();
  readonly #workbench: Workbench;

  readonly hidden = computed((): ReadonlySet<string> => {
    const { built, shown } = this.#workbench;
    const isHidden = this.#isHidden.value;
    if (!isHidden) return new Set();
    const bodies = [...(built.value?.report.bodies ?? []), ...(shown.value.scene?.bodies ?? [])];
    return new Set(bodies.map(({ name }) => name).filter(isHidden));
  });

  constructor(workbench: Workbench) {
    this.#workbench = workbench;
    workbench.session.subscribe(() => {
      batch(() => {
        this.cut.value = this.explosion.value = this.pointedAt.value = undefined;
        this.showAll();
      });
    });
  }

  /** Cuts through the middle of the model. */
  cutAlong(name: Cut["name"], direction: Point): void {
    const [least, most] = this.viewer.value?.extent(direction) ?? [0, 0];
    // The home view looks from -Y, so that is the side to take away.
    this.cut.value = { name, direction, at: (least + most) / 2, flipped: name === "Y" };
  }

  setHidden(bodies: string[], hidden: boolean, group?: string): void {
    const [isChosen, wasHidden] = [among(bodies, group), this.#isHidden.value];
    this.#isHidden.value = (name) => (isChosen(name) ? hidden : !!wasHidden?.(name));
  }

  isolate(bodies: string[], group?: string): void {
    const isChosen = among(bodies, group);
    this.#isHidden.value = (name) => !isChosen(name);
    this.viewer.value?.fit({ on: bodies.map((body) => ({ body })) });
  }

  showAll(): void {
    this.#isHidden.value = undefined;
  }
}
