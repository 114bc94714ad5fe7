// The design's steps as something to scrub and play. Looking back changes nothing in the design.
import { batch, computed, effect, signal } from "@preact/signals";
import type { Design, Step } from "../../kernel/document.ts";
import { stoppedAfter } from "../../kernel/program.ts";
import type { Report, StepReport } from "../../kernel/report.ts";
import { facesOfStep } from "../../viewer/marks.ts";
import type { Mark } from "../../viewer/viewer.ts";
import { MESH_TOLERANCE_MM } from "../stage/mesh.ts";
import { newestWins } from "../state/newest.ts";
import { explain } from "../state/prompts.ts";
import type { Shown, Workbench } from "../state/workbench.ts";
import { attemptsIn } from "./attempts.ts";

/** A long design plays faster, so that it takes about this long where the kernel keeps up. */
const PLAY_MS = 15_000;
const LONGEST_PAUSE_MS = 800;

export interface TimelineStep {
  step: Step;
  index: number;
  /** Absent for a step that comes after one that fails. */
  report?: StepReport;
  /** Those of a group, a macro or a family. */
  inner: StepReport[];
}

/** Where the scrubber can stand: after a step, or after one of the steps `within` a program. */
export interface Place extends Pick<TimelineStep, "index" | "report"> {
  id: string;
  within?: boolean;
}

function placesOf({ step, index, report, inner }: TimelineStep): Place[] {
  const own = step.skill === "program" && report?.ok ? inner.slice(0, -1) : [];
  return [...own.map((each) => ({ id: each.id, index, report: each, within: true })), { id: step.id, index, report }];
}

/** A report lists the steps inside a step just before it. */
function paired(steps: Step[], report: Report): TimelineStep[] {
  const ran: Pick<TimelineStep, "report" | "inner">[] = [];
  let inner: StepReport[] = [];
  for (const each of report.steps) {
    if (each.id.includes("/") && each !== report.steps.at(-1)) inner.push(each);
    else {
      ran.push({ report: each, inner });
      inner = [];
    }
  }
  return steps.map((step, index) => ({ step, index, inner: [], ...ran[index] }));
}

export class Timeline {
  /** How many steps are shown, where that is not all of them. */
  readonly position = signal<number>();
  /** The last of those steps is a program, shown as far as this step of its own. */
  readonly #within = signal<string>();
  /** The model at `position`, or at the last one while that is being built. */
  readonly rewound = signal<Shown>();
  readonly playing = signal(false);
  readonly problem = signal<string>();
  readonly #selected = signal<{ id: string; index: number }>();
  readonly #workbench: Workbench;
  /** Counts the times that playing has stopped, which ends any run that began before. */
  #stops = 0;
  #playOnceBuilt = false;
  #shown?: { design: Design; steps: number; within?: string };

