// Which lines made which faces.
import type { Lines, Span } from "../../kernel/operations/script.ts";
import type { Report, Scene, StepReport } from "../../kernel/report.ts";
import type { Mark } from "../../viewer/marks.ts";
import type { Writing } from "./writing.ts";

export interface Place {
  report: StepReport;
  /** Its id without the numbers of copies. */
  path: string;
  span: Span;
}

const withoutCopies = (name: string): string => name.replace(/\[\d+\]/g, "");

/** The step that made a face, from the face's name. */
const makerOf = (face: string): string => withoutCopies(/^(?:faces\(|piece\()*([^. ,)]*)/.exec(face)?.[1] ?? "");

const isWithin = (path: string, outer: string): boolean => path === outer || path.startsWith(`${outer}/`);

/** Its own lines, or else those of the step that holds it. */
function spanOf(path: string, steps: Lines["steps"]): Span | undefined {
  const outer = path.slice(0, Math.max(path.lastIndexOf("/"), 0));
  return Object.hasOwn(steps, path) ? steps[path] : outer ? spanOf(outer, steps) : undefined;
}

/** In the order in which they ran, so the steps inside a step come before it. */
export function placesIn({ lines }: Writing, { steps }: Report): Place[] {
  const places: Place[] = [];
  // A family's instances have a name of their own, and belong to the next step of the document.
  let owner: Span | undefined;
  for (const report of steps.toReversed()) {
    const path = withoutCopies(report.id);
    const written = spanOf(path, lines.steps);
    if (!path.includes("/")) owner = written;
    // A loop's or a program's steps count their lines from its first.
    const own = report.line ?? (report.ok ? undefined : report.error?.line);
    const line = own && own + (written?.[0] ?? 1) - 1;
    const span: Span | undefined = line ? [line, line] : (written ?? owner);
    if (span) places.push({ report, path, span });
  }
  return places.reverse();
}

/** Of the innermost step that made this face. For an edge, the later of its two faces'. */
export function lineOf(faces: string[], places: Place[]): number | undefined {
  const makers = faces.flatMap((face) => {
    const path = makerOf(face);
    const holders = places.filter((place) => isWithin(path, place.path));
    return (
      holders.toSorted((a, b) => b.path.length - a.path.length)[0] ??
      places.find((place) => isWithin(place.path, path)) ??
      []
    );
  });
  return places.findLast((place) => makers.includes(place))?.span[0];
}

const holds = ([first, last]: Span, line: number): boolean => first <= line && line <= last;

/** The faces that this line made or measures, or else the bodies that it changed. */
export function marksAt(line: number, writing: Writing, report: Report, scene: Scene): Mark[] {
  const check = writing.lines.checks.findIndex((span) => span && holds(span, line));
  if (check >= 0) {
    const { measurements = [] } = report.checks.find(({ index }) => index === check) ?? {};
    return measurements.flatMap(({ faces, body }): Mark[] =>
      faces.length === 0 && body
        ? [{ body }]
        : faces.map((each) => ({ kind: "face", body: each.body, index: each.face })),
    );
  }
  const around = placesIn(writing, report).filter(
    ({ span, report }) => holds(span, line) && report.skill !== "program",
  );
  const height = ({ span }: Place): number => span[1] - span[0];
  const least = Math.min(...around.map(height));
  const own = around.filter((place) => height(place) === least);
  const paths = [...new Set(own.map(({ path }) => path))];
  const faces = scene.bodies.flatMap(({ name: body, faceNames }) =>
    faceNames.filter((face) => paths.some((path) => isWithin(makerOf(face), path))).map((face) => ({ body, face })),
  );
  return faces.length > 0
    ? faces
    : own.flatMap(({ report }) => report.bodies ?? []).map(({ name }) => ({ body: name }));
}
