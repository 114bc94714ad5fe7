// The faces that a section plane would leave on the bodies it cuts. A plane removes what lies on its positive side.
import { ShapeUtils, Vector2, Vector3, type Plane } from "three";
import type { PartMesh } from "../kernel/report.ts";
import { boxOf, looseMesh, type Placed } from "./placed.ts";

interface Segment {
  to: string;
  start: Vector2;
}

/** Two directions in the plane, right-handed with its normal. */
export function axesOf({ normal }: Plane): [Vector3, Vector3] {
  const u = (Math.abs(normal.z) < 0.9 ? new Vector3(0, 0, 1) : new Vector3(0, 1, 0)).cross(normal).normalize();
  return [u, normal.clone().cross(u)];
}

/** Each cut triangle's segment, by its start, directed so that material lies to its left. */
function segmentsOf({ positions, indices }: PartMesh, plane: Plane): Map<string, Segment[]> {
  const [u, v] = axesOf(plane);
  const [kept, gone] = [new Vector3(), new Vector3()];
  const isGone = Uint8Array.from({ length: positions.length / 3 }, (_, vertex) =>
    Number(plane.distanceToPoint(gone.fromArray(positions, 3 * vertex)) > 0),
  );
  // Neighbouring triangles share their corners to the bit, and so get the very same crossing.
  const crossing = (keptVertex: number, goneVertex: number): Vector2 => {
    const below = plane.distanceToPoint(kept.fromArray(positions, 3 * keptVertex));
    const above = plane.distanceToPoint(gone.fromArray(positions, 3 * goneVertex));
    kept.lerp(gone, below / (below - above));
    return new Vector2(kept.dot(u), kept.dot(v));
  };

  const segments = new Map<string, Segment[]>();
  for (let first = 0; first < indices.length; first += 3) {
    let start: Vector2 | undefined;
    let end: Vector2 | undefined;
    for (let side = 0; side < 3; side++) {
      const a = indices[first + side] ?? 0;
      const b = indices[first + ((side + 1) % 3)] ?? 0;
      if (isGone[a] === isGone[b]) continue;
      if (isGone[a]) start = crossing(b, a);
      else end = crossing(a, b);
    }
    if (!start || !end || start.equals(end)) continue;
    const from = start.toArray().join();
    segments.set(from, [...(segments.get(from) ?? []), { to: end.toArray().join(), start }]);
  }
  return segments;
}

function loopsOf(segments: Map<string, Segment[]>): Vector2[][] {
  const loops: Vector2[][] = [];
  for (const [first, leaving] of segments) {
    while (leaving.length > 0) {
      const loop: Vector2[] = [];
      for (let next = leaving.pop(); next; next = next.to === first ? undefined : segments.get(next.to)?.pop()) {
        loop.push(next.start);
      }
      if (loop.length > 2) loops.push(loop);
    }
  }
  return loops;
}

function encloses(loop: Vector2[], { x, y }: Vector2): boolean {
  return loop.reduce((inside, a, at) => {
    const b = loop.at(at - 1) ?? a;
    return inside !== (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y));
  }, false);
}

/** The cut's triangles and outlines. The plane is in the part's own frame. */
function capOf(part: PartMesh, plane: Plane): PartMesh {
  const loops = loopsOf(segmentsOf(part, plane)).map((points) => ({ points, area: ShapeUtils.area(points) }));
  const regions = loops
    .filter(({ area }) => area > 0)
    .sort((a, b) => a.area - b.area)
    .map(({ points }) => ({ outline: points, holes: [] as Vector2[][] }));
  for (const { points, area } of loops) {
    const [point] = points;
    if (area < 0 && point) regions.find(({ outline }) => encloses(outline, point))?.holes.push(points);
  }

  const [u, v] = axesOf(plane);
  const origin = plane.coplanarPoint(new Vector3());
  const inSpace = ({ x, y }: Vector2): number[] => origin.clone().addScaledVector(u, x).addScaledVector(v, y).toArray();
  const positions: number[] = [];
  const indices: number[] = [];
  for (const { outline, holes } of regions) {
    const first = positions.length / 3;
    for (const corner of ShapeUtils.triangulateShape(outline, holes).flat()) indices.push(first + corner);
    for (const point of [outline, ...holes].flat()) positions.push(...inSpace(point));
  }
  const edgePoints: number[] = [];
  const edgeStarts = [0];
  for (const { points } of loops) {
    for (const point of [...points, ...points.slice(0, 1)]) edgePoints.push(...inSpace(point));
    edgeStarts.push(edgePoints.length / 3);
  }
  const normals = positions.map((_, at) => plane.normal.getComponent(at % 3));
  return looseMesh({ positions, normals, indices, edgePoints, edgeStarts });
}

/** Copies of a part that are cut alike share one cap. */
export function capsOf(bodies: readonly Placed[], plane: Plane | undefined): Placed[] {
  if (!plane) return [];
  const caps = new Map<string, PartMesh>();
  return bodies.flatMap((body) => {
    const local = plane.clone().applyMatrix4(body.matrix.clone().invert());
    if (!local.intersectsBox(boxOf(body.part))) return [];
    const key = [...local.normal, local.constant].map((value) => Math.round(value * 1e7)).join() + body.part.id;
    const part = caps.get(key) ?? capOf(body.part, local);
    caps.set(key, part);
    return part.indices.length > 0 ? { ...body, part } : [];
  });
}
