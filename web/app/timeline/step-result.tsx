// What this kernel's solver found when it ran a step.
import type { JSX } from "preact";
import { describeError } from "../../kernel/failure.ts";
import type { BodyChange } from "../../kernel/report.ts";
import { facesOfStep } from "../../viewer/marks.ts";
import type { Mark } from "../../viewer/viewer.ts";
import { StepLine } from "../components/step-line.tsx";
import { counted, formatSize, formatVolume } from "../numbers.ts";
import { Figures } from "../stage/figures.tsx";
import { useApp } from "../state/app.ts";
import type { TimelineStep } from "./timeline.ts";

const MOST_INNER_STEPS = 100;

function Change({ body }: { body: BodyChange }): JSX.Element {
  const { name, volume, volume_change: by, bbox, solids, faces, edges } = body;
  return (
    <Figures
      rows={[
        ["Body", solids === 1 ? name : `${name}, in ${solids} separate pieces`],
        ["Change", by !== volume && by !== 0 && `${by > 0 ? "+" : "−"}${formatVolume(Math.abs(by))}`],
        ["Volume", formatVolume(volume)],
        ["Size", formatSize(bbox)],
        ["Has", `${counted(faces, "face")}, ${counted(edges, "edge")}`],
      ]}
    />
  );
}

/** A summary such as `bolts.wall ×6`, which lights up its faces when pointed at and zooms to them when pressed. */
function FaceName({ summary }: { summary: string }): JSX.Element {
  const { shown, view } = useApp().workbench;
  const marks = (): Mark[] => {
    const [, path = "", role = ""] = /^(.*)\.(\w+)/.exec(summary) ?? [];
    const bears = (name: string): boolean =>
      name.replace(/\[\d+\]|^(faces\(|piece\()+/g, "").startsWith(`${path}.${role}`);
    const { scene } = shown.value;
    const own = scene?.bodies.flatMap(({ name, faceNames }) =>
      faceNames.filter(bears).map((face) => ({ body: name, face })),
    );
    // A name that a macro publishes is a face's second, which the scene does not have.
    return own?.length ? own : scene ? facesOfStep(scene, path) : [];
  };
  const point = (): void => void (view.pointedAt.value = marks());
  const leave = (): void => void (view.pointedAt.value = undefined);
  return (
    <button
      class="face-tag"
      onPointerEnter={point}
      onFocus={point}
      onPointerLeave={leave}
      onBlur={leave}
      onClick={() => view.viewer.value?.fit({ on: marks() })}
    >
      {summary}
    </button>
  );
}

export function StepResult({ entry: { report, inner } }: { entry: TimelineStep }): JSX.Element {
  if (!report) return <p>It has not run, since an earlier step fails.</p>;
  if (report.suppressed) return <p>It is suppressed, so it does nothing.</p>;
  const { error, bodies = [], notes = [], warnings = [], new_faces: faces = [] } = report;
  return (
    <>
      {error && <p class="bad">{describeError(error)}</p>}
      {bodies.map((body) => (
        <Change key={body.name} body={body} />
      ))}
      {notes
        .filter((note) => note !== counted(inner.length, "step"))
        .map((note) => (
          <p>{note}</p>
        ))}
      {warnings.map((warning) => (
        <p class="wary">Warning: {warning}</p>
      ))}
      {!error && bodies.length + notes.length + warnings.length === 0 && <p>It passed, and changed no shape.</p>}
      {faces.length > 0 && (
        <>
          <h3>Faces</h3>
          <div class="face-tags">
            {faces.map((summary) => (
              <FaceName key={summary} summary={summary} />
            ))}
          </div>
        </>
      )}
      {inner.length > 0 && (
        <details open={!report.ok}>
          <summary>{counted(inner.length, "step")} inside</summary>
          {inner.slice(report.ok ? 0 : -MOST_INNER_STEPS, report.ok ? MOST_INNER_STEPS : undefined).map((step) => (
            <StepLine id={step.id} ok={step.ok} suppressed={step.suppressed} summary={step.summary} />
          ))}
          {inner.length > MOST_INNER_STEPS && <p>and {inner.length - MOST_INNER_STEPS} more</p>}
        </details>
      )}
    </>
  );
}
