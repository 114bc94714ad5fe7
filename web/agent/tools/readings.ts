// The dimensions that a planner reads from a picture. Once recorded, they bind it as the user's own figures do.
import { KernelFailure } from "../../kernel/failure.ts";
import type { Figures } from "../code/figures.ts";
import { describeRequirement } from "../gate/feedback.ts";
import { describeReading, type Origin, type Reading } from "../log.ts";
import { quote, section } from "../outcome.ts";
import { same } from "../history/patch.ts";
import type { ToolResult } from "../result.ts";
import type { Session } from "../session.ts";
import { statementsOf } from "../history/statements.ts";
import type { ToolArguments } from "./definitions.ts";

const NOTHING_READ = "No dimension was read from the picture, so nothing holds the model to it.";

function flawOf({ label, value, unit }: Reading): string | undefined {
  if (!label.trim()) return `Give the figure ${value} a label.`;
  if (!(value >= 1e-4 && value < 1e9)) return `"${label}" must be a positive number, as it is printed.`;
  return unit === "count" && !Number.isInteger(value) ? `"${label}" is a count, so it must be whole.` : undefined;
}

export async function recordDimensions(
  session: Session,
  { dimensions, withdraw = [] }: ToolArguments<"record_dimensions">,
  origin: Origin,
  signal?: AbortSignal,
): Promise<ToolResult> {
  const recorded = async () =>
    (await session.audit(session.design, signal)).requirements.filter(({ pictured }) => pictured);
  const known = await recorded();
  const flaws = [
    ...dimensions.map(flawOf),
    ...withdraw.map(({ id, reason }) => {
      if (!known.some((each) => each.id === id)) return `${id} is not a dimension that you recorded.`;
      return reason.trim() ? undefined : `Say why you withdraw ${id}.`;
    }),
  ].filter(Boolean);
  if (flaws.length > 0) return { ok: false, feedback: [...flaws, "Nothing was recorded."].join("\n") };

  const withdrawn = withdraw.map(({ id }) => id);
  const standing = known.filter(({ id }) => !withdrawn.includes(id));
  const readings = dimensions.filter((read) => !standing.some(({ pictured }) => same(pictured, read)));
  const notices = known.flatMap((dimension) =>
    withdraw
      .filter(({ id }) => id === dimension.id)
      .map(({ reason }) => `The planner read ${quote(dimension)}, and then withdrew it: ${reason}`),
  );
  if (standing.length + readings.length === 0 && session.references.length > 0) notices.push(NOTHING_READ);
  session.record({
    ...origin,
    readings,
    ...(withdrawn.length > 0 && { withdrawn }),
    ...(notices.length > 0 && { notices }),
  });
  const lines = (await recorded()).map((dimension) => {
    const converted = ["in", "cm", "m"].includes(dimension.pictured?.unit ?? "")
      ? ` (${dimension.value ?? ""} mm)`
      : "";
    return describeRequirement(dimension) + converted;
  });
  const feedback = [
    ...section("Recorded. The solver will measure each", lines),
    ...section("The user will be told", notices),
  ];
  return { ok: true, feedback: feedback.join("\n") };
}

/** A script's figures. It may be sent again whole, so only what is new in it is recorded. */
export async function recordFigures(
  session: Session,
  figures: Figures | undefined,
  origin: Origin,
  signal?: AbortSignal,
): Promise<ToolResult> {
  if (!figures) return { ok: true, feedback: "" };
  const known = (await session.audit(session.design, signal)).requirements.filter(({ pictured }) => pictured);
  const wasWithdrawn = (id: string) => session.log.some(({ withdrawn }) => withdrawn?.includes(id));
  const withdraw = figures.withdraw.filter(({ id }) => !wasWithdrawn(id));
  const standing = known.filter(({ id }) => !withdraw.some((each) => each.id === id));
  const unread = hasUnreadPicture(session);
  // Once the part is finished, a line with a new value follows a request for a change, and is no new reading.
  const isSettled = ({ label }: Reading) =>
    !unread && standing.some((each) => !each.latest && each.pictured?.label === label);
  const dimensions = figures.readings.filter(
    (read) => !isSettled(read) && !known.some(({ pictured }) => same(pictured, read)),
  );
  for (const { id, pictured, latest } of standing) {
    const again = dimensions.find(({ label }) => label === pictured?.label);
    if (again && latest && !figures.readings.some((read) => same(pictured, read)))
      withdraw.push({ id, reason: `It read it again as ${describeReading(again)}.` });
  }
  if (dimensions.length + withdraw.length === 0 && !unread) return { ok: true, feedback: "" };
  const result = await recordDimensions(session, { dimensions, withdraw }, origin, signal);
  if (!result.ok) throw new KernelFailure({ code: "bad_figure", message: result.feedback, hint: "" });
  return result;
}

/** Whether a picture has come since the planner last recorded what it read, not counting readings that were undone. */
export function hasUnreadPicture({ log, references }: Session): boolean {
  const arrivals = references.map(({ hash }) => log.findIndex(({ pictures }) => pictures?.includes(hash)));
  const newest = Math.max(-1, ...arrivals);
  const undone = new Set(statementsOf(log).flatMap(({ index, undone }) => (undone ? [index] : [])));
  return newest >= 0 && !log.some(({ readings }, index) => index >= newest && readings && !undone.has(index));
}
