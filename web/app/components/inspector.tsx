// The design as the solver last reported it.
import { useSignal } from "@preact/signals";
import { ChevronRight } from "lucide-preact";
import type { ComponentChild, JSX } from "preact";
import { describeFault } from "../../agent/feedback.ts";
import { colourOf } from "../../viewer/palette.ts";
import { counted } from "../numbers.ts";
import { useApp } from "../state/app.ts";
import { Bill } from "./bill.tsx";
import { CheckRow } from "./check-row.tsx";
import { ChoiceField, ParameterField } from "./parameter-field.tsx";
import { BodyRow, StepRow } from "./report-rows.tsx";

const ROWS_AT_A_TIME = 100;

export function Inspector(): JSX.Element {
  const { workbench, conversation } = useApp();
  const { report, scene } = workbench.built.value ?? {};
  if (!report || (report.steps.length === 0 && !report.error)) {
    return (
      <aside class="inspector" aria-label="Design">
        <p class="vacant">Parameters, checks, steps and bodies are listed here once there is a part.</p>
      </aside>
    );
  }
  const colours = new Map(scene?.bodies.map((body) => [body.name, colourOf(body)]));
  const failuresFirst = report.checks.toSorted((a, b) => Number(a.ok) - Number(b.ok));
  return (
    <aside class="inspector" aria-label="Design">
      {report.error && <p class="vacant bad">{describeFault(report.error)}</p>}
      <fieldset disabled={conversation.running.value}>
        <Section
          title="Parameters"
          items={report.parameters}
          row={(item) => {
            const Field = item.choices?.length ? ChoiceField : ParameterField;
            return <Field key={item.name} parameter={item} />;
          }}
        />
      </fieldset>
      <Section title="Checks" items={failuresFirst} row={(check) => <CheckRow check={check} />} />
      {report.bodies.length > 1 && (
        <Section title="Bill of materials" items={report.bill} all={(lines) => <Bill lines={lines} />} />
      )}
      <Section title="Touching no other part" items={report.loose ?? []} row={(name) => <li>{name}</li>} />
      <Section
        title="Bodies"
        items={report.bodies}
        row={(body) => <BodyRow body={body} colour={colours.get(body.name)} />}
      />
      <Section title="Steps" items={report.steps} row={(step) => <StepRow key={step.id} step={step} />} />
    </aside>
  );
}

function Section<Item>({
  title,
  items,
  row = () => null,
  all = (shown) => <ul>{shown.map(row)}</ul>,
}: {
  title: string;
  items: Item[];
  row?: (item: Item) => ComponentChild;
  /** In place of a list of rows. */
  all?: (shown: Item[]) => ComponentChild;
}): JSX.Element | null {
  const shown = useSignal(ROWS_AT_A_TIME);
  if (items.length === 0) return null;
  return (
    <details class="section" open aria-label={title}>
      <summary>
        <ChevronRight />
        <h2>{title}</h2> <span class="count">{items.length}</span>
      </summary>
      {all(items.slice(0, shown.value))}
      {items.length > shown.value && (
        <button class="quiet" onClick={() => (shown.value += ROWS_AT_A_TIME)}>
          Show more ({counted(items.length - shown.value, "row")} left)
        </button>
      )}
    </details>
  );
}
