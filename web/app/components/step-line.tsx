import { CircleMinus } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { Verdict } from "./controls.tsx";

interface Props {
  id: string;
  ok: boolean;
  summary: string;
  suppressed?: boolean;
  children?: ComponentChildren;
}

/** A step's result on one line, which opens to the whole of it. */
export function StepLine({ id, ok, summary, suppressed, children }: Props): JSX.Element {
  const result = summary.startsWith(id) ? summary.slice(id.length).replace(/^:?\s*/, "") : summary;
  return (
    <details class="step" open={!ok}>
      <summary>
        {suppressed ? <CircleMinus role="img" aria-label="Suppressed" /> : <Verdict ok={ok} />}
        <code>{id}</code> <span>{result}</span>
      </summary>
      {children}
    </details>
  );
}
