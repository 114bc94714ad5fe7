import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { guardTouch } from "../../viewer/slider-touch.ts";

interface Props {
  label: string;
  min: number;
  max: number;
  step: number;
  value: number;
  /** The value as a screen reader should say it. */
  text: string;
  onInput: (value: number) => void;
  /** Once for a drag, and once for a key however long it is held. */
  onChange?: (value: number) => void;
  /** After any `onChange`, and also where the slider is let go at the value that it had. */
  onRelease?: () => void;
}

function guard(slider: HTMLInputElement | null): void {
  if (slider) guardTouch(slider);
}

export function Slider({ label, text, onInput, onChange, onRelease, ...range }: Props): JSX.Element {
  // A browser reports a change at each repeat of a key.
  const heldKey = useRef<{ reached?: number } | undefined>(undefined);
  const change = (value: number): void => {
    if (heldKey.current) heldKey.current.reached = value;
    else onChange?.(value);
  };
  const liftKey = (): void => {
    const reached = heldKey.current?.reached;
    heldKey.current = undefined;
    if (reached !== undefined) onChange?.(reached);
  };
  const release = (): void => {
    liftKey();
    if (onRelease) setTimeout(onRelease);
  };
  return (
    <input
      ref={guard}
      type="range"
      aria-label={label}
      aria-valuetext={text}
      style={{ "--filled": `${(100 * (range.value - range.min)) / (range.max - range.min || 1)}%` }}
      onInput={(event) => onInput(event.currentTarget.valueAsNumber)}
      onChange={(event) => change(event.currentTarget.valueAsNumber)}
      onKeyDown={({ key }) => /^(Arrow|Page)/.test(key) && (heldKey.current ??= {})}
      onKeyUp={liftKey}
      onMouseUp={release}
      onTouchEnd={release}
      onTouchCancel={release}
      onBlur={release}
      {...range}
    />
  );
}
