// What the page must tell or ask the user outside the conversation.
import { signal } from "@preact/signals";
import { describeError, KernelFailure, messageOf } from "../../kernel/failure.ts";
import { canReload, retry } from "../offline/retry.ts";

export function explain(thrown: unknown): string {
  return thrown instanceof KernelFailure ? describeError(thrown) : messageOf(thrown);
}

export type Replacement = "save" | "discard" | "cancel";

export interface Message {
  title: string;
  detail: string;
  action?: { label: string; run: () => void };
}

const STAY = "Keep this tab open: with no connection and no offline copy yet, a reload would not bring Trammel back.";

export class Prompts {
  readonly problem = signal<Message>();
  readonly notice = signal<Message>();
  readonly dialog = signal<"designs" | "examples" | "share">();
  /** Set while the user is asked about work that the browser could not store. */
  readonly answerReplacement = signal<(choice: Replacement) => void>();

  /** Runs something the user asked for; if it fails, they see why under this title. */
  async attempt(title: string, work: () => Promise<void>): Promise<void> {
    this.problem.value = undefined;
    try {
      await work();
    } catch (thrown) {
      this.tell(title, thrown);
    }
  }

  tell(title: string, thrown: unknown): void {
    const isMissing = (thrown as { code?: unknown } | undefined)?.code === "unavailable";
    this.problem.value = { title, detail: explain(thrown) };
    if (isMissing) this.#offerReload(this.problem.value);
  }

  askAboutUnsavedWork(): Promise<Replacement> {
    this.answerReplacement.value?.("cancel");
    return new Promise((resolve) => {
      this.answerReplacement.value = (choice) => {
        this.answerReplacement.value = undefined;
        resolve(choice);
      };
    });
  }

  /** Only while there is something to reload from, since the tab may be all that is left of the page. */
  #offerReload(problem: Message): void {
    const run = (): void => void canReload().then((can) => (can ? location.reload() : this.#offerReload(problem)));
    let shown = this.problem.value;
    void retry(async () => {
      const can = await canReload();
      if (this.problem.value !== shown) return true;
      this.problem.value = shown = can
        ? { ...problem, action: { label: "Reload", run } }
        : { ...problem, detail: `${problem.detail} ${STAY}` };
      return can;
    });
  }
}
