// Faces of a part, drawn once for each of its placements.
varying vec3 viewNormal;
varying vec3 viewPosition;
varying vec3 paint;

void main() {
  mat4 placed = modelViewMatrix * instanceMatrix;
  // Placements are rigid, so normals need no inverse transpose.
  viewNormal = mat3(placed) * normal;
  viewPosition = (placed * vec4(position, 1.0)).xyz;
  paint = instanceColor;
  gl_Position = projectionMatrix * vec4(viewPosition, 1.0);
}
