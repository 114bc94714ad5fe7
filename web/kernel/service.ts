// The worker's side: loads the two modules and passes B-Rep bundles between them.
import type { Asset, Design } from "./document.ts";
import { isMishap, KernelFailure, messageOf } from "./failure.ts";
import type { Answer, Job, ModuleName, WasmFiles, WorkerMessage } from "./messages.ts";
import type { ToolboxOperations } from "./operations/metrics.ts";
import type { PackedScene, StepOperations, WasmModule } from "./protocol.ts";
import { programStepOf } from "./program.ts";
import { Programs } from "./python/programs.ts";
import type { PythonJob, PythonPlatform } from "./python/python.ts";
import { programIn } from "./python/source.ts";
import type { KernelError, Report } from "./report.ts";
import { unpackScene } from "./scene.ts";
import { StepFiles } from "./step-files.ts";

export interface Platform {
  post(message: WorkerMessage, transfer?: ArrayBuffer[]): void;
  /** The Emscripten settings that get it the wasm file at this URL. */
  provideWasm(url: string): object;
  python: PythonPlatform;
}

/** These carry a design's files through, and read none of them. */
const SCRIPT_OPERATIONS = ["readScript", "printScript"];
const IN_TOOLBOX: Record<keyof ToolboxOperations, true> = {
  benchmarkTask: true,
  compare: true,
  duplicates: true,
  reportTypes: true,
  summarise: true,
};
const NO_BYTES = new Uint8Array();
/** The kernel remembers nothing of work that was cut short. */
const NOT_YET = JSON.stringify({ error: { code: "cancelled", message: "Python is loading", hint: "" } });

export class KernelService {
  readonly #platform: Platform;
  readonly #modules: Partial<Record<ModuleName, WasmModule>> = {};
  readonly #loads: Partial<Record<ModuleName, Promise<WasmModule>>> = {};
  readonly #files = new StepFiles();
  readonly #programs: Programs;
  /** What the kernel's `program` step calls, during the call at hand. */
  #runProgram: (job: string) => string = () => NOT_YET;
  /** Why a module gave up, as the trap that follows does not say. */
  #aborted = "";

  constructor(platform: Platform) {
    this.#platform = platform;
    this.#programs = new Programs(platform.python, (message) => platform.post(message));
  }

  async handle(job: Job): Promise<void> {
    try {
      const answer = await this.#answer(job);
      this.#platform.post({ type: "answer", ...answer }, [answer.bytes.buffer]);
    } catch (thrown) {
      if (thrown instanceof KernelFailure) this.#platform.post({ type: "refused", error: thrown.toJSON() });
      else this.#platform.post({ type: "crashed", reason: this.#aborted || messageOf(thrown) });
    }
  }

  async #answer(job: Job): Promise<Answer> {
    const { request, input } = job;
    if (request.op in IN_TOOLBOX) return this.#call(job, "toolbox", request, input);
    if (request.op === "inspectStep") {
      const { result: leftOut, bytes: bundle } = await this.#convert(job, "read", input, "read");
      const { result, bytes } = await this.#call(job, "kernel", { ...request, op: "inspectBundle" }, bundle);
      return { result: { ...(result as object), ...(leftOut && { left_out: leftOut }) }, bytes };
    }
    const text = request.op === "parse" ? programIn(input) : request.op === "readProgram" ? request.text : undefined;
    if (text !== undefined) {
      // A build follows, so the kernel loads meanwhile, and that build reports its failure.
      (this.#loads.kernel ??= this.#load(job.files.kernel)).catch(() => undefined);
      const read = await this.#programs.read(text, job.files.python);
      return { result: request.op === "parse" ? read.document : read, bytes: new Uint8Array() };
    }
    if (request.op === "printProgram") return { result: { text: await this.#print(job) }, bytes: new Uint8Array() };
    if (SCRIPT_OPERATIONS.includes(request.op)) return this.#call(job, "kernel", request);
    await this.#supplyAssets(job);
    if (request.op === "export" && request.format === "py" && isOnlyProgram(request.document)) {
      await this.#call(job, "kernel", { ...request, format: "csv" });
      return { result: null, bytes: new TextEncoder().encode(await this.#print(job)) };
    }
    const answer = await this.#call(job, "kernel", request, input);
    if (request.op === "export" && request.format === "step") return this.#convert(job, "write", answer.bytes, "write");
    const result = answer.result as { scene?: PackedScene } | null;
    if (!result?.scene) return answer;
    return { result: { ...result, scene: unpackScene(result.scene, answer.bytes) }, bytes: answer.bytes };
  }

  #print(job: Job): Promise<string> {
    const { document, set } = job.request;
    return this.#programs.print(document, job.files.python, async (parameters) => {
      const { result } = await this.#call(job, "kernel", { op: "build", document: parameters, set });
      return (result as { report: Report }).report;
    });
  }

  async #supplyAssets(job: Job): Promise<void> {
    const files = this.#files.of([job.request.document, job.request.other]);
    if (files.size === 0) return;
    const missing = await this.#call(job, "kernel", { op: "missing", assets: [...files.keys()].map(({ id }) => id) });
    for (const [file, key] of files) {
      if (!(missing.result as string[]).includes(file.id)) continue;
      try {
        // By its key, since a new worker gives the file another id.
        const { result, bytes } = await this.#convert(job, "read", decodeAsset(file.data), `asset:${key}`);
        file.leftOut = result ?? undefined;
        await this.#call(job, "kernel", { op: "supply", asset: file.id }, bytes);
      } catch (thrown) {
        if (!(thrown instanceof KernelFailure) || thrown.code === "unavailable") throw thrown;
        if (isMishap(thrown) || thrown.code === "cancelled") this.#files.forget(file);
        await this.#call(job, "kernel", { op: "supply", asset: file.id, error: thrown });
      }
    }
  }

