// One attempt at one task, from the requests to the score.
import type { Outcome } from "../../agent/outcome.ts";
import type { FailureCode } from "../../agent/providers/failure.ts";
import { Session } from "../../agent/session.ts";
import type { Kernel } from "../../kernel/client.ts";
import type { Comparison, Score } from "../../kernel/operations/metrics.ts";
import { measureAgreement } from "./agreement.ts";
import { converse } from "./converse.ts";
import { countActions, judge, type Judgement, refusedActions } from "./judge.ts";
import { Meter, type Planner } from "./planner.ts";
import { shapeOf } from "./shapes.ts";
import type { Task } from "./tasks/task.ts";

export const VERDICTS = ["completed", "unfinished", "wrong", "invalid", "outage", "pending"] as const;
type Verdict = (typeof VERDICTS)[number];

export interface Attempt {
  verdict: Verdict;
  /** Why it was not completed. */
  reason: string;
  score: Score;
  comparison?: Comparison;
  outage?: FailureCode;
  requests?: string[];
  seconds?: number;
}

function reasonFor({ fault, comparison, matched }: Judgement, { status, message, unmet }: Outcome): string {
  const difference = comparison && !matched && `It is up to ${comparison.deviation.toFixed(2)} mm from the reference.`;
  const ending = status === "finished" ? [!matched && "The planner called it finished."] : [message, unmet[0]];
  return [fault, difference, ...ending].filter(Boolean).join(" ");
}

export async function attempt(
  kernel: Kernel,
  task: Task,
  planner: Planner,
  signal: AbortSignal,
): Promise<Attempt & { session: Session }> {
  const materials = await task.load(kernel);
  const { requests } = materials;
  const reference = await shapeOf(kernel, materials.reference);
  const start = new Session(kernel, materials.start);
  const [meter, stateMeter] = [new Meter(), new Meter()];
  const started = performance.now();
  const { outcome, turns, session } = await converse(start, materials, planner, meter, signal);
  const record = { session, requests, seconds: Math.round(performance.now() - started) / 1000 };
  const showsStates = task.track === "workflow" && planner.states > 0 && !meter.outage;
  const agreement = showsStates ? await measureAgreement(kernel, requests.join(), planner, stateMeter, signal) : {};

  const spent = { task: task.id, input_tokens: meter.usage.input, output_tokens: meter.usage.output };
  const outage = meter.outage ?? stateMeter.outage;
  if (outage) {
    return {
      ...record,
      verdict: "outage",
      reason: outage.message,
      outage: outage.code,
      score: { ...spent, outage: true },
    };
  }

  const failedCall = planner.oneShot ? refusedActions(session.log)[0] : undefined;
  const judgement: Judgement = failedCall
    ? { fault: failedCall.feedback, matched: false }
    : await judge(session, reference, task.track);
  const { comparison, matched } = judgement;
  const finished = outcome.status === "finished";
  const completed = matched && (finished || planner.oneShot);
  return {
    ...record,
    verdict: completed ? "completed" : matched ? "unfinished" : comparison ? "wrong" : "invalid",
    reason: completed ? "" : reasonFor(judgement, outcome),
    comparison,
    score: {
      ...spent,
      valid: comparison !== undefined,
      matched,
      completed,
      false_finish: finished && !matched,
      cd: comparison?.cd,
      iou: comparison?.iou,
      turns,
      replies: meter.replies,
      ...countActions(session.log),
      ...agreement,
    },
  };
}
