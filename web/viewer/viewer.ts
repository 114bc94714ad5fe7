// Draws a `Scene` on a canvas. It needs no kernel, and draws only when something has changed.
import type { Point, Scene } from "../kernel/report.ts";
import { Arrangement, type Section, type Settings } from "./arrangement.ts";
import { CameraRig, type Fitting } from "./camera.ts";
import { ViewCube } from "./cube.ts";
import { html, styledRoot } from "./dom.ts";
import css from "./hud.css?inline";
import { letPageScroll, listenToKeys, listenToPointer, middleOf, type Pointing } from "./input.ts";
import type { Lens } from "./lens.ts";
import { markedPieces } from "./marked.ts";
import type { Item, Mark } from "./marks.ts";
import { ownPainter, sharedPainter, type Painter } from "./painter.ts";
import { HIGHLIGHT_COLOUR, HOVER_COLOUR, SELECTION_COLOUR } from "./palette.ts";
import type { Hit } from "./picking.ts";
import { boundsOf, placedBodies, placedBox, withPartsOf, type Placed } from "./placed.ts";
import { Pointer } from "./pointer.ts";
import { Ruler, type Measurement } from "./ruler.ts";
import { Stage, type MarkKind } from "./stage.ts";
import type { Projection } from "./views.ts";

export type { Hit, Item, Mark, Measurement, Projection, Section };

export interface ViewerListeners {
  onHover?(hit: Hit | undefined): void;
  /** A click on the background picks nothing. `adding` says that Shift, Ctrl or Cmd was held. */
  onPick?(hit: Hit | undefined, how: { adding: boolean }): void;
  onDraw?(ground: { gridSpacingMm: number }): void;
  /** The viewer recovers by itself. */
  onContext?(lost: boolean): void;
  /** For one of many viewers in a page that scrolls: the wheel turned over it, and the page moved instead. */
  onScrollPast?(): void;
}

/** Something over the picture that follows the model. */
export interface Annotation {
  readonly element: HTMLElement;
  place(arrangement: Arrangement, lens: Lens): void;
}

export interface ViewerOptions {
  /** One of many in a page that scrolls. It shares the page's one renderer, and has no grid. */
  embedded?: boolean;
}

const NOTHING: Scene = { parts: [], bodies: [] };
const EMPTY_GROUND = placedBox([
  [-40, -40, 0],
  [40, 40, 0],
]);
const MARK_COLOURS = { highlight: HIGHLIGHT_COLOUR, hover: HOVER_COLOUR, selection: SELECTION_COLOUR };
const MOST_PIXEL_RATIO = 2;

/** Each setting holds until it is set again, also through `show`. */
export class Viewer {
  /** The view cube and a measurement. It goes over the canvas, in the same positioned box. */
  readonly hud = html("div");
  readonly #canvas: HTMLCanvasElement;
  readonly #listeners: ViewerListeners;
  readonly #painter: Painter;
  readonly #rig: CameraRig;
  readonly #stage: Stage;
  readonly #pointer: Pointer;
  readonly #cube = new ViewCube((view) => this.fit({ view }));
  readonly #ruler = new Ruler();
  readonly #sizes = new ResizeObserver(() => this.#resize());
  readonly #lifetime = new AbortController();
  readonly #settings: Settings = { scene: NOTHING, overlays: [], hidden: new Set(), explosion: 0, section: undefined };
  readonly #marks: Record<MarkKind, readonly Mark[]> = { highlight: [], hover: [], selection: [] };
  #arranged: Arrangement | undefined;
  #annotation: Annotation | undefined;
  #framed: Placed[] = [];
  #wasEmpty = true;
  #frame: number | undefined;

