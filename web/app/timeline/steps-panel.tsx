// The list of steps, with the selected one opened beneath it.
import { useSignal } from "@preact/signals";
import { CircleCheck, CircleDashed, CircleMinus, CircleX, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useId, useMemo, useRef } from "preact/hooks";
import { counted } from "../numbers.ts";
import { useApp } from "../state/app.ts";
import { AttemptList } from "./attempt-list.tsx";
import { StepCard } from "./step-card.tsx";
import { stateOf } from "./step-state.ts";
import type { TimelineStep } from "./timeline.ts";
import "./steps.css";
import "./step-card.css";

const FEWEST_TO_SEARCH = 20;
const ICONS = { Passed: CircleCheck, Failed: CircleX, Suppressed: CircleMinus, "Not run": CircleDashed };
const STRIDES: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

function nameOf({ step, report }: TimelineStep): [id: string, skill: string] {
  const use = step.args?.use;
  return [report?.id ?? step.id, typeof use === "string" ? use : (report?.skill ?? step.skill)];
}

interface RowProps {
  id: string;
  entry: TimelineStep;
  selected: boolean;
  /** It comes after the step that the stage shows. */
  ahead: boolean;
  attempts: number;
}

/** A long list is redrawn at every move of the scrubber, so a row is kept until something in it changes. */
function Row({ id, entry, selected, ahead, attempts }: RowProps): JSX.Element {
  const { timeline } = useApp().workbench;
  return useMemo(() => {
    const state = stateOf(entry);
    const Icon = ICONS[state];
    const [name, skill] = nameOf(entry);
    return (
      <li
        id={id}
        role="option"
        aria-selected={selected}
        data-state={state}
        data-ahead={ahead || undefined}
        onClick={() => timeline.seek(entry.index + 1)}
      >
        <Icon role="img" aria-label={state} />
        <code>{name}</code> <span class="skill">{skill}</span>
        {attempts > 0 && (
          <span class="retries" role="img" aria-label={counted(attempts, "failed attempt")}>
            <RotateCcw /> {attempts}
          </span>
        )}
        {entry.report && (
          <span class="level" data-level={entry.report.level}>
            L{entry.report.level}
          </span>
        )}
      </li>
    );
  }, [entry, selected, ahead, attempts]);
}

export function StepsPanel(): JSX.Element {
  const { timeline } = useApp().workbench;
  const id = useId();
  const list = useRef<HTMLUListElement>(null);
  const search = useSignal("");
  const all = timeline.steps.value;
  const selected = timeline.selected.value;
  const { byStep, abandoned } = timeline.attempts.value;
  const wanted = all.length < FEWEST_TO_SEARCH ? "" : search.value.trim().toLowerCase();
  const steps = wanted ? all.filter((each) => nameOf(each).join(" ").toLowerCase().includes(wanted)) : all;

  useEffect(() => {
    list.current?.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
    // A step that is closed or deleted takes the focus with it.
    if (!selected && document.activeElement === document.body) list.current?.focus({ preventScroll: true });
  }, [selected?.index]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Escape") timeline.deselect();
    const stride = STRIDES[event.key];
    if (stride === undefined) return;
    event.preventDefault();
    const from = selected ? steps.indexOf(selected) : -1;
    const next = steps[Math.max(0, Math.min(steps.length - 1, from + stride))];
    if (next) timeline.seek(next.index + 1);
  };
  return (
    <div class="steps-panel" role="group" aria-label="Steps">
      {all.length >= FEWEST_TO_SEARCH && (
        <input
          type="search"
          aria-label="Find a step"
          placeholder="Find a step"
          value={search.value}
          onInput={(event) => (search.value = event.currentTarget.value)}
        />
      )}
      {steps.length === 0 && <p class="vacant">{wanted ? "No step has that name." : "There is no step yet."}</p>}
      <ul
        ref={list}
        class="step-list"
        role="listbox"
        aria-label="Steps in order"
        aria-activedescendant={selected && steps.includes(selected) ? `${id}-${selected.index}` : undefined}
        hidden={steps.length === 0}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        {steps.map((entry) => (
          <Row
            key={entry.index}
            id={`${id}-${entry.index}`}
            entry={entry}
            selected={entry === selected}
            ahead={entry.index >= (timeline.position.value ?? Infinity)}
            attempts={byStep.get(entry.step.id)?.length ?? 0}
          />
        ))}
      </ul>
      {selected && <StepCard entry={selected} />}
      {!selected && abandoned.length > 0 && (
        <details class="step-card">
          <summary>{counted(abandoned.length, "attempt")} that came to nothing</summary>
          <AttemptList attempts={abandoned} />
        </details>
      )}
    </div>
  );
}
