import type { Vector3 } from 'three'
import type { AirGrid } from './air-grid.ts'
import type { Marcher } from './march.ts'

/** The nodes around a source count it as this much nearer than it is, so that the field is exact at a sensor. */
const SEED_PULL = 1e-4

/** For each node, its nearest few sources through the air, nearest first. The last only says where the others' weights end. */
export class NearestSources {
  readonly distances: Float32Array
  readonly sources: Uint16Array

  constructor(
    private readonly grid: AirGrid,
    readonly slots: number,
  ) {
    this.distances = new Float32Array(grid.size * slots).fill(Infinity)
    this.sources = new Uint16Array(grid.size * slots)
  }

  /** Infinity where the node has every source in its air. */
  endAt(node: number): number {
    return this.distances[(node + 1) * this.slots - 1] * 1.001
  }

  /** The sources nearest to a place given in cells. */
  around(place: Vector3): number[] {
    const first = this.grid.nodeBy(place) * this.slots
    return Array.from(this.sources.subarray(first, first + this.slots)).filter(
      (_, slot) => this.distances[first + slot] < Infinity,
    )
  }

  /** Spreads one source, as far as it is among the nearest. Yields every few milliseconds. */
  add(
    marcher: Marcher,
    source: number,
    place: Vector3,
    radius: number,
    pullsSeeds: boolean,
  ): Generator<void> {
    const { distances, sources, slots } = this
    return marcher.march(place, (node, distance, isSeed) => {
      const counted = isSeed && pullsSeeds ? distance * SEED_PULL : distance
      let slot = (node + 1) * slots - 1
      if (counted >= distances[slot] || counted >= radius) return false
      for (; slot > node * slots && distances[slot - 1] > counted; slot--) {
        distances[slot] = distances[slot - 1]
        sources[slot] = sources[slot - 1]
      }
      distances[slot] = counted
      sources[slot] = source
      return true
    })
  }
}
