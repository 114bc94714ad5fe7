// A turn of either planner. What lasts is in the session's log; here is only what passes.
import { computed, signal } from "@preact/signals";
import type { Agent } from "../../agent/agent.ts";
import type { BuiltInOptions } from "../../agent/planners/built-in.ts";
import { isController } from "../../agent/planners/protocol.ts";
import type { AgentEvent, Usage } from "../../agent/events.ts";
import { isRequest } from "../../agent/log.ts";
import type { Connection } from "../../agent/providers/catalogue.ts";
import { BUILD_THE_PICTURE } from "../../agent/references.ts";
import type { Session } from "../../agent/session.ts";
import { unit } from "../numbers.ts";
import { Attachments, nameOf } from "./attachments.ts";
import type { ModelConnection } from "./connection.ts";
import type { Files } from "./files.ts";
import type { Library } from "./library.ts";
import { Progress } from "./progress.ts";
import type { Prompts } from "./prompts.ts";
import type { Workbench } from "./workbench.ts";

const NO_USAGE: Usage = { input: 0, cached: 0, output: 0 };
const NEW_DESIGN = "This is a new design";
const INTERRUPTED = "The last request was interrupted";

interface Collaborators {
  workbench: Workbench;
  connection: ModelConnection;
  files: Files;
  library: Library;
  prompts: Prompts;
}

