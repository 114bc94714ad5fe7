import type { JSX } from "preact";
import { useApp } from "../state/app.ts";

/** A click puts the words into the request, ready to send. */
export function Suggestions({ label, texts = [] }: { label: string; texts?: string[] }): JSX.Element | null {
  const { conversation } = useApp();
  const suggest = (text: string): void => {
    conversation.draft.value = text;
    document.getElementById("request")?.focus();
  };
  if (texts.length === 0) return null;
  return (
    <div class="suggestions" role="group" aria-label={label}>
      {texts.map((text) => (
        <button key={text} onClick={() => suggest(text)}>
          {text}
        </button>
      ))}
    </div>
  );
}
