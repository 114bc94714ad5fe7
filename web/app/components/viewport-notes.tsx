// What is written over the 3D view.
import { TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { describeFault, faultOf } from "../../agent/feedback.ts";
import type { Report } from "../../kernel/report.ts";
import { counted } from "../numbers.ts";
import { useApp } from "../state/app.ts";
import { examples } from "../state/files.ts";
import { Spinner, Verdict } from "./controls.tsx";

const MOST_SUGGESTED_FACES = 500;

function standingOf(report: Report): string {
  const fault = faultOf(report);
  if (fault) return fault.step === undefined ? "The design fails" : `Stopped before step ${fault.step}, which fails`;
  const failed = report.checks.filter(({ ok }) => !ok).length;
  if (!report.ok) return counted(failed, "check fails", "checks fail");
  const declared = report.checks.filter(({ index }) => index !== undefined).length;
  return declared === 0 ? "Valid, with no checks declared" : "All checks hold";
}

export function Standing(): JSX.Element {
  const { workbench } = useApp();
  const report = workbench.built.value?.report;
  // Checks that hold say nothing of what a planner left out.
  const ending = workbench.log.value.at(-1)?.outcome?.status;
  const unfinished = report?.ok && ending !== undefined && ending !== "finished" && ending !== "question";
  return (
    <div class="standing">
      <p class="chip" role="status" hidden={!report?.bodies.length}>
        {unfinished ? <TriangleAlert class="wary" /> : report && <Verdict ok={report.ok} />}
        {unfinished ? "The last request is not met" : report && standingOf(report)}
      </p>
      {workbench.working.value && (
        <p class="chip working">
          <Spinner /> {report || workbench.design.value.steps.length > 0 ? "Working" : "Loading the kernel"}
        </p>
      )}
    </div>
  );
}

/** An empty view always says why it is empty. */
export function Placeholder(): JSX.Element | null {
  const { workbench, conversation, files } = useApp();
  const report = workbench.built.value?.report;
  const fault = report && faultOf(report);
  const failure = workbench.failure.value ?? (fault && describeFault(fault));
  if (failure) {
    return (
      <div class="placeholder" role="alert">
        <h2>Nothing could be built</h2>
        <p>{failure}</p>
        {!fault && <button onClick={() => void workbench.rebuild()}>Try again</button>}
      </div>
    );
  }
  if (conversation.running.value || (workbench.design.value.steps.length > 0 && workbench.working.value)) return null;
  return (
    <div class="placeholder">
      <h2>Your part appears here</h2>
      <p>Describe one, open a design or a STEP file, or start from an example.</p>
      <div class="examples" role="group" aria-label="Start from an example">
        {examples.map((example) => (
          <button key={example.file} onClick={() => void files.openExample(example)}>
            {example.title}
          </button>
        ))}
      </div>
    </div>
  );
}

/** A face can be named as well as clicked, which serves the keyboard. */
export function FaceChooser(): JSX.Element {
  const { workbench, files } = useApp();
  const names = workbench.built.value?.scene?.bodies.flatMap(({ faceNames }) => faceNames) ?? [];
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
      <datalist id="faces">
        {names.slice(0, MOST_SUGGESTED_FACES).map((name) => (
          <option value={name} />
        ))}
      </datalist>
      <button type="button" class="quiet" onClick={cancel}>
        Cancel
      </button>
    </form>
  );
}
