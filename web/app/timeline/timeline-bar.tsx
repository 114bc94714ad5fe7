// The strip under the model: undo and redo, play, and a scrubber with a mark for each step.
import { useComputed } from "@preact/signals";
import { Pause, Play, StepBack, StepForward } from "lucide-preact";
import type { JSX } from "preact";
import { History } from "../stage/history.tsx";
import { IconButton } from "../stage/icon-button.tsx";
import { Slider } from "../stage/slider.tsx";
import { useApp } from "../state/app.ts";
import { stateOf } from "./step-state.ts";
import "./timeline.css";

/** Past this many steps, gaps between the marks would be thinner than a pixel. */
const MOST_SEPARATE_MARKS = 60;

function Marks(): JSX.Element {
  const { timeline } = useApp().workbench;
  return useComputed(() => {
    const steps = timeline.places.value;
    const width = steps.length > MOST_SEPARATE_MARKS ? 1 : 1 - steps.length / 200;
    const { byStep } = timeline.attempts.value;
    return (
      <svg viewBox={`0 0 ${steps.length} 7`} preserveAspectRatio="none" aria-hidden="true">
        {steps.map((each, at) => (
          <>
            <rect x={at} y={2} width={width} height={3} data-level={each.report?.level} data-state={stateOf(each)} />
            {byStep.has(each.id) && <rect x={at} width={width} height={1} class="attempted" />}
          </>
        ))}
      </svg>
    );
  }).value;
}

export function TimelineBar(): JSX.Element {
  const { timeline } = useApp().workbench;
  const total = timeline.places.value.length;
  const position = timeline.reached.value;
  const current = timeline.places.value[position - 1];
  const playing = timeline.playing.value;
  return (
    <div class="timeline-bar" role="group" aria-label="Timeline">
      <History />
      <hr />
      <IconButton
        icon={playing ? Pause : Play}
        label={playing ? "Pause" : "Play"}
        disabled={total === 0}
        onClick={() => (playing ? timeline.pause() : void timeline.play())}
      />
      <span class="stepping">
        <IconButton
          icon={StepBack}
          label="Previous step"
          disabled={position === 0}
          onClick={() => timeline.scrub(position - 1)}
        />
        <IconButton
          icon={StepForward}
          label="Next step"
          disabled={position === total}
          onClick={() => timeline.scrub(position + 1)}
        />
      </span>
      {total > 0 && (
        <div class="scrubber" style={{ "--reached": `${(100 * position) / total}%` }}>
          <Marks />
          <Slider
            label="Step"
            min={0}
            max={total}
            step={1}
            value={position}
            text={current ? `${position} of ${total}: ${current.id}` : "Before the first step"}
            onInput={(count) => timeline.scrub(count)}
          />
        </div>
      )}
      {total > 0 && (
        <span class="place" aria-hidden="true" style={{ minWidth: `${2 * String(total).length + 2}ch` }}>
          {position} / {total}
        </span>
      )}
    </div>
  );
}
