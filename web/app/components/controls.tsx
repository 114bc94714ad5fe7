import type { Signal } from "@preact/signals";
import { CircleCheck, CircleX, type LucideIcon, X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { counted } from "../numbers.ts";

interface ToolProps {
  icon: LucideIcon;
  label: string;
  primary?: boolean;
  disabled?: boolean;
  popovertarget?: string;
  onClick?: () => void;
}

/** A narrow window shows only the icon. */
export function ToolButton({ icon: Icon, label, primary, ...button }: ToolProps): JSX.Element {
  return (
    <button class={`tool ${primary ? "primary" : "quiet"}`} aria-label={label} title={label} {...button}>
      <Icon />
      <span>{label}</span>
    </button>
  );
}

/** A popover, so the browser sees to focus order, Escape and clicks outside. */
export function Menu({ children, ...tool }: ToolProps & { children: ComponentChildren }): JSX.Element {
  const id = useId();
  return (
    <>
      <ToolButton {...tool} popovertarget={id} />
      <div
        id={id}
        class="menu"
        popover="auto"
        role="group"
        aria-label={tool.label}
        onClick={(event) => event.currentTarget.hidePopover()}
      >
        {children}
      </div>
    </>
  );
}

/** Modal for as long as it is mounted. */
export function Dialog(props: {
  title: string;
  class?: string;
  onCancel: () => void;
  children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class={props.class} aria-labelledby={id} onCancel={props.onCancel}>
      <h2 id={id}>{props.title}</h2>
      {props.children}
      <button class="quiet icon close" aria-label="Close" onClick={props.onCancel}>
        <X />
      </button>
    </dialog>
  );
}

export const ROWS_AT_A_TIME = 100;

/** Lengthens a list of which only the first rows are shown. */
export function ShowMore({ shown, total }: { shown: Signal<number>; total: number }): JSX.Element {
  return (
    <button class="quiet" onClick={() => (shown.value += ROWS_AT_A_TIME)}>
      Show more ({counted(total - shown.value, "row")} left)
    </button>
  );
}

export function Verdict({ ok }: { ok: boolean }): JSX.Element {
  const Icon = ok ? CircleCheck : CircleX;
  return <Icon class={ok ? "good" : "bad"} role="img" aria-label={ok ? "Passed" : "Failed"} />;
}

export function Spinner(): JSX.Element {
  return <span class="spinner" aria-hidden="true" />;
}
