// What the kernel finds wrong with a text, at its lines.
import { describeError, KernelFailure, messageOf } from "../../kernel/failure.ts";
import type { Span } from "../../kernel/operations/script.ts";
import type { KernelError, Report } from "../../kernel/report.ts";
import { placesIn } from "./places.ts";
import type { Writing } from "./writing.ts";

export interface Problem {
  /** An error keeps the text from being built; a warning, such as a failing check, does not. */
  severity: "error" | "warning";
  message: string;
  span?: Span;
  column?: number;
}

export function problemOf(thrown: unknown): Problem {
  if (!(thrown instanceof KernelFailure)) return { severity: "error", message: messageOf(thrown) };
  const { code, message, hint, line, column } = thrown;
  return {
    severity: "error",
    message: describeError({ code, message, hint }),
    span: line ? [line, line] : undefined,
    column,
  };
}

/** A parameter that has no value is at fault itself, whichever step first read it. */
function atParameter(error: KernelError, { lines }: Writing): Span | undefined {
  const name = [...error.message.matchAll(/Parameter "([^"]+)"/g)].at(-1)?.[1];
  return name !== undefined && Object.hasOwn(lines.parameters, name) ? lines.parameters[name] : undefined;
}

export function problemsIn(writing: Writing, report: Report): Problem[] {
  const places = placesIn(writing, report);
  const failed = places.find((place) => !place.report.ok);
  const error = failed?.report.error ?? report.steps.findLast(({ ok }) => !ok)?.error ?? report.error;
  if (error) {
    const message = error.message.replace(/^Line \d+: /, "");
    const isInner = failed?.path.includes("/") === true;
    const span = (isInner ? undefined : atParameter(error, writing)) ?? failed?.span;
    return [{ severity: "error", message: describeError({ code: error.code, message, hint: error.hint }), span }];
  }
  const checks = report.checks.flatMap(({ ok, index, message, error }): Problem[] => {
    const span = index === undefined ? undefined : (writing.lines.checks[index] ?? undefined);
    return ok ? [] : [{ severity: "warning", message: error ? describeError(error) : message, span }];
  });
  // A step repeats the warnings of those inside it.
  const warned = new Map<string, Span>();
  for (const { report, span } of places)
    for (const warning of report.warnings ?? []) if (!warned.has(warning)) warned.set(warning, span);
  return [...checks, ...[...warned].map(([message, span]): Problem => ({ severity: "warning", message, span }))];
}
