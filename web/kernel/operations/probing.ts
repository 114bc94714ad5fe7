// What the workbench asks about a design that it is showing.
import type { Check, Design, Json, Step } from "../document.ts";
import type { BuildRequest, PackedScene } from "../protocol.ts";
import type { KernelError, Point } from "../report.ts";

/** A face or an edge. Within its body the selector matches it alone, and goes on doing so when parameters change. */
export interface Pick {
  kind: "face" | "edge";
  body: string;
  selector: string;
}

/** The same by its place in a scene's `faceStarts` or `edgeStarts`, which holds for that build alone. */
export interface PickByIndex extends Omit<Pick, "selector"> {
  index: number;
}

export interface Probed extends Pick, PickByIndex {
  /** As selectors spell it: `plane`, `circle`, ... */
  geometry: string;
  length?: number;
  area?: number;
  /** Of a circle, a cylinder, a sphere or a torus's tube. */
  diameter?: number;
  /** Of a line, a circle, a flat face or a sphere; for another round face, the middle of its axis. */
  centre?: Point;
  /** Of a flat face, out of the body. */
  normal?: Point;
  /** A cone's included angle. */
  angle?: number;
}

export interface Distance {
  distance: number;
  from: Point;
  to: Point;
}

export interface Relation {
  /** The shortest way from one to the other. */
  gap: Distance;
  /** From a round one's centre or axis to the other's, or to its line or plane. */
  centres?: Distance;
  /** Between parallel planes or lines, as if they had no bounds. */
  parallel?: Distance;
  /** 0 where they are parallel. Flat faces give the wedge between them, edges their corner, others the acute angle. */
  angle?: number;
}

/** What a design's number is: a length, an angle, or neither. */
export type Unit = "mm" | "deg" | "";

export type Control =
  | { kind: "number"; unit: Unit }
  | { kind: "flag" | "json" }
  | { kind: "choice"; choices: (string | number)[] }
  /** `names` is the declared type: `faces`, `body`, `axis`, `text`, ... */
  | { kind: "text"; names: string }
  | { kind: "object"; fields: FormField[] }
  /** A `length` of 0 means one or more. */
  | { kind: "list"; item: Control; length: number; label: string }
  | { kind: "either"; options: Control[] };

export interface FormField {
  name: string;
  summary: string;
  required: boolean;
  default?: Json;
  control: Control;
}

export interface Form {
  summary: string;
  fields: FormField[];
}

/** A model without its checks: after the first `steps` steps, or all that work. */
export type ModelRequest = BuildRequest & { steps?: number };

export interface ProbingOperations {
  rewind: { request: ModelRequest & { mesh: number }; result: { scene: PackedScene } };
  /** Names and measures picks, leaving out any that is not exactly one face or edge. Two are measured together too. */
  probe: {
    request: ModelRequest & { picks: readonly (Pick | PickByIndex)[] };
    result: { picks: Probed[]; between?: Relation; error?: KernelError };
  };
  /** The material that each pair shares, as a red body with the name of `a`. */
  overlaps: {
    request: ModelRequest & { pairs: { a: string; b: string }[]; mesh: number };
    result: { scene: PackedScene };
  };
  /** Each parameter's unit, where it is declared or follows from how the parameter is used. */
  units: { request: { document: Design }; result: Record<string, Unit> };
  form: { request: { document: Design; step: Step }; result: Form };
  /** The checks of `document`, once they have given way to the edit by hand that made it from `other`. */
  follow: { request: { document: Design; other: Design }; result: { checks: Check[]; notices: string[] } };
}
