// What a turn is doing at this moment, none of which goes into the log.
import { batch, signal } from "@preact/signals";
import type { AgentEvent } from "../../agent/events.ts";
import { type Connection, providerOf } from "../../agent/providers/catalogue.ts";
import { withoutKey } from "../../agent/providers/secrecy.ts";

const ACTIVITIES: Record<string, string> = {
  build: "Building",
  help: "Reading the manual",
  add_steps: "Adding steps",
  replace_step: "Repairing a step",
  remove_step: "Removing a step",
  set_parameters: "Setting parameters",
  set_checks: "Declaring checks",
  go_back: "Going back",
  inspect: "Inspecting the model",
  look: "Looking at the model",
  zoom: "Zooming into the picture",
  overlay: "Comparing with the picture",
  record_dimensions: "Reading the picture",
  finish: "Checking the result",
};

/** Only the end of the reasoning is shown. */
const MOST_REASONING_CHARACTERS = 4000;

export interface Activity {
  words: string;
  /** When the provider was asked, while it has not begun to answer. */
  askedAt?: number;
  retryAt?: number;
}

export class Progress {
  readonly text = signal("");
  readonly reasoning = signal("");
  readonly activity = signal<Activity>({ words: "" });
  /** Of the turn. Times are those of `Date.now`. */
  readonly startedAt = signal(0);

  begin(words: string): void {
    this.startedAt.value = Date.now();
    this.restart({ words });
  }

  restart(activity: Activity): void {
    batch(() => {
      this.text.value = "";
      this.reasoning.value = "";
      this.activity.value = activity;
    });
  }

  say(words: string): void {
    if (this.activity.value.words !== words) this.activity.value = { words };
  }

  hear(event: Exclude<AgentEvent, { type: "usage" }>, connection: Connection): void {
    if (event.type === "asking") {
      this.restart({ words: `No answer yet from ${providerOf(connection).label}`, askedAt: Date.now() });
    } else if (event.type === "retry") {
      this.restart({ words: event.message, retryAt: Date.now() + event.seconds * 1000 });
    } else if (event.type === "tool") this.say(ACTIVITIES[event.name] ?? "Working");
    else if (event.type === "text") {
      this.say("Writing");
      this.text.value = withoutKey(this.text.value + event.delta, connection);
    } else {
      this.say("Thinking");
      const whole = withoutKey(this.reasoning.value + event.delta, connection);
      this.reasoning.value = whole.slice(-MOST_REASONING_CHARACTERS);
    }
  }
}
