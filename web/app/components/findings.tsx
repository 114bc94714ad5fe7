// The evidence on an outcome's card: each requirement beside what the solver measured.
import { Check, TriangleAlert } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { type Finding, NOT_FOUND, sentence } from "../../agent/outcome.ts";
import { useApp } from "../state/app.ts";
import { formatMeasured, formatQuantity } from "../units/measured.ts";

/** The planner's own words, which the solver does not vouch for. */
function Planner({ verb, children }: { verb: string; children: ComponentChildren }): JSX.Element {
  return (
    <p class="planners">
      <b>The planner {verb}</b> {children}
    </p>
  );
}

/** As it was typed, unless it is a change or the user's edit has overtaken it. */
function askedOf({ text, value = 0, kind, change, followsEdit }: Finding): string {
  if (followsEdit) return formatQuantity(value, kind);
  return change === undefined ? text : `${change < 0 ? "−" : "+"}${formatQuantity(Math.abs(change), kind)}`;
}

function Figure({ finding }: { finding: Finding }): JSX.Element {
  const { context, meaning, verified, measured } = finding;
  const isWord = finding.value === undefined;
  return (
    <>
      {verified ? <Check class="good" /> : <TriangleAlert class="wary" />}
      <span class="meaning">{meaning || `“${context}”`}</span>
      <span class="asked">
        <span class="unseen">asked </span>
        {askedOf(finding)}
      </span>
      <span class={verified ? "measured" : "measured wary"}>
        <span class="unseen">measured </span>
        {measured?.value !== undefined ? formatMeasured(measured) : verified ? "yes" : isWord ? "no" : "none"}
      </span>
    </>
  );
}

/** `index` is the outcome's place in the log. */
export function FindingRow({ finding, index }: { finding: Finding; index: number }): JSX.Element {
  const { dimension } = useApp().workbench;
  const { context, value, kind, change, followsEdit, verified, measured, pictured, reading, excuse } = finding;
  const wanted = value === undefined ? undefined : formatQuantity(value, kind);
  return (
    <li class="finding">
      {measured ? (
        <button
          class="figure quiet"
          title="Show it on the model"
          aria-pressed={dimension.chosen.value === finding}
          onClick={() => void dimension.toggle(finding, index)}
        >
          <Figure finding={finding} />
        </button>
      ) : (
        <div class="figure">
          <Figure finding={finding} />
        </div>
      )}
      {followsEdit && <p>Follows your own edit. You first asked for {finding.text}.</p>}
      {wanted && !followsEdit && change !== undefined && (
        <p>
          “{context}” leads to {wanted}.
        </p>
      )}
      {!verified && <p class="found">{sentence(finding.finding ?? NOT_FOUND)}</p>}
      {pictured && !verified && <Planner verb="read">this from the picture.</Planner>}
      {reading && <Planner verb="takes it for">{reading}</Planner>}
      {excuse && <Planner verb="says">“{excuse}”</Planner>}
    </li>
  );
}

export function FindingsHead(): JSX.Element {
  return (
    <p class="findings-head" aria-hidden="true">
      <span>Select one to see it</span>
      <span>Asked</span>
      <span>Measured</span>
    </p>
  );
}
