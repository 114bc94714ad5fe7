// The options that commands share.
import { type Command, InvalidArgumentError, Option } from "commander";
import { REASONING } from "../../agent/providers/catalogue.ts";
import { DEFAULT_BUDGET_MS, type Kernel } from "../../kernel/client.ts";
import { nodeKernel } from "../../kernel/node.ts";
import type { DrawingOptions } from "../../kernel/operations/drawing.ts";
import { FORMATS } from "../exports.ts";

export interface Common {
  json?: boolean;
  budget: number;
}

export function numberWithin(least: number, most: number): (text: string) => number {
  return (text: string) => {
    if (text.trim() && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a number from ${least} to ${most}.`);
  };
}

export const append = (file: string, files: string[] = []): string[] => [...files, file];

function addSetting(text: string, settings: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^\s*([^=\s]+)\s*=\s*(\S.*)$/s.exec(text) ?? [];
  if (!name || !value) throw new InvalidArgumentError("Write it as NAME=VALUE.");
  return { ...settings, [name]: value };
}

export function setOption(): Option {
  return new Option("--set <name=value>", "give a parameter another value; may be repeated").argParser<
    Record<string, string>
  >(addSetting);
}

export function toleranceOption(): Option {
  return new Option("--tolerance <mm>", "how far a mesh may stray from the surface").argParser(
    numberWithin(0.0001, 100),
  );
}

export function reasoningOption(): Option {
  return new Option("--reasoning <effort>", "how much the model reasons; on unless given").choices(REASONING);
}

function cuttingPlane(text: string): DrawingOptions["section"] {
  const [, axis, at] = /^\s*([XYZ])\s*(?:=\s*(\S+)\s*)?$/.exec(text.toUpperCase()) ?? [];
  if (!axis || Number.isNaN(Number(at ?? 0))) throw new InvalidArgumentError("Write it as X, Y or Z, or as X=12.5.");
  return { axis: axis as "X" | "Y" | "Z", at: at === undefined ? undefined : Number(at) };
}

export async function withKernel({ budget }: Common, work: (kernel: Kernel) => Promise<number>): Promise<void> {
  const kernel = nodeKernel({ budgetMs: budget * 1000 });
  try {
    process.exitCode = await work(kernel);
  } finally {
    kernel.close();
  }
}

export function kernelCommand(program: Command, usage: string, description: string): Command {
  return program
    .command(usage)
    .description(description)
    .option("--json", "print one JSON object and nothing else")
    .option("--budget <seconds>", "time allowed for each step", numberWithin(0.001, 86_400), DEFAULT_BUDGET_MS / 1000);
}

export function exportingCommand(program: Command, usage: string, description: string): Command {
  return kernelCommand(program, usage, description)
    .option("--out <file>", `export by ending (${Object.keys(FORMATS).join(" ")}); may be repeated`, append)
    .addOption(toleranceOption())
    .option("--face <selector>", "the face that a DXF shows")
    .option("--profile <step>", "the step whose profile a DXF shows")
    .option("--sheet", "make a DXF the drawing sheet instead")
    .addOption(new Option("--projection <angle>", "the sheet's arrangement").choices(["first", "third"]))
    .option("--section <plane>", "where the sheet's section cuts, such as Y or X=12.5", cuttingPlane)
    .option("--body <name>", "draw this body alone");
}
