import type { Vector3 } from 'three'
import type { AirGrid } from './air-grid.ts'
import type { Marcher } from './march.ts'

/** In a slot that is empty, or whose source was removed. */
export const NO_SOURCE = 0xffff

/** For each node, its nearest few sources through the air, nearest first. The last slot says up to what distance the list is complete. */
export class NearestSources {
  readonly distances: Float32Array
  readonly sources: Uint16Array
  /** Set when a front meets a node that has more sources in reach than it can list. */
  isCrowded = false

  /** @param changed Gets a 1 for each node whose list changes. */
  constructor(
    private readonly grid: AirGrid,
    readonly slots: number,
    private readonly changed: Uint8Array,
  ) {
    this.distances = new Float32Array(grid.size * slots).fill(Infinity)
    this.sources = new Uint16Array(grid.size * slots).fill(NO_SOURCE)
  }

  /** Infinity where the node has every source in its reach. */
  endAt(node: number): number {
    return this.distances[(node + 1) * this.slots - 1]
  }

  /** The sources nearest to a place given in cells. */
  around(place: Vector3): number[] {
    const first = this.grid.nodeBy(place) * this.slots
    return Array.from(this.sources.subarray(first, first + this.slots)).filter(
      (source) => source !== NO_SOURCE,
    )
  }

  /** Spreads one source, as far as it is among the nearest. Yields every few milliseconds. */
  add(marcher: Marcher, source: number, place: Vector3, radius: number): Generator<void> {
    const { distances, sources, slots, changed } = this
    return marcher.march(place, (node, distance) => {
      if (distance >= radius) return false
      let slot = (node + 1) * slots - 1
      if (distances[slot - 1] < Infinity) this.isCrowded = true
      if (distance >= distances[slot]) return false
      for (; slot > node * slots && distances[slot - 1] > distance; slot--) {
        distances[slot] = distances[slot - 1]
        sources[slot] = sources[slot - 1]
      }
      distances[slot] = distance
      sources[slot] = source
      changed[node] = 1
      return true
    })
  }

  /** Takes a source out of all lists, which keep their ends. Returns false if that leaves a list that was full half empty. */
  remove(source: number): boolean {
    const { distances, sources, slots, changed } = this
    let isAmple = true
    for (let slot = sources.indexOf(source); slot >= 0; slot = sources.indexOf(source, slot)) {
      const node = Math.floor(slot / slots)
      for (; slot < (node + 1) * slots - 1; slot++) {
        distances[slot] = distances[slot + 1]
        sources[slot] = sources[slot + 1]
      }
      sources[slot] = NO_SOURCE
      changed[node] = 1
      if (distances[slot] < Infinity && distances[slot - (slots >> 1)] === distances[slot]) isAmple = false
    }
    return isAmple
  }
}
