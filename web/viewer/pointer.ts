// What the pointer is over, in the picture as it now stands.
import type { Arrangement } from "./arrangement.ts";
import type { CameraRig } from "./camera.ts";
import type { Spot } from "./input.ts";
import type { Item } from "./marks.ts";
import { pick, surfaceAlong, type Hit } from "./picking.ts";

const EDGE_REACH_PX = { mouse: 5, finger: 10 };

export class Pointer {
  kinds: readonly Item["kind"][] = ["face", "edge"];
  readonly #rig: CameraRig;
  readonly #arrangement: () => Arrangement;
  readonly #onHover: (hit: Hit | undefined) => void;
  #hovered: Hit | undefined;

  constructor(rig: CameraRig, arrangement: () => Arrangement, onHover: (hit: Hit | undefined) => void) {
    this.#rig = rig;
    this.#arrangement = arrangement;
    this.#onHover = onHover;
  }

  under({ x, y, byFinger }: Spot): Hit | undefined {
    const arrangement = this.#arrangement();
    this.#rig.advance();
    const { lens } = this.#rig;
    const reachPx = EDGE_REACH_PX[byFinger ? "finger" : "mouse"];
    return pick(arrangement, { ray: lens.rayAt(x, y), sight: lens, kinds: this.kinds, reachPx });
  }

  hover(spot: Spot | undefined): void {
    const [before, hit] = [this.#hovered, spot && this.under(spot)];
    if (hit?.body === before?.body && hit?.kind === before?.kind && hit?.index === before?.index) return;
    this.#hovered = hit;
    this.#onHover(hit);
  }

  /** Zoomed in, the view turns about what is at this spot, which would otherwise swing out of sight. */
  pivotOn({ x, y }: Spot): void {
    if (this.#rig.following) return;
    const point = surfaceAlong(this.#arrangement(), this.#rig.lens.rayAt(x, y))?.point;
    if (point) this.#rig.pivotAt(point);
  }
}
