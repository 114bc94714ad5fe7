import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { ParameterReport } from "../../kernel/report.ts";
import { formatEditable, formatMeasure } from "../numbers.ts";
import { useApp } from "../state/app.ts";

/** A power of ten that gives the slider at least fifty stops. */
function stepFor(span: number): number {
  return 10 ** Math.floor(Math.log10(span / 50));
}

export function ParameterField({ parameter }: { parameter: ParameterReport }): JSX.Element {
  const { name, label = name, value, expression, min, max, step } = parameter;
  const { parameters } = useApp();
  const id = useId();
  // Text that is still being typed, which a rebuild must not overwrite.
  const typing = useSignal<string | undefined>(undefined);
  const draft = parameters.drafts.value.get(name);

  const commit = (): void => {
    const text = typing.value?.trim();
    typing.value = undefined;
    if (text === "") parameters.revert(name);
    else if (text !== undefined) parameters.commit(name, String(Number(text)) === text ? Number(text) : text);
  };
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    if (key === "Enter") commit();
    if (key !== "Escape") return;
    typing.value = undefined;
    parameters.revert(name);
  };

  const position = typeof draft?.value === "number" ? draft.value : Number(value);
  return (
    <li class="parameter">
      <label for={id}>
        {label} {label !== name && <code aria-hidden="true">{name}</code>}
      </label>
      {expression !== undefined && !draft && <span class="result">= {formatMeasure(Number(value))}</span>}
      <input
        id={id}
        class={expression === undefined ? undefined : "expression"}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-invalid={draft?.problem !== undefined}
        aria-describedby={draft?.problem && `${id}-problem`}
        value={typing.value ?? formatEditable(draft?.value ?? expression ?? value)}
        onInput={(event) => (typing.value = event.currentTarget.value)}
        onKeyDown={onKeyDown}
        onBlur={commit}
      />
      {min !== undefined && max !== undefined && min < max && (
        <input
          type="range"
          aria-label={`${label} slider`}
          min={min}
          max={max}
          step={step ?? stepFor(max - min)}
          value={position}
          style={{ "--filled": `${(100 * (position - min)) / (max - min)}%` }}
          onInput={(event) => parameters.preview(name, event.currentTarget.valueAsNumber)}
          onChange={(event) => parameters.commit(name, event.currentTarget.valueAsNumber)}
        />
      )}
      <Refusal id={id} parameter={parameter} />
    </li>
  );
}

export function ChoiceField({ parameter }: { parameter: ParameterReport }): JSX.Element {
  const { name, label = name, value, choices = [] } = parameter;
  const { parameters } = useApp();
  const id = useId();
  return (
    <li class="parameter">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={parameters.drafts.value.get(name)?.value ?? value}
        onChange={(event) => parameters.commit(name, event.currentTarget.value)}
      >
        {choices.map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
      <Refusal id={id} parameter={parameter} />
    </li>
  );
}

function Refusal({ id, parameter }: { id: string; parameter: ParameterReport }): JSX.Element | null {
  const problem = useApp().parameters.drafts.value.get(parameter.name)?.problem;
  if (!problem) return null;
  return (
    <p id={`${id}-problem`} class="problem" role="alert">
      {problem} <span>The model keeps {formatEditable(parameter.value)}.</span>
    </p>
  );
}
