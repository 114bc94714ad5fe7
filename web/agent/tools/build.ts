// The build tool: script text becomes the design, and a failure comes back with its line.
import type { Kernel } from "../../kernel/client.ts";
import type { Design } from "../../kernel/document.ts";
import { type Draft, draftIn, mended, statementAt, statementsIn, unclosedBefore } from "../code/draft.ts";
import { figuresIn } from "../code/figures.ts";
import { type Change, isProgram, readChange, runnable, standingAlone } from "../code/reading.ts";
import { withDifference } from "../edits/difference.ts";
import { acceptance, newFault, partialAcceptance, rejection } from "../edits/edit.ts";
import type { Version } from "../edits/notices.ts";
import { abridge, describeFault, faultOf } from "../gate/feedback.ts";
import { declarationOf } from "../guide/help.ts";
import type { Fault, LogEntry, Origin } from "../log.ts";
import { section } from "../outcome.ts";
import { isRefusal, joined, type ToolResult } from "../result.ts";
import { lineOfFailure } from "../script-text.ts";
import type { Session } from "../session.ts";
import type { ToolArguments } from "./definitions.ts";
import { recordFigures } from "./readings.ts";

const LONGEST_QUOTE = 200;
const MEND_THE_SCRIPT =
  'The script is kept. Send only the lines that mend it, a loop or def whole; "del name" drops one.';
const MEND_THE_PROGRAM = "Nothing was changed. Send the whole program again.";

/** The text to run: what was sent, or the last script with that as its repair. */
async function scriptFor({ kernel, log }: Session, { script, whole }: ToolArguments<"build">): Promise<Draft> {
  const sent = { text: runnable(script), ...(whole !== undefined && { whole }) };
  const draft = draftIn(log);
  if (!draft || isProgram(sent.text)) return sent;
  const share = statementsIn(sent.text).length / statementsIn(draft.text).length;
  const isAnother = (share >= 0.5 || whole) && (await standingAlone(kernel, sent.text));
  if (isAnother || (share >= 0.8 && statementsIn(draft.text).length >= 5)) return sent;
  return { ...(draft.whole !== undefined && { whole: draft.whole }), ...sent, text: mended(draft, sent.text) };
}

/** Its line in the text, if the step or parameter that fails is there. */
function lineOf(
  { step, line, message }: Fault,
  { lines }: Change,
  { report }: Version,
  text: string,
): number | undefined {
  if (isProgram(text)) return line;
  if (step !== undefined) return lineOfFailure(lines, report);
  const [, named] = /"(\w+)"/.exec(message) ?? [];
  return Object.entries(lines.parameters).find(([name]) => name === named)?.[1][0];
}

