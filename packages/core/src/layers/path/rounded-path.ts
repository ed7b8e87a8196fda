import { Curve, CurvePath, LineCurve3, Vector3 } from 'three'
import { type Point, requirePoint } from '../../data/point.ts'
import { checkNumber, optionError } from '../../base/options.ts'

/** Radians within which a joint counts as straight, or as a reversal. */
const STRAIGHT = 1e-6
/** A full radius would cut a whole hairpin off, so a corner starts at most this many radii from its point. */
const MAX_CUT = 4

/** A circular arc that leaves `start` along the unit vector `forward` and bends towards `inward`. */
export class CornerArc extends Curve<Vector3> {
  constructor(
    readonly start = new Vector3(),
    readonly forward = new Vector3(),
    readonly inward = new Vector3(),
    public radius = 0,
    public angle = 0,
  ) {
    super()
  }

  override getPoint(t: number, target = new Vector3()): Vector3 {
    return target
      .copy(this.start)
      .addScaledVector(this.forward, this.radius * Math.sin(t * this.angle))
      .addScaledVector(this.inward, this.radius * (1 - Math.cos(t * this.angle)))
  }

  override getLength(): number {
    return this.radius * this.angle
  }

  override getUtoTmapping(share: number): number {
    return share
  }

  override copy(source: CornerArc): this {
    for (const key of ['start', 'forward', 'inward'] as const) this[key].copy(source[key])
    this.radius = source.radius
    this.angle = source.angle
    return this
  }
}

class StraightRun extends LineCurve3 {
  override getLength(): number {
    return this.v1.distanceTo(this.v2)
  }
}

/** Its parameter is the share of its length already, which three would only approximate. */
class EvenPath extends CurvePath<Vector3> {
  override getUtoTmapping(share: number, distance?: number | null): number {
    return distance ? distance / this.getLength() : share
  }

  override getPoint(t: number, target = new Vector3()): Vector3 {
    // Rounding can put the very end just past the last piece, where three finds nothing.
    return super.getPoint(t, target) ?? this.curves.at(-1)!.getPoint(1, target)
  }
}

export interface RoundedPathOptions {
  /** Joins the last point to the first, with a rounded corner at both. @default false */
  closed?: boolean
}

/** Straight runs joined by circular corners. `radius` is a length, and shrinks where a leg is too short. */
export function roundedPath(
  points: readonly Point[],
  radius = 0,
  { closed = false }: RoundedPathOptions = {},
): CurvePath<Vector3> {
  if (!Array.isArray(points) || points.length === 0) throw optionError('points', 'a list of points', points)
  checkNumber('radius', radius, { min: 0, max: Infinity })
  return roundCorners(
    points.map((point, i) => requirePoint(`points[${i}]`, point)),
    radius,
    closed,
  )
}

/** As `roundedPath`, for points that have been read. */
export function roundCorners(allPoints: Vector3[], radius: number, closed: boolean): CurvePath<Vector3> {
  const points = withoutIdlePoints(allPoints, closed)
  const count = points.length
  const wrap = (i: number): number => (i + count) % count
  const legs = points.map((point, i) => points[wrap(i + 1)].clone().sub(point))
  const lengths = legs.map((leg) => leg.length())
  for (const leg of legs) leg.normalize()
  const angles = legs.map((leg, i) => legs[wrap(i - 1)].angleTo(leg))

  // How far from its point each corner would start, and then how far it may, given its neighbours.
  const wanted = angles.map((angle, i) => {
    const isEnd = !closed && (i === 0 || i === count - 1)
    if (isEnd || angle < STRAIGHT || angle > Math.PI - STRAIGHT) return 0
    return Math.min(radius * Math.min(Math.tan(angle / 2), MAX_CUT), lengths[i], lengths[wrap(i - 1)])
  })
  const room = (leg: number): number => lengths[leg] / (wanted[leg] + wanted[wrap(leg + 1)])
  const cuts = wanted.map((cut, i) => cut && cut * Math.min(1, room(i), room(wrap(i - 1))))

  const path = new EvenPath()
  for (let i = 0; i < (closed ? count : count - 1); i++) {
    const next = wrap(i + 1)
    const start = points[i].clone().addScaledVector(legs[i], cuts[i])
    const end = points[next].clone().addScaledVector(legs[i], -cuts[next])
    if (lengths[i] - cuts[i] - cuts[next] > lengths[i] * 1e-9) path.add(new StraightRun(start, end))
    if (cuts[next] === 0) continue
    const inward = legs[next].clone().addScaledVector(legs[i], -legs[next].dot(legs[i])).normalize()
    path.add(new CornerArc(end, legs[i], inward, cuts[next] / Math.tan(angles[next] / 2), angles[next]))
  }
  if (path.curves.length === 0) path.add(new StraightRun(points[0], points[0]))
  return path
}

/** Drops repeated points and straight joints, which would only cramp the corners beside them. */
function withoutIdlePoints(points: Vector3[], closed: boolean): Vector3[] {
  const kept: Vector3[] = []
  const before = new Vector3()
  const after = new Vector3()
  for (const point of closed ? [...points, points[0]] : points) {
    const last = kept.at(-1)
    if (last?.equals(point)) continue
    if (last && kept.length > 1) {
      const turn = before.subVectors(last, kept.at(-2)!).angleTo(after.subVectors(point, last))
      if (turn < STRAIGHT) kept.pop()
    }
    kept.push(point)
  }
  if (closed && kept.length > 1) kept.pop()
  return kept
}
