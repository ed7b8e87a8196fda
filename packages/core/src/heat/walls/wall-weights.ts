import type { Vector3 } from 'three'
import { withRoom } from '../../base/grow.ts'
import type { AirGrid } from './air-grid.ts'
import { Marcher } from './march.ts'
import { NearestSources } from './nearest-sources.ts'

/** Slots for single sensors, and then for ever larger groups of them. */
const SLOTS = [9, 6, 6]
const NODES_PER_PAUSE = 1024

export interface WallsShape {
  /** Infinity for the nearest reading. */
  power: number
  /** In scene units. */
  radius: number
  verticalScale: number
}

/**
 * The terms of each node's mean. Its nearest sensors count one by one. Where more share its air, the rest count in groups, each at
 * the place of one member, so that a string of sensors cannot crowd out its neighbours and dead ones leave no hole.
 */
export class WallWeights {
  /** The nodes that some sensor reaches. Node `reached[i]` has the entries from `starts[i]` up to `starts[i + 1]`, nearest first. */
  reached = new Int32Array()
  starts = new Int32Array(1)
  /** For each entry: its term, the weight of each live sensor in that term, and how well that covers the node. */
  terms = new Int32Array()
  weights = new Float32Array()
  covers = new Float32Array()
  /** Terms are the sites and then the groups. Each term is in the later one that this names, or −1. */
  groupOf: number[] = [];

  /** @param places Of the sites, in cells. It yields its progress, 0..1, every few milliseconds. */
  *prepare(grid: AirGrid, places: Vector3[], shape: WallsShape): Generator<number> {
    const marcher = new Marcher(grid, grid.cell.clone().setY(grid.cell.y * (shape.verticalScale || 1)))
    // Scattered, so that later fronts soon meet nearer sensors and stop, and by place, so that the rows' order plays no part.
    const rank = ({ x, y, z }: Vector3): number =>
      Math.imul(Math.imul(Math.imul(x * 7, 0x9e3779b1) ^ (y * 7), 0x85ebca6b) ^ (z * 7), 0x9e3779b1)
    const placeOf = [...places]
    const groupOf = places.map(() => -1)
    let terms = places.map((_, site) => site).sort((a, b) => rank(places[a]) - rank(places[b]))
    const levels: NearestSources[] = []
    for (const [depth, slots] of SLOTS.slice(0, shape.power === Infinity ? 1 : undefined).entries()) {
      if (depth > 0) terms = this.gather(terms, levels[depth - 1], placeOf, groupOf)
      if (terms.length === 0) break
      const level = (levels[depth] = new NearestSources(grid, slots))
      for (const [done, term] of terms.entries()) {
        const front = level.add(marcher, term, placeOf[term], shape.radius, depth === 0)
        do yield 1 - 0.35 ** depth * (1 - (0.65 * done) / terms.length)
        while (!front.next().done)
      }
    }
    yield* this.weigh(grid, levels, shape)
    this.groupOf = groupOf
  }

  /** Groups the terms that have a full set of neighbours. Neighbours are through the air, so no group spans a wall. */
  private gather(terms: number[], level: NearestSources, placeOf: Vector3[], groupOf: number[]): number[] {
    const groups: number[] = []
    const founders = new Set<number>()
    for (const term of terms) {
      const neighbours = level.around(placeOf[term])
      if (neighbours.length < level.slots) continue
      const founder = neighbours.find((other) => founders.has(other))
      if (founder !== undefined) groupOf[term] = groupOf[founder]
      else {
        founders.add(term)
        groups.push((groupOf[term] = placeOf.push(placeOf[term]) - 1))
        groupOf.push(-1)
      }
    }
    return groups
  }

  private *weigh(grid: AirGrid, levels: NearestSources[], { power, radius }: WallsShape): Generator<number> {
    const taper = (distance: number, end: number): number =>
      distance < end ? (1 - (distance / end) ** 2) ** 2 : 0
    const reached: number[] = []
    const starts = [0]
    let [terms, weights, covers] = [new Int32Array(1024), new Float32Array(1024), new Float32Array(1024)]
    let count = 0
    for (let node = 0; node < grid.size && levels.length > 0; node++) {
      if (node % NODES_PER_PAUSE === 0) yield 0.97
      const least = Math.max(levels[0].distances[node * levels[0].slots], 1e-30)
      if (least === Infinity) continue
      // Each level takes up the weight that the one before has tapered away.
      let before = 0
      for (let depth = 0; depth < levels.length && before < radius; depth++) {
        const { distances, sources, slots } = levels[depth]
        const end = Math.max(before, Math.min(radius, levels[depth].endAt(node)))
        terms = withRoom(terms, count + slots)
        weights = withRoom(weights, count + slots)
        covers = withRoom(covers, count + slots)
        for (let slot = node * slots; slot < (node + 1) * slots; slot++) {
          const distance = distances[slot]
          const share = distance < Infinity ? taper(distance, end) - taper(distance, before) : 0
          if (!(share > 0)) continue
          terms[count] = sources[slot]
          covers[count] = 1 - (distance / radius) ** 2
          weights[count++] =
            power === Infinity ? 1 : Math.max(1e-37, (least / Math.max(distance, least)) ** power * share)
        }
        before = end
      }
      reached.push(node)
      starts.push(count)
    }
    Object.assign(this, {
      terms: terms.slice(0, count),
      weights: weights.slice(0, count),
      covers: covers.slice(0, count),
    })
    this.starts = Int32Array.from(starts)
    this.reached = Int32Array.from(reached)
  }
}
