// What the rest of the page knows of the code pane, which loads on demand.
import { signal } from "@preact/signals";

/** The side panel that was last chosen. A wide window shows the design's beside either of the others. */
export const side = signal<"conversation" | "code" | "design">("conversation");

/** The text differs from the design's. */
export const hasUnappliedCode = signal(false);

/** Makes what has been typed, and builds, a part of the design. */
export const codeSettler: { settle?: () => Promise<void> } = {};

/** Where typing that is not in a saved design waits for it. */
export const draftKeyOf = (id: string): string => `trammel.code.${id}`;
