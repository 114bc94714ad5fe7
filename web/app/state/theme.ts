import { signal, type Signal } from "@preact/signals";
import type { Shelf } from "./storage.ts";

const SETTING = "trammel.theme";

/** Follows the system until the user chooses otherwise. */
export class Theme {
  readonly dark: Signal<boolean>;
  readonly #device: Shelf;
  readonly #system = matchMedia("(prefers-color-scheme: dark)");

  constructor(device: Shelf) {
    const wanted = (): boolean => (device.getItem(SETTING) ?? (this.#system.matches && "dark")) === "dark";
    this.#device = device;
    this.dark = signal(wanted());
    this.#system.addEventListener("change", () => (this.dark.value = wanted()));
    this.dark.subscribe((dark) => (document.documentElement.dataset.theme = dark ? "dark" : "light"));
  }

  toggle(): void {
    const dark = !this.dark.value;
    this.dark.value = dark;
    if (dark === this.#system.matches) this.#device.removeItem(SETTING);
    else this.#device.setItem(SETTING, dark ? "dark" : "light");
  }
}
