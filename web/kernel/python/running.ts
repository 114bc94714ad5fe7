// One run of a program, between the kernel's `program` step and the kernel's answers to its questions.
import { isMishap } from "../failure.ts";
import type { WasmModule } from "../protocol.ts";
import type { KernelError } from "../report.ts";
import type { Python, PythonJob } from "./python.ts";

/** Each step has a budget of its own. So that a loop of steps ends too, this much of their time is the program's. */
const SHARE_OF_STEPS = 1 / 3;

export interface Circumstances {
  kernel: WasmModule;
  abandoned?: Record<string, KernelError>;
  enterStep(stage: string): void;
  /** The program is at work again, with this much of its budget used. */
  resume(spentMs: number): void;
}

export function runProgram(python: Python, job: PythonJob, { kernel, abandoned, ...clock }: Circumstances): string {
  let start = performance.now();
  let mishap: string | undefined;
  clock.resume(0);
  const reply = python.do(job, (question) => {
    if (mishap) return mishap;
    let stepStart: number | undefined;
    const request = `{"question":${asOneValue(question)},"op":"query","abandoned":${JSON.stringify(abandoned ?? {})}}`;
    const { json } = kernel.callWithin(request, new Uint8Array(), (stage) => {
      stepStart ??= performance.now();
      clock.enterStep(stage);
    });
    if (stepStart !== undefined) {
      start += (performance.now() - stepStart) * (1 - SHARE_OF_STEPS);
      clock.resume(performance.now() - start);
    }
    // A program that went on could hang one worker after another.
    const error = json.startsWith('{"error"') && (JSON.parse(json) as { error: KernelError }).error;
    if (error && isMishap(error)) mishap = json;
    return json;
  });
  // The shapes that the program held go with it.
  kernel.callWithin(JSON.stringify({ op: "query", question: { ask: "begin" } }), new Uint8Array(), () => undefined);
  return reply;
}

/** Text that is not one JSON value could add fields to the request. */
function asOneValue(text: string): string {
  try {
    JSON.parse(text);
    return text;
  } catch {
    return "null";
  }
}
