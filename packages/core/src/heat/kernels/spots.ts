import { STEP_ROWS, type Steps } from '../../base/sliced-job.ts'
import type { Layout, Packing } from './kernel.ts'

/** How readings at one spot become one. */
export type Merge = 'mean' | 'max' | 'sum'

/** The distinct places at which rows stand, which are called sites. They are grouped by region. */
export class Spots {
  count = 0
  /** xyz in field coordinates. */
  positions = new Float64Array()
  /** Region r has the sites from `regionStarts[r]` up to `regionStarts[r + 1]`. */
  regionStarts = new Int32Array(1)
  /** −1 for a row that is skipped. */
  siteOfRow = new Int32Array()
  /** How many readings each site had in the last `merge`. */
  private readings = new Int32Array()

  constructor(readonly layout: Layout) {}

  *find(): Steps {
    const { regionCount, positions } = this.layout
    const rows = positions.length / 3
    const regionOfSite = new Int32Array(rows)
    const slots = new Int32Array(2 ** (32 - Math.clz32(rows * 2 + 1))).fill(-1)
    const regionStarts = (this.regionStarts = new Int32Array(regionCount + 1))
    this.positions = new Float64Array(rows * 3)
    this.siteOfRow = new Int32Array(rows).fill(-1)
    for (let start = 0; start < rows; start += STEP_ROWS) {
      this.addRows(start, Math.min(rows, start + STEP_ROWS), slots, regionOfSite)
      yield 0
    }
    for (let region = 0; region < regionCount; region++) regionStarts[region + 1] += regionStarts[region]
    if (regionCount === 1) return
    const next = regionStarts.slice()
    const order = new Int32Array(this.count)
    for (let site = 0; site < this.count; site++) order[next[regionOfSite[site]]++] = site
    yield* this.renumber(order)
  }

  /** The new site i is the old `order[i]`. Each must stay in its region. Returns the new number of each old site. */
  *renumber(order: Int32Array): Steps<Int32Array> {
    const { positions: old, siteOfRow, count } = this
    const positions = (this.positions = new Float64Array(count * 3))
    const renumbered = new Int32Array(count)
    for (let start = 0; start < count; start += STEP_ROWS) {
      for (let site = start, end = Math.min(count, start + STEP_ROWS); site < end; site++) {
        const from = order[site]
        renumbered[from] = site
        positions[site * 3] = old[from * 3]
        positions[site * 3 + 1] = old[from * 3 + 1]
        positions[site * 3 + 2] = old[from * 3 + 2]
      }
      yield 0
    }
    for (let row = 0; row < siteOfRow.length; row++)
      if (siteOfRow[row] >= 0) siteOfRow[row] = renumbered[siteOfRow[row]]
    return renumbered
  }

  /** Fills `values` with each site's reading, and with NaN where none of its rows has one. Returns how many rows each is of. */
  merge(rowValues: Float64Array, merge: Merge, values: Float64Array): Readonly<Int32Array> {
    if (this.readings.length !== values.length) this.readings = new Int32Array(values.length)
    const { readings, siteOfRow } = this
    readings.fill(0)
    values.fill(NaN)
    for (let row = 0; row < siteOfRow.length; row++) {
      const site = siteOfRow[row]
      const value = rowValues[row]
      if (site < 0 || value !== value) continue
      if (readings[site]++ === 0) values[site] = value
      else if (merge === 'mean') values[site] += (value - values[site]) / readings[site]
      else values[site] = merge === 'sum' ? values[site] + value : Math.max(values[site], value)
    }
    return readings
  }

  /** @param slots A hash table of the sites so far. */
  private addRows(start: number, end: number, slots: Int32Array, regionOfSite: Int32Array): void {
    const { positions, space, regionOfRow } = this.layout
    const { origin, scale } = space
    const spots = this.positions
    const bits = new Int32Array(spots.buffer)
    const shift = Math.clz32(slots.length) + 1
    let { count } = this
    for (let row = start; row < end; row++) {
      if (Number.isNaN(positions[row * 3])) continue
      // Adding 0 turns −0 into 0, which has other bits.
      const x = (spots[count * 3] = (positions[row * 3] - origin.x) * scale.x + 0)
      const y = (spots[count * 3 + 1] = (positions[row * 3 + 1] - origin.y) * scale.y + 0)
      const z = (spots[count * 3 + 2] = (positions[row * 3 + 2] - origin.z) * scale.z + 0)
      const region = regionOfRow ? regionOfRow[row] : 0
      let hash = region
      for (let word = 0; word < 6; word++)
        hash = Math.imul(hash ^ (hash >>> 15) ^ bits[count * 6 + word], 0x9e3779b1)
      let slot = hash >>> shift
      let site = slots[slot]
      while (site >= 0) {
        if (
          spots[site * 3] === x &&
          spots[site * 3 + 1] === y &&
          spots[site * 3 + 2] === z &&
          regionOfSite[site] === region
        )
          break
        site = slots[(slot = (slot + 1) & (slots.length - 1))]
      }
      if (site < 0) {
        site = slots[slot] = count++
        regionOfSite[site] = region
        this.regionStarts[region + 1]++
      }
      this.siteOfRow[row] = site
    }
    this.count = count
  }
}

/** Packs values from `min` to `max` within ±1. The offset is the one nearest zero, so that a huge spike costs the others no digits. */
export function fitPacking(packing: Packing, min: number, max: number, keepsZero = false): void {
  const offset = (packing.offset = keepsZero || min > max ? 0 : Math.min(max, Math.max(min, 0)))
  packing.scale = Math.max(max - offset, offset - min, 0) || Math.abs(offset) || 1
}
