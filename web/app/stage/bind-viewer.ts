// Keeps a viewer showing what the workbench holds.
import { computed, effect } from "@preact/signals";
import type { Distance, Relation } from "../../kernel/operations/probing.ts";
import type { Point } from "../../kernel/report.ts";
import { DimensionLines } from "../../viewer/dimension-lines.ts";
import type { Viewer } from "../../viewer/viewer.ts";
import { formatLength, MM_PER_INCH, unit } from "../numbers.ts";
import type { Workbench } from "../state/workbench.ts";
import { formatMeasured } from "../units/measured.ts";

const TOUCHING_MM = 1e-6;

/** The distance that a drawing would give. */
function lineOf({ centres, parallel, gap }: Relation): Distance | undefined {
  const preferred = [centres, parallel && parallel.distance < gap.distance - TOUCHING_MM ? parallel : gap];
  return preferred.find((line) => line && line.distance > TOUCHING_MM);
}

/** Returns what undoes it. */
export function bindViewer(viewer: Viewer, workbench: Workbench): () => void {
  const { view, timeline, selection, changes, overlaps, dimension } = workbench;
  const evidence = computed(() => dimension.drawn.value?.verdict?.evidence);
  const measuredFaces = computed(() => evidence.value?.faces.map(({ body, selector }) => ({ body, face: selector })));
  const isRewound = computed(() => timeline.rewound.value !== undefined);
  const changed = computed(() =>
    changes.wanted.value && !isRewound.value && !evidence.value ? changes.found.value?.scene : undefined,
  );
  const effects = [
    () => {
      viewer.frame(isRewound.value ? workbench.built.value?.scene : undefined);
      viewer.show(workbench.shown.value.scene);
    },
    () => viewer.project(view.perspective.value ? "perspective" : "orthographic"),
    () => viewer.explode(view.explosion.value ?? 0),
    () => viewer.gridUnit(unit.value === "in" ? MM_PER_INCH : 1),
    () => viewer.hide(view.hidden.value),
    () => viewer.select(selection.marks.value),
    () =>
      viewer.highlight(
        view.pointedAt.value ??
          measuredFaces.value ??
          view.written.value ??
          (changed.value?.bodies.length ? [] : timeline.faces.value),
      ),
    () => viewer.overlay([changed.value ?? [], (!isRewound.value && overlaps.scene.value) || []].flat()),
    () => {
      const drawn = evidence.value;
      viewer.annotate(drawn && new DimensionLines(drawn.lines, formatMeasured(drawn), drawn.faces[0]?.body));
    },
    () => {
      const cut = view.cut.value;
      const sign = cut?.flipped ? -1 : 1;
      viewer.section(cut && { normal: cut.direction.map((part) => sign * part) as Point, offset: sign * cut.at });
    },
    () => {
      const { picks: [first, second] = [], between } = selection.measured.value ?? {};
      const line = between && lineOf(between);
      viewer.measure(
        line && first && second && { ...line, label: formatLength(line.distance), bodies: [first.body, second.body] },
      );
    },
  ].map((update) => effect(update));
  return () => effects.forEach((stop) => stop());
}
