// The trajectory that a document carries in its `log`. Released files depend on these names.
import type { Operation } from "rfc6902";
import * as z from "zod/mini";
import type { Json, Step } from "../kernel/document.ts";
import { KernelFailure } from "../kernel/failure.ts";
import type { DrawingOptions, DrawingView } from "../kernel/operations/drawing.ts";
import type { ChangedRegion } from "../kernel/operations/picture.ts";
import type { KernelError, Point } from "../kernel/report.ts";
import type { Outcome } from "./outcome.ts";

export interface Origin {
  actor: "user" | "planner" | "solver";
  /** `provider/model`, or `built-in`. */
  model?: string;
  tool?: string;
}

export interface Fault extends KernelError {
  step?: string;
}

/** A face or an edge that the user pointed at. */
export interface Picked {
  kind: "face" | "edge";
  body: string;
  selector: string;
}

export const UNITS = ["mm", "cm", "m", "in", "deg", "count"] as const;

/** One figure that a planner read from a reference picture. */
export interface Reading {
  label: string;
  value: number;
  unit: (typeof UNITS)[number];
}

export function describeReading({ value, unit }: Reading): string {
  if (unit === "deg") return `${value}°`;
  return unit === "count" ? `${value}×` : `${value} ${unit}`;
}

/** What a planner was shown of the design as it then stood. */
export interface Look extends Pick<DrawingOptions, "section" | "body" | "projection"> {
  view: "views" | DrawingView;
  shaded?: boolean;
  /** For a shaded picture, the direction of the eye from the model. */
  from?: Point;
}

/** Left, top, right and bottom, in the pixels of the picture as it is stored. */
export type Corners = [number, number, number, number];

export interface Zoom {
  /** An asset's hash. */
  picture: string;
  region: Corners;
}

export interface Overlay extends Pick<DrawingOptions, "section" | "body"> {
  picture: string;
  view: DrawingView;
  /** Two points of the model, and the pixel of the stored picture at which each lies. */
  pairs: { model: Point; pixel: [number, number] }[];
}

export interface LogEntry extends Origin {
  message?: string;
  /** The hashes of the assets that came with a request. A link may have left the assets out. */
  pictures?: string[];
  picks?: Picked[];
  /** Of a request's figures that have none. Absent for millimetres. */
  unit?: "in";
  /** The request is the last one, sent again after a turn that did part of it and was not finished. */
  again?: boolean;
  /** The request is the last one in other words, after a turn that broke off, and takes its place. */
  edited?: boolean;
  /** Over the design as it stood; it took effect only if `accepted`. */
  patch?: Operation[];
  accepted?: boolean;
  /** The patch leads back to this version: the design after so many accepted patches. */
  restores?: number;
  feedback?: string;
  error?: Fault;
  /** The script that failed, which the planner's next lines mend. */
  draft?: { text: string; whole?: boolean };
  /** For each new or changed step, its arguments as numbers. */
  resolved?: Record<string, Json>;
  /** What the user must be told about a planner's edit. */
  notices?: string[];
  difference?: ChangedRegion[];
  readings?: Reading[];
  /** The ids of readings that the planner took back. */
  withdrawn?: string[];
  look?: Look;
  zoom?: Zoom;
  overlay?: Overlay;
  outcome?: Omit<Outcome, "message">;
}

/** The `tool` of the built-in planner's patch, which starts a design afresh. */
export const PLAN_TOOL = "plan";

/** The `tool` of the patch that makes the user's own edits again, after a planner went back. */
export const KEEP_TOOL = "keep_edits";

