/** The twin of arc.ts. */
export const ARC_GLSL = /* glsl */ `
// Twice the length from the apex to u, on a parabola over -1..1 whose slope at the ends is k.
float arcMeasure(float u, float k) {
  float x = k * abs(u);
  float root = sqrt(1.0 + x * x);
  return k < 0.02 ? 2.0 * u : u * root + sign(u) * log(x + root) / k;
}

void arcAt(vec3 from, vec3 to, float height, float t, out vec3 point, out vec3 tangent, out vec3 normal, out float share) {
  vec3 chord = to - from;
  float span = length(chord);
  vec3 along = chord / span;
  float level = dot(along.xz, along.xz);
  vec3 up = level > 1e-10 ? vec3(-along.x * along.y, level, -along.z * along.y) * inversesqrt(level) : vec3(1.0, 0.0, 0.0);
  float u = 2.0 * t - 1.0;
  point = mix(from, to, t) + up * (span * height * (1.0 - u * u));
  tangent = along - up * (4.0 * height * u);
  normal = cross(along, up);
  float k = 4.0 * abs(height);
  share = 0.5 + 0.5 * arcMeasure(u, k) / arcMeasure(1.0, k);
}
`
