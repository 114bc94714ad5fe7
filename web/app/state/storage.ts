export type Shelf = Pick<Storage, "getItem" | "setItem" | "removeItem">;

/** Storage that never throws. What a browser refuses, being full or set to block cookies, lasts until a reload. */
export function shelf(name: "localStorage" | "sessionStorage"): Shelf {
  const refused = new Map<string, string>();
  const attempt = <Result>(use: (storage: Storage) => Result, otherwise: () => Result): Result => {
    try {
      return use(window[name]);
    } catch {
      return otherwise();
    }
  };
  const removeItem = (key: string): void => {
    refused.delete(key);
    attempt(
      (storage) => storage.removeItem(key),
      () => undefined,
    );
  };
  return {
    removeItem,
    getItem: (key) =>
      refused.get(key) ??
      attempt(
        (storage) => storage.getItem(key),
        () => null,
      ),
    setItem(key, value) {
      // The earlier value must not come back after a reload.
      removeItem(key);
      attempt(
        (storage) => storage.setItem(key, value),
        () => void refused.set(key, value),
      );
    },
  };
}
