export type Shelf = Pick<Storage, "getItem" | "setItem" | "removeItem">;

/** A browser that blocks cookies throws at the mere mention of storage. Settings then last until a reload. */
export function shelf(name: "localStorage" | "sessionStorage"): Shelf {
  try {
    return window[name];
  } catch {
    const items = new Map<string, string>();
    return {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => void items.set(key, value),
      removeItem: (key) => void items.delete(key),
    };
  }
}
