// What the colours over the model mean.
import { X } from "lucide-preact";
import type { JSX } from "preact";
import { counted, formatVolume } from "../numbers.ts";
import { useApp } from "../state/app.ts";
import { formatMeasured } from "../units/measured.ts";
import { IconButton } from "./icon-button.tsx";

const MOST_PAIRS_LISTED = 4;

export function ChangesLegend(): JSX.Element | null {
  const { changes, dimension } = useApp().workbench;
  const { regions = [], bodies = [] } = changes.found.value ?? {};
  if (!changes.wanted.value || (!changes.found.value && !changes.problem.value)) return null;
  if (dimension.drawn.value?.verdict?.evidence) return null;
  const having = (change: string): number => bodies.filter((body) => body.change === change).length;
  return (
    <div class="stage-card legend" role="group" aria-label="Changes">
      <ul>
        {(["added", "removed"] as const).map((kind) => {
          const own = regions.filter((region) => region.kind === kind);
          if (own.length === 0) return null;
          return (
            <li key={kind} class={kind}>
              <b>{kind === "added" ? "Added" : "Removed"}</b>{" "}
              {formatVolume(own.reduce((sum, { volume }) => sum + volume, 0))}
              {own.length > 1 && <span> in {own.length} places</span>}
            </li>
          );
        })}
        {having("moved") > 0 && (
          <li class="moved">
            <b>Moved</b> {counted(having("moved"), "body", "bodies")}
          </li>
        )}
        {having("unmeasured") > 0 && (
          <li class="wary">{counted(having("unmeasured"), "body", "bodies")} could not be compared</li>
        )}
        {changes.problem.value && <li class="wary">The change could not be shown. {changes.problem.value}</li>}
        {changes.found.value && bodies.length === having("renamed") && <li>The last edit changed no material</li>}
      </ul>
      <IconButton icon={X} label="Dismiss the colours" onClick={() => changes.clear()} />
    </div>
  );
}

export function DimensionLegend(): JSX.Element | null {
  const { dimension } = useApp().workbench;
  if (!dimension.drawn.value) return null;
  const { finding, verdict, isOlder, problem } = dimension.drawn.value;
  const absence = verdict ? "The model now has nothing to measure for it" : "It no longer applies to this model";
  return (
    <div class="stage-card legend" role="group" aria-label="Dimension">
      <ul aria-live="polite">
        <li class="dimension">
          {finding.value === undefined ? `“${finding.text}”` : finding.meaning || finding.context}
          {verdict?.evidence && (
            <>
              : <b>{formatMeasured(verdict.evidence)}</b>
            </>
          )}
        </li>
        {!verdict?.evidence && <li class="wary">{problem ?? absence}</li>}
        {verdict?.evidence && isOlder && (
          <li>
            <span>Measured again: the design has changed</span>
          </li>
        )}
      </ul>
      <IconButton icon={X} label="Hide the dimension" onClick={() => dimension.clear()} />
    </div>
  );
}

export function OverlapsLegend(): JSX.Element | null {
  const { overlaps, view } = useApp().workbench;
  const pairs = overlaps.pairs.value;
  if (pairs.length === 0) return null;
  return (
    <div class="stage-card legend" role="group" aria-label="Interference" aria-busy={!overlaps.scene.value}>
      <ul>
        {pairs.slice(0, MOST_PAIRS_LISTED).map(({ a, b, volume }) => (
          <li class="overlap">
            <button class="link" title="Isolate these two" onClick={() => view.isolate([a, b])}>
              {a} and {b}
            </button>{" "}
            overlap by {formatVolume(volume)}
          </li>
        ))}
        {pairs.length > MOST_PAIRS_LISTED && <li>and {counted(pairs.length - MOST_PAIRS_LISTED, "more pair")}</li>}
      </ul>
    </div>
  );
}