async function explain(kernel: Kernel, text: string, fault: Fault, skill?: string): Promise<string[]> {
  const quoted = text.split("\n")[(fault.line ?? 0) - 1]?.trim().slice(0, LONGEST_QUOTE);
  const lines = [
    ...(quoted === undefined ? [] : [`Line ${fault.line}: ${quoted}`]),
    describeFault({ ...fault, column: undefined }),
  ];
  if (isProgram(text)) return lines;
  const statement = statementAt(text, fault.line)?.text;
  // In a loop or a function the line is a call of its own. Elsewhere it may only continue one.
  const call = /^((for|while|if|def|with)\b|@)/.test(statement ?? "") ? quoted : statement;
  const called = /(?:check\.)?\w+(?=\()/.exec(call ?? "")?.[0] ?? skill;
  const declaration = called && (await declarationOf(kernel, await kernel.registry(), called));
  return declaration ? [...lines, declaration] : lines;
}

/** What a planner may have meant otherwise: the steps that a whole script left out, and those that its lines left in. */
function describeMerge({ steps: earlier }: Design, { document, lines, whole }: Change): string[] {
  const ids = (steps: Design["steps"]) => abridge(steps.map(({ id }) => id)).join(", ");
  const gone = earlier.filter(({ id }) => !document.steps.some((step) => step.id === id));
  if (whole) return gone.length > 0 ? [`This is now the whole design, without ${ids(gone)}.`] : [];
  const kept = document.steps.filter(({ id }) => !Object.hasOwn(lines.steps, id));
  const isLong = document.steps.length - kept.length > Math.max(1, kept.length);
  return isLong && kept.length > 0 ? [`Still in the design: ${ids(kept)}. "del name" removes one.`] : [];
}

class Attempt {
  readonly #session: Session;
  readonly #draft: Draft;
  readonly #origin: Origin;
  readonly #signal?: AbortSignal;

  constructor(session: Session, draft: Draft, origin: Origin, signal?: AbortSignal) {
    this.#session = session;
    this.#draft = draft;
    this.#origin = origin;
    this.#signal = signal;
  }

  async run(): Promise<ToolResult> {
    const { kernel, design } = this.#session;
    const { text, whole } = this.#draft;
    let change: Change;
    let recorded: ToolResult;
    try {
      change = await readChange(kernel, design, text, whole);
      recorded = await recordFigures(this.#session, figuresIn(text), this.#origin, this.#signal);
    } catch (thrown) {
      if (!isRefusal(thrown)) throw thrown;
      const line = thrown.code === "syntax" ? unclosedBefore(text, thrown.line)?.first : undefined;
      return this.#refuse(
        line ? { code: "syntax", message: "A bracket is not closed.", hint: "", line } : thrown.toJSON(),
      );
    }
    const built = await this.#build(change);
    return joined({ ...recorded, ok: built.ok }, built);
  }

  async #build(change: Change): Promise<ToolResult> {
    const session = this.#session;
    const before = await session.audit(session.design, this.#signal);
    const after = await session.audit(change.document, this.#signal);
    // Steps behind one that already fails have not run, so any fault counts where the text has steps.
    const fault = Object.keys(change.lines.steps).length > 0 ? faultOf(after.report) : newFault(before, after);
    if (!fault) {
      const told = await this.#accept(acceptance(this.#origin, before, after, session.log), after);
      return joined(told, { feedback: describeMerge(before.design, change).join("\n") });
    }
    const kept = await this.#keepStepsBefore(fault, before, change);
    const refusal = await this.#refuse(
      { ...fault, line: lineOf(fault, change, after, this.#draft.text) },
      change.document,
    );
    return kept ? joined({ ...kept, ok: false }, refusal) : refusal;
  }

  /** A first design is built as far as it goes, so that there is something to inspect and to show. */
  async #keepStepsBefore(fault: Fault, before: Version, { document, whole }: Change) {
    const count = document.steps.findIndex(({ id }) => id === fault.step);
    const isProgress = before.design.steps.every(({ id }, at) => document.steps[at]?.id === id);
    if (!whole || !isProgress || count <= before.design.steps.length) return undefined;
    const kept = await this.#session.audit({ ...document, steps: document.steps.slice(0, count) }, this.#signal);
    if (faultOf(kept.report)) return undefined;
    return this.#accept(partialAcceptance(this.#origin, before, kept, this.#session.log), kept);
  }

  async #accept(entry: LogEntry, { design }: Version): Promise<ToolResult> {
    const session = this.#session;
    const { feedback, notices } = session.record(await withDifference(session, entry, design, this.#signal), design);
    const lines = [feedback, ...section("The user will be told", notices)];
    return { ok: true, feedback: lines.filter(Boolean).join("\n") || "Done." };
  }

  async #refuse(fault: Fault, proposed?: Design): Promise<ToolResult> {
    const session = this.#session;
    const { text, whole } = this.#draft;
    const entry = proposed
      ? rejection(this.#origin, session.design, proposed, fault)
      : { ...this.#origin, accepted: false, feedback: describeFault(fault), error: fault };
    const program = isProgram(text);
    session.record({ ...entry, ...(!program && { draft: { text, ...(whole !== undefined && { whole }) } }) });
    const skill = proposed?.steps.find(({ id }) => id === fault.step)?.skill;
    const lines = await explain(session.kernel, text, fault, skill);
    return { ok: false, feedback: [...lines, program ? MEND_THE_PROGRAM : MEND_THE_SCRIPT].join("\n") };
  }
}

export async function build(
  session: Session,
  args: ToolArguments<"build">,
  origin: Origin,
  signal?: AbortSignal,
): Promise<ToolResult> {
  return new Attempt(session, await scriptFor(session, args), origin, signal).run();
}
