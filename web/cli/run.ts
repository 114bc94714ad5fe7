// `trammel run` and `trammel inspect`.
import { failingLine } from "../agent/script-text.ts";
import type { Kernel } from "../kernel/client.ts";
import { describeError } from "../kernel/failure.ts";
import { checkExports, exportAll, type ExportOptions } from "./exports.ts";
import { readDocument, readInput } from "./input.ts";
import { print, printJson, warn } from "./print.ts";
import { describeReport } from "./report-text.ts";
import { FAILED, HOLDS } from "./status.ts";

export interface RunOptions extends ExportOptions {
  json?: boolean;
}

export async function run(kernel: Kernel, file: string, options: RunOptions): Promise<number> {
  checkExports(options);
  let text = "";
  const { log, ...design } = await readDocument(file, (bytes) => {
    text = new TextDecoder().decode(bytes);
    return kernel.parse(bytes);
  });
  const { report } = await kernel.build(design, { set: options.set });
  const error = report.ok ? await exportAll(kernel, design, { ...options, log, like: text }) : undefined;
  const line = report.ok ? undefined : await failingLine(kernel, text, report);
  const ok = report.ok && !error;
  const files = ok ? (options.out ?? []) : [];

  if (options.json) printJson({ ...report, ok, ...(error && { error }), ...(line && { line }), files });
  else print(...describeReport(report), ...files.map((name) => `Wrote ${name}`));
  if (line && !options.json) print(`The step is at ${file}:${line}`);
  if (error) warn(describeError(error));
  if (!ok && options.out) warn("Nothing was exported.");
  return ok ? HOLDS : FAILED;
}

export async function inspect(kernel: Kernel, file: string, { json }: { json?: boolean }): Promise<number> {
  const report = await readInput(file, (bytes) => kernel.inspectStep(bytes));
  if (json) printJson(report);
  else print(...describeReport(report));
  return report.ok ? HOLDS : FAILED;
}
