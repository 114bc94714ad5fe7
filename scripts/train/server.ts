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
const fileOf = (run: string, stage: string) => path.join(run, `${nameOf(stage)}.gguf`);

/** In the order of training. */
export function convertedStages(run: string): string[] {
  const stages = STAGES.filter((stage) => existsSync(fileOf(run, stage)));
  if (stages.length === 0) throw new SetupError(`${run} has no converted model. Run the phase \`convert\` first.`);
  return stages;
}

/** Port 0 is any that is free. Trying it first keeps another program's answers from being taken for our server's. */
async function freePort(wanted: number): Promise<number> {
  const probe = createServer().listen(wanted, "127.0.0.1");
  await once(probe, "listening").catch((error: unknown) => {
    throw new SetupError(`Port ${wanted} cannot be used: ${(error as Error).message}. Choose another with --port.`);
  });
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

export async function serve(run: string, stage: string, wantedPort = 0): Promise<Server> {
  if (!existsSync(fileOf(run, stage))) {
    throw new SetupError(`There is no stage "${stage}" in ${run}. It has: ${convertedStages(run).join(", ")}.`);
  }
  const port = await freePort(wantedPort);
  const options = {
    "--model": fileOf(run, stage),
    "--alias": nameOf(stage),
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
  };
  const server = spawn(llamaServer(), [...Object.entries(options).flat(), "--no-ui"], {
    stdio: ["ignore", "ignore", "inherit"],
    env: { ...process.env, OMP_NUM_THREADS: THREADS },
  });
  const stop = () => void server.kill();
  process.once("exit", stop).once("SIGTERM", () => process.exit(1));
  const origin = `http://127.0.0.1:${port}`;
  while (!(await fetch(`${origin}/health`).catch(() => undefined))?.ok) {
    if (server.exitCode !== null || server.signalCode) throw new SetupError(`llama-server could not load ${stage}.`);
    await pause(200);
  }
  return { connection: { provider: "llamacpp", model: nameOf(stage), baseUrl: `${origin}/v1` }, stop };
}
