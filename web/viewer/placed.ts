// What the viewer draws and picks: meshes with a place and a colour.
import { Box3, Matrix4, Vector3 } from "three";
import type { Box, PartMesh, Scene } from "../kernel/report.ts";
import { colourOf } from "./palette.ts";

export interface Placed {
  name: string;
  part: PartMesh;
  matrix: Matrix4;
  colour: string;
  faceNames: string[];
}

/** Past this many vertices, each body's box stands in for its shape. */
const MOST_POINTS = 300_000;

export function placedBodies({ parts, bodies }: Scene): Placed[] {
  return bodies.flatMap((body) => {
    const part = parts[body.part];
    return part ? { ...body, part, matrix: new Matrix4().fromArray(body.matrix), colour: colourOf(body) } : [];
  });
}

/** A scene's arrays are views of one buffer, all of which a single part that outlived the scene would keep alive. */
function copyOf({ id, ...arrays }: PartMesh): PartMesh {
  return {
    id,
    ...Object.fromEntries(Object.entries(arrays).map(([name, array]) => [name, array.slice()])),
  } as PartMesh;
}

/** A part that the earlier scene has too stays the same object, and so keeps all that `perPart` knows of it. */
export function withPartsOf(earlier: Scene, scene: Scene): Scene {
  const known = new Map(earlier.parts.map((part) => [part.id, part]));
  return { ...scene, parts: scene.parts.map((part) => known.get(part.id) ?? copyOf(part)) };
}

let meshesMade = 0;

/** A mesh of the viewer's own making. It has no faces or edges to pick. */
export function looseMesh(arrays: Partial<Record<Exclude<keyof PartMesh, "id">, number[]>>): PartMesh {
  return {
    id: `loose-${meshesMade++}`,
    positions: new Float32Array(arrays.positions ?? []),
    normals: new Float32Array(arrays.normals ?? []),
    indices: new Uint32Array(arrays.indices ?? []),
    faceStarts: Uint32Array.of(0),
    edgePoints: new Float32Array(arrays.edgePoints ?? []),
    edgeStarts: new Uint32Array(arrays.edgeStarts ?? [0]),
    edgeFaces: new Uint32Array(),
  };
}

function cornersOf([least, most]: Box): number[] {
  return [0, 1, 2, 3, 4, 5, 6, 7].flatMap((corner) =>
    [0, 1, 2].map((axis) => (corner & (1 << axis) ? most : least)[axis] ?? 0),
  );
}

/** Room for the camera to keep in view, with nothing to draw. */
export function placedBox(box: Box): Placed {
  const part = looseMesh({ positions: cornersOf(box) });
  return { name: "", part, matrix: new Matrix4(), colour: "", faceNames: [] };
}

/** Remembers a function of a part for as long as the part lives. */
export function perPart<Value>(compute: (part: PartMesh) => Value): (part: PartMesh) => Value {
  const known = new WeakMap<PartMesh, Value>();
  return (part) => {
    const value = known.get(part) ?? compute(part);
    known.set(part, value);
    return value;
  };
}

const pointsOf = ({ positions, edgePoints }: PartMesh): Float32Array => (positions.length > 0 ? positions : edgePoints);

/** In the part's own frame. */
export const boxOf = perPart((part) => new Box3().setFromArray(pointsOf(part)));

const boxCornersOf = perPart((part) => {
  const box = boxOf(part);
  return box.isEmpty() ? [] : cornersOf([box.min.toArray(), box.max.toArray()]);
});

/** Visits points that enclose the bodies. The vector is reused. */
export function eachPoint(bodies: readonly Placed[], visit: (point: Vector3) => void): void {
  const exact = bodies.reduce((sum, { part }) => sum + pointsOf(part).length / 3, 0) <= MOST_POINTS;
  const point = new Vector3();
  for (const { part, matrix } of bodies) {
    const points = exact ? pointsOf(part) : boxCornersOf(part);
    for (let at = 0; at < points.length; at += 3) visit(point.fromArray(points, at).applyMatrix4(matrix));
  }
}

export function boundsOf(bodies: readonly Placed[]): Box3 {
  const bounds = new Box3();
  eachPoint(bodies, (point) => bounds.expandByPoint(point));
  return bounds;
}
