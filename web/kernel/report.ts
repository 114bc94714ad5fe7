// What the kernel answers. Lengths are millimetres, angles degrees, masses grams.
import type { Design, Json } from "./document.ts";

export type Point = [number, number, number];
export type Box = [Point, Point];

export interface KernelError {
  code: string;
  message: string;
  hint: string;
  /** In a script or a program, from 1. Of a failed `code` step, within its own source. */
  line?: number;
  column?: number;
}

export interface ParameterReport {
  name: string;
  /** Text for a parameter that names a choice, such as a bearing's designation. */
  value: number | string;
  choices?: string[];
  /** Present where the value is computed from other parameters. */
  expression?: string;
  min?: number;
  max?: number;
  step?: number;
  label?: string;
  covers?: string[];
}

export interface BodyChange {
  name: string;
  volume: number;
  volume_change: number;
  bbox: Box;
  solids: number;
  faces: number;
  edges: number;
}

export interface StepReport {
  /** A path, for a step inside a group: `bearing/ball`. */
  id: string;
  skill: string;
  /** 0 workspace, 1 primitive, 2 feature, 3 assembly, 4 macro. */
  level: number;
  ok: boolean;
  cached: boolean;
  /** For a step that a program or a loop made: its line in that source, from 1. */
  line?: number;
  /** The step's whole feedback on one line, for planners and people. */
  summary: string;
  error?: KernelError;
  suppressed?: boolean;
  /** The arguments with every expression and name resolved. */
  resolved?: Json;
  bodies?: BodyChange[];
  /** For a family: how many of its instances exist after this step, and how many it has. */
  instances?: { built: number; count: number };
  new_faces?: string[];
  notes?: string[];
  /** What is probably not what was meant, such as a hole that breaks out of a side. */
  warnings?: string[];
  /** What an imported file holds besides its solids. */
  left_out?: string;
}

export interface BodyReport {
  name: string;
  valid: boolean;
  solids: number;
  faces: number;
  edges: number;
  volume: number;
  area: number;
  centre: Point;
  bbox: Box;
  material?: string;
  mass?: number;
  /** `#rrggbb`, sRGB. */
  colour?: string;
  /** Threads and tolerance classes that are noted on faces. */
  callouts?: { face: string; text: string }[];
}

export interface BillLine {
  part: string;
  quantity: number;
  material: string;
  /** Of one; absent without a density. */
  mass?: number;
  total_mass?: number;
}

export type Quantity = "length" | "count" | "angle" | "mass" | "volume";

/** What a check measured on the solid. Two with the same kind, faces or body, line and axis are one. */
export interface Measurement {
  kind:
    | "diameter"
    | "radius"
    | "depth"
    | "thickness"
    | "extent"
    | "distance"
    | "position"
    | "pitch"
    | "count"
    | "angle"
    | "mass"
    | "volume"
    | "module";
  value: number;
  /** For people: "distance between boss.top and plate.top". */
  what: string;
  /** At most 24. Empty for a whole body, pattern or group, which `body` then names. */
  faces: { body: string; face: number }[];
  body?: string;
  /** The ends of a dimension line, in world coordinates. */
  line?: [Point, Point];
  /** Of a position, or of a bounding box's side. */
  axis?: "X" | "Y" | "Z";
}

export interface CheckReport {
  check: string;
  ok: boolean;
  /** Its place in the document's `checks`. Absent for the checks that are always on, and those of macros. */
  index?: number;
  /** Of a declared check or a family: "holes of bracket". */
  title?: string;
  /** Of a declared check: wanted against measured. */
  finding?: string;
  /** Both of those, on one line. */
  message: string;
  /** The family whose instances it counts. */
  family?: string;
  expected?: Json;
  measured?: Json;
  /** What each figure of those two is. */
  kinds?: Record<string, Quantity>;
  /** Whether it passes or not. */
  measurements: Measurement[];
  /** Present where the check could not be measured at all. */
  error?: KernelError;
}

/** A check that neither holds nor fails, because what it speaks of was suppressed, deleted or changed by hand. */
export interface SetAside extends Pick<CheckReport, "check" | "index"> {
  /** "holes of bracket" */
  title: string;
  /** "the step rim is suppressed" */
  reason: string;
}

export interface Interference {
  a: string;
  b: string;
  volume: number;
  at: Point;
  allowed: boolean;
}

export interface Report {
  /** Every step ran and every check holds. */
  ok: boolean;
  /** A fault outside any step, such as a parameter that cannot be evaluated. */
  error?: KernelError;
  parameters: ParameterReport[];
  /** Ends at the first failure; `bodies` is then the model before that step, and no check is run. */
  steps: StepReport[];
  bodies: BodyReport[];
  checks: CheckReport[];
  /** These are not among `checks`. */
  set_aside?: SetAside[];
  /** Of a STEP file that is inspected: what it holds besides its solids. */
  left_out?: string;
  interferences: Interference[];
  /** In an assembly, the bodies that touch no other. */
  loose?: string[];
  bill: BillLine[];
}

/** One part's triangles and B-Rep edges, in the part's own frame. */
export interface PartMesh {
  /** Equal for equal geometry at equal tolerance, from one build to the next. */
  id: string;
  positions: Float32Array;
  normals: Float32Array;
  indices: Uint32Array;
  /** Face `f` owns `indices[faceStarts[f] .. faceStarts[f + 1]]`. */
  faceStarts: Uint32Array;
  /** The edges' polylines, three floats a point, without seams. */
  edgePoints: Float32Array;
  /** Edge `e` owns points `edgeStarts[e] .. edgeStarts[e + 1]`. */
  edgeStarts: Uint32Array;
  /** The two faces of each edge. */
  edgeFaces: Uint32Array;
}

export interface PlacedMesh {
  name: string;
  /** An index into `Scene.parts`. */
  part: number;
  /** 4 × 4, column-major. */
  matrix: number[];
  colour?: string;
  /** For each face, a selector that matches it alone. */
  faceNames: string[];
}

export interface Scene {
  parts: PartMesh[];
  bodies: PlacedMesh[];
}

/** What the built-in planner made of a description. */
export interface Plan {
  /** Absent where the description is of nothing that it can build. */
  design?: Design;
  /** In its place, the open design as the request changes it, without assets. */
  change?: Design;
  read: { label: string; value: number | string; text: string; was?: number | string }[];
  assumed: { label: string; value: number | string }[];
  /** Dimensions and features of the request that the design does not have. Any entry means no success. */
  unused: string[];
  /** Other wordings, each of which it has read in full: where there is no success, or in case a change does not build. */
  suggestions?: string[];
  error?: KernelError;
}
