import { TriangleAlert, X } from "lucide-preact";
import type { JSX } from "preact";
import { useApp } from "../state/app.ts";
import { Dialog } from "./controls.tsx";

export function UnsavedDialog(): JSX.Element | null {
  const { prompts, workbench } = useApp();
  const answer = prompts.answerReplacement.value;
  if (!answer) return null;
  const { title } = workbench.design.value;
  return (
    <Dialog title="Save your design first?" onCancel={() => answer("cancel")}>
      <p>{title ? `“${title}”` : "The open design"} has unsaved changes, and is about to be replaced.</p>
      <div class="actions">
        <button class="quiet bad" onClick={() => answer("discard")}>
          Discard
        </button>
        <button onClick={() => answer("cancel")}>Cancel</button>
        <button class="primary" autofocus onClick={() => answer("save")}>
          Save and go on
        </button>
      </div>
    </Dialog>
  );
}

export function ProblemToast(): JSX.Element | null {
  const { problem } = useApp().prompts;
  if (!problem.value) return null;
  return (
    <div class="toast" role="alert">
      <TriangleAlert class="bad" />
      <div>
        <b>{problem.value.title}</b>
        <p>{problem.value.detail}</p>
      </div>
      <button class="quiet icon" aria-label="Dismiss" onClick={() => (problem.value = undefined)}>
        <X />
      </button>
    </div>
  );
}
