// The design as text.
import "./pane.css";
import { useSignal } from "@preact/signals";
import { CircleX, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { styledRoot } from "../../viewer/dom.ts";
import { counted } from "../numbers.ts";
import { useApp } from "../state/app.ts";
import { Binding } from "./binding.ts";
import css from "./editor.css?inline";
import type { Problem } from "./problems.ts";

const MOST_PROBLEMS = 20;

export function CodePane(): JSX.Element {
  const app = useApp();
  const host = useRef<HTMLDivElement>(null);
  const binding = useSignal<Binding | undefined>(undefined);
  // Each design has an editor of its own, so that no undo leads into another's text.
  useLayoutEffect(() => {
    if (!host.current) return;
    const bound = (binding.value = new Binding(app, host.current.shadowRoot ?? styledRoot(host.current, css)));
    return () => bound.dispose();
  }, [app.workbench.session.value]);
  return (
    <section class="code-pane" aria-label="Code">
      <div ref={host} class="code-editor" />
      {binding.value && <Notes binding={binding.value} />}
    </section>
  );
}

function remarkOn({ typing, isProgram }: Binding, isHeld: boolean): string | undefined {
  if (isHeld && typing.draft.value) return "Your typing is applied when the planner has finished.";
  if (typing.clashed.value) return "A change from elsewhere fell on a line that you had typed on. Yours is kept.";
  if (typing.isRefused.value && typing.built.value?.design.steps.length)
    return "The model shows the last text that built.";
  const others = isProgram.value ? (typing.shown.value?.design.steps.length ?? 0) - 1 : 0;
  return others > 0 ? `The design has ${counted(others, "step")} besides this program, under Steps.` : undefined;
}

function Notes({ binding }: { binding: Binding }): JSX.Element {
  const { conversation } = useApp();
  const help = binding.help.value;
  const remark = remarkOn(binding, conversation.running.value);
  const goTo = ({ span, column }: Problem): void => {
    if (span) binding.editor.goTo(span[0], column);
    binding.editor.focus();
  };
  return (
    <div class="code-notes">
      <div role="status" aria-label="Problems">
        {binding.problems.value.slice(0, MOST_PROBLEMS).map((problem) => (
          <button class="quiet" onClick={() => goTo(problem)}>
            {problem.severity === "error" ? <CircleX class="bad" /> : <TriangleAlert class="wary" />}
            <span>
              {problem.span && <b>Line {problem.span[0]}: </b>}
              {problem.message}
            </span>
          </button>
        ))}
        {remark && <p>{remark}</p>}
      </div>
      {help && (
        <div class="code-help" role="note" aria-label="Help" tabIndex={0}>
          <code>{help.subject}</code>
          {help.lines.map((line) => (
            <p>{line}</p>
          ))}
        </div>
      )}
    </div>
  );
}
