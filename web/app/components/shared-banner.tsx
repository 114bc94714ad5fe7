import { GitFork, Play, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { type Audit, faultOf, isOpen } from "../../agent/gate/feedback.ts";
import { tallyOf } from "../../agent/gate/account.ts";
import type { Report } from "../../kernel/report.ts";
import { useLatest } from "../drawings/hooks.ts";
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
  return declared ? "every step and check holds" : "it is valid";
}

/** Somebody else's design, with this kernel's verdict on it. It goes once the design is the reader's own. */
export function SharedBanner(): JSX.Element | null {
  const { library, workbench, prompts } = useApp();
  const source = library.source.value;
  const isShared = source !== undefined && source.kind !== "example";
  const report = workbench.built.value?.report;
  const session = workbench.session.value;
  // The sender's cards are claims, so the link's requests are measured again.
  const audited = useLatest<Audit | undefined>(
    () => (isShared && report?.ok ? session.audit() : Promise.resolve(undefined)),
    [isShared, session, report],
  );
  if (!isShared) return null;
  const audit = audited.busy ? undefined : audited.value;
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
      {audit?.requirements.some(isOpen) ? (
        <TriangleAlert class="wary" />
      ) : report || failed ? (
        <Verdict ok={report?.ok === true && report.bodies.length > 0} />
      ) : (
        <Spinner />
      )}
      <p role="status">
        <b>Shared design.</b>{" "}
        {report
          ? `Rebuilt and checked in this tab: ${findingOf(report)}.${audit ? tallyOf(audit) : ""}`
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
