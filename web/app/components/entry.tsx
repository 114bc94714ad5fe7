// One entry of the log, as the conversation shows it.
import { CircleQuestionMark, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { LogEntry } from "../../agent/index.ts";
import { Verdict } from "./controls.tsx";
import { OutcomeCard } from "./outcome-card.tsx";
import { Prose } from "./prose.tsx";
import { StepLine } from "./step-line.tsx";

// The planner knows dimensions as d1, d2, ... The user gets them in their own words when the turn ends.
const FOR_THE_PLANNER = /^(Dimensions not yet verified|d\d+):/;

/** Edits by hand are answered where they are made. */
export function isConversational({ actor, message, patch }: LogEntry): boolean {
  return actor === "user" ? message !== undefined && !patch : true;
}

/** An entry never changes, so streaming text does not lay it out again. */
export function Entry({ entry }: { entry: LogEntry }): JSX.Element | null {
  return useMemo(() => present(entry), [entry]);
}

function present(entry: LogEntry): JSX.Element | null {
  const { actor, tool, message, outcome } = entry;
  if (actor === "user") return <p class="request">{message}</p>;
  if (outcome) return <OutcomeCard outcome={{ ...outcome, message: message ?? "" }} />;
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
          return id ? <StepLine id={id} ok summary={line} /> : <p class="remark">{line}</p>;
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
        <p>{error?.message ?? feedback}</p>
        {error?.hint && <p class="hint">{error.hint}</p>}
      </div>
    </div>
  );
}
