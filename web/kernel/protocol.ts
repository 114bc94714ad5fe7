// The two wasm modules' calls. Each module has one function: JSON and bytes in, JSON and bytes out.
import type { Design, Json } from "./document.ts";
import type { DrawingOperations } from "./operations/drawing.ts";
import type { GateOperations } from "./operations/gate.ts";
import type { LearningOperations } from "./operations/learning.ts";
import type { MetricsOperations } from "./operations/metrics.ts";
import type { PictureOperations } from "./operations/picture.ts";
import type { ProbingOperations } from "./operations/probing.ts";
import type { ScriptOperations } from "./operations/script.ts";
import type { KernelError, PlacedMesh, Plan, Report } from "./report.ts";

export interface WasmModule {
  /**
   * `request` is `{"op": NAME, ...}`. The reply's JSON is `{"result": ...}` or `{"error": KernelError}`; its bytes are
   * a fresh copy. `onStage` is told before each piece of work that has its own time budget: `step:ID`, `check:N`,
   * `overlap:A|B`, `contact:A|B`, `mesh`, `export`. Anything thrown is a trap, and the module must be discarded.
   */
  call(request: string, input: Uint8Array, onStage: (stage: string) => void): { json: string; bytes: Uint8Array };
  /** The same, for use while a `call` is running. */
  callWithin: WasmModule["call"];
}

export interface BuildRequest {
  /** A document's `log` is ignored. */
  document: Design;
  set?: Record<string, number | string>;
  /** Stages that ended an earlier worker. Each fails with its error instead of running. */
  abandoned?: Record<string, KernelError>;
}

/** Where an array of four-byte numbers lies in the reply's bytes: byte offset, element count. */
export type Span = [number, number];

export interface PackedScene {
  parts: ({ id: string } & Record<
    "positions" | "normals" | "indices" | "faceStarts" | "edgePoints" | "edgeStarts" | "edgeFaces",
    Span
  >)[];
  bodies: PlacedMesh[];
}

export interface ArgumentDeclaration {
  name: string;
  /** As the reference prints it: `length`, `[x, y, z]`, `faces`, `"add" | "cut"`, ... */
  type: string;
  summary: string;
  required: boolean;
  default?: Json;
}

export interface Declaration {
  name: string;
  level?: number;
  summary: string;
  arguments: ArgumentDeclaration[];
  /** The roles of the faces that it makes, in words. */
  faces?: string;
  /** The arguments that a script may give by position, in their order. */
  positional: string[];
  example: Json;
}

export interface Registry {
  skills: Declaration[];
  checks: Declaration[];
  /** The objects that arguments name by a label: `shape`, `move`, `repeat` and `relation`. */
  types: Pick<Declaration, "name" | "arguments">[];
  macros: Omit<Declaration, "example" | "positional">[];
  /** The same as the Markdown of the reference page. */
  reference: string;
  schema: Json;
}

/** `step` gives a bundle for the STEP module's `write`; `py` is a CadQuery script. */
export type ExportFormat = "step" | "stl" | "3mf" | "glb" | "dxf" | "py" | "csv";

export interface KernelOperations
  extends
    DrawingOperations,
    GateOperations,
    LearningOperations,
    MetricsOperations,
    PictureOperations,
    ProbingOperations,
    ScriptOperations {
  /** Input: a script's or a JSON document's bytes. Fails with `syntax`, `format` or `structure`. The log passes through unread. */
  parse: { request: object; result: Design };
  /** The TypeScript of a design's outline, and of each skill's and check's arguments. */
  typeScript: { request: object; result: Record<"design" | "arguments", string> };
  registry: { request: object; result: Registry };
  /** Which of these STEP files, by their ids in step-files.ts, the kernel has not been given. */
  missing: { request: { assets: string[] }; result: string[] };
  /** Input: the bundle that the STEP module read from this asset. With `error`, steps that use the asset fail so. */
  supply: { request: { asset: string; error?: KernelError }; result: null };
  /** Empties every cache, and drops the assets. */
  forget: { request: object; result: null };
  /** With `mesh`, a tolerance in millimetres, the bodies' meshes come too, also after a failed step. */
  build: { request: BuildRequest & { mesh?: number }; result: { report: Report; scene?: PackedScene } };
  /** Output: the file. Fails with `build_failed` unless the report is ok. A DXF shows a `face` or a step's `profile`. */
  export: {
    request: BuildRequest & { format: ExportFormat; tolerance?: number; face?: string; profile?: string };
    result: null;
  };
  /** Describes bodies, or the faces or edges that a selector matches, as text for a planner. */
  inspect: { request: BuildRequest & { body?: string; faces?: string; edges?: string }; result: { text: string } };
  /** Input: a bundle from the STEP module. One body for each placed solid. */
  inspectBundle: { request: { abandoned?: Record<string, KernelError> }; result: Report };
  /** The built-in planner. */
  plan: {
    request: {
      text: string;
      /** Of figures that have none. */
      unit?: "mm" | "in";
      /** The design that the request may be about, without assets, and the statements that it answers to. */
      open?: Design;
      earlier?: { text: string; unit?: "mm" | "in"; undone?: boolean; reading?: unknown }[];
    };
    result: Plan;
  };
}

/** A bundle is B-Rep bytes with names, colours and placements, which only C++ reads. */
export interface StepOperations {
  /** Input: a STEP file. Output: a bundle. The result says what was left out of it. */
  read: { request: object; result: string | null };
  /** Input: a bundle. Output: a STEP file. */
  write: { request: object; result: null };
}
