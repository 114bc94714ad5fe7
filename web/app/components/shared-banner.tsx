import { GitFork, Play } from "lucide-preact";
import type { JSX } from "preact";
import { faultOf } from "../../agent/feedback.ts";
import type { Report } from "../../kernel/report.ts";
import { counted } from "../numbers.ts";
import { useApp } from "../state/app.ts";
import { Spinner, Verdict } from "./controls.tsx";

function findingOf(report: Report): string {
  const fault = faultOf(report);
  if (fault) return fault.step === undefined ? "it fails" : `step ${fault.step} fails`;
  if (report.bodies.length === 0) return "it has no solid";
  if (!report.ok) return counted(report.checks.filter(({ ok }) => !ok).length, "check fails", "checks fail");
  if (report.set_aside) return `it is valid, with ${counted(report.set_aside.length, "check")} set aside`;
  const declared = report.checks.some(({ index }) => index !== undefined);
  return declared ? "every step and check holds" : "it is valid, and declares no checks";
}

/** Somebody else's design, with this kernel's verdict on it. It goes once the design is the reader's own. */
export function SharedBanner(): JSX.Element | null {
  const { library, workbench, prompts } = useApp();
  const source = library.source.value;
  if (!source || source.kind === "example") return null;
  const report = workbench.built.value?.report;
  const failed = workbench.failure.value !== undefined;
  const fork = async (): Promise<void> => {
    await library.keep();
    if (library.state.value !== "saved") return;
    prompts.notice.value = {
      title: "This copy is yours",
      detail: "It is under Designs, and the link stays as it was.",
    };
  };
  return (
    <section class="shared-banner" aria-label="Shared design">
      {report || failed ? <Verdict ok={report?.ok === true && report.bodies.length > 0} /> : <Spinner />}
      <p role="status">
        <b>Shared design.</b>{" "}
        {report
          ? `Rebuilt and checked in this tab: ${findingOf(report)}.`
          : failed
            ? "It could not be rebuilt in this tab."
            : "Rebuilding and checking it in this tab…"}{" "}
        <span>Its history is the sender's record.</span>
      </p>
      <button class="quiet" disabled={!report} onClick={() => void workbench.timeline.play(0)}>
        <Play /> Replay
      </button>
      <button onClick={() => void fork()}>
        <GitFork /> Fork
      </button>
    </section>
  );
}
