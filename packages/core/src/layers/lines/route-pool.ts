import { type Box3, Vector3 } from 'three'
import { checkLimit } from '../../base/options.ts'
import type { PathPoints } from '../path/read-path.ts'
import { Route, type RouteOptions, upwardNormal } from '../path/route.ts'
import { Table } from './table.ts'

/** Two texels: x, y, z and the share of the length; then tangent and normal as 16-bit pairs, and the girth. */
export const POINT_WORDS = 8
export const MAX_POINTS = 3_000_000

export interface PooledRoute {
  /** Its first point in the table. */
  first: number
  count: number
  length: number
  bounds: Box3
  /** What it was built from. */
  source: unknown
}

const packPair = (low: number, high: number): number =>
  (Math.round(low * 32767) & 0xffff) | (Math.round(high * 32767) << 16)

/** The points of all routes, in one table. */
export class RoutePool {
  readonly table = new Table()
  /** By the slot of their line. */
  readonly routes = new Map<number, PooledRoute>()
  private used = 0

  put(
    slot: number,
    points: PathPoints,
    options: RouteOptions,
    origin: Vector3,
    source: unknown,
  ): PooledRoute {
    const { stations, length, bounds } = new Route(points, options)
    this.routes.delete(slot)
    const first = this.allocate(stations.length)
    const { words, floats } = this.table
    const normal = new Vector3()
    stations.forEach(({ point, tangent, distance, girth }, i) => {
      // Each normal is the last one, turned as little as it must be: that keeps a tube from twisting.
      normal.addScaledVector(tangent, -normal.dot(tangent))
      if (normal.lengthSq() < 0.01) upwardNormal(tangent, normal)
      normal.normalize()
      const at = (first + i) * POINT_WORDS
      floats[at] = point.x - origin.x
      floats[at + 1] = point.y - origin.y
      floats[at + 2] = point.z - origin.z
      floats[at + 3] = distance / length
      words[at + 4] = packPair(tangent.x, normal.x)
      words[at + 5] = packPair(tangent.y, normal.y)
      words[at + 6] = packPair(tangent.z, normal.z)
      floats[at + 7] = girth
    })
    this.table.touch(first * 2, stations.length * 2)
    const route = { first, count: stations.length, length, bounds, source }
    this.routes.set(slot, route)
    return route
  }

  /** Takes room at the end. When there is none, it packs the routes that are still in use into a new table. */
  private allocate(count: number): number {
    const { table, routes } = this
    if ((this.used + count) * 2 > table.capacity) {
      const { words } = table
      let needed = count
      for (const route of routes.values()) needed += route.count
      checkLimit('points in all routes of one line set', needed, MAX_POINTS)
      table.replace(Math.ceil(needed * 1.35) * 2)
      this.used = 0
      for (const route of routes.values()) {
        const start = route.first * POINT_WORDS
        table.words.set(words.subarray(start, start + route.count * POINT_WORDS), this.used * POINT_WORDS)
        route.first = this.used
        this.used += route.count
      }
    }
    this.used += count
    return this.used - count
  }
}
