// The stage: the 3D view with what floats over it, and the timeline beneath.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { DrawingPanes } from "../drawings/panes.tsx";
import { formatLength } from "../numbers.ts";
import { ChangesLegend, DimensionLegend, OverlapsLegend } from "../stage/legends.tsx";
import { Toolbar } from "../stage/toolbar.tsx";
import { useViewer, type ViewerState } from "../stage/use-viewer.ts";
import { useApp } from "../state/app.ts";
import { lazy } from "./lazy.tsx";
import { FaceChooser, Placeholder, Standing, ViewNotes } from "./viewport-notes.tsx";
import "../stage/tools.css";
import "../stage/cards.css";

const SelectionCard = lazy(async () => (await import("../stage/selection-card.tsx")).SelectionCard);
const ExplosionPanel = lazy(async () => (await import("../stage/tool-panels.tsx")).ExplosionPanel);
const SectionPanel = lazy(async () => (await import("../stage/tool-panels.tsx")).SectionPanel);
const TimelineBar = lazy(async () => (await import("../timeline/timeline-bar.tsx")).TimelineBar);

const HELP =
  "3D view. Arrow keys turn it, Shift and an arrow moves it, plus and minus zoom, F fits it, and Enter picks what is at its middle.";

export function Viewport(): JSX.Element {
  const { workbench, files } = useApp();
  const canvas = useRef<HTMLCanvasElement>(null);
  const viewer = useViewer(canvas);
  const isPreview = workbench.previewed.value !== undefined;
  const hasBodies = !isPreview && !workbench.failure.value && (workbench.built.value?.report.bodies.length ?? 0) > 0;
  const hasHistory = workbench.log.value.some(({ accepted }) => accepted);
  const trouble = viewer.trouble.value;
  return (
    <section class="viewport" aria-label="Model" aria-busy={workbench.working.value}>
      <div class="stage">
        <div class="scene" onKeyDown={({ key }) => key === "Escape" && workbench.selection.close()}>
          <div class="scene-view">
            <canvas ref={canvas} tabIndex={0} role="application" aria-label={HELP} />
          </div>
          {!hasBodies && !isPreview && <Placeholder />}
          {(hasBodies || isPreview) && trouble && <p class="placeholder">{trouble}</p>}
          <div class="scene-notes" hidden={isPreview}>
            <Standing />
            <ViewNotes />
            {workbench.timeline.position.value === undefined && (
              <>
                <OverlapsLegend />
                <ChangesLegend />
                <DimensionLegend />
              </>
            )}
            {hasBodies && <SelectionCard />}
          </div>
          {hasBodies && (
            <div class="scene-tools">
              <HoveredName hovered={viewer.hovered} />
              <ExplosionPanel />
              <SectionPanel />
              <Toolbar />
            </div>
          )}
          {hasBodies && <GridSpacing gridSpacingMm={viewer.gridSpacingMm} />}
          {files.choosingFace.value && <FaceChooser />}
        </div>
        <DrawingPanes />
      </div>
      {hasHistory && !isPreview && <TimelineBar />}
    </section>
  );
}

function HoveredName({ hovered }: Pick<ViewerState, "hovered">): JSX.Element | null {
  const bodies = useApp().workbench.built.value?.report.bodies.length ?? 0;
  if (!hovered.value) return null;
  const { body, faces } = hovered.value;
  return (
    <p class="chip face-name">
      {bodies > 1 && !faces[0]?.startsWith(body) && <span>{body}</span>} <code>{faces.join(" and ")}</code>
    </p>
  );
}

function GridSpacing({ gridSpacingMm }: Pick<ViewerState, "gridSpacingMm">): JSX.Element | null {
  return gridSpacingMm.value === undefined ? null : (
    <p class="grid-spacing">Grid {formatLength(gridSpacingMm.value)}</p>
  );
}
