// Pointing and keys on the canvas. Dragging belongs to the orbit controls.
import type { CameraRig } from "./camera.ts";

const CLICK_SLACK_PX = 5;
const KEY_TURN_RAD = Math.PI / 12;
const KEY_PAN_PX = 30;
const KEY_ZOOM = 0.8;

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export interface Pointing {
  hover(event: PointerEvent | undefined): void;
  click(event: PointerEvent): void;
}

export function listenToPointer(canvas: HTMLElement, pointing: Pointing, signal: AbortSignal): void {
  let press: PointerEvent | undefined;
  const onPress = (event: PointerEvent): void => {
    press = event.isPrimary && event.button === 0 ? event : undefined;
  };
  const onMove = (event: PointerEvent): void => {
    if (press && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > CLICK_SLACK_PX) {
      press = undefined;
    }
    pointing.hover(event.buttons === 0 ? event : undefined);
  };
  const onRelease = (event: PointerEvent): void => {
    if (press) pointing.click(event);
    press = undefined;
  };
  canvas.addEventListener("pointerdown", onPress, { signal });
  canvas.addEventListener("pointermove", onMove, { signal });
  canvas.addEventListener("pointerup", onRelease, { signal });
  canvas.addEventListener("pointerleave", () => pointing.hover(undefined), { signal });
}

export function listenToKeys(canvas: HTMLElement, rig: CameraRig, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow && event.shiftKey) rig.controls.pan(arrow[0] * KEY_PAN_PX, arrow[1] * KEY_PAN_PX);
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
