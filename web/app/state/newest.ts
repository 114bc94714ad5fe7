/** Runs one piece of work at a time. Calls that come meanwhile become a single further run, on the state as it is then. */
export function newestWins(work: () => Promise<void>): () => Promise<void> {
  let last = Promise.resolve();
  let waiting = false;
  const begin = (): Promise<void> => {
    waiting = false;
    return work();
  };
  return () => {
    if (!waiting) last = last.then(begin, begin);
    waiting = true;
    return last;
  };
}
