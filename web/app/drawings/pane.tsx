import { useSignal } from "@preact/signals";
import { Maximize2, Minimize2, X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../stage/icon-button.tsx";
import "./drawings.css";
import "./pan-zoom.css";

interface Props {
  title: string;
  /** The sheet can cover the button that opened it, so it takes the focus and gives it back. */
  isSheet?: boolean;
  /** Between the title and the pane's own buttons. */
  heading?: ComponentChildren;
  busy?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** It fills the window as a popover, which lifts it out of the stage and lets Escape put it back. */
export function Pane({ title, isSheet, heading, busy, onClose, children }: Props): JSX.Element {
  const pane = useRef<HTMLElement>(null);
  const isLarge = useSignal(false);
  useLayoutEffect(() => {
    if (isLarge.value) pane.current?.showPopover();
  }, [isLarge.value]);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    if (!isSheet || !(opener instanceof HTMLElement)) return;
    pane.current?.focus();
    return () => queueMicrotask(() => document.activeElement === document.body && opener.focus());
  }, []);
  return (
    <section
      ref={pane}
      class={isSheet ? "drawing-pane sheet" : "drawing-pane"}
      tabIndex={-1}
      aria-label={title}
      aria-busy={busy}
      popover={isLarge.value ? "auto" : undefined}
      onToggle={({ newState }) => newState === "closed" && (isLarge.value = false)}
    >
      <div class="drawing-bar">
        <h2>{title}</h2>
        {heading}
        <span class="drawing-buttons">
          <IconButton
            icon={isLarge.value ? Minimize2 : Maximize2}
            label={isLarge.value ? "Put back beside the model" : "Fill the window"}
            onClick={() => (isLarge.value = !isLarge.value)}
          />
          <IconButton icon={X} label={`Close the ${title.toLowerCase()}`} onClick={onClose} />
        </span>
      </div>
      {children}
    </section>
  );
}
