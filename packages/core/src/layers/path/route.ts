import { Box3, Vector3 } from 'three'
import { checkLimit } from '../../base/options.ts'
import { BEND_STEP, MAX_ROUTE_POINTS, type PathPoints, sampleCurve } from './read-path.ts'
import { roundCorners } from './rounded-path.ts'

export interface RouteOptions {
  /** The radius of a path's corners, as a length. It shrinks where a leg is too short. @default 0 */
  cornerRadius?: number
  /** Joins a path's last point to its first. @default false */
  closed?: boolean
}

/** A joint that turns further than this is a corner, not a sample of a bend. Radians. */
const SHARP = BEND_STEP * 3

/** A place on a route. */
export interface Station {
  point: Vector3
  /** Unit length. */
  tangent: Vector3
  /** Along the route, from its start. */
  distance: number
  /** 0 where the line is pinched shut, at its ends and around gaps; else 1. */
  girth: number
}

/** A path as a polyline measured along its length: what lines draw and followers travel. */
export class Route {
  readonly stations: Station[] = []
  readonly bounds = new Box3()
  length = 0

  constructor({ parts, isCurve }: PathPoints, { cornerRadius = 0, closed = false }: RouteOptions) {
    for (const part of parts) {
      if (part.length < 6) continue
      const points = toVectors(part)
      this.addPart(isCurve ? points : toVectors(sampleCurve(roundCorners(points, cornerRadius, closed))))
    }
    checkLimit('points in one `path`, corners included', this.stations.length, MAX_ROUTE_POINTS)
    // A route of no length still has a place.
    const [first] = parts
    if (this.length === 0 && first?.length) this.bounds.expandByPoint(new Vector3().fromArray(first))
  }

  /** Writes the place and direction at a share of the length. Without a length, the direction is left. */
  locate(share: number, point: Vector3, tangent: Vector3): void {
    const { stations } = this
    if (this.length === 0) return void (this.bounds.isEmpty() || point.copy(this.bounds.min))
    const distance = share * this.length
    let low = 0
    let high = stations.length - 1
    while (high - low > 1) {
      const middle = (low + high) >> 1
      if (stations[middle].distance <= distance) low = middle
      else high = middle
    }
    const [from, to] = [stations[low], stations[high]]
    const mix = (distance - from.distance) / (to.distance - from.distance) || 0
    point.lerpVectors(from.point, to.point, mix)
    tangent.lerpVectors(from.tangent, to.tangent, mix).normalize()
  }

  private addPart(samples: Vector3[]): void {
    const box = new Box3().setFromPoints(samples)
    // Where two pieces of a curve meet, their ends differ by rounding alone.
    const noise = box.min.distanceTo(box.max) * 1e-9 + box.max.length() * 1e-14
    const points = samples.filter((point, i) => i === 0 || point.distanceTo(samples[i - 1]) > noise)
    const last = points.length - 1
    if (last === 0) return
    this.bounds.union(box)
    const legs = points.slice(1).map((point, i) => point.clone().sub(points[i]))
    const isLoop = points[0].distanceTo(points[last]) <= noise
    const add = (point: Vector3, direction: Vector3, girth = 1): void =>
      void this.stations.push({ point, tangent: direction.clone().normalize(), distance: this.length, girth })

    points.forEach((point, i) => {
      const before = legs[i - 1] ?? legs[isLoop ? last - 1 : 0]
      const after = legs[i] ?? legs[isLoop ? 0 : last - 1]
      const angle = before.angleTo(after)
      // The longer leg counts for more, so that a long straight run keeps its own direction.
      const tangents = angle > SHARP ? fan(before, after, angle) : [before.clone().add(after)]
      if (i > 0) this.length += before.length()
      if (i === 0) add(point, tangents.at(-1)!, 0)
      for (const tangent of i === 0 ? tangents.slice(-1) : tangents) add(point, tangent)
      if (i === last) add(point, tangents.at(-1)!, 0)
    })
  }
}

/** Directions that turn on the spot, which gives a sharp corner a round join and its legs their full width. */
function fan(before: Vector3, after: Vector3, angle: number): Vector3[] {
  const axis = before.clone().normalize().cross(after.clone().normalize())
  if (axis.lengthSq() < 1e-12) upwardNormal(before, axis)
  axis.normalize()
  const steps = Math.ceil(angle / SHARP)
  return Array.from({ length: steps + 1 }, (_, i) => before.clone().applyAxisAngle(axis, (angle * i) / steps))
}

/** The unit vector at right angles to `direction` that points most nearly up; +x for an upright one. */
export function upwardNormal({ x, y, z }: Vector3, target: Vector3): Vector3 {
  const level = x * x + z * z
  return level > y * y * 1e-10 ? target.set(-x * y, level, -z * y).normalize() : target.set(1, 0, 0)
}

function toVectors(flat: number[]): Vector3[] {
  return Array.from({ length: flat.length / 3 }, (_, i) => new Vector3().fromArray(flat, i * 3))
}
