// What a planner is told besides its instructions: each request, and the state of a design that it has not followed.
import { describeDesign } from "../code/design-text.ts";
import { abridge, describeRequirement, describeStanding } from "../gate/feedback.ts";
import { describeHistory } from "../history/versions-text.ts";
import { type LogEntry, type Origin, type Picked } from "../log.ts";
import { offerViews, showReference } from "../tools/looking.ts";
import { section } from "../outcome.ts";
import { assetOf, type Attachment } from "../references.ts";
import { isSentAgain, marksOfEdit } from "../history/resending.ts";
import { isRefusal, joined, type Shown, type Told } from "../result.ts";
import type { Session } from "../session.ts";
import { statementsOf } from "../history/statements.ts";
import { conversationOf } from "../history/turns.ts";

export interface Enclosures {
  pictures?: Attachment[];
  picks?: Picked[];
  /** Of the figures that have none: the unit that the page shows. */
  unit?: "mm" | "in";
  /** The planner always says how a turn ended, so one without an outcome broke off, and its request may be corrected. */
  correctable?: boolean;
}

const HISTORY_LINES = 24;
const MOST_PICKS_DESCRIBED = 12;
const IN_INCHES = "The user works in inches, so a length with no unit in this request is inches: write 4 as 4*inch.";
const EDITED = "The user has edited the last request. This wording takes its place.";
const PARTLY_DONE =
  "This is the last request, sent again because its turn was not finished. Part of it is done already: do not do that a second time.";

/** The requests that stand, each with the questions that were asked about it. */
function describeRequests(log: readonly LogEntry[]): string[] {
  const requests = statementsOf(log).filter(({ reading }) => !reading);
  return requests.flatMap(({ index, text, undone }, nth) => {
    const questions = log
      .slice(index, requests[nth + 1]?.index)
      .filter(({ tool, message, accepted }) => tool === "ask_user" && message && accepted !== false)
      .map(({ message }) => `(You asked the user: ${JSON.stringify(message)})`);
    return [...(undone ? [] : [text]), ...questions];
  });
}

/** Those of the last request that had any, unless a turn has been finished since. */
function openPicks(log: readonly LogEntry[]): Picked[] | undefined {
  const finished = log.findLastIndex(({ outcome }) => outcome?.status === "finished");
  return statementsOf(log).findLast(({ index, picks, undone }) => index > finished && picks && !undone)?.picks;
}

/** For a planner that has not seen how the design came to be as it is. */
export async function describeState(session: Session): Promise<string[]> {
  const requests = describeRequests(session.log);
  if (session.design.steps.length === 0 && requests.length === 0) return [];
  const version = await session.audit();
  return [
    ...section("Earlier requests", requests),
    ...(await describePicks(session, openPicks(session.log), " with an earlier request that is not finished")),
    ...section(
      "What they require",
      version.requirements.filter(({ state }) => state !== "replaced").map(describeRequirement),
    ),
    await describeDesign(session.kernel, session.design),
    ...describeStanding(version),
  ];
}

export function inspectPick({ kernel, design }: Session, { kind, body, selector }: Picked): Promise<string> {
  return kernel.inspect(design, kind === "edge" ? { body, edges: selector } : { body, faces: selector });
}

async function describePicks(session: Session, picks: Picked[] = [], when = ""): Promise<string[]> {
  const described = picks.map(async (pick, index) => {
    const { kind, body, selector } = pick;
    const line = `${kind} of body ${body}, selector ${JSON.stringify(selector)}`;
    if (index >= MOST_PICKS_DESCRIBED) return line;
    const found = await inspectPick(session, pick).catch((thrown: unknown) => {
      if (!isRefusal(thrown)) throw thrown;
      return thrown.message;
    });
    return `${line}: ${abridge(found.trim().split("\n"), 3).join(" ")}`;
  });
  return section(`The user picked these${when}, and means them by "this" or "these"`, await Promise.all(described));
}

