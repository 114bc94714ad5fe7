// One `src` on show: its picture, its controls and its events, from when it is first seen until it is taken away.
import { reachIn } from "../kernel/program.ts";
import { html } from "../viewer/dom.ts";
import { Viewer, type Hit } from "../viewer/viewer.ts";
import type { TrammelViewerEventMap, Values } from "./api.ts";
import { cameraOf, isOn, offered, parametersOf, stepNumberOf, type Attribute } from "./attributes.ts";
import { Notices } from "./notices.ts";
import { ParameterPanel } from "./parameter-panel.ts";
import { Player } from "./player.ts";
import { Showing, troubleOf, type Shown, type Trouble } from "./showing.ts";
import { Source } from "./source.ts";
import { TimelineBar } from "./timeline-bar.ts";

const KEYS = "Arrow keys turn it, plus and minus zoom, and F fits it.";
const NO_WEBGL = "This browser has no WebGL 2, so the model cannot be drawn.";

export class Exhibit {
  readonly #host: HTMLElement;
  readonly #canvas = html("canvas", { tabindex: 0, role: "application" });
  readonly #notices = new Notices(() => this.setValues(this.#startingValues));
  readonly #panel = new ParameterPanel((name, value) => this.#setValue(name, value));
  readonly #bar = new TimelineBar({ toggle: () => this.play(!this.playing), seek: (step) => this.seek(step) });
  readonly #stage = html("div", { class: "stage", part: "stage" }, this.#canvas, this.#notices.element);
  readonly elements = [this.#stage, this.#bar.element, this.#panel.element];
  readonly #player = new Player({
    count: () => this.#drawn?.info.steps.length ?? 0,
    at: () => this.#showing?.wish.step ?? this.#showing?.source.design.steps.length ?? 0,
    isReady: () =>
      this.#visible && this.#drawn !== undefined && this.#showing?.working === false && !this.#showing.trouble,
    loops: () => isOn(this.#host.getAttribute("autoplay")),
    seek: (step) => this.#showing?.want({ step }),
  });
  /** By what they concern: an attribute, the source, or the browser. */
  readonly #troubles = new Map<string, Trouble>();
  #viewer: Viewer | undefined;
  #showing: Showing | undefined;
  #drawn: Shown | undefined;
  #told: Trouble | undefined;
  #startingValues: Values = {};
  #values: Values | undefined;
  #visible = true;
  #ended = false;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  get step(): number {
    return this.#drawn?.step ?? 0;
  }

  get values(): Values {
    return { ...this.#values };
  }

  get playing(): boolean {
    return this.#player.playing;
  }

  set visible(visible: boolean) {
    this.#visible = visible;
    this.#player.update();
  }

  async load(src: string): Promise<void> {
    this.#render();
    try {
      const listeners = { onPick: (hit?: Hit) => this.#picked(hit), onScrollPast: () => this.#notices.hintAtZoom() };
      this.#viewer = new Viewer(this.#canvas, listeners, { embedded: true });
      this.#canvas.after(this.#viewer.hud);
    } catch {
      this.#complain("browser", { code: "no_webgl", message: NO_WEBGL, cause: NO_WEBGL });
    }
    try {
      const source = await Source.open(src);
      if (this.#ended) return;
      this.#showing = new Showing(source, () => this.#render());
      this.#startingValues = this.#parameters().values;
      this.#values ??= this.#startingValues;
      this.#showing.want({ values: this.#values });
      for (const name of ["step", "alt"] as const) this.apply(name);
    } catch (thrown) {
      this.#complain("src", troubleOf(thrown));
    }
    this.#render();
  }

  /** Acts on an attribute, if the model has come far enough for it. */
  apply(name: Attribute): void {
    const text = this.#host.getAttribute(name);
    const design = this.#showing?.source.design;
    this.#troubles.delete(name);
    try {
      if (name === "alt") this.#canvas.ariaLabel = `${text ?? design?.title ?? "Model"}, in 3D. ${KEYS}`;
      else if (name === "step" && design) this.seek(stepNumberOf(text ?? "", design.steps));
      else if (name === "parameters" && this.#drawn) this.#offer(this.#drawn);
      else if (name === "autoplay" && this.#drawn) {
        this.play(isOn(text) && !matchMedia("(prefers-reduced-motion: reduce)").matches);
      } else if (name === "camera" && this.#drawn) {
        const { view, projection } = cameraOf(text ?? "");
        this.#viewer?.project(projection);
        this.#viewer?.fit({ view, glide: this.#stage.classList.contains("loaded") });
      }
    } catch (thrown) {
      this.#complain(name, troubleOf(thrown));
    }
    this.#renderControls();
  }

  seek(step: number): void {
    this.#player.pause();
    this.#showing?.want({ step });
  }

  play(playing: boolean): void {
    if (playing) this.#player.play();
    else this.#player.pause();
    this.#renderControls();
  }

  setValues(values: Values): void {
    this.#values = values;
    this.#showing?.want({ values });
  }

  dispose(): void {
    this.#ended = true;
    this.#player.pause();
    this.#viewer?.dispose();
  }

  #parameters(): ReturnType<typeof parametersOf> {
    const text = this.#host.getAttribute("parameters");
    return parametersOf(isOn(text) ? (text ?? "") : "");
  }

  #offer({ info }: Shown): void {
    const { names, values } = this.#parameters();
    if (JSON.stringify(values) !== JSON.stringify(this.#startingValues))
      this.setValues((this.#startingValues = values));
    const design = this.#showing?.source.design;
    const parameters = info.parameters.map((each) => ({ ...(design && reachIn(design, each)), ...each }));
    this.#panel.offer(isOn(this.#host.getAttribute("parameters")) ? offered(names, parameters) : []);
  }

  #setValue(name: string, value: number | string): void {
    // A reader who takes hold of a playing model wants to see the whole of it change.
    if (this.playing) this.seek(Infinity);
    const entries = Object.entries({ ...this.#values, [name]: value });
    this.setValues({ ...this.#startingValues, ...Object.fromEntries(entries.filter(([, each]) => each !== "")) });
  }

  #picked(hit: Hit | undefined): void {
    this.#viewer?.select(hit ? [hit] : []);
    this.#tell("pick", hit ? { kind: hit.kind, body: hit.body, faces: hit.faces, point: hit.point } : null);
  }

  #complain(about: string, trouble: Trouble): void {
    this.#troubles.set(about, trouble);
    this.#tellAuthor(trouble);
  }

  /** The iframe form sends no events, so the console gets the remedy too. */
  #tellAuthor({ code, message }: Trouble): void {
    console.warn(`<trammel-viewer>: ${message}`);
    this.#tell("error", { code, message });
  }

  #tell<Name extends keyof TrammelViewerEventMap>(name: Name, detail: TrammelViewerEventMap[Name]["detail"]): void {
    // Later, so that a listener which changes the element finds it in a settled state.
    queueMicrotask(() => this.#ended || this.#host.dispatchEvent(new CustomEvent(name, { detail })));
  }

  #render(): void {
    if (this.#ended) return;
    const { shown, trouble } = this.#showing ?? {};
    if (shown && shown !== this.#drawn) this.#draw(shown);
    if (trouble && trouble !== this.#told) this.#tellAuthor((this.#told = trouble));
    this.#player.update();
    this.#renderControls();
  }

  #draw(shown: Shown): void {
    const before = this.#drawn;
    const { info, scene, partial, step, made } = (this.#drawn = shown);
    // Where a failure leaves nothing at all, the last picture stays, greyed.
    if (info.ok || partial.bodies.length > 0) {
      this.#viewer?.frame(partial === scene ? undefined : scene);
      this.#viewer?.show(partial);
    }
    this.#viewer?.select([]);
    this.#viewer?.highlight(made);
    if (!before) {
      const { design, isBaked = false } = this.#showing?.source ?? {};
      this.#tell("load", { ...info, title: design?.title ?? "", baked: isBaked });
      for (const name of ["camera", "parameters"] as const) this.apply(name);
      if (isOn(this.#host.getAttribute("autoplay"))) this.apply("autoplay");
      this.#stage.classList.add("loaded");
    } else if (before.values !== shown.values) this.#tell("rebuild", info);
    const current = info.steps[step - 1];
    if (before && current && before.step !== step) this.#tell("step", { ...current, number: step });
  }

  #renderControls(): void {
    const { working = !this.#troubles.has("src"), trouble, wish, source } = this.#showing ?? {};
    const { ok = true, steps = [], parameters = [] } = this.#drawn?.info ?? {};
    const isRebuilding = working && wish !== undefined && source?.needsKernel(wish.values) === true;
    const failing = trouble !== undefined || !ok;
    this.#stage.ariaBusy = String(working);
    this.#stage.classList.toggle("failing", failing);
    this.#notices.show({
      status: working && !this.#drawn ? "Loading…" : isRebuilding ? "Rebuilding…" : "",
      problems: [
        ...(trouble ? [`The model could not be built. ${trouble.cause}`] : (this.#drawn?.complaints ?? [])),
        ...[...this.#troubles].map(([about, { cause }]) =>
          about === "src" ? `The model could not be shown. ${cause}` : cause,
        ),
      ],
      changed: JSON.stringify(this.#values ?? {}) !== JSON.stringify(this.#startingValues),
    });
    const scrubbing = isOn(this.#host.getAttribute("timeline"));
    const { playing } = this;
    this.#bar.element.hidden = steps.length < 2 || !(scrubbing || playing || isOn(this.#host.getAttribute("autoplay")));
    this.#bar.show(steps, Math.min(wish?.step ?? Infinity, steps.length), { playing, scrubbing });
    this.#panel.show(parameters, this.values);
  }
}
