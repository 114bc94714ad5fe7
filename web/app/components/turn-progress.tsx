// The reply as it streams, what is being done, and for how long.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { PATIENCE_SECONDS } from "../../agent/providers/failure.ts";
import { useApp } from "../state/app.ts";
import { Spinner } from "./controls.tsx";
import { Prose } from "./prose.tsx";

/** A shorter wait needs no word of its limit. */
const LONG_WAIT_SECONDS = 20;

const clock = (seconds: number): string => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export function TurnProgress(): JSX.Element {
  const { text, reasoning } = useApp().conversation.progress;
  return (
    <>
      {reasoning.value && (
        <details class="reasoning" open>
          <summary>The model's reasoning</summary>
          <div tabIndex={0}>
            <p>{reasoning.value}</p>
          </div>
        </details>
      )}
      {text.value && <Prose text={text.value} />}
      <ActivityLine />
    </>
  );
}

/** The figures stay outside the status, which a screen reader would otherwise read out every second. */
function ActivityLine(): JSX.Element {
  const { activity, startedAt } = useApp().conversation.progress;
  const tick = useSignal(0);
  useEffect(() => {
    const timer = setInterval(() => (tick.value = Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const now = Math.max(tick.value, Date.now());
  const since = (time: number): number => Math.floor((now - time) / 1000);
  const { words, askedAt = now, retryAt } = activity.value;
  return (
    <div class="activity">
      <Spinner />
      <p>
        <span role="status">{retryAt ? words : `${words}…`}</span>
        {retryAt && ` Trying again in ${Math.max(0, -since(retryAt))} s.`}
        {since(askedAt) >= LONG_WAIT_SECONDS && ` The request ends after ${PATIENCE_SECONDS / 60} minutes of silence.`}
      </p>
      <span role="timer" aria-label="Time taken">
        {clock(since(startedAt.value))}
      </span>
    </div>
  );
}