  readonly steps = computed(() => {
    const built = this.#workbench.built.value;
    return built ? paired(built.design.steps, built.report) : [];
  });
  readonly places = computed(() => this.steps.value.flatMap(placesOf));
  /** How many of the places have been passed. */
  readonly reached = computed(() => {
    const [places, count, within] = [this.places.value, this.position.value, this.#within.value];
    if (count === undefined) return places.length;
    const inner = places.findIndex(({ id }) => id === within);
    return 1 + (inner >= 0 ? inner : places.findLastIndex(({ index }) => index < count));
  });
  /** It follows its id through edits. Its place decides between two of one id, which a faulty design may have. */
  readonly selected = computed(() => {
    const wanted = this.#selected.value;
    const namesakes = wanted ? this.steps.value.filter(({ step }) => step.id === wanted.id) : [];
    return namesakes.find(({ index }) => index === wanted?.index) ?? namesakes[0];
  });
  readonly attempts = computed(() => attemptsIn(this.#workbench.log.value));

  /** The faces that the selected step made, while that step is what the user is looking at. */
  readonly faces = computed((): Mark[] => {
    const selected = this.selected.value;
    const { shown, panel } = this.#workbench;
    const { scene } = shown.value;
    if (!selected?.report || !scene || (panel.value !== "Steps" && this.position.value === undefined)) return [];
    if (this.#within.value !== undefined) return facesOfStep(scene, this.#within.value);
    // A family's instances have a name of their own.
    const paths = new Set([selected.report, ...selected.inner].map(({ id }) => id.split("/")[0] ?? ""));
    return [...paths].flatMap((path) => facesOfStep(scene, path));
  });

  constructor(workbench: Workbench) {
    this.#workbench = workbench;
    workbench.session.subscribe(() => this.deselect());
    effect(() => {
      if (workbench.built.value && (this.#within.value ?? this.position.value) !== undefined) void this.#rewind();
    });
    workbench.built.subscribe((built) => {
      if (built && this.#playOnceBuilt) this.playWhenBuilt();
    });
  }

  /** Shows the model after so many steps, and opens the last of them. */
  seek(count: number): void {
    this.pause();
    this.#moveTo(count);
    this.#workbench.panel.value = "Steps";
  }

  /** The same, by the scrubber's places. */
  scrub(reached: number): void {
    this.pause();
    this.#reach(reached);
    this.#workbench.panel.value = "Steps";
  }

  select(stepId: string): void {
    const index = this.steps.value.findIndex(({ step }) => step.id === stepId);
    if (index >= 0) this.seek(index + 1);
  }

  /** Shows the model that the selected step starts from. */
  showBefore(): void {
    this.pause();
    batch(() => {
      this.position.value = this.selected.value?.index;
      this.#within.value = undefined;
    });
  }

  showAll(): void {
    this.pause();
    batch(() => (this.position.value = this.#within.value = this.rewound.value = this.problem.value = undefined));
  }

  deselect(): void {
    this.showAll();
    this.#selected.value = undefined;
  }

  pause(): void {
    this.#stops++;
    this.#playOnceBuilt = false;
    this.playing.value = false;
  }

  playWhenBuilt(): void {
    this.pause();
    this.#playOnceBuilt = !this.#workbench.built.value;
    if (this.steps.value.length > 0) void this.play(0);
  }

  /** On from here, or from the start where this is the end. */
  async play(from = this.position.value === undefined ? 0 : this.reached.value): Promise<void> {
    this.pause();
    const stops = this.#stops;
    const total = this.places.value.length;
    const pauseMs = Math.min(LONGEST_PAUSE_MS, PLAY_MS / total);
    this.playing.value = true;
    for (let count = from + 1; count <= total; count++) {
      this.#reach(count);
      await Promise.all([this.#rewind(), new Promise((resolve) => setTimeout(resolve, pauseMs))]);
      if (stops !== this.#stops) return;
    }
    this.deselect();
  }

  #reach(reached: number): void {
    const last = this.places.value[reached - 1];
    this.#moveTo(last ? last.index + 1 : 0, last?.within ? last.id : undefined);
  }

  #moveTo(count: number, within?: string): void {
    const steps = this.steps.value;
    batch(() => {
      const last = steps[Math.min(count, steps.length) - 1];
      this.#selected.value = last && { id: last.step.id, index: last.index };
      const isEnd = count >= steps.length && within === undefined;
      this.position.value = isEnd ? undefined : Math.max(count, 0);
      this.#within.value = within;
      if (isEnd) this.rewound.value = undefined;
    });
  }

  readonly #rewind = newestWins(async () => {
    const { built, kernel } = this.#workbench;
    const [design, steps, within] = [built.value?.design, this.position.value, this.#within.value];
    const last = this.rewound.value && this.#shown;
    if (!design || steps === undefined) return;
    if (last?.design === design && last.steps === steps && last.within === within) return;
    const model = { document: within === undefined ? design : stoppedAfter(design, steps - 1, within), steps };
    try {
      const { result } = await this.#workbench.track(kernel.ask("rewind", { ...model, mesh: MESH_TOLERANCE_MM }));
      if (this.position.value === undefined || built.value?.design !== design) return;
      this.#shown = { design, steps, within };
      this.rewound.value = { scene: result.scene, model };
      this.problem.value = undefined;
    } catch (thrown) {
      this.showAll();
      this.problem.value = explain(thrown);
    }
  });
}
