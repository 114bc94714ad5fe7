// What the kernel answers. Lengths are millimetres, angles degrees, masses grams.
import type { Design } from "./document.ts";
import type { KernelError } from "./generated/report.ts";

export type * from "./generated/report.ts";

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
