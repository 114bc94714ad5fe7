import { Color, DoubleSide, ShaderMaterial, Vector2, Vector3, type Sphere } from "three";
import edgeFragment from "../../shaders/edge.frag?raw";
import edgeVertex from "../../shaders/edge.vert?raw";
import surfaceFragment from "../../shaders/surface.frag?raw";
import surfaceVertex from "../../shaders/surface.vert?raw";

const EDGE_WIDTH_PX = 1.3;

/** The two materials that every part shares. */
export class Materials {
  readonly #model = { modelCentre: { value: new Vector3() }, modelRadius: { value: 1 } };
  readonly #viewport = { value: new Vector2(1, 1) };

  readonly surface = new ShaderMaterial({
    vertexShader: surfaceVertex,
    fragmentShader: surfaceFragment,
    uniforms: this.#model,
    // A mirrored placement reverses its triangles.
    side: DoubleSide,
    // Faces stand back by an edge's half width, so that an edge is never sunk in its own faces.
    polygonOffset: true,
    polygonOffsetUnits: 4,
  });

  readonly edge = new ShaderMaterial({
    vertexShader: edgeVertex,
    fragmentShader: edgeFragment,
    uniforms: { viewport: this.#viewport, width: { value: EDGE_WIDTH_PX }, ink: { value: new Color("#1a2029") } },
    side: DoubleSide,
  });

  resize(width: number, height: number, pixelRatio: number): void {
    this.#viewport.value.set(width, height);
    this.surface.polygonOffsetFactor = EDGE_WIDTH_PX * pixelRatio;
  }

  light(model: Sphere): void {
    this.#model.modelCentre.value.copy(model.center);
    this.#model.modelRadius.value = model.radius;
  }

  dispose(): void {
    this.surface.dispose();
    this.edge.dispose();
  }
}
