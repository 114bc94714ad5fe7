// <trammel-viewer>. It does nothing, and fetches nothing, until it comes near the screen.
import { styledRoot } from "../viewer/dom.ts";
import type { TrammelViewerMembers, Values } from "./api.ts";
import { ATTRIBUTES, isOn, type Attribute } from "./attributes.ts";
import controlsCss from "./controls.css?inline";
import css from "./element.css?inline";
import { Exhibit } from "./exhibit.ts";

const NEAR_SCREEN = "200px";

export class TrammelViewer extends HTMLElement implements TrammelViewerMembers {
  static readonly observedAttributes = ATTRIBUTES;

  // Each of these reflects its attribute.
  declare src: string;
  declare camera: string;
  declare parameters: string;
  declare theme: string;
  declare alt: string;
  declare timeline: boolean;
  declare autoplay: boolean;

  static {
    for (const name of ATTRIBUTES.filter((each) => each !== "step")) {
      const isFlag = name === "timeline" || name === "autoplay";
      Object.defineProperty(this.prototype, name, {
        get(this: HTMLElement) {
          return isFlag ? isOn(this.getAttribute(name)) : (this.getAttribute(name) ?? "");
        },
        set(this: HTMLElement, value: string | boolean | null | undefined) {
          if (value === false || value === null || value === undefined) this.removeAttribute(name);
          else this.setAttribute(name, value === true ? "" : value);
        },
      });
    }
  }

  readonly #root = styledRoot(this, css + controlsCss);
  readonly #sight = new IntersectionObserver((entries) => this.#seen(entries.at(-1)?.isIntersecting ?? false), {
    rootMargin: NEAR_SCREEN,
  });
  #exhibit = new Exhibit(this);
  #state: "unseen" | "begun" = "unseen";
  #visible = false;

  constructor() {
    super();
    // A site's one-key shortcuts cannot tell that a field in here is being typed in.
    this.#root.addEventListener("keydown", (event) => {
      const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
      if (isTyping || event.defaultPrevented) event.stopPropagation();
    });
  }

  get step(): number {
    return this.#exhibit.step;
  }

  set step(step: number | string) {
    this.setAttribute("step", String(step));
  }

  get values(): Values {
    return this.#exhibit.values;
  }

  set values(values: Values) {
    this.#exhibit.setValues({ ...values });
  }

  get playing(): boolean {
    return this.#exhibit.playing;
  }

  play(): void {
    this.#exhibit.play(true);
  }

  pause(): void {
    this.#exhibit.play(false);
  }

  connectedCallback(): void {
    // A property that was set before this script ran hides the class's own.
    for (const name of [...ATTRIBUTES, "values"].filter((each) => Object.hasOwn(this, each))) {
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#root.replaceChildren(...this.#exhibit.elements);
    this.#sight.observe(this);
  }

  disconnectedCallback(): void {
    this.#sight.disconnect();
    this.#visible = false;
    this.#startAfresh();
  }

  attributeChangedCallback(name: Attribute, before: string | null, now: string | null): void {
    if (name !== "src") this.#exhibit.apply(name);
    else if (before !== now) this.#startAfresh();
  }

  #startAfresh(): void {
    if (this.#state === "begun") {
      this.#exhibit.dispose();
      this.#exhibit = new Exhibit(this);
      this.#root.replaceChildren(...this.#exhibit.elements);
      this.#state = "unseen";
    }
    this.#seen(this.#visible);
  }

  #seen(visible: boolean): void {
    this.#visible = this.#exhibit.visible = visible;
    if (!visible || this.#state === "begun" || this.src.trim() === "") return;
    this.#state = "begun";
    void this.#exhibit.load(this.src.trim());
  }
}
