import type { Vector3 } from 'three'
import { upwardNormal } from '../path/route.ts'

// An arc is a parabola over its chord, bulging at right angles to it and as nearly upwards as it can.

/** An arc's length per unit of span. */
export function arcStretch(arcHeight: number): number {
  const slope = Math.max(4 * Math.abs(arcHeight), 1e-6)
  return (Math.hypot(1, slope) + Math.asinh(slope) / slope) / 2
}

/** The control point of the arc as a quadratic Bézier curve. With the ends, it makes a hull around it. */
export function arcControl(from: Vector3, to: Vector3, arcHeight: number, target: Vector3): Vector3 {
  const span = target.subVectors(to, from).length()
  return upwardNormal(target, target)
    .multiplyScalar(2 * arcHeight * span)
    .addScaledVector(from, 0.5)
    .addScaledVector(to, 0.5)
}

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
