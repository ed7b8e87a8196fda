import { Vector3 } from 'three'
import type { GeoFrame } from './geo/geo-frame.ts'
import { optionError } from '../base/options.ts'
import { type Numeric, readNumber } from './number.ts'

/** `[x, y, z]`, `{ x, y, z }` or, on the ground, `[x, z]`. Inside `<Geo>`: `[lng, lat, altitude?]`. */
export type Point = ArrayLike<Numeric> | { x: Numeric; y: Numeric; z: Numeric }

/** Why a point cannot be used. */
export type PointFault = 'bad-position' | 'bad-latitude'

export const SWAPPED_HINT = 'Points are [longitude, latitude]; the two may be swapped'

/** Writes `point` to `target` in scene coordinates, or returns why it cannot. */
export function readPoint(point: unknown, target: Vector3, geo?: GeoFrame): PointFault | undefined {
  if (typeof point !== 'object' || point === null) return 'bad-position'
  const list = point as ArrayLike<unknown>
  // A Vector3 has a `length` too, but as a method.
  if (typeof list.length !== 'number') {
    const { x, y, z } = point as Record<string, unknown>
    return placePoint(readNumber(x), readNumber(y), geo ? readNumber(z ?? 0) : readNumber(z), target, geo)
  }
  const a = readNumber(list[0])
  const b = readNumber(list[1])
  // A blank altitude is the ground; a blank z is no position.
  if (geo) return placePoint(a, b, readNumber(list[2] || 0), target, geo)
  return list.length === 2 ? placePoint(a, 0, b, target) : placePoint(a, b, readNumber(list[2]), target)
}

/** As `readPoint`, for three numbers from a column. */
export function placePoint(
  a: number,
  b: number,
  c: number,
  target: Vector3,
  geo?: GeoFrame,
): PointFault | undefined {
  if (!Number.isFinite(a + b + c)) return 'bad-position'
  if (!geo) return void target.set(a, b, c)
  if (Math.abs(b) > 90) return 'bad-latitude'
  geo.toScene(a, b, c, target)
  return Number.isFinite(target.x + target.z) ? undefined : 'bad-position'
}

/** Reads a point that is an option or an argument, where a bad one is an error and not a row to skip. */
export function requirePoint(name: string, point: Point, geo?: GeoFrame, target = new Vector3()): Vector3 {
  const fault = readPoint(point, target, geo)
  if (fault === 'bad-latitude') throw optionError(name, `at a latitude within ±90° (${SWAPPED_HINT})`, point)
  if (fault)
    throw optionError(name, geo ? '[lng, lat, altitude?]' : '[x, y, z], [x, z] or { x, y, z }', point)
  return target
}
