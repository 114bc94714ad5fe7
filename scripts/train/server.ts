// llama.cpp's server for a converted model, on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { CONTROLLER_NAME } from "../../web/agent/planners/protocol.ts";
import type { Connection } from "../../web/agent/providers/catalogue.ts";
import { SetupError } from "../setup/system.mjs";
import { llamaServer, THREADS } from "./setup.ts";

const STAGES = ["untrained", "warm-up", "grpo", "gspo"];

export interface Server {
  connection: Connection;
  stop: () => void;
}

const nameOf = (stage: string) => `${CONTROLLER_NAME}-${stage}`;
export const fileOf = (run: string, stage: string): string => path.join(run, `${nameOf(stage)}.gguf`);

/** In the order of training. */
export function convertedStages(run: string): string[] {
  const stages = STAGES.filter((stage) => existsSync(fileOf(run, stage)));
  if (stages.length === 0) throw new SetupError(`${run} has no converted model. Run the phase \`convert\` first.`);
  return stages;
}

/** Port 0 is any that is free. Trying it first keeps another program's answers from being taken for our server's. */
export async function freePort(wanted: number): Promise<number> {
  const probe = createServer().listen(wanted, "127.0.0.1");
  await once(probe, "listening").catch((error: unknown) => {
    throw new SetupError(`Port ${wanted} cannot be used: ${(error as Error).message}. Choose another with --port.`);
  });
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** Resolves, once `address` answers, with the way to stop the program. It is also stopped when this one ends. */
export async function startServer(
  program: string,
  words: string[],
  env: object,
  address: string,
  log: "inherit" | "ignore" = "inherit",
): Promise<() => void> {
  const server = spawn(program, words, {
    stdio: ["ignore", "ignore", log],
    env: { ...process.env, OMP_NUM_THREADS: THREADS, ...env },
  });
  const stop = () => void server.kill();
  process.once("exit", stop).once("SIGTERM", () => process.exit(1));
  while (!(await fetch(address).catch(() => undefined))?.ok) {
    if (server.exitCode !== null || server.signalCode) throw new SetupError(`${path.basename(program)} did not start.`);
    await pause(200);
  }
  return stop;
}

export async function serveFile(file: string, more: Record<string, string> = {}, wantedPort = 0): Promise<Server> {
  const port = await freePort(wantedPort);
  const options = {
    "--model": file,
    "--alias": path.basename(file, ".gguf"),
    "--host": "127.0.0.1",
    "--port": String(port),
    "--threads": THREADS,
    "--ctx-size": "2048",
    "--parallel": "1",
    "--cache-ram": "0",
    // conda-forge's x86 build has no instructions for half precision, so this halves the time of a reply.
    "--flash-attn": "off",
    "--cache-type-k": "f32",
    "--cache-type-v": "f32",
    "--log-verbosity": "1",
    ...more,
  };
  const origin = `http://127.0.0.1:${port}`;
  const stop = await startServer(llamaServer(), [...Object.entries(options).flat(), "--no-ui"], {}, `${origin}/health`);
  return { connection: { provider: "llamacpp", model: options["--alias"], baseUrl: `${origin}/v1` }, stop };
}

export function serve(run: string, stage: string, wantedPort = 0): Promise<Server> {
  if (!existsSync(fileOf(run, stage))) {
    throw new SetupError(`There is no stage "${stage}" in ${run}. It has: ${convertedStages(run).join(", ")}.`);
  }
  return serveFile(fileOf(run, stage), {}, wantedPort);
}
