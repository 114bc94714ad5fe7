import { BufferGeometry, Color, InstancedMesh, Matrix4, type Material } from "three";
import { surfaceGeometry } from "./geometry.ts";
import type { LocatedFace } from "./model.ts";

/** One face drawn again in another colour. It uses the same shader, so its depth is the same to the bit. */
export class Highlight extends InstancedMesh {
  constructor(material: Material, colour: string, order: number) {
    super(new BufferGeometry(), material, 1);
    this.setColorAt(0, new Color(colour));
    this.renderOrder = order;
    this.frustumCulled = false;
    this.visible = false;
  }

  show(face: LocatedFace | undefined): void {
    this.geometry.dispose();
    this.visible = face !== undefined;
    if (!face) return;
    this.geometry = surfaceGeometry(face.part, face.index);
    this.setMatrixAt(0, new Matrix4().fromArray(face.body.matrix));
    this.instanceMatrix.needsUpdate = true;
  }
}
