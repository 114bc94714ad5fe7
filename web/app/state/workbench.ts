// The open design, and the kernel's latest account of it.
import { batch, computed, signal, type Signal } from "@preact/signals";
import { isChange, type LogEntry } from "../../agent/log.ts";
import { Session } from "../../agent/session.ts";
import { browserKernel } from "../../kernel/browser.ts";
import type { Kernel } from "../../kernel/client.ts";
import type { Design } from "../../kernel/document.ts";
import { isMishap, KernelFailure } from "../../kernel/failure.ts";
import type { ModelRequest, Pick, Unit } from "../../kernel/operations/probing.ts";
import type { Report, Scene } from "../../kernel/report.ts";
import { Changes } from "../stage/changes.ts";
import { Dimension } from "../stage/dimension.ts";
import { MESH_TOLERANCE_MM } from "../stage/mesh.ts";
import { Overlaps } from "../stage/overlaps.ts";
import { Selection } from "../stage/selection.ts";
import { View } from "../stage/view.ts";
import { StepEdits } from "../timeline/step-edits.ts";
import { Timeline } from "../timeline/timeline.ts";
import { newestWins } from "./newest.ts";
import { explain } from "./prompts.ts";

export interface Built {
  session: Session;
  design: Design;
  /** The value of a slider that is still held. */
  set?: Record<string, number>;
  report: Report;
  scene?: Scene;
  units: Record<string, Unit>;
}

/** Meshes, and what the kernel must be asked to get the same model again. A preview has no such model. */
export interface Shown {
  scene?: Scene;
  model?: ModelRequest;
}

export class Workbench {
  readonly kernel: Kernel;
  readonly session: Signal<Session>;
  readonly design: Signal<Design>;
  readonly log = signal<readonly LogEntry[]>([]);
  readonly built = signal<Built>();
  /** Why the design could not be built or drawn, as when the kernel did not download. */
  readonly failure = signal<string>();
  /** The faces and edges that travel with the next request. */
  readonly picks = signal<readonly Pick[]>([]);
  readonly previewed = signal<Scene>();
  readonly panel = signal<"Model" | "Steps">("Model");

  readonly timeline: Timeline;
  readonly stepEdits: StepEdits;
  readonly view: View;
  readonly selection: Selection;
  readonly changes: Changes;
  readonly overlaps: Overlaps;
  readonly dimension: Dimension;

  readonly #jobs = signal(0);
  readonly #units = new WeakMap<Design, Built["units"]>();
  #background?: Kernel;
  #unsubscribe?: () => void;

  readonly working = computed(() => this.#jobs.value > 0);

  /** What is on the stage. */
  readonly shown = computed((): Shown => {
    const built = this.built.value;
    if (this.previewed.value || !built) return { scene: this.previewed.value };
    return this.timeline.rewound.value ?? { scene: built.scene, model: { document: built.design, set: built.set } };
  });

  /** The one face that is picked. */
  readonly selectedFace = computed(() => {
    const [only, ...others] = this.picks.value;
    return only?.kind === "face" && others.length === 0 ? { body: only.body, face: only.selector } : undefined;
  });

  constructor(kernel: Kernel) {
    const session = new Session(kernel);
    this.kernel = kernel;
    this.session = signal(session);
    this.design = signal(session.design);
    this.timeline = new Timeline(this);
    this.stepEdits = new StepEdits(this);
    this.view = new View(this);
    this.selection = new Selection(this);
    this.changes = new Changes(this);
    this.overlaps = new Overlaps(this);
    this.dimension = new Dimension(this);
    this.adopt(session);
  }

  /** A second kernel, for slow work that must not hold up a slider. */
  get background(): Kernel {
    return (this.#background ??= browserKernel());
  }

  /** Puts another design in place of the open one. */
  adopt(session: Session): void {
    const mirror = (): void => {
      this.design.value = session.design;
      this.log.value = session.log;
    };
    this.#unsubscribe?.();
    this.#unsubscribe = session.subscribe((entry) => {
      batch(() => {
        this.changes.hear(entry, this.design.value, session.design);
        this.previewed.value = undefined;
        if (isChange(entry)) this.timeline.showAll();
        mirror();
      });
      if (isChange(entry)) void this.rebuild();
    });
    batch(() => {
      this.session.value = session;
      this.built.value = undefined;
      this.picks.value = [];
      mirror();
    });
    void this.rebuild();
  }

  /** Shows meshes until a design has been built or something is asked for. */
  preview(scene: Scene | undefined): void {
    this.previewed.value = this.built.value?.design.steps.length ? undefined : scene;
  }

  /** Plays the timeline from the start, once the design has been built. */
  replay(): void {
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.timeline.playWhenBuilt();
  }

  /** Colours the material that was added and removed between two entries of the log. */
  showChange(fromEntryIndex: number, toEntryIndex: number): void {
    const session = this.session.value;
    this.timeline.showAll();
    this.changes.compare(session.designAt(fromEntryIndex), session.designAt(toEntryIndex));
  }

  readonly rebuild = newestWins(async () => {
    const session = this.session.value;
    this.failure.value = undefined;
    try {
      this.show(await this.build(session));
    } catch (thrown) {
      // The meshes alone may be too much for the machine, and then the parameters are the way back.
      const mayBuild = thrown instanceof KernelFailure && isMishap(thrown);
      const undrawn = mayBuild ? await this.#build(session, {}).catch(() => undefined) : undefined;
      if (session !== this.session.value) return;
      // An earlier model must not stand in for this one.
      this.built.value = undrawn;
      if (session.design.steps.length > 0) this.previewed.value = undefined;
      this.failure.value = explain(thrown);
    }
  });

  /** With `set` or `design`, something that the session does not have yet. */
  build(session: Session, set?: Built["set"], design?: Design): Promise<Built> {
    return this.#build(session, { mesh: MESH_TOLERANCE_MM, set }, design);
  }

  show(built: Built): void {
    if (built.session !== this.session.value) return;
    batch(() => {
      this.built.value = built;
      this.failure.value = undefined;
      if (built.design.steps.length > 0) this.previewed.value = undefined;
    });
  }

  /** The page shows that it is working until this settles. */
  async track<Result>(job: Promise<Result>): Promise<Result> {
    this.#jobs.value = this.#jobs.peek() + 1;
    try {
      return await job;
    } finally {
      this.#jobs.value--;
    }
  }

  async #build(
    session: Session,
    options: { mesh?: number; set?: Built["set"] },
    design = session.design,
  ): Promise<Built> {
    const [built, units] = await this.track(Promise.all([this.kernel.build(design, options), this.#unitsOf(design)]));
    return { session, design, set: options.set, units, ...built };
  }

  async #unitsOf(document: Design): Promise<Built["units"]> {
    const units = this.#units.get(document) ?? (await this.kernel.ask("units", { document })).result;
    this.#units.set(document, units);
    return units;
  }
}
