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

function endless(budgetMs: number): KernelError {
  const message = `The program did not finish within ${budgetMs / 1000} s.`;
  return { code: "timeout", message, hint: "Look for a loop without end, or make fewer features one at a time." };
}

const OUT_OF_MEMORY: KernelError = {
  code: "out_of_memory",
  message: "The kernel ran out of memory.",
  hint: "Use fewer copies or simpler geometry, or close other programs.",
};

/** Emscripten says "OOM"; the rest are the JavaScript engines' words. */
const NO_MEMORY = /\bOOM\b|out of memory|allocation failed/i;

function crashed(reason: string): KernelError {
  if (NO_MEMORY.test(reason)) return OUT_OF_MEMORY;
  return {
    code: "crashed",
    message: `The kernel crashed (${reason}).`,
    hint: "If it does so again, change a size slightly, or reach the same shape with other steps.",
  };
}

type Attempt = { answer: Answer } | { error: KernelError; stage?: string; died?: boolean };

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

  /** Each attempt in a new worker adds a stage that fails instead of running, so the attempts end. */
  async #persist(job: Job, signal?: AbortSignal): Promise<Answer> {
    const abandoned: Record<string, KernelError> = {};
    if (signal?.aborted) throw new KernelFailure(CANCELLED);
    while (!this.#closing.signal.aborted) {
      const isUsed = this.#worker !== undefined;
      const attempt = await this.#attempt({ ...job, request: { ...job.request, abandoned } }, signal);
      if ("answer" in attempt) return attempt.answer;
      // A worker may die of what earlier requests left in its memory, which is no fault of this one.
      if (attempt.died && isUsed) continue;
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
      const abandon = (error: KernelError, died = false) => {
        this.#endWorker();
        settle({ error, stage, died });
      };
      // A signal fires once, so the attempt that restores the last good state runs to its end.
      for (const source of [signal, this.#closing.signal]) {
        source?.addEventListener("abort", () => abandon(CANCELLED), { signal: settled.signal });
      }
      this.#listener = (message) => {
        clearTimeout(timer);
        if (message.type === "answer") settle({ answer: message });
        else if (message.type === "crashed") abandon(crashed(message.reason), true);
        else if (message.type === "loading") stage = undefined;
        else if (message.type === "working") {
          stage = message.stage;
          timer = setTimeout(() => abandon(timeout(this.#budgetMs)), this.#budgetMs);
        } else if (message.type === "running") {
          stage = message.stage;
          // A stream of messages would keep any timer from firing.
          if (message.spentMs >= this.#budgetMs) abandon(endless(this.#budgetMs));
          else timer = setTimeout(() => abandon(endless(this.#budgetMs)), this.#budgetMs - message.spentMs);
        } else {
          // A worker remembers a failed import, so only a new one can try the download again.
          if (message.error.code === "unavailable") this.#endWorker();
          settle({ error: message.error });
        }
      };
      // A browser does not tell when it has ended a worker. A new one has no deadline, as its script must download.
      if (this.#worker) timer = setTimeout(() => abandon(crashed("its worker ended"), true), this.#budgetMs);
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