  /** The canvas is transparent, and CSS gives it its size. Throws where the browser has no WebGL 2. */
  constructor(canvas: HTMLCanvasElement, listeners: ViewerListeners = {}, { embedded = false }: ViewerOptions = {}) {
    const { signal } = this.#lifetime;
    this.#painter = (embedded ? sharedPainter : ownPainter)(canvas, (lost) => this.#onContext(lost), signal);
    this.#canvas = canvas;
    this.#listeners = listeners;
    this.#stage = new Stage(!embedded);
    this.#rig = new CameraRig(canvas, () => this.#invalidate());
    const onHover = (hit: Hit | undefined): void => {
      this.#mark("hover", hit ? [{ kind: hit.kind, body: hit.body, index: hit.index }] : []);
      listeners.onHover?.(hit);
    };
    this.#pointer = new Pointer(this.#rig, () => this.#arrangement(), onHover);
    this.#rig.controls.addEventListener("start", () => this.#pointer.pivotOn(middleOf(canvas)));
    styledRoot(this.hud, css).append(this.#ruler.element, this.#cube.element);

    const pointing: Pointing = {
      hover: (spot) => this.#pointer.hover(spot),
      click: (spot, adding) => listeners.onPick?.(this.#pointer.under(spot), { adding }),
    };
    listenToPointer(canvas, pointing, signal);
    listenToKeys(canvas, this.#rig, pointing, signal);
    if (embedded) letPageScroll(canvas, this.#rig, () => listeners.onScrollPast?.(), signal);
    this.#sizes.observe(canvas);
  }

  show(scene: Scene = NOTHING): void {
    this.#wasEmpty ||= scene.bodies.length === 0;
    this.#change({ scene: withPartsOf(this.#settings.scene, scene) });
  }

  /** Bodies in their own colours, seen through the model. One named as a model's body moves and hides with it. */
  overlay(overlays: readonly Scene[]): void {
    this.#change({ overlays });
  }

  hide(bodies: Iterable<string>): void {
    this.#change({ hidden: new Set(bodies) });
  }

  /** From 0, assembled, to 1. */
  explode(explosion: number): void {
    this.#change({ explosion });
  }

  section(section: Section | undefined): void {
    this.#change({ section });
  }

  /** The offsets between which a section with this normal cuts the bodies as they now stand. */
  extent(normal: Point): [number, number] {
    return new Arrangement({ ...this.#settings, section: undefined }).extent(normal);
  }

  /** Keeps room for this in the view, so that the camera stays still while a timeline builds up to it. */
  frame(room: Scene = NOTHING): void {
    this.#framed = placedBodies(room);
    this.#change({});
  }

  select(marks: readonly Mark[]): void {
    this.#mark("selection", marks);
  }

  highlight(marks: readonly Mark[]): void {
    this.#mark("highlight", marks);
  }

  pickable(kinds: readonly Item["kind"][]): void {
    this.#pointer.kinds = kinds;
  }

  measure(measurement: Measurement | undefined): void {
    this.#ruler.measurement = measurement;
    this.#invalidate();
  }

  annotate(annotation: Annotation | undefined): void {
    this.#annotation?.element.remove();
    this.#annotation = annotation;
    if (annotation) this.#ruler.element.before(annotation.element);
    this.#invalidate();
  }

  /** The grid is ruled at powers of ten of this length. */
  gridUnit(mm: number): void {
    this.#stage.ground.unitMm = mm;
    this.#invalidate();
  }

  project(projection: Projection): void {
    this.#rig.project(projection);
  }

  /** Frames the whole model or what `on` marks, from another view or from where the camera is. */
  fit({ on = [], ...fitting }: Fitting & { on?: readonly Mark[] } = {}): void {
    this.#rig.fit(fitting, markedPieces(this.#arrangement().bodies, on, ""));
  }

  dispose(): void {
    this.#lifetime.abort();
    this.#sizes.disconnect();
    cancelAnimationFrame(this.#frame ?? 0);
    this.hud.remove();
    for (const resource of [this.#rig.controls, this.#stage, this.#painter]) resource.dispose();
  }

  #change(settings: Partial<Settings>): void {
    Object.assign(this.#settings, settings);
    this.#arranged = undefined;
    this.#pointer.hover(undefined);
    this.#invalidate();
  }

  /** Made when it is first needed, so that several changes in one frame cost one arrangement. */
  #arrangement(): Arrangement {
    if (this.#arranged) return this.#arranged;
    const arrangement = (this.#arranged = new Arrangement(this.#settings));
    const shown = [...arrangement.bodies, ...arrangement.overlays, ...this.#framed];
    const room = boundsOf(shown);
    const isEmpty = room.isEmpty();
    const [subject, bounds] = isEmpty ? [[EMPTY_GROUND], boundsOf([EMPTY_GROUND])] : [shown, room];
    this.#stage.arrange(arrangement, bounds);
    this.#rig.follow(subject, bounds);
    if (isEmpty || this.#wasEmpty) this.#rig.fit({ glide: false });
    this.#wasEmpty = isEmpty;
    for (const kind of ["highlight", "hover", "selection"] as const) this.#mark(kind, this.#marks[kind]);
    return arrangement;
  }

  #mark(kind: MarkKind, marks: readonly Mark[]): void {
    this.#marks[kind] = marks;
    if (this.#arranged) this.#stage.mark(kind, markedPieces(this.#arranged.bodies, marks, MARK_COLOURS[kind]));
    this.#invalidate();
  }

  #onContext(lost: boolean): void {
    this.#stage.contextRestored();
    this.#listeners.onContext?.(lost);
    if (!lost) this.#invalidate();
  }

  #resize(): void {
    const { clientWidth, clientHeight } = this.#canvas;
    if (clientWidth === 0 || clientHeight === 0) return;
    this.#rig.resize(clientWidth, clientHeight);
    // Waiting for the next frame would show the old picture stretched.
    this.#draw();
  }

  #invalidate(): void {
    if (!this.#lifetime.signal.aborted) this.#frame ??= requestAnimationFrame(() => this.#draw());
  }

  #draw(): void {
    const arrangement = this.#arrangement();
    cancelAnimationFrame(this.#frame ?? 0);
    this.#frame = undefined;
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    if (width === 0 || height === 0) return;
    this.#rig.advance();
    const { lens } = this.#rig;
    const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
    this.#stage.resize(width, height, ratio);
    this.#painter.paint(Math.round(width * ratio), Math.round(height * ratio), (renderer) =>
      this.#stage.render(renderer, lens.camera),
    );

    this.#cube.turnTo(lens.camera.quaternion);
    this.#ruler.place(arrangement, lens);
    this.#annotation?.place(arrangement, lens);
    this.#listeners.onDraw?.({ gridSpacingMm: this.#stage.ground.spacingMm });
  }
}
