import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../state/app.ts";
import { Composer } from "./composer.tsx";
import { Entry, isConversational } from "./entry.tsx";
import { TurnProgress } from "./turn-progress.tsx";
import { lazy } from "./lazy.tsx";
import { Welcome } from "./welcome.tsx";

const Relay = lazy(async () => (await import("../chat/relay.tsx")).Relay);

const NEAR_END_PX = 60;
const CARD_MARGIN_PX = 12;

export function ConversationPanel(): JSX.Element {
  const { workbench, conversation } = useApp();
  const entries = [...workbench.log.value.entries()].filter(([, entry]) => isConversational(entry));
  const running = conversation.running.value;
  const { text, reasoning, activity } = conversation.progress;
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);

  // New text keeps the end in view, unless the user has scrolled back to read.
  useLayoutEffect(() => {
    if (running) following.current = true;
  }, [running]);
  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box || !following.current || entries.length === 0) return;
    // A card taller than the panel shows its top, which says what is unmet.
    const card = running ? null : box.querySelector<HTMLElement>(".outcome:last-child");
    box.scrollTo(0, card ? card.offsetTop - CARD_MARGIN_PX : box.scrollHeight);
  }, [workbench.log.value, running, text.value, reasoning.value, activity.value]);
  const onScroll = ({ currentTarget: box }: { currentTarget: HTMLElement }): void => {
    following.current = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END_PX;
  };

  return (
    <section class="conversation" aria-label="Conversation">
      <div class="transcript" ref={scroller} tabIndex={0} onScroll={onScroll}>
        {entries.length === 0 && !running && <Welcome />}
        <div role="log" aria-label="Messages and steps">
          {entries.map(([index, entry]) => (
            <Entry key={entry} entry={entry} index={index} />
          ))}
        </div>
        {running && <TurnProgress />}
        {conversation.offersChat.value && <Relay />}
      </div>
      <Composer />
    </section>
  );
}
