import {
  Color,
  CustomBlending,
  DoubleSide,
  Mesh,
  OneFactor,
  PlaneGeometry,
  ShaderMaterial,
  Vector3,
  type Box3,
} from "three";
import fragmentShader from "../../shaders/grid.frag?raw";
import vertexShader from "../../shaders/grid.vert?raw";

/** The ground under the model, ruled at a power of ten that suits its size. */
export class Grid {
  readonly #uniforms = { ink: { value: new Color("#7d8794") }, spacing: { value: 10 }, pixelRatio: { value: 1 } };

  readonly mesh = new Mesh(
    new PlaneGeometry(2, 2),
    new ShaderMaterial({
      vertexShader,
      fragmentShader,
      uniforms: this.#uniforms,
      side: DoubleSide,
      depthTest: false,
      // Blended, but not "transparent": three.js would then draw it after the model, and over it.
      blending: CustomBlending,
      blendSrcAlpha: OneFactor,
    }),
  );

  constructor() {
    this.mesh.renderOrder = -1;
    this.mesh.frustumCulled = false;
  }

  get spacingMm(): number {
    return this.#uniforms.spacing.value;
  }

  set pixelRatio(ratio: number) {
    this.#uniforms.pixelRatio.value = ratio;
  }

  layUnder(bounds: Box3): void {
    const size = bounds.getSize(new Vector3()).length();
    bounds.getCenter(this.mesh.position).setZ(bounds.min.z);
    this.mesh.scale.setScalar(1.15 * size);
    this.#uniforms.spacing.value = 10 ** Math.floor(Math.log10(size / 4));
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }
}
