// A studio that turns with the camera, so that no side of a part is ever in the dark.
uniform float modelRadius;
uniform vec3 modelCentre;

varying vec3 viewNormal;
varying vec3 viewPosition;
varying vec3 paint;

const vec3 KEY = vec3(-0.50, 0.60, 0.62);
const vec3 FILL = vec3(0.80, -0.15, 0.58);

void main() {
  vec3 normal = normalize(viewNormal);
  // The lamps stand near the model. Parallel faces at different depths then differ in tone, even seen square on.
  vec3 place = (viewPosition - (viewMatrix * vec4(modelCentre, 1.0)).xyz) / modelRadius;
  vec3 key = normalize(4.0 * KEY - place);
  vec3 eye = normalize(vec3(0.0, 0.0, 5.0) - place);

  float ambient = mix(0.16, 0.32, 0.5 + 0.5 * normal.y);
  float diffuse = 0.78 * max(dot(normal, key), 0.0) + 0.2 * max(dot(normal, FILL), 0.0);
  float sheen = 0.16 * pow(max(dot(normal, normalize(key + eye)), 0.0), 36.0);
  // A curved face has no B-Rep edge at its outline; darkening draws one.
  float outline = mix(0.55, 1.0, smoothstep(0.0, 0.3, abs(normal.z)));

  gl_FragColor = vec4(paint * (ambient + diffuse) * outline * (1.0 + 0.12 * place.z) + sheen, 1.0);
  #include <colorspace_fragment>
}
