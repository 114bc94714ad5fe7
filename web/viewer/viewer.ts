// Draws a `Scene` on a canvas. It needs no kernel, and draws only when something has changed.
import { Box3, Raycaster, Scene as Stage, Sphere, Vector3, WebGLRenderer } from "three";
import type { Point, Scene } from "../kernel/report.ts";
import { CameraRig, type ViewName } from "./camera.ts";
import { Grid } from "./grid.ts";
import { Highlight } from "./highlight.ts";
import { listenToKeys, listenToPointer } from "./input.ts";
import { Materials } from "./materials.ts";
import { Model, type FaceReference } from "./model.ts";
import { HOVER_COLOUR, SELECTION_COLOUR } from "./palette.ts";

export type { FaceReference, ViewName };

export interface Bearings {
  /** The world's X, Y and Z as the camera sees them: right, up and towards the eye. */
  axes: Point[];
  gridSpacingMm: number;
}

export interface ViewerListeners {
  onHover?(face: FaceReference | undefined): void;
  /** A click on the background picks nothing. */
  onPick?(face: FaceReference | undefined): void;
  onDraw?(bearings: Bearings): void;
}

const NOTHING: Scene = { parts: [], bodies: [] };
const EMPTY_BOUNDS = new Box3(new Vector3(-40, -40, 0), new Vector3(40, 40, 0));

export class Viewer {
  readonly #renderer: WebGLRenderer;
  readonly #listeners: ViewerListeners;
  readonly #rig: CameraRig;
  readonly #materials = new Materials();
  readonly #model = new Model(this.#materials);
  readonly #grid = new Grid();
  readonly #hover = new Highlight(this.#materials.surface, HOVER_COLOUR, 1);
  readonly #selection = new Highlight(this.#materials.surface, SELECTION_COLOUR, 2);
  readonly #stage = new Stage().add(this.#grid.mesh, this.#model, this.#hover, this.#selection);
  readonly #sizes = new ResizeObserver(() => this.#resize());
  readonly #lifetime = new AbortController();
  #hovered: FaceReference | undefined;
  #selected: FaceReference | undefined;
  #frame: number | undefined;

  /** The canvas is transparent, and CSS gives it its size. Throws where the browser has no WebGL 2. */
  constructor(canvas: HTMLCanvasElement, listeners: ViewerListeners = {}) {
    this.#renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
    this.#listeners = listeners;
    this.#rig = new CameraRig(canvas, () => this.#invalidate());
    const { signal } = this.#lifetime;
    const pointing = {
      hover: (event?: PointerEvent): void => this.#setHovered(event && this.#faceUnder(event)),
      click: (event: PointerEvent): void => listeners.onPick?.(this.#faceUnder(event)),
    };
    listenToPointer(canvas, pointing, signal);
    listenToKeys(canvas, this.#rig, signal);
    canvas.addEventListener("webglcontextrestored", () => this.#invalidate(), { signal });
    this.#sizes.observe(canvas);
    this.show(NOTHING);
  }

  show(scene: Scene = NOTHING): void {
    const wasEmpty = this.#model.bounds.isEmpty();
    this.#model.show(scene);
    const bounds = this.#model.bounds.isEmpty() ? EMPTY_BOUNDS : this.#model.bounds;
    this.#materials.light(bounds.getBoundingSphere(new Sphere()));
    this.#grid.layUnder(bounds);
    this.#rig.follow(bounds);
    if (wasEmpty || bounds === EMPTY_BOUNDS) this.#rig.fit({ glide: false });
    this.#setHovered(undefined);
    this.select(this.#selected);
  }

  select(face: FaceReference | undefined): void {
    this.#selected = face;
    this.#selection.show(face && this.#model.locate(face));
    this.#invalidate();
  }

  /** Frames the whole model, from a standard view or from where the camera is. */
  fit(options: { view?: ViewName; glide?: boolean } = {}): void {
    this.#rig.fit(options);
  }

  dispose(): void {
    this.#lifetime.abort();
    this.#sizes.disconnect();
    this.show(NOTHING);
    cancelAnimationFrame(this.#frame ?? 0);
    const owned = [this.#rig.controls, this.#hover, this.#selection, this.#grid, this.#materials, this.#renderer];
    for (const resource of owned) resource.dispose();
  }

  #faceUnder({ offsetX, offsetY }: PointerEvent): FaceReference | undefined {
    const { clientWidth, clientHeight } = this.#renderer.domElement;
    const [x, y] = [(2 * offsetX) / clientWidth - 1, 1 - (2 * offsetY) / clientHeight];
    const near = new Vector3(x, y, -1).unproject(this.#rig.camera);
    const far = new Vector3(x, y, 1).unproject(this.#rig.camera);
    return this.#model.pick(new Raycaster(near, far.sub(near).normalize()));
  }

  #setHovered(face: FaceReference | undefined): void {
    if (face?.body === this.#hovered?.body && face?.face === this.#hovered?.face) return;
    this.#hovered = face;
    this.#hover.show(face && this.#model.locate(face));
    this.#listeners.onHover?.(face);
    this.#invalidate();
  }

  #resize(): void {
    const { clientWidth, clientHeight } = this.#renderer.domElement;
    if (clientWidth === 0 || clientHeight === 0) return;
    const pixelRatio = Math.min(devicePixelRatio, 2);
    this.#renderer.setDrawingBufferSize(clientWidth, clientHeight, pixelRatio);
    this.#materials.resize(clientWidth, clientHeight, pixelRatio);
    this.#grid.pixelRatio = pixelRatio;
    this.#rig.resize(clientWidth / clientHeight);
    // Resizing clears the canvas, which would flash until the next frame.
    this.#draw();
  }

  #invalidate(): void {
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = undefined;
      this.#draw();
    });
  }

  #draw(): void {
    this.#rig.advance();
    this.#renderer.render(this.#stage, this.#rig.camera);
    const seen = (column: number): Point =>
      new Vector3().setFromMatrixColumn(this.#rig.camera.matrixWorldInverse, column).toArray();
    this.#listeners.onDraw?.({ axes: [0, 1, 2].map(seen), gridSpacingMm: this.#grid.spacingMm });
  }
}