const text = z.optional(z.string());
const lines = z.array(z.string());
const numbers = (count: number) => z.array(z.number()).check(z.length(count));
const cut = { body: text, section: z.optional(z.object({ axis: text, at: z.optional(z.number()) })) };
const [figure, flag] = [z.optional(z.number()), z.optional(z.boolean())];
const finding = z.object({
  ...{ id: z.string(), text: z.string(), context: z.string(), meaning: z.string(), verified: z.boolean() },
  ...{ kind: text, value: figure, change: figure, followsEdit: flag, pictured: flag },
  ...{ finding: text, reading: text, excuse: text },
  measured: z.optional(z.object({ text: z.string(), kind: z.string(), value: figure })),
});
const logSchema = z.array(
  z.object({
    actor: z.string(),
    model: text,
    tool: text,
    message: text,
    pictures: z.optional(lines),
    picks: z.optional(z.array(z.object({ kind: z.string(), body: z.string(), selector: z.string() }))),
    unit: text,
    again: flag,
    edited: flag,
    patch: z.optional(z.array(z.object({ op: z.string(), path: z.string(), from: text }))),
    accepted: z.optional(z.boolean()),
    restores: z.optional(z.int().check(z.gte(0))),
    feedback: text,
    draft: z.optional(z.object({ text: z.string(), whole: flag })),
    error: z.optional(z.object({ code: z.string(), message: z.string(), hint: z.string(), step: text, line: figure })),
    notices: z.optional(lines),
    difference: z.optional(
      z.array(
        z.object({ kind: z.string(), body: z.string(), volume: z.number(), bbox: z.tuple([numbers(3), numbers(3)]) }),
      ),
    ),
    readings: z.optional(z.array(z.object({ label: z.string(), value: z.number(), unit: z.string() }))),
    withdrawn: z.optional(lines),
    look: z.optional(z.object({ view: z.string(), ...cut })),
    zoom: z.optional(z.object({ picture: z.string(), region: numbers(4) })),
    overlay: z.optional(
      z.object({
        picture: z.string(),
        view: z.string(),
        pairs: z.array(z.object({ model: numbers(3), pixel: numbers(2) })),
        ...cut,
      }),
    ),
    outcome: z.optional(
      z.object({
        status: z.string(),
        verified: lines,
        unverified: z.array(z.object({ id: z.string(), text: z.string(), reason: z.string() })),
        findings: z.optional(z.array(finding)),
        unmet: lines,
        notices: lines,
        read: z.optional(lines),
        assumed: z.optional(lines),
        suggestions: z.optional(lines),
        declined: z.optional(z.boolean()),
        replaced: z.optional(lines),
        closed: z.optional(lines),
        changed: z.optional(lines),
      }),
    ),
  }),
);

/** Fields that this version does not know are kept. */
export function readLog(log: unknown): LogEntry[] {
  const issue = logSchema.safeParse(log).error?.issues[0];
  if (!issue) return log as LogEntry[];
  throw new KernelFailure({
    code: "structure",
    message: `The document's ${z.core.toDotPath(["log", ...issue.path])} is missing or of the wrong type.`,
    hint: 'Correct it, or delete "log": the design does not depend on it.',
  });
}

export function isRequest({ actor, message, patch }: LogEntry): boolean {
  return actor === "user" && message !== undefined && !patch;
}

/** Each of these entries makes a new version of the design. */
export function isChange({ patch, accepted }: LogEntry): boolean {
  return patch !== undefined && accepted === true;
}

function addsInertStep(operation: Operation): boolean {
  if (operation.op !== "add" || !/^\/steps\/\d+$/.test(operation.path)) return false;
  return ["material", "measure"].includes((operation.value as Step | null)?.skill ?? "");
}

/** A change of more than the title and checks, or than new steps that shape nothing, with their new parameters. */
export function isReshaping(entry: LogEntry): boolean {
  const patch = (entry.patch ?? []).filter(({ op, path }) => op !== "move" && !/^\/(title|checks)(\/|$)/.test(path));
  const rest = patch.filter((operation) => !addsInertStep(operation));
  const isNewParameter = ({ op, path }: Operation) => op === "add" && /^\/parameters(\/[^/]+)?$/.test(path);
  return isChange(entry) && (rest.length < patch.length ? !rest.every(isNewParameter) : patch.length > 0);
}

export function entriesAfter(log: readonly LogEntry[], marks: (entry: LogEntry) => boolean): LogEntry[] {
  return log.slice(log.findLastIndex(marks) + 1);
}
