import { availableParallelism } from "node:os";
import pMap from "p-map";
import type { Kernel } from "../../kernel/client.ts";
import { nodeKernel } from "../../kernel/node.ts";

export interface Workload {
  jobs: number;
  /** Seconds for each step. */
  budget: number;
}

/** Jobs mostly wait for a provider, so past one a core they share kernels. The first failure is thrown once all have ended. */
export async function inParallel<Item>(
  items: Item[],
  { jobs, budget }: Workload,
  stop: AbortController,
  work: (item: Item, kernel: Kernel) => Promise<void>,
): Promise<void> {
  const length = Math.min(jobs, availableParallelism());
  const workers = Array.from({ length }, () => ({ kernel: nodeKernel({ budgetMs: budget * 1000 }), load: 0 }));
  const close = () => workers.forEach(({ kernel }) => kernel.close());
  stop.signal.addEventListener("abort", close);
  const failures: unknown[] = [];
  const run = async (item: Item) => {
    const worker = workers.reduce((idlest, next) => (next.load < idlest.load ? next : idlest));
    worker.load++;
    try {
      stop.signal.throwIfAborted();
      await work(item, worker.kernel);
    } catch (thrown) {
      if (!stop.signal.aborted) failures.push(thrown);
      stop.abort();
    }
    worker.load--;
  };
  await pMap(items, run, { concurrency: jobs });
  close();
  if (failures.length > 0) throw failures[0];
}
