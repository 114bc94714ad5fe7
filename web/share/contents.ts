// What of a document goes to other people.
import type { LogEntry } from "../agent/log.ts";
import type { Asset, Check, Design } from "../kernel/document.ts";

export type Trajectory = Design & { log?: readonly LogEntry[] };

export interface Contents {
  /** Every edit and failed attempt. Without them there is no conversation either. */
  history: boolean;
  conversation: boolean;
  pictures: boolean;
}

/** Listed by what stays, since the solver's feedback and a field added later may quote the user. */
const WORDLESS_FIELDS = ["actor", "model", "tool", "patch", "accepted", "restores", "error"];

export const isSolid = ({ type }: Asset): boolean => type === "model/step";

function keeping<Whole extends object>(whole: Whole, keeps: (key: string) => boolean): Whole {
  return Object.fromEntries(Object.entries(whole).filter(([key]) => keeps(key))) as Whole;
}

/** A check or a parameter's declaration. */
function isCovering(value: unknown): value is object {
  const { check, covers, value: declared } = (value ?? {}) as Partial<Check>;
  return (typeof check === "string" || declared !== undefined) && Array.isArray(covers);
}

/** `covers` counts through the requests. Without them it would claim the reader's own first figures. */
function withoutCovers({ log, ...design }: Trajectory): Trajectory {
  const isOfCovers = ({ path }: { path: string }) => /^\/(parameters|checks)\/[^/]+\/covers(\/|$)/.test(path);
  const entries = log?.map((entry) => ({ ...entry, patch: entry.patch?.filter((each) => !isOfCovers(each)) }));
  return JSON.parse(JSON.stringify({ ...design, log: entries }), (_, value: unknown) =>
    isCovering(value) ? keeping(value, (key) => key !== "covers") : value,
  ) as Trajectory;
}

/** Trammel's own patches hold no assets, but those of another program may. */
function withoutAssets(entry: LogEntry): LogEntry {
  const patch = entry.patch
    ?.filter(({ path }) => !`${path}/`.startsWith("/assets/"))
    .map((operation) =>
      operation.path === "" && "value" in operation
        ? { ...operation, value: { ...(operation.value as Design), assets: undefined } }
        : operation,
    );
  return patch ? { ...entry, patch } : entry;
}

function sharedLog(log: readonly LogEntry[], history: boolean, conversation: boolean): LogEntry[] {
  // Opening the design writes this entry again.
  if (!history || (log.length === 1 && log[0]?.tool === "open")) return [];
  const entries = log.map(withoutAssets);
  if (conversation) return entries;
  return entries.filter(({ patch }) => patch).map((entry) => keeping(entry, (key) => WORDLESS_FIELDS.includes(key)));
}

export function sharedDocument(document: Trajectory, chosen: Partial<Contents> = {}): Trajectory {
  const { history = true, conversation = true, pictures = false } = chosen;
  const { assets = {}, log: wholeLog = [], ...design } = document;
  const log = sharedLog(wholeLog, history, conversation);
  const told: Trajectory = { ...design, ...(log.length > 0 && { log }) };
  const text = JSON.stringify(told);
  const wanted = Object.entries(assets).filter(([hash, asset]) => (isSolid(asset) ? text.includes(hash) : pictures));
  return {
    ...(history && conversation ? told : withoutCovers(told)),
    ...(wanted.length > 0 && { assets: Object.fromEntries(wanted) }),
  };
}
