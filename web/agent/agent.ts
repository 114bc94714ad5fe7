// A session with the planner that its connection calls for.
import type { ModelMessage } from "ai";
import type { AgentEvent, Usage } from "./events.ts";
import { takeTurn } from "./loop.ts";
import type { Outcome } from "./outcome.ts";
import type { Budget } from "./planners/budget.ts";
import { builtInPlanner } from "./planners/built-in.ts";
import { ModelPlanner } from "./planners/model-planner.ts";
import type { Planner, RunOptions } from "./planners/planner.ts";
import { protocolOf } from "./planners/protocol.ts";
import type { Connection } from "./providers/catalogue.ts";
import type { Session } from "./session.ts";

export class Agent {
  readonly #model?: ModelPlanner;
  readonly #planner: (session: Session) => Promise<Planner>;
  #session: Session;
  #usage: Usage = { input: 0, cached: 0, output: 0 };

  /** Without a connection, the planner is the built-in one. */
  constructor(session: Session, connection?: Connection, budget: Partial<Budget> = {}) {
    this.#session = session;
    if (!connection) this.#planner = (open) => Promise.resolve(builtInPlanner(open));
    else if (protocolOf(connection) === "controller") {
      this.#planner = async (open) =>
        (await import("./planners/controller/planner.ts")).controllerPlanner(open, connection);
    } else {
      const model = (this.#model = new ModelPlanner(session, connection, budget));
      this.#planner = () => Promise.resolve(model);
    }
  }

  get usage(): Usage {
    return this.#usage;
  }

  /** The messages since the last fresh start, the same for every provider. */
  get history(): readonly ModelMessage[] {
    return this.#model?.history ?? [];
  }

  async run(text: string, options: RunOptions = {}): Promise<Outcome> {
    // A planner reports each reply's tokens, and whoever listens is told the sum.
    const onEvent = (event: AgentEvent): void => {
      if (event.type !== "usage") return options.onEvent?.(event);
      const sum = (kind: keyof Usage) => this.#usage[kind] + event.usage[kind];
      this.#usage = { input: sum("input"), cached: sum("cached"), output: sum("output") };
      options.onEvent?.({ type: "usage", usage: this.#usage });
    };
    const onNewSession = (fresh: Session): void => {
      this.#session = fresh;
      options.onNewSession?.(fresh);
    };
    return takeTurn(await this.#planner(this.#session), text, { ...options, onEvent, onNewSession });
  }
}
