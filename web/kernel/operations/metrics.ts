// How near one shape is to another, and a run's figures. docs/evaluation.md defines each.
import type { Design } from "../document.ts";
import type { BuildRequest } from "../protocol.ts";
import type { Point } from "../report.ts";

export interface Measures {
  size: Point;
  /** Null for a mesh that is not closed. */
  volume: number | null;
  /** Absent for a mesh. */
  solids?: number;
  /** A failed check: one of those that are always on, or one that the design declares. */
  unsound?: string;
  unmet?: string;
  /** What a STEP file holds besides the solids that were measured. */
  left_out?: string;
}

/** Errors are the candidate's figure less the reference's. Those of volume are null where a mesh is not closed. */
export interface Comparison {
  cd: number;
  surface_distance: number;
  deviation: number;
  tolerance: number;
  size_error: number;
  size_errors: Point;
  offset: Point;
  volume_error: number | null;
  relative_volume_error: number | null;
  iou: number | null;
  same: boolean;
  congruent: boolean;
}

/** One attempt at a task. What is left out is false, or was not measured. */
export interface Score {
  task: string;
  valid?: boolean;
  matched?: boolean;
  completed?: boolean;
  false_finish?: boolean;
  outage?: boolean;
  pending?: boolean;
  cd?: number;
  iou?: number | null;
  turns?: number;
  replies?: number;
  input_tokens?: number;
  output_tokens?: number;
  /** The planner's actions, and those of them that ran. */
  actions?: number;
  executed?: number;
  /** The strong planner's states that it was shown, and how often it agreed. */
  states?: number;
  same_skill?: number;
  same_family?: number;
  same_call?: number;
}

type Counts = "attempts" | "outages" | "pending" | "false_finishes" | "input_tokens" | "output_tokens";
type Means = `mean_${"cd" | "iou" | "turns" | "replies"}` | "median_cd";
type Rates =
  "completion" | "match_rate" | "invalid_ratio" | "executable_rate" | `${"skill" | "family" | "exact_policy"}_accuracy`;

export interface Summary extends Record<Counts | "actions" | "states", number>, Record<Means | Rates, number | null> {
  /** For k from 1. */
  pass_at_k: number[];
  auc_tr: number;
  /** At 401 tolerances, evenly spaced in their logarithm from 1e-1 to 1e-5. */
  cd_tr: number[];
}

export interface GeneratedTask {
  difficulty: "easy" | "hard";
  requests: string[];
  /** The design after each request. */
  answers: Design[];
  /** Of the last answer, where every feature has a closed form. */
  volume?: number;
  start?: Design;
  /** The planner is to get the start as a STEP file. */
  imported?: boolean;
}

export interface MetricsOperations extends ToolboxOperations {
  /**
   * Output: the surface of a document, of one of its STEP assets, or else of the STL file that is the input. Fails with
   * `build_failed` if a step does, and with `empty_model`.
   */
  surface: { request: Partial<BuildRequest> & { asset?: string }; result: Measures };
}

/** Those of the toolbox, a module that only Node has. */
export interface ToolboxOperations {
  /** The tracks are text, drawing, edit and assembly. */
  benchmarkTask: { request: { track: string; seed: number; index: number }; result: GeneratedTask };
  /** The TypeScript of a build's report. */
  reportTypes: { request: object; result: string };
  /** Input: the candidate's surface, and from byte `split` the reference's. */
  compare: { request: { split: number }; result: Comparison };
  /** Input: as for `compare`. */
  duplicates: { request: { split: number }; result: boolean };
  summarise: { request: { scores: Score[] }; result: Summary };
}
