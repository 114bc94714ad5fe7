// The add_steps tool. It can succeed in part: the steps before the first failure are kept.
import type { Check, Design, Step } from "../../kernel/document.ts";
import { withChecks } from "../edits/checks.ts";
import { withDifference } from "../edits/difference.ts";
import { acceptance, newFault, partialAcceptance, rejection } from "../edits/edit.ts";
import { faultOf } from "../gate/feedback.ts";
import type { Fault, LogEntry, Origin } from "../log.ts";
import type { Version } from "../edits/notices.ts";
import { type ParameterChanges, withParameters } from "../edits/parameters.ts";
import { patchBetween } from "../history/patch.ts";
import type { Session } from "../session.ts";
import type { ToolArguments } from "./definitions.ts";

type Addition = ToolArguments<"add_steps">;

function merged(earlier: Design["definitions"], changes: Record<string, unknown>): Design["definitions"] {
  const kept = Object.entries({ ...earlier, ...changes }).filter(([, definition]) => definition !== null);
  return Object.fromEntries(kept) as Design["definitions"];
}

/** The design with the addition's first `count` steps. */
function extend(design: Design, addition: Addition, count: number): Design {
  const place = design.steps.findIndex(({ id }) => id === addition.before);
  const added = addition.steps.slice(0, count) as Step[];
  return {
    ...withChecks(withParameters(design, addition.parameters as ParameterChanges), addition.checks as Check[]),
    ...(addition.definitions && {
      definitions: merged(design.definitions, addition.definitions),
    }),
    ...(addition.title && { title: addition.title }),
    steps: design.steps.toSpliced(place < 0 ? design.steps.length : place, 0, ...added),
  };
}

/** Returns the entries that it has recorded. */
export async function addSteps(
  session: Session,
  addition: Addition,
  origin: Origin,
  signal?: AbortSignal,
): Promise<LogEntry[]> {
  const { design } = session;
  const steps = addition.steps as Step[];
  const before = await session.audit(design, signal);
  const after = await session.audit(extend(design, addition, steps.length), signal);
  const rejectWhole = (fault: Fault) => [session.record(rejection(origin, design, after.design, fault))];
  const accept = async (entry: LogEntry, { design: next }: Version) =>
    session.record(await withDifference(session, entry, next, signal), next);
  // Steps behind one that already fails have not run, so any fault counts here.
  const fault = steps.length > 0 ? faultOf(after.report) : newFault(before, after);
  if (!fault) return [await accept(acceptance(origin, before, after, session.log), after)];

  const failed = steps.findIndex(({ id }) => id === fault.step);
  if (failed < 0) return rejectWhole(fault);
  const kept = await session.audit(extend(design, addition, failed));
  if (faultOf(kept.report) || patchBetween(design, kept.design).length === 0) return rejectWhole(fault);
  return [
    await accept(partialAcceptance(origin, before, kept, session.log), kept),
    session.record(rejection(origin, kept.design, extend(design, addition, failed + 1), fault)),
  ];
}
