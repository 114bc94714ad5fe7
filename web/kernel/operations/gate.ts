// The gate: what a conversation requires of a design, held against the solid.
import type { Design } from "../document.ts";
import type { BuildRequest } from "../protocol.ts";
import type { MeasurementKind, Point, Quantity, Report } from "../report.ts";

/** What was said or done, oldest first. */
export type Turn =
  | {
      text: string;
      /** Of figures that have none: the page's unit when the request was typed. */
      unit?: "mm" | "in";
      picks?: { kind: "face" | "edge"; body: string; selector: string }[];
      /** The design when the request was first made, unless that was empty. Without assets. Built only if needed. */
      before?: Design;
      /** It answers the planner's question, so it need not change anything itself. */
      answer?: boolean;
      /** It was taken back. It keeps its place, so that later figures keep their ids. */
      undone?: boolean;
    }
  | { reading: { label: string; value: number; unit: "mm" | "cm" | "m" | "in" | "deg" | "count" }; undone?: boolean }
  /** A run of the user's own edits. Without assets. */
  | { edit: { before: Design; after: Design } };

export interface Evidence {
  /** For people: "Ø6, 4 holes". Lengths in it are millimetres. */
  text: string;
  kind: Exclude<MeasurementKind, "module"> | "form";
  /** Absent for a word such as "through". */
  value?: number;
  /** The dimension lines, in world coordinates; at most 24. A line whose ends coincide marks a place. */
  lines: [Point, Point][];
  /** Selectors of the faces that were measured; at most 24. */
  faces: { body: string; selector: string }[];
}

/** A figure (`d1`, `d2`, ..., numbered as in released logs) or a word that can be measured (`w1`, `w2`, ...). */
export interface Requirement {
  id: string;
  /** Its place in `turns`. */
  turn: number;
  /** As it was typed, and with the words around it. For a reading, its value and its label. */
  text: string;
  context: string;
  /** What is wanted now: "5 thicker" has the thickness that it leads to, once audited. Absent for a word. */
  value?: number;
  kind?: Quantity;
  /** For a change such as "5 thicker", by how much, with its sign. */
  change?: number;
  /** What the solver takes it for: "diameter of the holes". Empty where the words do not tell. */
  meaning: string;
}

export interface Verdict extends Requirement {
  /** `replaced`: a later request about the same thing, or the user's own edit that took the feature away, ended it. */
  state: "verified" | "unverified" | "replaced";
  /** The measurement that bears it out or, where it is unverified, the one that was found instead. */
  evidence?: Evidence;
  /** For people, where it is not verified: "there are four of Ø12". */
  finding?: string;
  /** For the planner alone: what would let the solver measure it. */
  advice?: string;
  /** The planner's own account of what it means, where the match rests on that. To be shown as the planner's. */
  reading?: string;
  /** The user's own edit changed what is wanted; `value` is the new figure. */
  followsEdit?: boolean;
  /** The solver cannot tell whether a later request overrides it, so `finish`'s `replaced` may say so. */
  replaceable?: boolean;
}

export interface GateOperations {
  /** Reads the turns, and builds nothing. Those of undone turns are left out. */
  requirements: { request: { turns: Turn[] }; result: Requirement[] };
  /** Builds, then measures each requirement. `closed` are ids that are left out: withdrawn, or replaced by `finish`. */
  audit: {
    request: BuildRequest & { turns: Turn[]; closed?: string[] };
    result: {
      report: Report;
      requirements: Verdict[];
      /** For the user: several bodies for one part, features that nobody asked for. */
      notices: string[];
      /** Why the turn cannot end as `finished` whatever the planner says: the request changed nothing. */
      unmet: string[];
      /** Words of the requests that may say something of the shape, and that nothing measures. */
      unread: string[];
    };
  };
}
