// What is written over the 3D view.
import { EyeOff, History, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { describeFault, faultOf } from "../../agent/gate/feedback.ts";
import type { LogEntry } from "../../agent/log.ts";
import { describeError, isMishap } from "../../kernel/failure.ts";
import type { Report } from "../../kernel/report.ts";
import { counted } from "../numbers.ts";
import { FaceNames } from "../stage/pick-by-name.tsx";
import { useApp } from "../state/app.ts";
import { Spinner, Verdict } from "./controls.tsx";

function standingOf(report: Report): string {
  const fault = faultOf(report);
  if (fault) return fault.step === undefined ? "The design fails" : `Stopped before step ${fault.step}, which fails`;
  const failed = report.checks.filter(({ ok }) => !ok).length;
  if (!report.ok) return counted(failed, "check fails", "checks fail");
  if (report.set_aside) return `Valid, with ${counted(report.set_aside.length, "check")} set aside`;
  const declared = report.checks.filter(({ index }) => index !== undefined).length;
  return declared === 0 ? "Valid" : "All checks hold";
}

/** Checks that hold say nothing of what a planner left out. */
function shortfallOf(ending: LogEntry["outcome"]): string | undefined {
  if (!ending || ending.status === "question") return undefined;
  if (ending.status !== "finished") return "The last request is not met";
  const { length } = ending.unverified;
  return length > 0 ? `${counted(length, "requirement")} not verified` : undefined;
}

export function Standing(): JSX.Element {
  const { workbench } = useApp();
  const report = workbench.built.value?.report;
  const shortfall = report?.ok ? shortfallOf(workbench.log.value.at(-1)?.outcome) : undefined;
  return (
    <div class="standing">
      <p class="chip" role="status" hidden={!report?.bodies.length || workbench.timeline.position.value !== undefined}>
        {shortfall !== undefined || (report?.ok && report.set_aside) ? (
          <TriangleAlert class="wary" />
        ) : (
          report && <Verdict ok={report.ok} />
        )}
        {shortfall ?? (report && standingOf(report))}
      </p>
      {workbench.working.value && (
        <p class="chip working">
          <Spinner /> {report || workbench.design.value.steps.length > 0 ? "Working" : "Loading the kernel"}
        </p>
      )}
    </div>
  );
}

/** Whatever keeps the stage from showing the whole design says so, with the way back. */
export function ViewNotes(): JSX.Element {
  const { workbench } = useApp();
  const { timeline, view, built, stepEdits } = workbench;
  const fault = built.value?.report.bodies.length ? faultOf(built.value.report) : undefined;
  const position = timeline.position.value;
  const last = position === undefined ? undefined : timeline.places.value[timeline.reached.value - 1];
  const failed = timeline.steps.value.find(({ report }) => report?.ok === false);
  const hidden = built.value?.report.bodies.filter(({ name }) => view.hidden.value.has(name)).length ?? 0;
  return (
    <>
      {position !== undefined && (
        <p class="chip">
          <History /> <span>{last ? `After ${last.id}` : "Before the first step"}</span>
          <button class="link" onClick={() => timeline.showAll()}>
            Show the end
          </button>
        </p>
      )}
      {fault && isMishap(fault) && (
        <p class="stage-card" role="alert">
          {describeError(fault)}{" "}
          <button class="link" onClick={() => void workbench.rebuild()}>
            Try again
          </button>
        </p>
      )}
      {failed && failed !== timeline.selected.value && (
        <p class="chip">
          <button class="link" onClick={() => timeline.seek(failed.index + 1)}>
            Open the step that fails
          </button>
        </p>
      )}
      {stepEdits.pickingFor.value && <p class="chip">Click what goes into “{stepEdits.pickingFor.value}”</p>}
      {hidden > 0 && (
        <p class="chip">
          <EyeOff /> <span>{counted(hidden, "body", "bodies")} hidden</span>
          <button class="link" onClick={() => view.showAll()}>
            Show all
          </button>
        </p>
      )}
      {timeline.problem.value && (
        <p class="stage-card bad" role="alert">
          That step could not be shown. {timeline.problem.value}
        </p>
      )}
    </>
  );
}

/** An empty view always says why it is empty. */
export function Placeholder(): JSX.Element | null {
  const { workbench, conversation } = useApp();
  const report = workbench.built.value?.report;
  const fault = report && faultOf(report);
  const failure = workbench.failure.value ?? (fault && describeFault(fault));
  if (failure) {
    return (
      <div class="placeholder" role="alert">
        <h2>{report?.bodies.length ? "The model could not be drawn" : "Nothing could be built"}</h2>
        <p>{failure}</p>
        {(workbench.failure.value ?? (fault && isMishap(fault))) && (
          <button onClick={() => void workbench.rebuild()}>Try again</button>
        )}
      </div>
    );
  }
  if (conversation.running.value || (workbench.design.value.steps.length > 0 && workbench.working.value)) return null;
  return (
    <div class="placeholder">
      <h2>Your part appears here</h2>
      <p>Describe one, write its code, open a design or a STEP file, or start from an example.</p>
    </div>
  );
}

/** A face can be named as well as clicked, which serves the keyboard. */
export function FaceChooser(): JSX.Element {
  const { files } = useApp();
  const cancel = (): void => {
    files.choosingFace.value = false;
  };
  const submit = (event: Event & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    void files.export("dxf", new FormData(event.currentTarget).get("face") as string);
  };
  return (
    <form class="face-chooser" onSubmit={submit} onKeyDown={({ key }) => key === "Escape" && cancel()}>
      <label for="face">Click a flat face to export as DXF</label>
      <input id="face" name="face" list="faces" required autocomplete="off" placeholder="or name it" />
      <FaceNames id="faces" />
      <button type="button" class="quiet" onClick={cancel}>
        Cancel
      </button>
    </form>
  );
}
