import { Vector3 } from 'three'
import type { KrigingIndex } from './kriging-index.ts'
import { RADIUS_STEPS, placeOf } from './lattice.ts'

/** A node's radius as the shader reads it, given the most that its block allows. */
export const radiusSteps = (radius: number, reach: number): number =>
  Math.max(1, Math.min(RADIUS_STEPS, Math.round((radius / reach) * RADIUS_STEPS)))

/**
 * A kriged field is a sum of cones, one on each site. Each is split into a tip, which ends a few sites away, and a smooth
 * rest. All the rests together are kept at the nodes. Everything here is linear in the readings, so solutions can be blended.
 */
export class Solution {
  readonly nodes: Float64Array
  /** Of each site's cone. */
  readonly weights: Float64Array
  /** The readings that were solved for, and NaN for a site that had none. */
  readonly values: Float64Array
  /** What `at` gives at each site, which the spacing of the nodes leaves a little off its reading. */
  readonly atSites: Float64Array
  /** After `at`: the nearest site that counts, or −1, and a share that falls from 1 there to 0 where the next is as near. */
  nearest = -1
  nearness = 0
  private readonly all: Float64Array
  private readonly corner = new Vector3()

  constructor(private readonly index: KrigingIndex) {
    const { siteCount, lattice } = index
    this.all = new Float64Array(lattice.nodeCount + siteCount * 3)
    const part = (nth: number): Float64Array => this.all.subarray(siteCount * nth, siteCount * (nth + 1))
    this.weights = part(0)
    this.values = part(1).fill(NaN)
    this.atSites = part(2)
    this.nodes = this.all.subarray(siteCount * 3)
  }

  /** Moves this share of the way to another solution. Short of all the way, both must have the same live sites. */
  approach({ all: goal }: Solution, share: number): void {
    const { all } = this
    if (share >= 1) all.set(goal)
    else for (let i = 0; i < all.length; i++) all[i] += (goal[i] - all[i]) * share
  }

  /** The share of the way to another solution at which the readings come closest to these. */
  shareFor(values: Float64Array, goal: Solution): number {
    let along = 0
    let length = 0
    for (let site = 0; site < values.length; site++) {
      const way = goal.values[site] - this.values[site]
      const wanted = values[site] - this.values[site]
      if (Number.isNaN(way + wanted)) continue
      along += way * wanted
      length += way * way
    }
    return length > 0 ? Math.max(0, along / length) : 1
  }

  /** A site that has lost its reading keeps its tip for as long as the nodes hold the rest of its cone. */
  counts(site: number, readings: Float64Array): boolean {
    return this.weights[site] !== 0 || !Number.isNaN(readings[site])
  }

  /** The nodes and the tips, at a point in a leaf. */
  at({ x, y, z }: Vector3, leaf: number, readings: Float64Array): number {
    const { corner, nodes, weights } = this
    const { tree, lattice, spots } = this.index
    const side = tree.locate(leaf, corner)
    const reach = tree.reachOf(leaf)
    const firstNode = lattice.cornerOf(leaf)
    const [alongX, alongY, alongZ] = [(x - corner.x) / side, (y - corner.y) / side, (z - corner.z) / side]
    let smooth = 0
    let steps = 0
    for (let each = 0; each < tree.fan; each++) {
      const node = lattice.nodes[firstNode + placeOf(each)]
      const share =
        (each & 1 ? alongX : 1 - alongX) * (each & 2 ? alongZ : 1 - alongZ) * (each & 4 ? alongY : 1 - alongY)
      smooth += share * nodes[node]
      steps += share * radiusSteps(lattice.radii[node], reach)
    }

    const { positions } = spots
    const radius = (steps / RADIUS_STEPS) * reach
    const listEnd = (tree.cells[leaf * 4] + tree.cells[leaf * 4 + 1]) * 4
    let tips = 0
    let least = radius
    let second = radius
    this.nearest = -1
    for (let at = tree.cells[leaf * 4] * 4; at < listEnd; at++) {
      const site = tree.lists[at] - 1
      if (site < 0) continue
      const squared =
        (positions[site * 3] - x) ** 2 +
        (positions[site * 3 + 1] - y) ** 2 +
        (positions[site * 3 + 2] - z) ** 2
      if (squared >= radius * radius || !this.counts(site, readings)) continue
      const distance = Math.sqrt(squared)
      tips += weights[site] * (radius - distance) ** 2
      second = Math.min(second, Math.max(least, distance))
      if (distance >= least) continue
      least = distance
      this.nearest = site
    }
    this.nearness = 1 - least / second
    return smooth + tips / (2 * radius)
  }
}
