// `trammel run` and `trammel inspect`.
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
  const design = await readDocument(file, (bytes) => kernel.parse(bytes));
  delete design.log;
  const { report } = await kernel.build(design, { set: options.set });
  const error = report.ok ? await exportAll(kernel, design, options) : undefined;
  const ok = report.ok && !error;
  const files = ok ? (options.out ?? []) : [];

  if (options.json) printJson({ ...report, ok, ...(error && { error }), files });
  else print(...describeReport(report), ...files.map((name) => `Wrote ${name}`));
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
