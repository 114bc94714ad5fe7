// A browser moves a slider to wherever a finger lands, before it knows whether that finger will scroll.

/** How far a finger must go to show its direction, in CSS pixels. */
const SLOP = 8;
/** A finger that lands this soon after a scroll is there to stop it. */
const GLIDE_MS = 150;

interface Gesture {
  x: number;
  y: number;
  /** The slider's value when the finger landed, and the one that the browser would have given it. */
  from: string;
  to?: string;
  is?: "drag" | "scroll";
  stopsGlide: boolean;
}

let scrolledAt = -Infinity;
const noteScroll = ({ timeStamp }: Event): void => void (scrolledAt = timeStamp);

/** Lets a finger move this slider only by a sideways drag or a tap. */
export function guardTouch(slider: HTMLInputElement): void {
  let gesture: Gesture | undefined;
  const passive = { passive: true };
  slider.style.touchAction = "pan-y pinch-zoom";
  addEventListener("scroll", noteScroll, { capture: true, passive: true });

  const moveTo = (value: string, ...types: string[]): void => {
    slider.value = value;
    for (const type of types) slider.dispatchEvent(new Event(type, { bubbles: true }));
  };
  const holdBack = (event: Event): void => {
    if (!gesture || gesture.is === "drag" || !event.isTrusted) return;
    event.stopImmediatePropagation();
    if (event.type === "input") gesture.to = slider.value;
    moveTo(gesture.from);
  };
  const start = ({ changedTouches: [finger], timeStamp }: TouchEvent): void => {
    const stopsGlide = timeStamp - scrolledAt < GLIDE_MS;
    gesture = finger && { x: finger.screenX, y: finger.screenY, from: slider.value, stopsGlide };
  };
  const move = ({ changedTouches: [finger] }: TouchEvent): void => {
    if (!gesture || !finger) return;
    const [across, down] = [Math.abs(finger.screenX - gesture.x), Math.abs(finger.screenY - gesture.y)];
    if (Math.max(across, down) > SLOP) gesture.is ??= across > down ? "drag" : "scroll";
  };
  // The browser has taken the finger for a scroll or a pinch, even if it began as a drag.
  const cancel = (): void => {
    if (gesture?.is === "drag") moveTo(gesture.from, "input");
    if (gesture) gesture.is = "scroll";
  };
  const end = ({ type }: TouchEvent): void => {
    const ended = gesture;
    if (type === "touchend" && ended?.to && !ended.is && !ended.stopsGlide) {
      ended.from = ended.to;
      moveTo(ended.to, "input", "change");
    }
    // The browser's own `change` is yet to come.
    setTimeout(() => gesture === ended && (gesture = undefined));
  };

  for (const type of ["input", "change"]) slider.addEventListener(type, holdBack, { capture: true });
  slider.addEventListener("touchstart", start, passive);
  slider.addEventListener("touchmove", move, passive);
  slider.addEventListener("pointercancel", cancel);
  for (const type of ["touchend", "touchcancel"] as const) slider.addEventListener(type, end, passive);
}
