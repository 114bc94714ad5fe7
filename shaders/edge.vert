// WebGL's lines are one device pixel wide, so each segment is a quad, widened here in screen space.
uniform vec2 viewport;
uniform float width;

// The segment's other end, and which side of the line this corner lies on (+1 or -1, seen from this end).
attribute vec3 other;
attribute float side;

void main() {
  mat4 toClip = projectionMatrix * modelViewMatrix * instanceMatrix;
  vec4 here = toClip * vec4(position, 1.0);
  vec4 there = toClip * vec4(other, 1.0);
  vec2 span = (there.xy / there.w - here.xy / here.w) * viewport;
  vec2 along = span / max(length(span), 1e-6);
  // Reaching a little past the end closes the gaps at a polyline's corners.
  vec2 offset = side * vec2(-along.y, along.x) - 0.5 * along;
  gl_Position = here + vec4(offset * width / viewport * here.w, 0.0, 0.0);
}
