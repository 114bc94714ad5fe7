import { type Endpoint, originOf } from "./catalogue.ts";

type Shelf = Pick<Storage, "getItem" | "setItem" | "removeItem">;

/** Keys are filed by provider and origin, so a changed address never inherits one. */
export class KeyStore {
  readonly #tab: Shelf;
  readonly #device: Shelf;

  constructor(tab: Shelf, device: Shelf) {
    this.#tab = tab;
    this.#device = device;
  }

  get(endpoint: Endpoint): string | undefined {
    return this.#tab.getItem(nameOf(endpoint)) ?? this.#device.getItem(nameOf(endpoint)) ?? undefined;
  }

  set(endpoint: Endpoint, key: string, remember = false): void {
    this.forget(endpoint);
    if (key.trim()) (remember ? this.#device : this.#tab).setItem(nameOf(endpoint), key.trim());
  }

  isRemembered(endpoint: Endpoint): boolean {
    return this.#device.getItem(nameOf(endpoint)) !== null;
  }

  forget(endpoint: Endpoint): void {
    this.#tab.removeItem(nameOf(endpoint));
    this.#device.removeItem(nameOf(endpoint));
  }
}

function nameOf(endpoint: Endpoint): string {
  return `trammel.key ${endpoint.provider} ${originOf(endpoint) ?? ""}`;
}
