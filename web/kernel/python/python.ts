// Loads Python, and gives each job an interpreter of its own, which starts from an image and is thrown away after it.
import { messageOf } from "../failure.ts";
import type { PythonFiles } from "../messages.ts";
import type { KernelError } from "../report.ts";
import { readImage } from "./image.ts";
import { type Image, Interpreter } from "./interpreter.ts";
import { Denied } from "./system.ts";

/** As in python/trammel/jobs.py. */
export interface PythonJob {
  job: "read" | "write" | "run";
  source: string;
  values?: Record<string, number>;
}

export interface PythonPlatform {
  compile(url: string, files: PythonFiles): Promise<WebAssembly.Module>;
  gunzip(url: string, files: PythonFiles): Promise<Uint8Array<ArrayBuffer>>;
}

const LONGEST_MESSAGE = 32 << 20;

function imageFor(source: string): "plain" | "numpy" {
  const importsNumpy = (line: string) => line.includes("import") && /\bnumpy\b/.test(line.split("#")[0] ?? "");
  return source.split("\n").some(importsNumpy) ? "numpy" : "plain";
}

function textOf(message: Uint8Array): string {
  if (message.length > LONGEST_MESSAGE) throw new RangeError("it sent the kernel more than 32 MB at once");
  return new TextDecoder().decode(message);
}

function stopped(thrown: unknown): KernelError {
  if (thrown instanceof Denied && !/exit|abort/.test(thrown.message)) {
    const message = `The program needs ${thrown.message}, which its sandbox does not have`;
    return { code: "python_error", message, hint: "A program has no files, network, processes or JavaScript." };
  }
  const cause = thrown instanceof Denied ? "the program ended it" : messageOf(thrown);
  return { code: "python_error", message: `Python stopped (${cause})`, hint: "" };
}

export class Python {
  readonly #platform: PythonPlatform;
  #module?: WebAssembly.Module;
  readonly #images: Partial<Record<"plain" | "numpy", Image>> = {};

  constructor(platform: PythonPlatform) {
    this.#platform = platform;
  }

  isLoadedFor(source: string): boolean {
    return imageFor(source) in this.#images;
  }

  async loadFor(source: string, files: PythonFiles): Promise<void> {
    const name = imageFor(source);
    [this.#module, this.#images[name]] = await Promise.all([
      Promise.resolve(this.#module ?? this.#platform.compile(files.wasm, files)),
      this.#platform.gunzip(files[name], files).then(readImage),
    ]);
  }

  /**
   * Gives `{"result": ...}` or `{"error": ...}` as text, which like the questions is whatever the program chose.
   * What `answer` throws is thrown on, since it is the kernel that has failed.
   */
  do(job: PythonJob, answer: (question: string) => string = () => ""): string {
    const image = this.#images[imageFor(job.source)];
    if (!this.#module || !image) throw new Error("Python has not been loaded");
    const encoder = new TextEncoder();
    const kernel = { isAnswering: false };
    try {
      const python = Interpreter.from(this.#module, image);
      const reply = python.run(
        "from trammel.jobs import serve; serve()",
        encoder.encode(JSON.stringify(job)),
        (bytes) => {
          const question = textOf(bytes);
          kernel.isAnswering = true;
          const text = answer(question);
          kernel.isAnswering = false;
          return encoder.encode(text);
        },
      );
      if (!reply) throw new Error("it gave no result");
      return textOf(reply);
    } catch (thrown) {
      if (kernel.isAnswering) throw thrown;
      return JSON.stringify({ error: stopped(thrown) });
    }
  }
}
