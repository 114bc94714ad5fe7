import type { JSX } from "preact";
import { useApp } from "../state/app.ts";

/** Beside anything that describes the finished part while the stage shows an earlier step. */
export function FinishedNote({ subject }: { subject: string }): JSX.Element | null {
  const { position } = useApp().workbench.timeline;
  if (position.value === undefined) return null;
  return <p class="finished-note">{subject} of the finished part, not of the step that is showing.</p>;
}
