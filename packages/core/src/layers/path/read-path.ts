import { type Curve, type CurvePath, type Vector2, Vector3 } from 'three'
import { type Point, type PointFault, readPoint, requirePoint } from '../../data/point.ts'
import type { GeoFrame } from '../../data/geo/geo-frame.ts'
import { checkLimit, optionError } from '../../base/options.ts'
import { CornerArc } from './rounded-path.ts'

/** Points, lists of points for a route with gaps, a GeoJSON line geometry, or a three `Curve` in scene units. */
export type Path =
  | readonly Point[]
  | readonly (readonly Point[])[]
  | { type: 'LineString' | 'MultiLineString'; coordinates: readonly unknown[] }
  | Curve<Vector3>
  | Curve<Vector2>

export type PathFault = PointFault | 'bad-geometry'

/** What a path yields, in scene coordinates. */
export interface PathPoints {
  /** Each unbroken part, as x, y, z, x, y, z… */
  parts: number[][]
  /** The points are samples of a curve, so there are no corners to round. */
  isCurve: boolean
}

/** A trail's vertices, two to a point, must fit 16-bit indices. */
export const MAX_ROUTE_POINTS = 32_000
/** Radians between samples of a bend. The chords stay within 0.25% of its radius. */
export const BEND_STEP = Math.PI / 24
const MAX_HALVINGS = 8

const scratch = /* @__PURE__ */ new Vector3()

export function readPath(path: unknown, geo?: GeoFrame): PathPoints | PathFault {
  if (typeof (path as Curve<Vector3>)?.getPoint === 'function') {
    const points = sampleCurve(path as Curve<Vector3>)
    return points.every(Number.isFinite) ? { parts: [points], isCurve: true } : 'bad-geometry'
  }
  const list = (path as { coordinates?: unknown })?.coordinates ?? path
  if (!Array.isArray(list)) return 'bad-geometry'
  const isNested = typeof list[0]?.[0] === 'object' && list[0][0] !== null
  const parts: number[][] = []
  for (const part of isNested ? list : [list]) {
    if (!Array.isArray(part)) return 'bad-geometry'
    checkLimit('points in one `path`', part.length, MAX_ROUTE_POINTS)
    const points: number[] = []
    for (const point of part) {
      const fault = readPoint(point, scratch, geo)
      if (fault) return fault
      points.push(scratch.x, scratch.y, scratch.z)
    }
    parts.push(points)
  }
  return { parts, isCurve: false }
}

/** As `readPath`, for an option: a bad path is an error that names it. */
export function requirePath(path: Path, geo?: GeoFrame): PathPoints {
  const read = readPath(path, geo)
  if (typeof read !== 'string') return read
  if (Array.isArray(path)) path.forEach((point, i) => requirePoint(`path[${i}]`, point, geo))
  throw optionError('path', 'a list of points or a three Curve with finite points', path)
}

/** Appends points that follow a curve: few where it is straight and many where it bends. */
export function sampleCurve(curve: Curve<Vector3>, samples: number[] = []): number[] {
  const { curves, points, type } = curve as Partial<CurvePath<Vector3>> & { points?: unknown[] }
  if (curves) {
    for (const piece of curves) sampleCurve(piece, samples)
    return samples
  }
  const at = (t: number): Vector3 => {
    const { x, y, z }: { x: number; y: number; z?: number } = curve.getPoint(t)
    // A flat curve lies on the ground.
    return z === undefined ? new Vector3(x, 0, y) : new Vector3(x, y, z)
  }
  const isCorner = curve instanceof CornerArc
  const isStraight = type?.startsWith('LineCurve')
  const halve = (t0: number, start: Vector3, t1: number, end: Vector3, halvings: number): void => {
    const t = (t0 + t1) / 2
    const middle = halvings > 0 && at(t)
    if (!middle || !(middle.clone().sub(start).angleTo(scratch.subVectors(end, middle)) > BEND_STEP / 2))
      return void samples.push(end.x, end.y, end.z)
    // three calls the angle to a zero vector a right angle, but a curve that stands still has no bend.
    const left = middle.equals(start) ? 0 : halvings - 1
    halve(t0, start, t, middle, left)
    halve(t, middle, t1, end, left)
  }
  // A prime, so that the first samples cannot all fall on one phase of a wave.
  let steps = Math.max(37, 2 * (points?.length ?? 0))
  if (isCorner) steps = Math.ceil(curve.angle / BEND_STEP - 1e-6) || 1
  if (isStraight) steps = 1
  let start = at(0)
  samples.push(start.x, start.y, start.z)
  for (let i = 1; i <= steps; i++) {
    const end = at(i / steps)
    halve((i - 1) / steps, start, i / steps, end, isCorner || isStraight ? 0 : MAX_HALVINGS)
    checkLimit('points in one `path`', samples.length / 3, MAX_ROUTE_POINTS * 2)
    start = end
  }
  return samples
}
