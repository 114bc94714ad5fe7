import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import type { Unit } from "../../kernel/operations/probing.ts";
import { type Reach, reachIn } from "../../kernel/program.ts";
import type { ParameterReport } from "../../kernel/report.ts";
import { unit as chosenUnit } from "../numbers.ts";
import { Slider } from "../stage/slider.tsx";
import { useApp } from "../state/app.ts";
import { FIGURE, textOf } from "../units/entry.ts";
import { formatIn } from "../units/format.ts";
import { NumberInput } from "../units/number-input.tsx";
import { roundStops, tidy } from "../units/stops.ts";

interface Props {
  parameter: ParameterReport;
  unit?: Unit;
}

/** A program's parameter keeps its slider's reach until a value is typed beyond it. */
function useRange(parameter: ParameterReport): Pick<ParameterReport, "min" | "max" | "step"> {
  const reach = reachIn(useApp().workbench.design.value, parameter);
  const kept = useRef<Reach>(undefined);
  const value = Number(parameter.value);
  if (!reach || !kept.current || value < kept.current.min || value > kept.current.max) kept.current = reach;
  return kept.current ?? parameter;
}

function ParameterSlider({ parameter, unit }: Props): JSX.Element | null {
  const { name, label = name, value } = parameter;
  const { min, max, step } = useRange(parameter);
  const { parameters } = useApp();
  if (min === undefined || max === undefined || min >= max) return null;
  const drafted = parameters.drafts.value.get(name)?.value;
  const position = typeof drafted === "number" ? drafted : Number(value);
  return (
    <Slider
      label={`${label} slider`}
      {...(step === undefined ? roundStops(min, max, unit) : { min, max, step })}
      value={position}
      text={formatIn(position, unit)}
      onInput={(at) => parameters.preview(name, tidy(at))}
      onChange={(at) => parameters.commit(name, tidy(at))}
      onRelease={() => parameters.release(name)}
    />
  );
}

export function ParameterField({ parameter, unit }: Props): JSX.Element {
  const { name, label = name, value, expression } = parameter;
  const { parameters } = useApp();
  const id = useId();
  const draft = parameters.drafts.value.get(name);
  const isComputed = expression !== undefined && !FIGURE.test(textOf(expression, unit));
  return (
    <li class="parameter">
      <label for={id}>
        {label} {label !== name && <code aria-hidden="true">{name}</code>}
      </label>
      {isComputed && !draft && <span class="result">= {formatIn(Number(value), unit)}</span>}
      <NumberInput
        id={id}
        aria-invalid={draft?.problem !== undefined}
        aria-describedby={draft?.problem && `${id}-problem`}
        immediate
        grows
        unit={typeof value === "number" ? unit : undefined}
        value={draft?.value ?? expression ?? value}
        onCommit={(typed) => (typed === undefined ? parameters.revert(name) : parameters.commit(name, typed))}
        onEscape={() => parameters.revert(name)}
      />
      <ParameterSlider parameter={parameter} unit={unit} />
      <Refusal id={id} parameter={parameter} unit={unit} />
    </li>
  );
}

export function ChoiceField({ parameter }: Props): JSX.Element {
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

function Refusal({ id, parameter: { name, value }, unit }: Props & { id: string }): JSX.Element | null {
  const problem = useApp().parameters.drafts.value.get(name)?.problem;
  if (!problem) return null;
  const inInches = unit === "mm" && chosenUnit.value === "in";
  return (
    <p id={`${id}-problem`} class="problem" role="alert">
      {problem}{" "}
      <span>
        {inInches && "The solver gives millimetres. "}The model keeps{" "}
        {typeof value === "number" ? formatIn(value, unit) : value}.
      </span>
    </p>
  );
}
