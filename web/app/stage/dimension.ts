// The requirement whose measurement is drawn on the model. The solver measures it afresh, on the design as it stands.
import { signal } from "@preact/signals";
import { sincePlan } from "../../agent/gate/audit.ts";
import { isReshaping } from "../../agent/log.ts";
import type { Finding } from "../../agent/outcome.ts";
import type { Verdict } from "../../kernel/operations/gate.ts";
import { explain } from "../state/prompts.ts";
import type { Workbench } from "../state/workbench.ts";

export interface Drawn {
  finding: Finding;
  /** The design has changed since the outcome that the finding is from. */
  isOlder: boolean;
  /** Absent where the requirement no longer applies. */
  verdict?: Verdict;
  problem?: string;
}

export class Dimension {
  readonly chosen = signal<Finding>();
  readonly drawn = signal<Drawn>();
  readonly #workbench: Workbench;

  constructor(workbench: Workbench) {
    this.#workbench = workbench;
    workbench.design.subscribe(() => this.clear());
    workbench.shown.subscribe(({ model }) => {
      // A held slider or an earlier step is another solid than the one that was measured.
      if (model?.set ?? model?.steps !== undefined) this.clear();
    });
  }

  /** `finding` is from the outcome at this entry of the log. */
  async toggle(finding: Finding, entryIndex: number): Promise<void> {
    const wasChosen = this.chosen.value === finding;
    this.clear();
    if (wasChosen) return;
    const { session, timeline } = this.#workbench;
    timeline.showAll();
    this.chosen.value = finding;
    const { log } = session.value;
    const isOlder = log.slice(entryIndex).some(isReshaping);
    const found = await this.#workbench.track(session.value.audit()).then(
      ({ requirements }) => {
        // The ids start again with each new design, and what was taken back is in no design.
        const applies = sincePlan(log).some((entry) => entry === log[entryIndex]);
        const isSame = ({ id, context, state }: Verdict) =>
          id === finding.id && context === finding.context && state !== "replaced";
        return { verdict: applies ? requirements.find(isSame) : undefined };
      },
      (thrown: unknown) => ({ problem: explain(thrown) }),
    );
    if (this.chosen.value === finding) this.drawn.value = { finding, isOlder, ...found };
  }

  clear(): void {
    this.chosen.value = undefined;
    this.drawn.value = undefined;
  }
}
