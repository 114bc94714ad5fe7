// One entry of the log, as the conversation shows it.
import { CircleQuestionMark, Redo2, TriangleAlert, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { describeTravel } from "../../agent/history/travel-text.ts";
import { isRequest, type LogEntry } from "../../agent/log.ts";
import { useApp } from "../state/app.ts";
import { Verdict } from "./controls.tsx";
import { SentEnclosures } from "./enclosures.tsx";
import { OutcomeCard } from "./outcome-card.tsx";
import { Prose } from "./prose.tsx";
import { ReadingsLine, SightLine } from "./sight-line.tsx";
import { StepLine } from "./step-line.tsx";

// The planner knows requirements as d1, w1, ... The user gets them in their own words when the turn ends.
const FOR_THE_PLANNER = /^(Not yet verified|Dimensions not yet verified|As it stands, the user will be told|[dw]\d+):/;
const CHECK_BY_ITS_PLACE = /^checks\[\d+\] \((.*?)\)/;

/** Edits by hand are answered where they are made. Going back shows here too, as it makes what was said untrue, and so does what an edit did to the checks. */
export function isConversational(entry: LogEntry): boolean {
  return entry.actor !== "user" || isRequest(entry) || entry.restores !== undefined || entry.notices !== undefined;
}

/** An entry never changes, so streaming text does not lay it out again. */
export function Entry({ entry, index }: { entry: LogEntry; index: number }): JSX.Element | null {
  return useMemo(() => present(entry, index), [entry, index]);
}

function present(entry: LogEntry, index: number): JSX.Element | null {
  const { actor, tool, message, outcome } = entry;
  if (isRequest(entry)) {
    return (
      <div class="request">
        <SentEnclosures entry={entry} />
        <p>{message}</p>
        {entry.edited && <small>In place of the last request</small>}
      </div>
    );
  }
  if (actor === "user")
    return entry.notices ? (
      <AcceptedEdit entry={{ actor, notices: entry.notices }} />
    ) : (
      <Travelled tool={tool} index={index} />
    );
  if (outcome) return <OutcomeCard outcome={{ ...outcome, message: message ?? "" }} index={index} />;
  if (entry.look ?? entry.zoom ?? entry.overlay) return <SightLine entry={entry} index={index} />;
  if (entry.readings) return <ReadingsLine entry={entry} />;
  if (entry.accepted === false) return <FailedAttempt entry={entry} />;
  if (entry.patch) return <AcceptedEdit entry={entry} />;
  if (!message) return null;
  if (tool !== "ask_user") return <Prose text={message} />;
  return (
    <div class="card question">
      <CircleQuestionMark role="img" aria-label="Question" />
      <Prose text={message} />
    </div>
  );
}

function Travelled({ tool, index }: { tool?: string; index: number }): JSX.Element {
  const log = useApp().workbench.log.peek();
  return (
    <p class="travelled">
      {tool === "redo" ? <Redo2 /> : <Undo2 />}
      {describeTravel(log, index)}
    </p>
  );
}

function AcceptedEdit({
  entry: { feedback = "", resolved = {}, notices = [], model },
}: {
  entry: LogEntry;
}): JSX.Element {
  const ids = Object.keys(resolved);
  return (
    <div class="edit">
      {model === "built-in" && <p class="caption">Built-in planner, with no language model</p>}
      {feedback
        .split("\n")
        .filter((line) => line && !FOR_THE_PLANNER.test(line))
        .map((line) => {
          const id = ids.find((step) => line.startsWith(`${step} (`));
          return id ? (
            <StepLine id={id} ok summary={line} />
          ) : (
            <p class="remark">{line.replace(CHECK_BY_ITS_PLACE, "The $1 check")}</p>
          );
        })}
      {notices.map((notice) => (
        <p class="notice">
          <TriangleAlert role="img" aria-label="Notice" /> {notice}
        </p>
      ))}
    </div>
  );
}

function FailedAttempt({ entry: { error, feedback, tool } }: { entry: LogEntry }): JSX.Element {
  const subject = tool === "finish" ? "The solver refused to finish" : "An attempt was refused";
  return (
    <div class="card attempt">
      <Verdict ok={false} />
      <div>
        <b>
          {error?.step === undefined ? (
            subject
          ) : (
            <>
              <code>{error.step}</code> failed, and was not kept
            </>
          )}
        </b>
        {error ? (
          <p>{error.message}</p>
        ) : (
          <details>
            <summary>What the planner was told</summary>
            <p>{feedback}</p>
          </details>
        )}
        {error?.hint && <p class="hint">{error.hint}</p>}
      </div>
    </div>
  );
}
