// `npm run task reference` writes this from the kernel's declarations.
import type { Json } from "../document.ts";

export interface KernelError {
  code: string;
  message: string;
  hint: string;
  /** In a script or a program, from 1. Of a failed step, within its own source */
  line?: number;
  column?: number;
}

export interface ParameterReport {
  name: string;
  /** Text where it names a choice, such as a bearing's designation */
  value: number | string;
  choices?: string[];
  /** Where the value is computed */
  expression?: string;
  min?: number;
  max?: number;
  step?: number;
  label?: string;
  covers?: string[];
}

export type Point = [number, number, number];

export type Box = [Point, Point];

export interface BodyChange {
  name: string;
  volume: number;
  bbox: Box;
  solids: number;
  faces: number;
  edges: number;
  volume_change: number;
}

export interface StepReport {
  /** A path, for a step inside a group: `bearing/ball` */
  id: string;
  skill: string;
  /** 0 workspace, 1 primitive, 2 feature, 3 assembly, 4 macro */
  level: number;
  ok: boolean;
  cached: boolean;
  /** The step's whole feedback on one line, for planners and people */
  summary: string;
  /** Of the program or the code that made it */
  line?: number;
  error?: KernelError;
  suppressed?: boolean;
  /** The arguments with every expression and name resolved */
  resolved?: Json;
  bodies?: BodyChange[];
  /** For a family: how many of its instances exist after this step, and how many it has */
  instances?: {
    built: number;
    count: number;
  };
  new_faces?: string[];
  notes?: string[];
  /** What is probably not what was meant, such as a hole that breaks out of a side */
  warnings?: string[];
  /** What an imported file holds besides its solids */
  left_out?: string;
}

export interface BodyReport {
  name: string;
  volume: number;
  bbox: Box;
  solids: number;
  faces: number;
  edges: number;
  valid: boolean;
  area: number;
  centre: Point;
  material?: string;
  mass?: number;
  /** `#rrggbb`, sRGB */
  colour?: string;
  /** Threads and tolerance classes that are noted on faces */
  callouts?: {
    face: string;
    text: string;
  }[];
}

export type Quantity = "length" | "count" | "angle" | "mass" | "volume";

export type MeasurementKind =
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

export interface Measurement {
  kind: MeasurementKind;
  value: number;
  /** For people: "distance between boss.top and plate.top" */
  what: string;
  /** At most 24. Empty for a whole body, pattern or group, which `body` then names */
  faces: {
    body: string;
    face: number;
  }[];
  body?: string;
  /** The ends of a dimension line, in world coordinates */
  line?: [Point, Point];
  /** Of a position, or of a bounding box's side */
  axis?: "X" | "Y" | "Z";
}

export interface CheckReport {
  check: string;
  ok: boolean;
  /** Its place in the document's `checks`. Absent for those that are always on */
  index?: number;
  /** Of a declared check or a family: "holes of bracket" */
  title?: string;
  /** Of a declared check: wanted against measured */
  finding?: string;
  /** Both of those, on one line */
  message: string;
  /** The family whose instances it counts */
  family?: string;
  expected?: Json;
  measured?: Json;
  /** What each figure of those two is */
  kinds?: Record<string, Quantity>;
  /** Whether it passes or not */
  measurements: Measurement[];
  /** Where the check could not be measured at all */
  error?: KernelError;
}

export interface SetAside {
  check: string;
  index?: number;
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

export interface BillLine {
  part: string;
  quantity: number;
  material: string;
  /** Of one; absent without a density */
  mass?: number;
  total_mass?: number;
}

export interface Report {
  /** Every step ran and every check holds */
  ok: boolean;
  /** A fault outside any step, such as a parameter that cannot be evaluated */
  error?: KernelError;
  parameters: ParameterReport[];
  /** Ends at the first failure; `bodies` is then the model before that step, and no check is run */
  steps: StepReport[];
  bodies: BodyReport[];
  checks: CheckReport[];
  /** Checks that neither hold nor fail. These are not among `checks` */
  set_aside?: SetAside[];
  /** Of a STEP file that is inspected: what it holds besides its solids */
  left_out?: string;
  interferences: Interference[];
  /** In an assembly, the bodies that touch no other */
  loose?: string[];
  bill: BillLine[];
}
