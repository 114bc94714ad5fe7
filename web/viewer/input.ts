// Pointing and keys on the canvas. Dragging belongs to the orbit controls.
import type { CameraRig } from "./camera.ts";

const CLICK_SLACK_PX = { mouse: 5, touch: 10 };
const KEY_TURN_RAD = Math.PI / 12;
const KEY_PAN_PX = 30;
const KEY_ZOOM = 0.8;

export const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A place on the canvas, in CSS pixels. */
export interface Spot {
  x: number;
  y: number;
  byFinger?: boolean;
}

export interface Pointing {
  hover(spot: Spot | undefined): void;
  click(spot: Spot, adding: boolean): void;
}

const spotOf = ({ offsetX, offsetY, pointerType }: PointerEvent): Spot => ({
  x: offsetX,
  y: offsetY,
  byFinger: pointerType === "touch",
});
const isAdding = ({ shiftKey, ctrlKey, metaKey }: PointerEvent | KeyboardEvent): boolean =>
  shiftKey || ctrlKey || metaKey;

export const middleOf = ({ clientWidth, clientHeight }: HTMLElement): Spot => ({
  x: clientWidth / 2,
  y: clientHeight / 2,
});

export function listenToPointer(canvas: HTMLElement, pointing: Pointing, signal: AbortSignal): void {
  let press: PointerEvent | undefined;
  const onPress = (event: PointerEvent): void => {
    press = event.isPrimary && event.button === 0 ? event : undefined;
  };
  const onMove = (event: PointerEvent): void => {
    const slack = CLICK_SLACK_PX[event.pointerType === "touch" ? "touch" : "mouse"];
    if (press && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > slack) press = undefined;
    pointing.hover(event.buttons === 0 ? spotOf(event) : undefined);
  };
  const onRelease = (event: PointerEvent): void => {
    if (press) pointing.click(spotOf(event), isAdding(event));
    press = undefined;
  };
  canvas.addEventListener("pointerdown", onPress, { signal });
  canvas.addEventListener("pointermove", onMove, { signal });
  canvas.addEventListener("pointerup", onRelease, { signal });
  canvas.addEventListener("pointerleave", () => pointing.hover(undefined), { signal });
}

export function listenToKeys(canvas: HTMLElement, rig: CameraRig, pointing: Pointing, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (event.key === "Enter") pointing.click(middleOf(canvas), isAdding(event));
    else if (event.ctrlKey || event.metaKey || event.altKey) return;
    else if (arrow && event.shiftKey) rig.controls.pan(arrow[0] * KEY_PAN_PX, arrow[1] * KEY_PAN_PX);
    else if (arrow) {
      rig.controls.rotateLeft(arrow[0] * KEY_TURN_RAD);
      rig.controls.rotateUp(arrow[1] * KEY_TURN_RAD);
    } else if (event.key === "+" || event.key === "=") rig.controls.dollyIn(KEY_ZOOM);
    else if (event.key === "-") rig.controls.dollyOut(KEY_ZOOM);
    else if (event.key.toLowerCase() === "f") rig.fit();
    else return;
    event.preventDefault();
  };
  canvas.addEventListener("keydown", onKey, { signal });
}

/** The plain wheel and upright swipes go to the page. Ctrl or Cmd with the wheel, or a pinch, still zooms. */
export function letPageScroll(canvas: HTMLElement, rig: CameraRig, onPassed: () => void, signal: AbortSignal): void {
  canvas.style.touchAction = "pan-y";
  // A browser reports a finger's first moves before it takes that finger for a scroll.
  let undecided: PointerEvent | undefined;
  const onPress = (event: PointerEvent): void => {
    undecided = event.pointerType !== "mouse" && event.isPrimary ? event : undefined;
    if (event.isPrimary) rig.controls.saveState();
  };
  const onMove = (event: PointerEvent): void => {
    if (event.pointerId !== undecided?.pointerId) return;
    const [across, down] = [event.clientX - undecided.clientX, event.clientY - undecided.clientY];
    if (Math.abs(across) > Math.max(Math.abs(down), CLICK_SLACK_PX.touch)) undecided = undefined;
    // The orbit controls listen on the document.
    else event.stopPropagation();
  };
  canvas.addEventListener("pointerdown", onPress, { signal });
  canvas.addEventListener("pointermove", onMove, { signal });
  canvas.addEventListener("pointercancel", () => rig.controls.reset(), { signal });
  const onWheel = (event: WheelEvent): void => {
    if (event.ctrlKey || event.metaKey) return;
    event.stopImmediatePropagation();
    onPassed();
  };
  canvas.addEventListener("wheel", onWheel, { capture: true, passive: true, signal });
}
