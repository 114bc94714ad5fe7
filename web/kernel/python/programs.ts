// What the worker does with CadQuery programs. Python loads when the first one is met.
import type { Design } from "../document.ts";
import { KernelFailure, messageOf } from "../failure.ts";
import type { PythonFiles, WorkerMessage, WorkerOperations } from "../messages.ts";
import { programStepOf } from "../program.ts";
import type { Report } from "../report.ts";
import { designOf, sourceOf } from "./designs.ts";
import { Python, type PythonJob, type PythonPlatform } from "./python.ts";
import { type Circumstances, runProgram } from "./running.ts";
import { LONGEST_PROGRAM, plainSource } from "./source.ts";

const TOO_LONG = {
  code: "limit",
  message: `The program is longer than ${LONGEST_PROGRAM.toLocaleString("en")} characters.`,
  hint: "Compute its tables instead of listing them.",
};
const NESTED = { code: "bad_value", message: "A program cannot run another", hint: "" };

export class Programs {
  readonly #python: Python;
  readonly #post: (message: WorkerMessage) => void;
  #isRunning = false;
  /** The kernel remembers neither a failure, nor that a program stopped at another step is the same program. */
  #last?: { job: string; reply: string };

  constructor(platform: PythonPlatform, post: (message: WorkerMessage) => void) {
    this.#python = new Python(platform);
    this.#post = post;
  }

  async load(source: string, files: PythonFiles): Promise<void> {
    if (this.#python.isLoadedFor(source)) return;
    this.#post({ type: "loading" });
    try {
      await this.#python.loadFor(source, files);
    } catch (thrown) {
      const message = `Python could not be loaded: ${messageOf(thrown)}`;
      throw new KernelFailure({ code: "unavailable", message, hint: "" });
    }
  }

  async read(text: string, files: PythonFiles): Promise<WorkerOperations["readProgram"]["result"]> {
    const source = plainSource(text);
    await this.#prepare(source, files);
    return designOf(this.#python, source);
  }

  async print(
    design: Design | undefined,
    files: PythonFiles,
    build: (design: Design) => Promise<Report>,
  ): Promise<string> {
    const step = programStepOf(design);
    if (!design || !step)
      throw new KernelFailure({ code: "bad_value", message: "The design has no program.", hint: "" });
    await this.#prepare(step.args.source, files);
    return sourceOf(this.#python, design, step, build);
  }

  /** The reply to the kernel's `program` step, or nothing if Python must first be loaded for it. */
  run(job: PythonJob, circumstances: Circumstances): string | undefined {
    if (this.#isRunning) return JSON.stringify({ error: NESTED });
    if (job.source.length > LONGEST_PROGRAM) return JSON.stringify({ error: TOO_LONG });
    if (!this.#python.isLoadedFor(job.source)) return undefined;
    const key = JSON.stringify([job, circumstances.abandoned]);
    if (this.#last?.job === key) return this.#last.reply;
    this.#isRunning = true;
    try {
      this.#last = { job: key, reply: runProgram(this.#python, job, circumstances) };
      return this.#last.reply;
    } finally {
      this.#isRunning = false;
    }
  }

  async #prepare(source: string, files: PythonFiles): Promise<void> {
    if (source.length > LONGEST_PROGRAM) throw new KernelFailure(TOO_LONG);
    await this.load(source, files);
    this.#post({ type: "working" });
  }
}
