import { CircleCheck, CircleStop, CircleX, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import type { Outcome } from "../../agent/index.ts";

const SAID_BY_THE_HEADING = /^(Finished:|Stopped\.)\s*/;

const LOOKS = {
  finished: { icon: CircleCheck, tone: "good", heading: "Finished" },
  qualified: { icon: TriangleAlert, tone: "wary", heading: "Finished, with points to check" },
  unmet: { icon: TriangleAlert, tone: "wary", heading: "Not finished" },
  question: { icon: TriangleAlert, tone: "wary", heading: "Waiting for your answer" },
  stopped: { icon: CircleStop, tone: "plain", heading: "Stopped" },
  error: { icon: CircleX, tone: "bad", heading: "Could not go on" },
};

/** The end of a turn. Code wrote all of it from the solver's report, so it looks unlike the planner's prose. */
export function OutcomeCard({ outcome }: { outcome: Outcome }): JSX.Element | null {
  const { status, message, notices, unmet } = outcome;
  if (status === "question" && notices.length === 0) return null;
  const unverified = outcome.unverified.map(({ text, reason }) => `${text}: ${reason}`);
  const qualified = status === "finished" && unverified.length + notices.length > 0;
  // A document from a later release may have a status that this one lacks.
  const { icon: Icon, tone, heading } = LOOKS[qualified ? "qualified" : status in LOOKS ? status : "unmet"];
  return (
    <div class={`card outcome ${tone}`} data-status={status}>
      <Icon />
      <div>
        <b>{heading}</b>
        <p>{message.replace(SAID_BY_THE_HEADING, "")}</p>
        <Points heading="Unmet" points={unmet} open />
        <Points heading="Not verified" points={unverified} open={status === "finished"} />
        <Points heading="Take note" points={notices} open />
        <Points heading="Read" points={outcome.read} open />
        <Points heading="Assumed" points={outcome.assumed} open />
        <Points heading="Measured and confirmed" points={outcome.verified} />
      </div>
    </div>
  );
}

function Points({
  heading,
  points = [],
  open,
}: {
  heading: string;
  points?: string[];
  open?: boolean;
}): JSX.Element | null {
  if (points.length === 0) return null;
  return (
    <details open={open}>
      <summary>
        {heading} <span class="count">{points.length}</span>
      </summary>
      <ul aria-label={heading}>
        {points.map((point) => (
          <li>{point}</li>
        ))}
      </ul>
    </details>
  );
}
