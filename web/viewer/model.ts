import { Box3, Color, Group, InstancedMesh, Matrix4, type BufferGeometry, type Raycaster } from "three";
import type { PartMesh, PlacedMesh, Scene } from "../kernel/report.ts";
import { edgeGeometry, surfaceGeometry } from "./geometry.ts";
import type { Materials } from "./materials.ts";
import { colourOf } from "./palette.ts";

/** By name, so it still means the same face after a rebuild. */
export interface FaceReference {
  body: string;
  face: string;
}

export interface LocatedFace {
  part: PartMesh;
  body: PlacedMesh;
  index: number;
}

interface PartGeometry {
  surface: BufferGeometry;
  edges: BufferGeometry;
}

interface Batch {
  part: PartMesh;
  bodies: PlacedMesh[];
  surface: InstancedMesh;
  edges: InstancedMesh;
}

/** A scene's bodies, in two draw calls for each part however often it is placed. */
export class Model extends Group {
  readonly bounds = new Box3();
  readonly #materials: Materials;
  #geometries = new Map<string, PartGeometry>();
  #batches: Batch[] = [];

  constructor(materials: Materials) {
    super();
    this.#materials = materials;
  }

  /** A part that the last scene also had stays on the GPU. */
  show(scene: Scene): void {
    for (const { surface, edges } of this.#batches) {
      surface.dispose();
      edges.dispose();
    }
    this.clear();
    this.bounds.makeEmpty();

    const earlier = this.#geometries;
    this.#geometries = new Map();
    const placements = scene.parts.map((): PlacedMesh[] => []);
    for (const body of scene.bodies) placements[body.part]?.push(body);
    this.#batches = scene.parts.map((part, index) => {
      const geometry = this.#geometries.get(part.id) ??
        earlier.get(part.id) ?? { surface: surfaceGeometry(part), edges: edgeGeometry(part) };
      this.#geometries.set(part.id, geometry);
      return this.#place(part, geometry, placements[index] ?? []);
    });

    for (const [id, { surface, edges }] of earlier) {
      if (this.#geometries.has(id)) continue;
      surface.dispose();
      edges.dispose();
    }
  }

  pick(ray: Raycaster): FaceReference | undefined {
    const surfaces = this.#batches.map((batch) => batch.surface);
    const [hit] = ray.intersectObjects(surfaces, false);
    const batch = this.#batches.find(({ surface }) => surface === hit?.object);
    const body = batch?.bodies[hit?.instanceId ?? 0];
    if (!hit || !batch || !body) return undefined;
    const firstIndex = 3 * (hit.faceIndex ?? 0);
    const face = body.faceNames[batch.part.faceStarts.findIndex((start) => start > firstIndex) - 1];
    return face === undefined ? undefined : { body: body.name, face };
  }

  locate(reference: FaceReference): LocatedFace | undefined {
    for (const { part, bodies } of this.#batches) {
      const body = bodies.find(({ name }) => name === reference.body);
      const index = body?.faceNames.indexOf(reference.face) ?? -1;
      if (body && index >= 0) return { part, body, index };
    }
    return undefined;
  }

  #place(part: PartMesh, geometry: PartGeometry, bodies: PlacedMesh[]): Batch {
    const surface = new InstancedMesh(geometry.surface, this.#materials.surface, bodies.length);
    const edges = new InstancedMesh(geometry.edges, this.#materials.edge, bodies.length);
    const matrix = new Matrix4();
    const colour = new Color();
    bodies.forEach((body, instance) => {
      surface.setMatrixAt(instance, matrix.fromArray(body.matrix));
      edges.setMatrixAt(instance, matrix);
      surface.setColorAt(instance, colour.set(colourOf(body)));
    });
    surface.computeBoundingBox();
    surface.computeBoundingSphere();
    edges.boundingSphere = surface.boundingSphere;
    if (surface.boundingBox) this.bounds.union(surface.boundingBox);
    if (bodies.length > 0) this.add(surface, edges);
    return { part, bodies, surface, edges };
  }
}
