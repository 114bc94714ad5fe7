// The design as the solver last reported it.
import { useSignal } from "@preact/signals";
import { ChevronRight } from "lucide-preact";
import type { ComponentChild, JSX } from "preact";
import { useId } from "preact/hooks";
import { describeFault } from "../../agent/gate/feedback.ts";
import { useApp } from "../state/app.ts";
import type { Built } from "../state/workbench.ts";
import { FinishedNote } from "../timeline/finished-note.tsx";
import { SolverUnitNote } from "../units/solver-unit-note.tsx";
import { Bill } from "./bill.tsx";
import { BodyTree } from "./body-tree.tsx";
import { CheckRow, SetAsideRow } from "./check-row.tsx";
import { ROWS_AT_A_TIME, ShowMore } from "./controls.tsx";
import { lazy } from "./lazy.tsx";
import { ChoiceField, ParameterField } from "./parameter-field.tsx";

const PANELS = ["Model", "Steps"] as const;

const StepsPanel = lazy(async () => (await import("../timeline/steps-panel.tsx")).StepsPanel);

export function Inspector(): JSX.Element {
  const { workbench } = useApp();
  const { panel } = workbench;
  const built = workbench.built.value;
  const id = useId();
  if (!built || (built.report.steps.length === 0 && !built.report.error)) {
    return (
      <aside class="inspector" aria-label="Design">
        <p class="vacant">Parameters, checks, steps and bodies are listed here once there is a part.</p>
      </aside>
    );
  }
  const onKeyDown = ({ key, currentTarget }: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    if (key !== "ArrowLeft" && key !== "ArrowRight") return;
    const other = currentTarget.querySelector<HTMLElement>("[aria-selected=false]");
    other?.focus();
    other?.click();
  };
  return (
    <aside class="inspector" aria-label="Design">
      <div class="inspector-tabs" role="tablist" aria-label="Inspector" onKeyDown={onKeyDown}>
        {PANELS.map((name) => (
          <button
            key={name}
            role="tab"
            aria-controls={id}
            aria-selected={panel.value === name}
            tabIndex={panel.value === name ? 0 : -1}
            onClick={() => (panel.value = name)}
          >
            {name} {name === "Steps" && <span class="count">{built.design.steps.length}</span>}
          </button>
        ))}
      </div>
      <div id={id} key={panel.value} class="inspector-panel" role="tabpanel" aria-label={panel.value}>
        {panel.value === "Steps" ? <StepsPanel /> : <ModelPanel built={built} />}
      </div>
    </aside>
  );
}

function ModelPanel({ built: { report, units } }: { built: Built }): JSX.Element {
  const { conversation } = useApp();
  const failuresFirst = report.checks.toSorted((a, b) => Number(a.ok) - Number(b.ok));
  return (
    <>
      <FinishedNote subject="These are the figures" />
      {report.error && <p class="vacant bad">{describeFault(report.error)}</p>}
      <fieldset disabled={conversation.running.value}>
        <Section
          title="Parameters"
          items={report.parameters}
          row={(item) => {
            const Field = item.choices?.length ? ChoiceField : ParameterField;
            return <Field key={item.name} parameter={item} unit={units[item.name]} />;
          }}
        />
      </fieldset>
      <Section title="Bodies" items={report.bodies} most={Infinity} all={(bodies) => <BodyTree bodies={bodies} />} />
      <Section title="Checks set aside" items={report.set_aside ?? []} row={(check) => <SetAsideRow check={check} />} />
      <Section
        title="Checks"
        items={failuresFirst}
        all={(checks) => (
          <>
            <ul>
              {checks.map((check) => (
                <CheckRow check={check} />
              ))}
            </ul>
            <SolverUnitNote />
          </>
        )}
      />
      {report.bodies.length > 1 && (
        <Section title="Bill of materials" items={report.bill} all={(lines) => <Bill lines={lines} />} />
      )}
      <Section title="Touching no other part" items={report.loose ?? []} row={(name) => <li>{name}</li>} />
    </>
  );
}

function Section<Item>({
  title,
  items,
  most = ROWS_AT_A_TIME,
  row = () => null,
  all = (shown) => <ul>{shown.map(row)}</ul>,
}: {
  title: string;
  items: Item[];
  /** How many are shown at first. */
  most?: number;
  row?: (item: Item) => ComponentChild;
  /** In place of a list of rows. */
  all?: (shown: Item[]) => ComponentChild;
}): JSX.Element | null {
  const shown = useSignal(most);
  if (items.length === 0) return null;
  return (
    <details class="section" open aria-label={title}>
      <summary>
        <ChevronRight />
        <h2>{title}</h2> <span class="count">{items.length}</span>
      </summary>
      {all(items.slice(0, shown.value))}
      {items.length > shown.value && <ShowMore shown={shown} total={items.length} />}
    </details>
  );
}
