// The worker's side: loads the two modules and passes B-Rep bundles between them.
import type { Asset } from "./document.ts";
import { isMishap, KernelFailure, messageOf } from "./failure.ts";
import type { Answer, Job, ModuleName, WorkerMessage } from "./messages.ts";
import type { PackedScene, StepOperations, WasmModule } from "./protocol.ts";
import type { KernelError } from "./report.ts";
import { unpackScene } from "./scene.ts";
import { StepFiles } from "./step-files.ts";

export interface Platform {
  post(message: WorkerMessage, transfer?: ArrayBuffer[]): void;
  /** The Emscripten settings that get it the wasm file at this URL. */
  provideWasm(url: string): object;
}

const NO_BYTES = new Uint8Array();

export class KernelService {
  readonly #platform: Platform;
  readonly #modules: Partial<Record<ModuleName, WasmModule>> = {};
  readonly #files = new StepFiles();
  /** Why a module gave up, as the trap that follows does not say. */
  #aborted = "";

  constructor(platform: Platform) {
    this.#platform = platform;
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
    if (request.op === "inspectStep") {
      const { result: leftOut, bytes: bundle } = await this.#convert(job, "read", input, "read");
      const { result, bytes } = await this.#call(job, "kernel", { ...request, op: "inspectBundle" }, bundle);
      return { result: { ...(result as object), ...(leftOut && { left_out: leftOut }) }, bytes };
    }
    await this.#supplyAssets(job);
    const answer = await this.#call(job, "kernel", request, input);
    if (request.op === "export" && request.format === "step") return this.#convert(job, "write", answer.bytes, "write");
    const result = answer.result as { scene?: PackedScene } | null;
    if (!result?.scene) return answer;
    return { result: { ...result, scene: unpackScene(result.scene, answer.bytes) }, bytes: answer.bytes };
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
  async #call(job: Job, name: ModuleName, request: object, input: Uint8Array = NO_BYTES, stage?: string) {
    const module = (this.#modules[name] ??= await this.#load(job.files[name]));
    this.#platform.post({ type: "working", stage });
    const { json, bytes } = module.call(textOf(request, this.#files), input, (inner) => {
      this.#platform.post({ type: "working", stage: stage ?? inner });
    });
    const { result, error } = JSON.parse(json) as { result: unknown; error?: KernelError };
    if (error) throw new KernelFailure(error);
    return { result, bytes } as Answer;
  }

  async #load({ script, wasm }: Job["files"][ModuleName]): Promise<WasmModule> {
    this.#platform.post({ type: "loading" });
    try {
      const glue = (await import(/* @vite-ignore */ script)) as { default: (settings: object) => Promise<WasmModule> };
      // OCCT prints progress, which would corrupt the command line's JSON.
      const ignore = () => undefined;
      const onAbort = (reason = "") => (this.#aborted = reason);
      return await glue.default({ print: ignore, printErr: ignore, onAbort, ...this.#platform.provideWasm(wasm) });
    } catch (thrown) {
      const message = `The geometry kernel could not be loaded: ${messageOf(thrown)}`;
      throw new KernelFailure({ code: "unavailable", message, hint: "" });
    }
  }
}

function textOf(request: object, files: StepFiles): string {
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
