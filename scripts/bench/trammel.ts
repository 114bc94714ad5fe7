// Trammel's module on this thread, as replicad's is, so that one clock times both.
import { readFileSync } from "node:fs";
import path from "node:path";
import type { Design } from "../../web/kernel/document.ts";
import { moduleFiles } from "../../web/kernel/node.ts";
import type { Turn } from "../../web/kernel/operations/gate.ts";
import type { BuildRequest, KernelOperations, WasmModule } from "../../web/kernel/protocol.ts";
import type { KernelError, Report, Scene } from "../../web/kernel/report.ts";
import { unpackScene } from "../../web/kernel/scene.ts";
import { root, SetupError } from "../setup/system.mjs";
import { cpuMs, type Sampler } from "./measure.ts";

/** The angle, in radians, is fixed in src/mesh. */
export const MESH = { tolerance: 0.05, angularTolerance: 0.3 };

let compiled: WebAssembly.Module | undefined;

export function readDesign(stem: string): Design {
  return JSON.parse(readFileSync(path.join(root, `${stem}.trammel.json`), "utf8")) as Design;
}

export function workload(name: string): Design {
  return readDesign(`scripts/bench/workloads/${name}`);
}

export class Trammel {
  readonly #module: WasmModule;
  readonly #memory: WebAssembly.Memory;

  private constructor(module: WasmModule, memory: WebAssembly.Memory) {
    this.#module = module;
    this.#memory = memory;
  }

  /** Each has a memory of its own. They share their code, and whatever V8 has optimised of it. */
  static async start(): Promise<Trammel> {
    const code = (compiled ??= new WebAssembly.Module(readFileSync(new URL(moduleFiles.kernel.wasm))));
    const glue = (await import(moduleFiles.kernel.script)) as { default: (settings: object) => Promise<WasmModule> };
    let exported: unknown[] = [];
    const module = await glue.default({
      print: () => undefined,
      instantiateWasm: (imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) => {
        const instance = new WebAssembly.Instance(code, imports);
        exported = Object.values(instance.exports);
        receive(instance);
      },
    });
    const memory = exported.find((value) => value instanceof WebAssembly.Memory);
    if (!memory) throw new SetupError("The kernel exports no memory.");
    return new Trammel(module, memory);
  }

  /** WebAssembly's memory never shrinks, so this is also the most that it has been. */
  get megabytes(): number {
    return this.#memory.buffer.byteLength / 1e6;
  }

  build(document: Design, set: BuildRequest["set"] = {}): { report: Report; scene: Scene } {
    const { result, bytes } = this.#call("build", { document, set, mesh: MESH.tolerance });
    const { report, scene } = result;
    if (!report.ok || !scene) {
      const why = report.error ?? report.steps.at(-1)?.error ?? report.checks.find(({ ok }) => !ok);
      throw new SetupError(`A timed design does not hold: ${why?.message ?? "it has no mesh"}`);
    }
    return { report, scene: unpackScene(scene, bytes) };
  }

  audit(document: Design, turns: Turn[]): void {
    const { requirements } = this.#call("audit", { document, turns }).result;
    const open = requirements.find(({ state }) => state !== "verified");
    if (open) throw new SetupError(`A timed design is not verified: "${open.context}": ${open.finding ?? ""}`);
  }

  forget(): void {
    this.#call("forget", {});
  }

  cold(document: Design, set?: BuildRequest["set"]): Sampler {
    return () => {
      this.forget();
      return cpuMs(() => this.build(document, set));
    };
  }

  #call<Name extends "audit" | "build" | "forget">(op: Name, request: KernelOperations[Name]["request"]) {
    const { json, bytes } = this.#module.call(JSON.stringify({ op, ...request }), new Uint8Array(), () => undefined);
    const { result, error } = JSON.parse(json) as { result: KernelOperations[Name]["result"]; error?: KernelError };
    if (error) throw new SetupError(error.message);
    return { result, bytes };
  }
}
