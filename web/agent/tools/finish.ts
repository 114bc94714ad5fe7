// The finish tool: what stands in its way, and the account that it leaves.
import { differenceBetween } from "../edits/difference.ts";
import {
  abridge,
  describeFailedCheck,
  describeFault,
  describeMass,
  describeOpen,
  HOW_TO_REPLACE,
  isOpen,
} from "../gate/feedback.ts";
import { conclude, earlierExcuses, type Excuses, faultsOf, successMessage } from "../gate/account.ts";
import { designBeforeTurn, turnStart } from "../history/versions.ts";
import { entriesAfter, isRequest, isReshaping, type LogEntry, type Origin } from "../log.ts";
import { hasLooked, offerViews } from "./looking.ts";
import type { Version } from "../edits/notices.ts";
import { describeOutcome, section } from "../outcome.ts";
import { overwrittenEdits } from "../edits/overwrites.ts";
import { hasUnreadPicture } from "./readings.ts";
import { joined, type ToolResult } from "../result.ts";
import type { Session } from "../session.ts";
import type { ToolArguments } from "./definitions.ts";

export interface FinishOptions {
  signal?: AbortSignal;
  /** False for a planner that gets no views. */
  views?: boolean;
  /** How much of the log the planner knew of when it made the call. All of it, unless it made several calls at once. */
  heard?: number;
}

const UNREAD = `Record the figures in the user's picture, as "# fig: LABEL = VALUE" in a script; "# fig: none" if it states none that apply.`;
const COMPARE =
  "Compare these views and dimensions with what was asked. Mend what differs; if nothing does, finish again.";
const OR_GIVE_UP = "Do what was asked. If it cannot be done, finish again, and the turn ends as not finished.";
const MOST_OPEN_LISTED = 40;

function obstaclesTo(session: Session, version: Version, excuses: Excuses): string[] {
  const open = version.requirements.filter((each) => isOpen(each) && !excuses.has(each.id));
  return [
    ...abridge(faultsOf(version, describeFault, describeFailedCheck)),
    ...(version.unmet.length > 0 ? [...version.unmet, OR_GIVE_UP] : []),
    ...(hasUnreadPicture(session) ? [UNREAD] : []),
    ...section(
      "The solid does not bear these out. Mend it or, where it is right, list them in unverified with the reason",
      abridge(open.map(describeOpen), MOST_OPEN_LISTED),
    ),
    ...(open.some(({ replaceable }) => replaceable) ? [HOW_TO_REPLACE] : []),
  ];
}

/** The planner has been refused for these very causes since the request. */
function insists(log: readonly LogEntry[], { unmet }: Version): boolean {
  const refusals = entriesAfter(log, isRequest).filter(({ tool, accepted }) => tool === "finish" && accepted === false);
  return unmet.length > 0 && unmet.every((cause) => refusals.some(({ feedback }) => feedback?.includes(cause)));
}

async function changesOfTurn({ kernel, design, log }: Session, signal?: AbortSignal): Promise<string[]> {
  const before = designBeforeTurn(log);
  if (before.steps.length === 0 || !log.slice(turnStart(log) + 1).some(isReshaping)) return [];
  const { text } = await differenceBetween(kernel, { ...before, assets: design.assets }, design, signal);
  return text.split("\n").filter(Boolean);
}

export async function finish(
  session: Session,
  { summary, unverified = [], replaced = [] }: ToolArguments<"finish">,
  origin: Origin,
  { signal, views = true, heard }: FinishOptions,
): Promise<ToolResult> {
  const audited = await session.audit(session.design, signal);
  const closing = audited.requirements.filter((each) => isOpen(each) && each.replaceable && replaced.includes(each.id));
  const requirements = audited.requirements.map((each) =>
    closing.includes(each) ? { ...each, state: "replaced" as const } : each,
  );
  const version = { ...audited, requirements };
  const excuses = earlierExcuses(version, session.log);
  for (const { id, reason } of unverified) if (reason.trim()) excuses.set(id, reason);

  if (insists(session.log, version)) {
    const notices = await overwrittenEdits(session, signal);
    session.record({ ...origin, message: summary });
    const ending = { status: "unmet", message: "The model is not what you asked for.", notices } as const;
    const outcome = conclude(session, audited, ending, excuses);
    return { ok: false, feedback: describeOutcome(outcome), outcome };
  }

  const obstacles = obstaclesTo(session, version, excuses);
  const drawable = views && version.report.bodies.length > 0;
  const unseen = drawable && !(hasLooked(session.log) && hasLooked(session.log.slice(0, heard)));
  if (obstacles.length > 0 || unseen) {
    const feedback = ["Not finished.", ...obstacles].join("\n");
    if (obstacles.length > 0) session.record({ ...origin, message: summary, accepted: false, feedback });
    // The views come with the other obstacles, so that one more reply can settle everything.
    const shown = unseen && !hasLooked(session.log) ? [await offerViews(session, origin, signal)] : [];
    return joined<ToolResult>({ ok: false, feedback }, ...shown, { feedback: unseen ? COMPARE : "" });
  }

  const changed = await changesOfTurn(session, signal);
  const notices = await overwrittenEdits(session, signal);
  session.record({ ...origin, message: summary, accepted: true });
  const ending = {
    status: "finished" as const,
    message: successMessage(version),
    notices,
    ...(changed.length > 0 && { changed }),
    ...(closing.length > 0 && { closed: closing.map(({ id }) => id) }),
  };
  const outcome = conclude(session, version, ending, excuses);
  return { ok: true, feedback: [describeOutcome(outcome), ...describeMass(version.report)].join("\n"), outcome };
}
