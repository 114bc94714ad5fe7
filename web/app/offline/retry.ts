const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 120_000;

/** Until `attempt` gives true: after ever longer pauses, and at once when the connection returns. */
export async function retry(attempt: () => Promise<boolean>): Promise<void> {
  for (let pause = FIRST_PAUSE_MS; !(await attempt()); pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    await new Promise((resolve) => {
      setTimeout(resolve, pause);
      addEventListener("online", resolve, { once: true });
    });
  }
}

/** Whether a reload would bring the page back, from its server or from the offline copy. */
export function canReload(): Promise<boolean> {
  return fetch(location.pathname, { cache: "no-store" }).then(
    ({ ok }) => ok,
    () => false,
  );
}
