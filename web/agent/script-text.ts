// A design as the text of a file, which the file's name makes a script or JSON.
import type { Kernel } from "../kernel/client.ts";
import type { Design } from "../kernel/document.ts";
import type { Lines } from "../kernel/operations/script.ts";
import type { Report } from "../kernel/report.ts";
import type { Session } from "./session.ts";

export const isScriptName = (name: string): boolean => /\.trammel$/i.test(name);

/** A script keeps those lines of `earlier` that still hold. A log that only says what was opened adds nothing to it. */
export async function textFor(name: string, session: Session, earlier?: string): Promise<string> {
  if (!isScriptName(name)) return session.save();
  const { kernel, design, log } = session;
  const whole = log.every(({ tool }) => tool === "open") ? design : ({ ...design, log } as Design);
  return (await kernel.printScript(whole, earlier)).text;
}

/** The line of a script at which its build failed. Nothing if the text is no script. */
export async function failingLine(kernel: Kernel, text: string, report: Report): Promise<number | undefined> {
  const lines = (await kernel.readScript(text).catch(() => undefined))?.lines;
  return lines && lineOfFailure(lines, report);
}

export function lineOfFailure(lines: Lines, report: Report): number | undefined {
  // The innermost comes first.
  for (const { id, skill, error } of report.steps.filter(({ ok }) => !ok)) {
    const path = id.replace(/\[\d+\]/g, "");
    const [first] = Object.hasOwn(lines.steps, path) ? (lines.steps[path] ?? []) : [];
    if (first !== undefined) return first + (skill === "code" ? (error?.line ?? 1) - 1 : 0);
  }
  return undefined;
}
