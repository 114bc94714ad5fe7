import { CircleCheck, CircleStop, CircleX, History, TriangleAlert } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { turnStart } from "../../agent/history/versions.ts";
import { describeUnread, type Finding, type Outcome } from "../../agent/outcome.ts";
import { useApp } from "../state/app.ts";
import { SolverUnitNote } from "../units/solver-unit-note.tsx";
import { FindingRow, FindingsHead } from "./findings.tsx";
import { Suggestions } from "./suggestions.tsx";

const SAID_BY_THE_HEADING = /^(Finished:|Stopped\.)\s*/;

/** A longer list starts closed. */
const MOST_FINDINGS_OPEN = 12;

const LOOKS = {
  finished: { icon: CircleCheck, tone: "good", heading: "Finished" },
  qualified: { icon: TriangleAlert, tone: "wary", heading: "Finished, with points to check" },
  unmet: { icon: TriangleAlert, tone: "wary", heading: "Not finished" },
  question: { icon: TriangleAlert, tone: "wary", heading: "Waiting for your answer" },
  stopped: { icon: CircleStop, tone: "plain", heading: "Stopped" },
  error: { icon: CircleX, tone: "bad", heading: "Could not go on" },
};

/** The end of a turn. Code wrote all of it from the solver's report, so it looks unlike the planner's prose. */
export function OutcomeCard({ outcome, index }: { outcome: Outcome; index: number }): JSX.Element | null {
  const { workbench, library } = useApp();
  const { status, message, notices, unmet, findings } = outcome;
  if (status === "question" && notices.length === 0) return null;
  const unverified = outcome.unverified.map(({ text, reason }) => `${text}: ${reason}`);
  const qualified = status === "finished" && unverified.length + notices.length > 0;
  // A document from a later release may have a status that this one lacks.
  const look = LOOKS[qualified ? "qualified" : Object.hasOwn(LOOKS, status) ? status : "unmet"];
  // What a link or a file says of itself is a claim, and not this kernel's verdict.
  const recorded = { icon: History, tone: "plain", heading: `Recorded: ${look.heading.toLowerCase()}` };
  const { icon: Icon, tone, heading } = index < library.recorded.value ? recorded : look;
  const open = findings?.filter((each) => !each.verified) ?? [];
  const verified = (pictured: boolean) =>
    findings?.filter((each) => each.verified && !!each.pictured === pictured) ?? [];
  const showsAll = status === "finished" && outcome.verified.length <= MOST_FINDINGS_OPEN;
  const showChange = (): void => workbench.showChange(turnStart(workbench.log.value.slice(0, index)), index);
  return (
    <div class={`card outcome ${tone}`} data-status={status}>
      <Icon />
      <div>
        <b>{heading}</b>
        <p>{message.replace(SAID_BY_THE_HEADING, "")}</p>
        <Points heading="Unmet" points={unmet} open />
        {findings ? (
          <Findings
            heading="Not verified"
            findings={open}
            index={index}
            open={status !== "stopped" && status !== "error"}
          />
        ) : (
          <Points heading="Not verified" points={unverified} open={status === "finished"} />
        )}
        <Points heading="Take note" points={notices} open />
        {findings ? (
          <>
            <Findings heading="Verified" findings={verified(false)} index={index} open={showsAll} />
            <Findings
              heading="Verified, as the planner read the picture"
              findings={verified(true)}
              index={index}
              open={showsAll}
            />
          </>
        ) : (
          <Points heading="Confirmed by the planner's own checks" points={outcome.verified} />
        )}
        {describeUnread(outcome.unread).map((line) => (
          <p>{line}</p>
        ))}
        <Points heading="Changed" points={outcome.changed} open />
        {outcome.changed && (
          <button class="link" onClick={showChange}>
            Show the change in colour
          </button>
        )}
        <Points heading="No longer applies" points={outcome.replaced} open />
        <Points heading="Assumed" points={outcome.assumed} open />
        <Points heading="Read" points={outcome.read} open={!findings} />
        {(open.length > 0 || outcome.changed) && <SolverUnitNote />}
        {outcome.suggestions && <p>These would work:</p>}
        <Suggestions label="Wordings that work" texts={outcome.suggestions} />
      </div>
    </div>
  );
}

interface Listing {
  heading: string;
  open?: boolean;
}

function Fold({ heading, count, open, children }: Listing & { count: number; children: ComponentChildren }) {
  if (count === 0) return null;
  return (
    <details open={open}>
      <summary>
        {heading} <span class="count">{count}</span>
      </summary>
      {children}
    </details>
  );
}

function Points({ points = [], ...listing }: Listing & { points?: string[] }): JSX.Element {
  return (
    <Fold {...listing} count={points.length}>
      <ul aria-label={listing.heading}>
        {points.map((point) => (
          <li>{point}</li>
        ))}
      </ul>
    </Fold>
  );
}

function Findings({ findings, index, ...listing }: Listing & { findings: Finding[]; index: number }): JSX.Element {
  return (
    <Fold {...listing} count={findings.length}>
      <div class="findings">
        <FindingsHead />
        <ul aria-label={listing.heading}>
          {findings.map((finding) => (
            <FindingRow finding={finding} index={index} />
          ))}
        </ul>
      </div>
    </Fold>
  );
}
