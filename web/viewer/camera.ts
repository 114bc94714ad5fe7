import { Box3, MathUtils, Matrix4, OrthographicCamera, Quaternion, Sphere, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

/** From the model towards the eye. Top and bottom lean a hair to the front, which keeps X to the right. */
const VIEWS = {
  isometric: [1, -1.25, 0.95],
  front: [0, -1, 0],
  back: [0, 1, 0],
  left: [-1, 0, 0],
  right: [1, 0, 0],
  top: [0, -1e-5, 1],
  bottom: [0, -1e-5, -1],
} as const;

export type ViewName = keyof typeof VIEWS;

const UP = new Vector3(0, 0, 1);
const FITTED_SHARE = 0.8;
const GLIDE_MS = 280;

interface Pose {
  turn: Quaternion;
  target: Vector3;
  zoom: number;
}

function turnTo(view: ViewName): Quaternion {
  return new Quaternion().setFromRotationMatrix(new Matrix4().lookAt(new Vector3(...VIEWS[view]), new Vector3(), UP));
}

/** An orthographic camera with Z up. It keeps the model in view until the user zooms in on something. */
export class CameraRig {
  readonly camera = new OrthographicCamera();
  readonly controls: OrbitControls;
  readonly #changed: () => void;
  readonly #bounds = new Box3();
  #glide: { from: Pose; to: Pose; start: number } | undefined;
  #fittedZoom = 1;

  constructor(element: HTMLElement, changed: () => void) {
    this.#changed = changed;
    this.camera.up.copy(UP);
    this.controls = new OrbitControls(this.camera, element);
    this.controls.zoomToCursor = true;
    this.controls.addEventListener("change", changed);
    this.controls.addEventListener("start", () => (this.#glide = undefined));
    this.#assume({ turn: turnTo("isometric"), target: new Vector3(), zoom: 1 });
  }

  get #destination(): Pose {
    const { camera, controls } = this;
    return this.#glide?.to ?? { turn: camera.quaternion.clone(), target: controls.target.clone(), zoom: camera.zoom };
  }

  get #following(): boolean {
    return Math.abs(this.#destination.zoom / this.#fittedZoom - 1) < 1e-6;
  }

  resize(aspect: number): void {
    Object.assign(this.camera, { left: -aspect, right: aspect, top: 1, bottom: -1 });
    if (this.#following) this.fit({ glide: false });
  }

  /** Small changes leave the camera still, so that a slider is seen to change the part. */
  follow(bounds: Box3): void {
    this.#bounds.copy(bounds);
    const { turn, target, zoom } = this.#destination;
    const share = this.#reach(turn, target) * zoom;
    if (this.#following && (share > 0.97 || share < 0.4)) this.fit();
  }

  fit({ view, glide = true }: { view?: ViewName; glide?: boolean } = {}): void {
    if (this.#bounds.isEmpty()) return;
    const turn = view ? turnTo(view) : this.#destination.turn;
    const target = this.#bounds.getCenter(new Vector3());
    const to = { turn, target, zoom: FITTED_SHARE / this.#reach(turn, target) };
    this.#fittedZoom = to.zoom;
    this.controls.minZoom = to.zoom / 50;
    this.controls.maxZoom = to.zoom * 2000;
    this.#glide = undefined;
    if (glide && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      this.#glide = { from: this.#destination, to, start: performance.now() };
    } else this.#assume(to);
    this.#changed();
  }

  /** Readies the camera for a frame. */
  advance(): void {
    if (this.#glide) {
      const { from, to, start } = this.#glide;
      const progress = MathUtils.smoothstep(performance.now() - start, 0, GLIDE_MS);
      if (progress === 1) this.#glide = undefined;
      this.#assume({
        turn: from.turn.clone().slerp(to.turn, progress),
        target: from.target.clone().lerp(to.target, progress),
        zoom: from.zoom * (to.zoom / from.zoom) ** progress,
      });
      this.#changed();
    }
    // An orthographic camera sees behind itself too, so the clipping planes simply enclose the model.
    this.camera.updateMatrixWorld();
    const { center, radius } = this.#bounds.getBoundingSphere(new Sphere());
    const depth = -center.applyMatrix4(this.camera.matrixWorldInverse).z;
    this.camera.near = depth - 1.5 * radius;
    this.camera.far = depth + 1.5 * radius;
    this.camera.updateProjectionMatrix();
  }

  /** How far the model reaches from the middle of this view at zoom 1, where the view's border is 1. */
  #reach(turn: Quaternion, target: Vector3): number {
    const toView = new Matrix4().compose(target, turn, new Vector3(1, 1, 1)).invert();
    const { min, max } = this.#bounds.clone().applyMatrix4(toView);
    return Math.max(-min.y, max.y, -min.x / this.camera.right, max.x / this.camera.right);
  }

  #assume({ turn, target, zoom }: Pose): void {
    this.controls.target.copy(target);
    this.camera.position.set(0, 0, 100).applyQuaternion(turn).add(target);
    this.camera.zoom = zoom;
    this.controls.update();
  }
}
