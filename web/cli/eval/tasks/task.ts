import type { Attachment } from "../../../agent/references.ts";
import type { Kernel } from "../../../kernel/client.ts";
import type { Design } from "../../../kernel/document.ts";
import type { DrawnDimension } from "../../../kernel/operations/drawing.ts";
import type { Source } from "../shapes.ts";

/** The benchmark's tracks, and how many tasks each has. */
export const TRACKS = { text: 60, drawing: 40, edit: 40, assembly: 20, workflow: 7 };
export type Track = keyof typeof TRACKS;

export const BENCHMARK_SEED = 1;

/** Which tasks: a user's file, or the generators' tracks. */
export interface Selection {
  file?: string;
  tracks: Track[];
  /** Of each track. */
  count?: number;
  seed: number;
}

/** All that a planner gets, and what it is held to. */
export interface Materials {
  requests: string[];
  start?: Design;
  /** They go with the first request. */
  pictures: Attachment[];
  reference: Source;
  /** Where the steps are known: the design after each request. */
  answers?: Design[];
  drawn?: DrawnDimension[];
}

export interface Task {
  id: string;
  track: Track;
  difficulty?: string;
  /** Differs if the task does. */
  fingerprint: string;
  /** Pictures and files are made only when they are needed. */
  load(kernel: Kernel): Promise<Materials>;
}
