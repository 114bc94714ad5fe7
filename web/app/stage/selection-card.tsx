// What is picked, its exact sizes, and what can be done with it.
import { Code, EyeOff, Focus, ScanEye, X } from "lucide-preact";
import type { JSX } from "preact";
import { describeError } from "../../kernel/failure.ts";
import type { Probed, Relation } from "../../kernel/operations/probing.ts";
import { side } from "../code/state.ts";
import { counted, formatAngle, formatArea, formatFigure, formatLength, formatPoint } from "../numbers.ts";
import { useApp } from "../state/app.ts";
import { type Figure, Figures } from "./figures.tsx";
import { IconButton } from "./icon-button.tsx";
import { PickByName } from "./pick-by-name.tsx";

const PARALLEL_DEGREES = 1e-3;

function sizesOf({ geometry, length, area, diameter, centre, angle }: Probed): Figure[] {
  const isBlend = geometry === "torus";
  return [
    ["Diameter", diameter !== undefined && !isBlend && formatLength(diameter)],
    ["Radius", diameter !== undefined && formatLength(diameter / 2)],
    ["Included angle", angle !== undefined && formatAngle(angle)],
    ["Length", length !== undefined && formatLength(length)],
    ["Area", area !== undefined && formatArea(area)],
    ["Centre", centre && formatPoint(centre)],
  ];
}

function relationOf({ gap, centres, parallel, angle }: Relation): Figure[] {
  const along = gap.to.map((to, axis) => Math.abs(to - (gap.from[axis] ?? 0)));
  const isSlanted = along.filter((part) => part > 1e-6).length > 1;
  const differs = parallel && formatFigure(parallel.distance) !== formatFigure(gap.distance);
  return [
    ["Centre distance", centres && formatLength(centres.distance)],
    ["Parallel distance", differs && formatLength(parallel.distance)],
    ["Least distance", formatLength(gap.distance)],
    ["along X, Y, Z", isSlanted && along.map(formatFigure).join(", ")],
    ["Angle", angle !== undefined && (angle < PARALLEL_DEGREES ? "Parallel" : formatAngle(angle))],
  ];
}

function totalsOf(picks: Probed[]): Figure[] {
  const total = (size: "length" | "area"): number => picks.reduce((sum, pick) => sum + (pick[size] ?? 0), 0);
  return [
    ["Total length", total("length") > 0 && formatLength(total("length"))],
    ["Total area", total("area") > 0 && formatArea(total("area"))],
  ];
}

export function SelectionCard(): JSX.Element | null {
  const { selection, view, picks, built } = useApp().workbench;
  const { picks: probed = [], between, error } = selection.measured.value ?? {};
  const problem = selection.problem.value ?? (error && describeError(error));
  if (picks.value.length === 0 && !view.measuring.value && !problem) return null;

  const [only] = probed.length === 1 ? probed : [];
  const bodies = [...new Set(picks.value.map(({ body }) => body))];
  const isAssembly = (built.value?.report.bodies.length ?? 0) > 1;
  const count = (kind: string): string[] => {
    const found = picks.value.filter((pick) => pick.kind === kind).length;
    return found > 0 ? [counted(found, kind)] : [];
  };
  const hide = (): void => {
    view.setHidden(bodies, true);
    selection.clear();
  };
  return (
    <div class="stage-card selection" role="group" aria-label="Selection">
      <div class="stage-card-head">
        <h2>{[...count("face"), ...count("edge")].join(", ") || "Measure"}</h2>
        {only?.normal && (
          <IconButton
            icon={ScanEye}
            label="Look square at the face"
            onClick={() => view.viewer.value?.fit({ view: only.normal })}
          />
        )}
        {bodies.length > 0 && side.value !== "code" && (
          <IconButton icon={Code} label="Show its line" onClick={() => (side.value = "code")} />
        )}
        {isAssembly && bodies.length > 0 && (
          <>
            <IconButton icon={EyeOff} label="Hide" onClick={hide} />
            <IconButton icon={Focus} label="Isolate" onClick={() => view.isolate(bodies)} />
          </>
        )}
        <IconButton icon={X} label="Clear the selection" hint="Escape" onClick={() => selection.close()} />
      </div>
      {picks.value.length === 0 && <p>Click a face or an edge, then another for the distance and angle.</p>}
      {picks.value.length <= 2 && picks.value.map(({ selector }) => <code title={selector}>{selector}</code>)}
      <div class="readout" role="group" aria-label="Measurements" aria-live="polite" tabIndex={0}>
        <Figures rows={only ? sizesOf(only) : [...(between ? relationOf(between) : []), ...totalsOf(probed)]} />
        {problem && <p class="bad">{problem}</p>}
      </div>
      {view.measuring.value && <PickByName />}
    </div>
  );
}
