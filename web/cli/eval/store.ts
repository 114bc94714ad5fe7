// A run's folder. Each attempt is a file of its own, written whole, so a run that is cut off loses only those in hand.
import { existsSync } from "node:fs";
import path from "node:path";
import { same } from "../../agent/history/patch.ts";
import { readInput } from "../input.ts";
import { writeOutput } from "../output.ts";
import { InputError } from "../status.ts";
import type { Attempt } from "./attempt.ts";
import { requireEmpty } from "./folder.ts";
import type { Conditions } from "./planner.ts";
import { hashOf } from "./shapes.ts";
import type { Selection, Task } from "./tasks/task.ts";

const FORMAT = 1;

/** All that can change a score, apart from the tasks. */
export interface Settings extends Conditions {
  planner: string;
  address?: string;
  protocol?: string;
  budget: number;
  /** Of the generated tasks. */
  seed?: number;
  release: string;
  /** A hash of the instructions and tools. */
  prompt?: string;
}

export interface Run {
  settings: Settings;
  selection: Selection;
  samples: number;
}

export interface Slot {
  task: Task;
  /** From 1. */
  sample: number;
}

export function slotsOf(tasks: Task[], samples: number): Slot[] {
  return Array.from({ length: samples }, (_, index) => tasks.map((task) => ({ task, sample: index + 1 }))).flat();
}

/** A user's id may hold anything, and two that differ only in case would be one file on some systems. */
function stemOf({ task: { id }, sample }: Slot): string {
  const plain = id.replace(/[^a-z0-9-]+/g, "_").slice(0, 60);
  return `attempts/${plain === id ? id : `${plain}_${hashOf(id).slice(0, 12)}`}.${sample}`;
}

export class Store {
  readonly folder: string;
  readonly runFile: string;

  constructor(folder: string) {
    this.folder = folder;
    this.runFile = path.join(folder, "run.json");
  }

  run(): Promise<Run> {
    return this.#read<Run>(this.runFile, "settings");
  }

  /** More tasks or samples may join a run, but nothing that would make its attempts incomparable. */
  async begin(run: Run, slots: Slot[]): Promise<Map<Slot, Attempt>> {
    if (existsSync(this.runFile)) this.#requireSame((await this.run()).settings, run.settings);
    else await requireEmpty(this.folder);
    const attempts = await this.attempts(slots);
    await writeOutput(this.runFile, JSON.stringify({ format: FORMAT, ...run }, null, 2));
    return attempts;
  }

  async attempts(slots: Slot[]): Promise<Map<Slot, Attempt>> {
    const attempts = new Map<Slot, Attempt>();
    for (const slot of slots) {
      const file = path.join(this.folder, `${stemOf(slot)}.json`);
      if (!existsSync(file)) continue;
      const { fingerprint, attempt } = await this.#read<{ fingerprint: string; attempt: Attempt }>(file, "attempt");
      if (fingerprint !== slot.task.fingerprint) {
        throw new InputError(
          `Task ${slot.task.id} has changed since it was tried. Use another folder, or delete ${file}.`,
        );
      }
      attempts.set(slot, attempt);
    }
    return attempts;
  }

  async save(slot: Slot, attempt: Attempt, document: string): Promise<void> {
    await writeOutput(path.join(this.folder, this.documentOf(slot)), document);
    const stored = { format: FORMAT, fingerprint: slot.task.fingerprint, attempt };
    await writeOutput(path.join(this.folder, `${stemOf(slot)}.json`), JSON.stringify(stored));
  }

  /** Within the folder. */
  documentOf(slot: Slot): string {
    return `${stemOf(slot)}.trammel.json`;
  }

  #requireSame(earlier: Settings, now: Settings): void {
    const names = Object.keys({ ...earlier, ...now }) as (keyof Settings)[];
    const changes = names
      .filter((name) => !same(earlier[name], now[name]))
      .map((name) => `${name} was ${earlier[name] ?? "not set"}, and is now ${now[name] ?? "not set"}`);
    if (changes.length === 0) return;
    throw new InputError(`${this.folder} holds another run: ${changes.join("; ")}. Use another folder with --out.`);
  }

  #read<Stored>(file: string, field: string): Promise<Stored> {
    return readInput(file, (bytes) => {
      let stored: Record<string, unknown> = {};
      try {
        stored = Object(JSON.parse(new TextDecoder().decode(bytes))) as typeof stored;
      } catch {
        // Refused below.
      }
      if (stored.format === FORMAT && stored[field]) return stored as Stored;
      throw new InputError(`${file} is damaged, or is not a file of a run in format ${FORMAT}.`);
    });
  }
}