export class Conversation {
  readonly draft = signal("");
  readonly progress = new Progress();
  /** The draft as it was when it was sent during a turn. It waits in the box, so that it can still be changed. */
  readonly #held = signal<string>();
  readonly waiting = computed(() => this.#held.value === this.draft.value);
  /** For the open design, whichever models worked on it. */
  readonly usage = signal(NO_USAGE);
  readonly #turn = signal<AbortController>();
  readonly running = computed(() => this.#turn.value !== undefined);
  readonly attachments: Attachments;
  readonly #with: Collaborators;
  /** It keeps the model's history for as long as the design and the model stay the same. */
  #planner?: { agent: Agent; session: Session; connection: Connection };
  /** The one that the turn at hand has started for a new design. */
  #successor?: Session;

  /** Whether the planner can do anything with pictures and picks. The others have the words alone. */
  readonly takesEnclosures = computed(() => {
    const connection = this.#with.connection.active.value;
    return connection !== undefined && !isController(connection);
  });

  /** With no model connected, a chat can take a picture, or a request that has just gone unmet in this tab. */
  readonly offersChat = computed(() => {
    const { connection, workbench, library } = this.#with;
    const last = workbench.log.value.slice(library.recorded.value).at(-1)?.outcome;
    const isWanted = this.attachments.pending.value.length > 0 || last?.status === "unmet";
    return isWanted && connection.active.value === undefined && !this.running.value;
  });

  readonly sendable = computed(() => this.draft.value.trim() !== "" || this.attachments.pending.value.length > 0);

  constructor(collaborators: Collaborators) {
    this.#with = collaborators;
    const { workbench, prompts } = collaborators;
    this.attachments = new Attachments(prompts);
    workbench.log.subscribe(() => (this.progress.text.value = ""));
    workbench.session.subscribe((session) => {
      if (session === this.#successor) return;
      this.stop();
      this.#withdrawNotice();
      this.usage.value = NO_USAGE;
    });
  }

  /** Pictures and PDFs, for the next request. */
  attach(files: File[]): Promise<void> {
    return this.attachments.add(files);
  }

  async send(): Promise<void> {
    if (this.attachments.reading.value && !(await this.attachments.settle())) return;
    if (!this.sendable.value) return;
    this.#held.value = this.running.value ? this.draft.value : undefined;
    if (this.running.value) return;
    const { connection } = this.#with;
    if (this.attachments.pending.value.length > 0 && !this.takesEnclosures.value) {
      connection.editing.value = true;
      return;
    }
    const text = this.draft.value.trim() || BUILD_THE_PICTURE;
    await this.takeTurn(async (signal) => {
      if (!this.takesEnclosures.value && !(await this.#mayStartAfresh(text))) return;
      const model = connection.active.value;
      await (model ? this.#askModel(model, text, signal) : this.#askBuiltIn(text, signal));
    });
  }

  /** Any planner's work on a request, which the user can stop. */
  async takeTurn(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const { prompts, workbench } = this.#with;
    this.#withdrawNotice();
    const turn = new AbortController();
    this.#turn.value = turn;
    this.progress.begin("Reading the request");
    await prompts.attempt("The request could not be handled", () => work(turn.signal));
    this.#turn.value = undefined;
    this.#successor = undefined;
    // After any other ending, there is something to read first.
    const isDue =
      this.waiting.value && !turn.signal.aborted && workbench.log.value.at(-1)?.outcome?.status === "finished";
    this.#held.value = undefined;
    if (isDue) await this.send();
  }

  stop(): void {
    this.#turn.value?.abort();
  }

  /** A turn cannot outlive its page, and a link must never start one, so after a reload the user is told how to go on. */
  offerToGoOn(): void {
    const { workbench, library, prompts } = this.#with;
    const own = workbench.log.value.slice(library.recorded.value);
    const request = own.slice(own.findLastIndex(({ outcome }) => outcome) + 1).findLast(isRequest);
    if (!request) return;
    const isFree = this.draft.value === "";
    if (isFree) [this.draft.value, workbench.picks.value] = [request.message ?? "", request.picks ?? []];
    const next = isFree ? "Send it again from the request box to go on." : "Ask the planner to go on.";
    prompts.notice.value = { title: INTERRUPTED, detail: `Every step that had been built is kept. ${next}` };
  }

  /** These hold only until the next request, and of one design. */
  #withdrawNotice(): void {
    const { notice } = this.#with.prompts;
    if ([NEW_DESIGN, INTERRUPTED].includes(notice.peek()?.title ?? "")) notice.value = undefined;
  }

  async #agentFor(connection: Connection): Promise<Agent> {
    const session = this.#with.workbench.session.value;
    if (this.#planner?.session !== session || this.#planner.connection !== connection) {
      const { Agent } = await import("../../agent/agent.ts");
      this.#planner = { agent: new Agent(session, connection), session, connection };
    }
    return this.#planner.agent;
  }

  async #askModel(connection: Connection, text: string, signal: AbortSignal): Promise<void> {
    const { workbench } = this.#with;
    const agent = await this.#agentFor(connection);
    let counted = agent.usage;
    const count = (total: Usage): void => {
      const sum = (kind: keyof Usage): number => this.usage.value[kind] + total[kind] - counted[kind];
      this.usage.value = { input: sum("input"), cached: sum("cached"), output: sum("output") };
      counted = total;
    };
    const onEvent = (event: AgentEvent): void =>
      event.type === "usage" ? count(event.usage) : this.progress.hear(event, connection);
    const pending = this.attachments.pending.value;
    const pictures = pending.map((each) => ({ ...each.picture, name: nameOf(each) }));
    const picks = [...workbench.picks.value];
    const session = workbench.session.value;
    const logged = session.log.length;
    this.draft.value = "";
    this.attachments.pending.value = [];
    workbench.picks.value = [];
    let status = "error";
    try {
      ({ status } = await agent.run(text, { ...this.optionsFor(signal), onEvent, pictures, picks }));
    } finally {
      // The request is ready to be sent again, or changed. Pictures that were logged stay in view.
      const isOpen = [session, this.#successor].includes(workbench.session.value);
      if (["error", "stopped"].includes(status) && isOpen && !this.draft.value) {
        this.draft.value = text;
        if (!session.log.slice(logged).some((entry) => entry.pictures)) this.attachments.pending.value = pending;
        if (workbench.picks.value.length === 0) workbench.picks.value = picks;
      }
    }
  }

  /** The built-in planner and the controller may replace the design, so it must be safe first. */
  async #mayStartAfresh(text: string): Promise<boolean> {
    const { workbench, files } = this.#with;
    if (workbench.design.value.steps.length === 0) return true;
    const { planFor, requestEntry } = await import("../../agent/planners/built-in.ts");
    const controlled = this.#with.connection.active.value !== undefined;
    const request = requestEntry(text, unit.value);
    const plan = await (controlled ? workbench.kernel.plan(text) : planFor(workbench.session.value, request));
    return !plan.design || files.mayLeave();
  }

  optionsFor(signal: AbortSignal): BuiltInOptions {
    const { library, files, prompts } = this.#with;
    const onNewSession = (session: Session): void => {
      const earlier = library.openId.value;
      this.#successor = session;
      this.usage.value = NO_USAGE;
      library.continueIn(session);
      if (earlier === undefined) return;
      const goBack = (): void => {
        prompts.notice.value = undefined;
        void files.openSaved(earlier);
      };
      prompts.notice.value = {
        title: NEW_DESIGN,
        detail: "The one before it is in Designs.",
        action: { label: "Go back to it", run: goBack },
      };
    };
    return { signal, unit: unit.value, onNewSession };
  }

  async #askBuiltIn(text: string, signal: AbortSignal): Promise<void> {
    const session = this.#with.workbench.session.value;
    const { runBuiltInPlanner } = await import("../../agent/planners/built-in.ts");
    this.draft.value = "";
    const { status } = await runBuiltInPlanner(session, text, this.optionsFor(signal)).catch((thrown: unknown) => {
      this.draft.value ||= text;
      throw thrown;
    });
    const isOpen = [session, this.#successor].includes(this.#with.workbench.session.value);
    if (status === "stopped" && isOpen) this.draft.value ||= text;
  }
}
