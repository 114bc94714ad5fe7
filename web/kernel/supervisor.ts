// Owns the worker: one request at a time, a time budget for each stage, and a new worker when one has to end.
import { KernelFailure } from "./failure.ts";
import type { Answer, Job, ModuleFiles, SpawnWorker, WorkerHandle, WorkerMessage } from "./messages.ts";
import type { KernelError } from "./report.ts";

const CANCELLED: KernelError = { code: "cancelled", message: "The work was stopped.", hint: "" };

function timeout(budgetMs: number): KernelError {
  return {
    code: "timeout",
    message: `The kernel did not finish this within ${budgetMs / 1000} s.`,
    hint: "Use fewer copies or simpler geometry, or split the work into several steps.",
  };
}

function crashed(reason: string): KernelError {
  return {
    code: "crashed",
    message: `The kernel crashed (${reason}).`,
    hint: "Change a size slightly, or reach the same shape with other steps.",
  };
}

type Attempt = { answer: Answer } | { error: KernelError; stage?: string };

export class Supervisor {
  readonly #spawn: SpawnWorker;
  readonly #files: ModuleFiles;
  readonly #budgetMs: number;
  #worker?: WorkerHandle;
  #listener?: (message: WorkerMessage) => void;
  #queue: Promise<unknown> = Promise.resolve();
  readonly #closing = new AbortController();

  constructor(spawn: SpawnWorker, files: ModuleFiles, budgetMs: number) {
    this.#spawn = spawn;
    this.#files = files;
    this.#budgetMs = budgetMs;
  }

  run(request: Job["request"], input: Uint8Array, signal?: AbortSignal): Promise<Answer> {
    const answer = this.#queue.then(() => this.#persist({ request, input, files: this.#files }, signal));
    this.#queue = answer.catch(() => undefined);
    return answer;
  }

  close(): void {
    this.#closing.abort();
    this.#endWorker();
  }

  /** Each new attempt has one more stage that fails instead of running, so the attempts end. */
  async #persist(job: Job, signal?: AbortSignal): Promise<Answer> {
    const abandoned: Record<string, KernelError> = {};
    if (signal?.aborted) throw new KernelFailure(CANCELLED);
    while (!this.#closing.signal.aborted) {
      const attempt = await this.#attempt({ ...job, request: { ...job.request, abandoned } }, signal);
      if ("answer" in attempt) return attempt.answer;
      if (attempt.stage === undefined || attempt.stage in abandoned) throw new KernelFailure(attempt.error);
      abandoned[attempt.stage] = attempt.error;
    }
    throw new KernelFailure(CANCELLED);
  }

  #attempt(job: Job, signal?: AbortSignal): Promise<Attempt> {
    return new Promise((resolve) => {
      const settled = new AbortController();
      let timer: ReturnType<typeof setTimeout> | undefined;
      let stage: string | undefined;
      const settle = (attempt: Attempt) => {
        clearTimeout(timer);
        settled.abort();
        this.#listener = undefined;
        resolve(attempt);
      };
      const abandon = (error: KernelError) => {
        this.#endWorker();
        settle({ error, stage });
      };
      // A signal fires once, so the attempt that restores the last good state runs to its end.
      for (const source of [signal, this.#closing.signal]) {
        source?.addEventListener("abort", () => abandon(CANCELLED), { signal: settled.signal });
      }
      this.#listener = (message) => {
        clearTimeout(timer);
        if (message.type === "answer") settle({ answer: message });
        else if (message.type === "crashed") abandon(crashed(message.reason));
        else if (message.type === "loading") stage = undefined;
        else if (message.type === "working") {
          stage = message.stage;
          timer = setTimeout(() => abandon(timeout(this.#budgetMs)), this.#budgetMs);
        } else {
          // A worker remembers a failed import, so only a new one can try the download again.
          if (message.error.code === "unavailable") this.#endWorker();
          settle({ error: message.error });
        }
      };
      (this.#worker ??= this.#startWorker()).send(job);
    });
  }

  #startWorker(): WorkerHandle {
    const worker = this.#spawn((message) => {
      if (worker !== this.#worker) return;
      if (this.#listener) this.#listener(message);
      else if (message.type === "crashed") this.#endWorker();
    });
    return worker;
  }

  #endWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
