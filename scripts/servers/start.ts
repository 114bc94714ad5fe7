// llama.cpp and Ollama from conda-forge, on loopback, with a model that is just able to repeat what it is shown.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { cache, run } from "../setup/system.mjs";
import { condaPrefix } from "../setup/toolchain.mjs";
import { fileOf, freePort, serveFile, type Server, startServer } from "../train/server.ts";
import { runPython, THREADS } from "../train/setup.ts";

const FOLDER = path.join(cache, "runs/untrained");
const LONGEST_REPLY = 200;

/** SmolLM2 has no template for tools, so it gets ours, in the form that Qwen and Hermes use. */
const template = (ending: string) => path.join(import.meta.dirname, `tools.${ending}`);

export function smallModel(): string {
  const file = fileOf(FOLDER, "untrained");
  if (!existsSync(file)) runPython(["-m", "trammel_train", "convert", "--run", FOLDER]);
  return file;
}

export function ollamaProgram(): string {
  return path.join(condaPrefix("ollama", ["ollama=*=cpu*"]), "bin/ollama");
}

export function startLlamaCpp(context: number): Promise<Server> {
  return serveFile(smallModel(), {
    // The training's name would make it a controller.
    "--alias": "small",
    "--ctx-size": String(context),
    "--chat-template-file": template("jinja"),
    "--temp": "0",
    "--n-predict": String(LONGEST_REPLY),
  });
}

export async function startOllama(context: number): Promise<Server> {
  const home = path.join(FOLDER, "ollama");
  const host = `127.0.0.1:${await freePort(0)}`;
  const env = { HOME: home, OLLAMA_HOST: host, OLLAMA_NO_CLOUD: "1", OLLAMA_CONTEXT_LENGTH: String(context) };
  const lines = [
    `FROM ${smallModel()}`,
    `TEMPLATE """${readFileSync(template("gotmpl"), "utf8")}"""`,
    `PARAMETER temperature 0`,
    `PARAMETER num_predict ${LONGEST_REPLY}`,
    `PARAMETER num_thread ${THREADS}`,
  ];
  mkdirSync(home, { recursive: true });
  writeFileSync(path.join(home, "Modelfile"), lines.join("\n"));
  const stop = await startServer(ollamaProgram(), ["serve"], env, `http://${host}/api/version`, "ignore");
  run(ollamaProgram(), ["create", "small"], { cwd: home, env: { ...process.env, ...env }, stdio: "ignore" });
  return { connection: { provider: "ollama", model: "small", baseUrl: `http://${host}/v1` }, stop };
}
