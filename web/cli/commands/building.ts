import type { Command } from "commander";
import { inspect, run, type RunOptions } from "../run.ts";
import { type Common, exportingCommand, kernelCommand, numberWithin, setOption, withKernel } from "./common.ts";

export function addBuildingCommands(program: Command): void {
  exportingCommand(program, "run <document>", "rebuild a document, check it and export it")
    .addOption(setOption())
    .action((file: string, options: Common & RunOptions) =>
      withKernel(options, (kernel) => run(kernel, file, options)),
    );

  kernelCommand(program, "inspect <file>", "report on the solids of a STEP file").action(
    (file: string, options: Common) => withKernel(options, (kernel) => inspect(kernel, file, options)),
  );

  program
    .command("serve")
    .description("serve the web app to this machine")
    .option("--port <number>", "0 takes any free port", numberWithin(0, 65_535), 4173)
    .action(async (options: { port: number }) => {
      process.exitCode = await (await import("../serve.ts")).serve(options);
    });
}
