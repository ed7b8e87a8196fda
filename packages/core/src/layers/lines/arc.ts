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
