// What report.json holds.
import type { Summary } from "../../../kernel/operations/metrics.ts";
import type { Attempt } from "../attempt.ts";
import type { Settings } from "../store.ts";

export interface Row extends Attempt {
  task: string;
  sample: number;
  track: string;
  difficulty?: string;
  /** The design with its log, in the run's folder. */
  document?: string;
  /** The same as a share link, where a browser can open one so long. */
  replay?: string;
}

export interface Report {
  format: 1;
  settings: Settings;
  /** The name of the user's file; absent for generated tasks. */
  tasks?: string;
  samples: number;
  summary: Summary;
  tracks: Record<string, Summary>;
  difficulties: Record<string, Summary>;
  attempts: Row[];
}
