import "./copy-field.css";
import { useSignal } from "@preact/signals";
import { Check, Copy } from "lucide-preact";
import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";

interface Props {
  label: string;
  text: string;
  rows: number;
  primary?: boolean;
  /** The button's words. */
  action?: string;
}

/** Where the browser withholds the clipboard, the text is left selected. */
export function CopyField({ label, text, rows, primary, action }: Props): JSX.Element {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const attempt = useSignal({ text: "", copied: false });
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      attempt.value = { text, copied: true };
    } catch {
      field.current?.select();
      attempt.value = { text, copied: false };
    }
  };
  const tried = text !== "" && attempt.value.text === text;
  return (
    <div class="copy-field">
      <label for={id}>{label}</label>
      <span role="status">{tried && (attempt.value.copied ? "Copied" : "Selected: copy it by hand")}</span>
      <textarea id={id} ref={field} readOnly rows={rows} value={text} onFocus={() => field.current?.select()} />
      <button
        class={primary ? "primary" : ""}
        aria-label={action ?? `Copy: ${label}`}
        disabled={!text}
        onClick={() => void copy()}
      >
        {tried && attempt.value.copied ? <Check /> : <Copy />} {action ?? "Copy"}
      </button>
    </div>
  );
}