  async #convert<Op extends keyof StepOperations>(job: Job, op: Op, input: Uint8Array, stage: string) {
    const abandoned = job.request.abandoned?.[stage];
    if (abandoned) throw new KernelFailure(abandoned);
    return (await this.#call(job, "step", { op }, input, stage)) as Answer<StepOperations[Op]["result"]>;
  }

  /** With `stage`, the whole call is that one stage. */
  async #call(
    job: Job,
    name: ModuleName,
    request: object,
    input: Uint8Array = NO_BYTES,
    stage?: string,
  ): Promise<Answer> {
    if (!this.#modules[name]) this.#platform.post({ type: "loading" });
    const module = (this.#modules[name] ??= await (this.#loads[name] ??= this.#load(job.files[name])));
    const enter = (inner?: string) => this.#platform.post({ type: "working", stage: stage ?? inner });
    let entered: string | undefined;
    let waiting: string | undefined;
    this.#runProgram = (text) => {
      const program = { ...(JSON.parse(text) as PythonJob), job: "run" as const };
      const reply = this.#programs.run(program, {
        kernel: module,
        abandoned: job.request.abandoned,
        enterStep: enter,
        resume: (spentMs) => this.#platform.post({ type: "running", stage: entered, spentMs }),
      });
      if (reply === undefined) waiting = program.source;
      return reply ?? NOT_YET;
    };
    enter();
    const { json, bytes } = module.call(textOf(request, this.#files), input, (inner) => enter((entered = inner)));
    if (waiting !== undefined) {
      await this.#programs.load(waiting, job.files.python);
      return this.#call(job, name, request, input, stage);
    }
    const { result, error } = JSON.parse(json) as { result: unknown; error?: KernelError };
    if (error) throw new KernelFailure(error);
    return { result, bytes } as Answer;
  }

  async #load(files: WasmFiles | undefined): Promise<WasmModule> {
    if (!files) throw new KernelFailure({ code: "unavailable", message: "Only the command line does this.", hint: "" });
    const { script, wasm } = files;
    try {
      const glue = (await import(/* @vite-ignore */ script)) as { default: (settings: object) => Promise<WasmModule> };
      // OCCT prints progress, which would corrupt the command line's JSON.
      const ignore = () => undefined;
      const onAbort = (reason = "") => (this.#aborted = reason);
      const runProgram = (job: string) => this.#runProgram(job);
      return await glue.default({
        print: ignore,
        printErr: ignore,
        onAbort,
        runProgram,
        ...this.#platform.provideWasm(wasm),
      });
    } catch (thrown) {
      const message = `The geometry kernel could not be loaded: ${messageOf(thrown)}`;
      throw new KernelFailure({ code: "unavailable", message, hint: "" });
    }
  }
}

function isOnlyProgram(design: Design | undefined): boolean {
  const steps = design?.steps.filter(({ suppressed }) => suppressed !== true) ?? [];
  return steps.length === 1 && steps[0] === programStepOf(design) && !steps[0]?.args?.until;
}

function textOf(request: object, files: StepFiles): string {
  // Half a surrogate pair, as from a reply that broke off, would make the whole text unreadable.
  if ("op" in request && SCRIPT_OPERATIONS.includes(request.op as string))
    return JSON.stringify(request, (_, value: unknown) => (typeof value === "string" ? value.toWellFormed() : value));
  return JSON.stringify(request, function (this: object, key, value: unknown) {
    if (key !== "assets" || !("steps" in this) || !value || typeof value !== "object" || Array.isArray(value))
      return value;
    return Object.fromEntries(Object.entries(value).map(([name, asset]) => [name, files.stub(asset as Asset)]));
  });
}

function decodeAsset(base64: string): Uint8Array {
  try {
    return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  } catch (thrown) {
    // Anything else is a lack of memory.
    if ((thrown as Error).name !== "InvalidCharacterError") throw thrown;
    throw new KernelFailure({ code: "bad_asset", message: "The asset is not Base64.", hint: "Import the file again." });
  }
}