/** Logs the user's request, and returns what the planner needs beside its words: its requirements and picks. */
export async function recordRequest(
  session: Session,
  text: string,
  { pictures = [], picks = [], unit, correctable }: Enclosures = {},
  { versions = true } = {},
): Promise<string> {
  const assets = await Promise.all(
    pictures.map(({ name = "picture", type, bytes }) => assetOf(name, type, bytes, session.design.assets)),
  );
  const hashes = [...new Set(assets.map(([hash]) => hash))];
  const request: LogEntry = {
    actor: "user",
    message: text,
    ...(hashes.length > 0 && { pictures: hashes }),
    ...(picks.length > 0 && { picks }),
    ...(unit === "in" && { unit }),
  };
  const marks = isSentAgain(session.log, request)
    ? { again: true }
    : correctable
      ? marksOfEdit(session.log, request)
      : {};
  session.record(
    { ...request, ...marks },
    hashes.length > 0 ? { ...session.design, assets: Object.fromEntries(assets) } : session.design,
  );
  const { turns } = conversationOf(session.log);
  const last = turns.findLastIndex((turn) => "text" in turn);
  const stated = (await session.kernel.requirements(turns)).filter(({ turn }) => turn === last);
  const numbers = session.references.flatMap(({ hash }, index) => (hashes.includes(hash) ? [index + 1] : []));
  return [
    ...(stated.length > 0
      ? section("What the solver will measure for this request", stated.map(describeRequirement))
      : ["The request's words state no figure."]),
    ...(marks.edited ? [EDITED] : []),
    ...(marks.again ? [PARTLY_DONE, ...describeStanding(await session.audit())] : []),
    ...(unit === "in" ? [IN_INCHES] : []),
    ...(numbers.length > 0
      ? [`It comes with picture ${numbers.join(" and ")}. Record its figures in your script.`]
      : []),
    ...(await describePicks(session, picks)),
    ...(versions ? describeHistory(session.log, HISTORY_LINES) : []),
  ].join("\n");
}

/** The user's pictures, less those whose hashes are in `shown`, to which they are added. */
export async function showReferences({ references }: Session, shown = new Set<string>()): Promise<Told> {
  const pictures: Shown[] = [];
  const damaged: string[] = [];
  for (const [index, reference] of references.entries()) {
    if (shown.has(reference.hash)) continue;
    try {
      pictures.push(await showReference(reference, index + 1));
    } catch (thrown) {
      // A picture cannot be taken out of a document, so a damaged one must not end every later turn.
      if (!isRefusal(thrown)) throw thrown;
      damaged.push(`Picture ${index + 1} cannot be shown, so ask the user to attach it again: ${thrown.message}`);
    }
  }
  for (const { hash } of references) shown.add(hash);
  return { feedback: damaged.join("\n"), pictures };
}

/** The views of a design that the planner did not make, if it has any body to show. */
export async function introduceViews(session: Session, origin: Origin, signal?: AbortSignal): Promise<Told> {
  if (session.design.steps.length === 0) return { feedback: "" };
  const { bodies } = (await session.audit(session.design, signal)).report;
  if (bodies.length === 0) return { feedback: "" };
  return joined({ feedback: "The model as it stands:" }, await offerViews(session, origin, signal));
}

/** All that a planner needs to go on once its history has been given up, short of the pictures. */
export async function describeFreshStart(session: Session): Promise<string> {
  const last = session.log.findLast(({ actor, accepted }) => actor === "planner" && accepted !== undefined);
  return [
    "You have been working on the last of these requests. The conversation grew too long, so here is where it stands.",
    ...(await describeState(session)),
    ...describeHistory(session.log, HISTORY_LINES),
    ...section("Your last call failed", last?.accepted === false && last.feedback ? [last.feedback] : []),
    "Go on from here.",
  ].join("\n");
}
