import type { JSX } from "preact";
import { describeError } from "../../kernel/failure.ts";
import type { BodyReport, StepReport } from "../../kernel/report.ts";
import { formatMass, formatMeasure, formatSize } from "../numbers.ts";
import { StepLine } from "./step-line.tsx";

export function BodyRow({ body, colour }: { body: BodyReport; colour?: string }): JSX.Element {
  return (
    <li class="body">
      <span class="swatch" style={{ backgroundColor: colour }} />
      <div>
        <code>{body.name}</code> <span>{body.material}</span>
        <dl>
          <dt>Size</dt>
          <dd>{formatSize(body.bbox)}</dd>
          <dt>Volume</dt>
          <dd>{formatMeasure(body.volume)} mm³</dd>
          <dt>Mass</dt>
          <dd>{body.mass === undefined ? "No material set" : formatMass(body.mass)}</dd>
          {body.callouts?.map(({ face, text }) => (
            <>
              <dt>
                <code>{face}</code>
              </dt>
              <dd>{text}</dd>
            </>
          ))}
        </dl>
      </div>
    </li>
  );
}

export function StepRow({ step }: { step: StepReport }): JSX.Element {
  const summary = step.error ? `${step.id} (${step.skill}): ${describeError(step.error)}` : step.summary;
  return (
    <li>
      <StepLine id={step.id} ok={step.ok} suppressed={step.suppressed} summary={summary} />
    </li>
  );
}
