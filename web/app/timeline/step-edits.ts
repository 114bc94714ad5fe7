// Edits of steps by hand. One that is refused stays in its form, and the design stays as it was.
import { batch, computed, signal } from "@preact/signals";
import type { Design, Step } from "../../kernel/document.ts";
import { describeError } from "../../kernel/failure.ts";
import { explain } from "../state/prompts.ts";
import type { Workbench } from "../state/workbench.ts";
import type { TimelineStep } from "./timeline.ts";

export interface Refusal {
  step: string;
  /** What did not happen, and why. */
  title: string;
  detail: string;
}

/** Ids tell steps apart, except in a faulty design that is being mended. */
function placeOf({ steps }: Design, { step, index }: TimelineStep): number {
  const place = steps[index]?.id === step.id ? index : steps.findIndex(({ id }) => id === step.id);
  if (place < 0) throw new Error("The step is no longer in the design.");
  return place;
}

export class StepEdits {
  /** What is in each open form, by the step's id. It outlives a look at another step. */
  readonly drafts = signal<ReadonlyMap<string, Step>>(new Map());
  readonly refusal = signal<Refusal>();
  /** The field of a form that takes what is picked on the stage. */
  readonly pickingFor = signal<string>();
  readonly busy = signal(false);
  readonly #workbench: Workbench;

  /** An open form counts even while its draft is unchanged, since a field hands over its text only when it is left. */
  readonly hasUnapplied = computed(() =>
    this.#workbench.design.value.steps.some(({ id }) => this.drafts.value.has(id)),
  );

  constructor(workbench: Workbench) {
    this.#workbench = workbench;
    workbench.session.subscribe(() => {
      this.drafts.value = new Map();
      this.refusal.value = undefined;
    });
  }

  draft(id: string, step: Step | undefined): void {
    const drafts = new Map(this.drafts.value);
    if (step) drafts.set(id, step);
    else drafts.delete(id);
    batch(() => {
      this.drafts.value = drafts;
      if (!step) this.refusal.value = undefined;
    });
  }

  stopPicking(field: string): void {
    if (this.pickingFor.value !== field) return;
    this.pickingFor.value = undefined;
    this.#workbench.selection.clear();
  }

  async apply(target: TimelineStep): Promise<void> {
    const { id } = target.step;
    const draft = this.drafts.value.get(id);
    const isUnchanged = JSON.stringify(draft) === JSON.stringify(target.step);
    if (draft && (isUnchanged || (await this.#replace(target, [draft], "The step was not changed"))))
      this.draft(id, undefined);
  }

  async suppress(target: TimelineStep): Promise<void> {
    const { suppressed, ...step } = target.step;
    if (suppressed) await this.#replace(target, [step], "The step stays suppressed");
    else await this.#replace(target, [{ ...step, suppressed: true }], "The step was not suppressed");
  }

  async delete(target: TimelineStep): Promise<void> {
    if (await this.#replace(target, [], "The step was not deleted")) this.draft(target.step.id, undefined);
  }

  /** For a failing check that the user does not want held. It applies again once it holds. */
  async setAside(index: number): Promise<void> {
    const work = async (): Promise<string | undefined> => {
      const { error } = await this.#workbench.session.value.edit((design) => ({
        ...design,
        checks: design.checks?.map((check, at) =>
          at === index ? { ...check, set_aside: "you have waived it" } : check,
        ),
      }));
      return error && describeError(error);
    };
    await this.#attempt("", "The check was not set aside", work);
  }

  /** A design of its own that ends at this step. It keeps the log, and those checks that already hold there. */
  async fork({ step, index }: TimelineStep): Promise<void> {
    const workbench = this.#workbench;
    const original = workbench.session.value;
    const fork = original.fork();
    await this.#attempt(step.id, "No fork was made", async () => {
      const { checks = [], ...design } = fork.design;
      const title = `${design.title ?? "Untitled"}, from ${step.id}`;
      const shortened = { ...design, title, steps: design.steps.slice(0, index + 1) };
      const { report } = await workbench.kernel.build({ ...shortened, checks });
      const isWhole = shortened.steps.length === design.steps.length;
      const holding = checks.filter((_, at) => isWhole || report.checks.some(({ ok, index }) => ok && index === at));
      const forked = { ...shortened, ...(holding.length > 0 && { checks: holding }) };
      const { error } = await fork.edit(forked, { actor: "user", tool: "fork" });
      if (!error && original === workbench.session.value) workbench.adopt(fork);
      return error && describeError(error);
    });
  }

  #replace(target: TimelineStep, steps: Step[], title: string): Promise<boolean> {
    const { id } = target.step;
    return this.#attempt(id, title, async () => {
      const { error } = await this.#workbench.session.value.edit((design) => ({
        ...design,
        steps: design.steps.toSpliced(placeOf(design, target), 1, ...steps),
      }));
      if (!error) return undefined;
      const isOwn = error.step === undefined || error.step === id;
      return `${isOwn ? "" : `The later step “${error.step ?? ""}” would fail. `}${describeError(error)}`;
    });
  }

  /** `work` gives the reason for a refusal. */
  async #attempt(step: string, title: string, work: () => Promise<string | undefined>): Promise<boolean> {
    if (this.busy.value) return false;
    this.busy.value = true;
    this.refusal.value = undefined;
    const detail = await this.#workbench.track(work()).catch(explain);
    this.busy.value = false;
    if (detail !== undefined) this.refusal.value = { step, title, detail };
    return detail === undefined;
  }
}
