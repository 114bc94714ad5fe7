// Carries a request to any chat and its reply back, where the built-in planner cannot do what was asked.
import "./relay.css";
import { useSignal } from "@preact/signals";
import { MessagesSquare } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isRequest, type LogEntry } from "../../agent/log.ts";
import { chatPrompt, flawOfReply, takeReply } from "../../agent/planners/chat.ts";
import { holdsWork } from "../../agent/planners/new-session.ts";
import { BUILD_THE_PICTURE } from "../../agent/references.ts";
import { Session } from "../../agent/session.ts";
import { unit } from "../numbers.ts";
import { CopyField } from "../sharing/copy-field.tsx";
import { useApp } from "../state/app.ts";
import { nameOf } from "../state/attachments.ts";

/** Only a first guess, which the user can change. */
const SOUNDS_LIKE_A_CHANGE =
  /^\W*((please|now|also|and)\W+)*(add|remove|delete|change|move|put|cut|drill|fillet|chamfer|round (the|off)|make (it|the|this|these|them)|the)\b/i;

/** Under the entry that ended each turn. After a reload the prompt is offered again, with the design as it stands. */
const feedbacks = new WeakMap<LogEntry, string>();

function useRelay() {
  const { workbench, conversation, files } = useApp();
  const session = workbench.session.value;
  const log = workbench.log.value;
  const pending = conversation.attachments.pending.value;
  const picks = workbench.picks.value;
  const pictured = pending.length > 0;
  const asked = pictured ? undefined : log.findLast(isRequest);
  const request = asked?.message ?? (conversation.draft.value.trim() || BUILD_THE_PICTURE);
  const last = log.at(-1);
  const hasChoice = workbench.design.value.steps.length > 0 && (pictured || last?.outcome?.declined === true);
  const chosen = useSignal<boolean>();
  const changing = !hasChoice || (chosen.value ?? (picks.length > 0 || SOUNDS_LIKE_A_CHANGE.test(request)));
  const enclosures = {
    pictures: pending.map((each) => ({ ...each.picture, name: nameOf(each) })),
    picks: changing ? [...picks] : [],
    unit: asked ? asked.unit : unit.value,
  };
  const sessionFor = () => (changing || !holdsWork(session) ? session : new Session(session.kernel));

  const take = (reply: string) =>
    conversation.takeTurn(async (signal) => {
      const own = sessionFor();
      if (own !== session) {
        if (!(await files.mayLeave())) return;
        conversation.optionsFor(signal).onNewSession?.(own);
      }
      if (pictured) [conversation.draft.value, conversation.attachments.pending.value] = ["", []];
      workbench.picks.value = [];
      const { feedback } = await takeReply(own, request, reply, { ...enclosures, signal });
      const ending = own.log.at(-1);
      if (feedback && ending) feedbacks.set(ending, feedback);
    });
  return {
    ...{ hasChoice, changing, chosen, pictured, take },
    feedback: pictured ? undefined : last && feedbacks.get(last),
    prompt: () => chatPrompt(sessionFor(), request, enclosures),
    inputs: [log, request, changing, pending, picks, enclosures.unit],
  };
}

export function Relay(): JSX.Element {
  const { prompts } = useApp();
  const { hasChoice, changing, chosen, pictured, take, feedback, ...relay } = useRelay();
  const prompt = useSignal("");
  // It is made ahead, since Safari lets a page copy only within the click itself.
  useEffect(() => {
    let wanted = true;
    prompt.value = "";
    relay.prompt().then(
      (text) => wanted && (prompt.value = text),
      (thrown: unknown) => prompts.tell("The prompt could not be made", thrown),
    );
    return () => void (wanted = false);
  }, relay.inputs);

  return (
    <section class="card relay" aria-label="Any chat">
      <MessagesSquare />
      <div>
        <b>{feedback ? "Let the chat mend it" : "Any chat can do this, with no key"}</b>
        {hasChoice && (
          <div class="switch" role="group" aria-label="What the request is for">
            <button aria-pressed={!changing} onClick={() => (chosen.value = false)}>
              A new part
            </button>
            <button aria-pressed={changing} onClick={() => (chosen.value = true)}>
              A change
            </button>
          </div>
        )}
        {feedback ? (
          <CopyField label="1. Send this to the same chat" action="Copy feedback" text={feedback} rows={2} primary />
        ) : (
          <CopyField
            label={`1. Send this${pictured ? ", with the picture," : ""} to a chat`}
            action="Copy prompt"
            text={prompt.value}
            rows={2}
            primary
          />
        )}
        <ReplyField onReply={(reply) => void take(reply)} />
      </div>
    </section>
  );
}

function ReplyField({ onReply }: { onReply: (reply: string) => void }): JSX.Element {
  const text = useSignal("");
  const flaw = useSignal<string>();
  const submit = (): void => {
    flaw.value = flawOfReply(text.value);
    if (!flaw.value) onReply(text.value);
  };
  const onInput = ({ currentTarget, inputType }: InputEvent & { currentTarget: HTMLTextAreaElement }): void => {
    [text.value, flaw.value] = [currentTarget.value, undefined];
    if (inputType === "insertFromPaste") submit();
  };
  return (
    <div class="copy-field">
      <label for="chat-reply">2. Paste its whole reply</label>
      <textarea id="chat-reply" rows={2} spellcheck={false} value={text.value} onInput={onInput} />
      <button disabled={!text.value.trim()} onClick={submit}>
        Build
      </button>
      {flaw.value && <p role="alert">{flaw.value}</p>}
    </div>
  );
}
