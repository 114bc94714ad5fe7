// A turn of either planner. What lasts is in the session's log; here is only what passes.
import { computed, signal } from "@preact/signals";
import { Agent, runBuiltInPlanner, type AgentEvent, type Usage } from "../../agent/index.ts";
import type { ModelConnection } from "./connection.ts";
import type { Files } from "./files.ts";
import type { Prompts } from "./prompts.ts";
import type { Workbench } from "./workbench.ts";

const NO_USAGE: Usage = { input: 0, cached: 0, output: 0 };

const ACTIVITIES: Record<string, string> = {
  add_steps: "Adding steps",
  replace_step: "Repairing a step",
  remove_step: "Removing a step",
  set_parameters: "Setting parameters",
  set_checks: "Declaring checks",
  inspect: "Inspecting the model",
  finish: "Checking the result",
};

interface Collaborators {
  workbench: Workbench;
  connection: ModelConnection;
  files: Files;
  prompts: Prompts;
}

export class Conversation {
  readonly draft = signal("");
  readonly streamed = signal("");
  readonly activity = signal("");
  /** For the open design, whichever models worked on it. */
  readonly usage = signal(NO_USAGE);
  readonly #turn = signal<AbortController>();
  readonly running = computed(() => this.#turn.value !== undefined);
  readonly #with: Collaborators;

  readonly #agent = computed(() => {
    const connection = this.#with.connection.active.value;
    return connection && new Agent(this.#with.workbench.session.value, connection);
  });

  constructor(collaborators: Collaborators) {
    this.#with = collaborators;
    const { workbench } = collaborators;
    workbench.log.subscribe(() => (this.streamed.value = ""));
    workbench.session.subscribe(() => {
      this.stop();
      this.usage.value = NO_USAGE;
    });
  }

  async send(): Promise<void> {
    const text = this.draft.value.trim();
    if (!text || this.running.value) return;
    const turn = new AbortController();
    this.#turn.value = turn;
    this.activity.value = "Thinking";
    await this.#with.prompts.attempt("The request could not be handled", async () => {
      const agent = this.#agent.value;
      await (agent ? this.#askModel(agent, text, turn.signal) : this.#askBuiltIn(text, turn.signal));
    });
    this.streamed.value = "";
    this.#turn.value = undefined;
  }

  stop(): void {
    this.#turn.value?.abort();
  }

  async #askModel(agent: Agent, text: string, signal: AbortSignal): Promise<void> {
    let counted = agent.usage;
    const count = (total: Usage): void => {
      const sum = (kind: keyof Usage): number => this.usage.value[kind] + total[kind] - counted[kind];
      this.usage.value = { input: sum("input"), cached: sum("cached"), output: sum("output") };
      counted = total;
    };
    const onEvent = (event: AgentEvent): void => (event.type === "usage" ? count(event.usage) : this.#hear(event));
    this.draft.value = "";
    let failed = true;
    try {
      failed = (await agent.run(text, { signal, onEvent })).status === "error";
    } finally {
      // After a bad key or a lost connection the request is ready to send again.
      if (failed) this.draft.value ||= text;
    }
  }

  /** The built-in planner starts afresh, so other work must be safe first. Its own can be had again from the request. */
  async #askBuiltIn(text: string, signal: AbortSignal): Promise<void> {
    const { workbench, files } = this.#with;
    this.activity.value = "Reading the description";
    const lastEditor = workbench.log.value.findLast(({ patch, accepted }) => patch && accepted)?.model;
    const { design } = await workbench.kernel.plan(text);
    if (design && lastEditor !== "built-in" && !(await files.secureUnsavedWork())) return;
    this.draft.value = "";
    await runBuiltInPlanner(workbench.session.value, text, { signal });
  }

  #hear(event: Exclude<AgentEvent, { type: "usage" }>): void {
    if (event.type === "tool") this.activity.value = ACTIVITIES[event.name] ?? "Thinking";
    else if (event.type === "retry") {
      this.streamed.value = "";
      this.activity.value = `${event.message} Trying again in ${Math.ceil(event.seconds)} s`;
    } else {
      this.activity.value = "Thinking";
      if (event.type === "text") this.streamed.value += event.delta;
    }
  }
}
