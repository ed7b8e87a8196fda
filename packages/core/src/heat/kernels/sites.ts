import type { Vector3 } from 'three'
import { WordTexture } from '../../base/material/word-texture.ts'
import { type Layout, MISSING, type Packing } from './kernel.ts'

/** How readings at one spot become one. */
export type Merge = 'mean' | 'max' | 'sum'

/** The distinct spots at which rows stand, grouped by region, with their merged readings. */
export class Sites {
  readonly count: number
  /** xyz in field coordinates, until `toTable`. */
  positions: Float64Array
  /** After `toTable`: xyz and the packed value of each site, as the shader reads them. */
  texels: Float32Array = new Float32Array()
  /** Region r has the sites from `regionStarts[r]` up to `regionStarts[r + 1]`. */
  readonly regionStarts: Int32Array
  /** NaN where no row has a reading. */
  readonly values: Float64Array
  readonly packing: Packing = { offset: 0, scale: 1 }
  /** How many readings each site has. */
  private readonly live: Int32Array
  /** After `toTable`: one of each site's rows. */
  rowOfSite = new Int32Array()
  private hasValues = false
  private readonly siteOfRow: Int32Array

  constructor(private readonly layout: Layout) {
    const { positions, space, regionOfRow, regionCount } = layout
    const rows = positions.length / 3
    const spots = new Float64Array(rows * 3)
    const bits = new Int32Array(spots.buffer)
    const regionOfSite = new Int32Array(rows)
    const shift = Math.clz32(rows * 2 + 1)
    const slots = new Int32Array(2 ** (32 - shift)).fill(-1)
    const { origin, scale } = space
    this.siteOfRow = new Int32Array(rows).fill(-1)
    this.regionStarts = new Int32Array(regionCount + 1)

    let count = 0
    for (let row = 0; row < rows; row++) {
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
    this.positions = spots
    this.values = new Float64Array(count)
    this.live = new Int32Array(count)

    for (let region = 0; region < regionCount; region++)
      this.regionStarts[region + 1] += this.regionStarts[region]
    if (regionCount === 1) return
    const next = this.regionStarts.slice()
    const order = new Int32Array(count)
    for (let site = 0; site < count; site++) order[next[regionOfSite[site]]++] = site
    this.reorder(order)
  }

  /** Renumbers the sites: the new site i is the old `order[i]`. Each must stay in its region. */
  reorder(order: Int32Array): void {
    const { positions: old, siteOfRow } = this
    const positions = (this.positions = new Float64Array(this.count * 3))
    const renumbered = new Int32Array(this.count)
    for (let site = 0; site < this.count; site++) {
      const from = order[site]
      renumbered[from] = site
      positions[site * 3] = old[from * 3]
      positions[site * 3 + 1] = old[from * 3 + 1]
      positions[site * 3 + 2] = old[from * 3 + 2]
    }
    for (let row = 0; row < siteOfRow.length; row++)
      if (siteOfRow[row] >= 0) siteOfRow[row] = renumbered[siteOfRow[row]]
  }

  /** Merges the rows' readings and packs them into the table. Returns whether the set of live sites changed. */
  setValues(rowValues: Float64Array, merge: Merge): boolean {
    const { values, live, siteOfRow, texels } = this
    live.fill(0)
    for (let row = 0; row < siteOfRow.length; row++) {
      const site = siteOfRow[row]
      const value = rowValues[row]
      if (site < 0 || value !== value) continue
      if (live[site]++ === 0) values[site] = value
      else if (merge === 'mean') values[site] += (value - values[site]) / live[site]
      else values[site] = merge === 'sum' ? values[site] + value : Math.max(values[site], value)
    }
    let liveChanged = !this.hasValues
    this.hasValues = true
    let min = Infinity
    let max = -Infinity
    for (let site = 0; site < this.count; site++) {
      const isLive = live[site] > 0
      if (isLive !== texels[site * 4 + 3] < MISSING / 2) liveChanged = true
      if (!isLive) values[site] = NaN
      if (values[site] < min) min = values[site]
      if (values[site] > max) max = values[site]
    }
    // The offset is the value nearest zero, so that one huge spike costs the others no digits.
    const offset = merge === 'sum' || min > max ? 0 : Math.min(max, Math.max(min, 0))
    this.packing.offset = offset
    const scale = (this.packing.scale = Math.max(max - offset, offset - min, 0) || Math.abs(offset) || 1)
    for (let site = 0; site < this.count; site++)
      texels[site * 4 + 3] = live[site] > 0 ? (values[site] - offset) / scale : MISSING
    return liveChanged
  }

  /**
   * Ends the indexing: returns a table with a texel for each site from `firstTexel` on, and lets go of `positions`,
   * which a million sites cannot afford to keep twice.
   */
  toTable(firstTexel: number, table = new WordTexture(firstTexel + this.count)): WordTexture {
    const { positions, siteOfRow } = this
    const texels = (this.texels = table.floats.subarray(firstTexel * 4, (firstTexel + this.count) * 4))
    for (let site = 0; site < this.count; site++) {
      for (let axis = 0; axis < 3; axis++) texels[site * 4 + axis] = positions[site * 3 + axis]
    }
    this.rowOfSite = new Int32Array(this.count)
    for (let row = 0; row < siteOfRow.length; row++)
      if (siteOfRow[row] >= 0) this.rowOfSite[siteOfRow[row]] = row
    this.positions = new Float64Array()
    return table
  }

  /** From a point to a site along one axis, in field units and in float64. */
  offset(site: number, axis: number, point: Vector3): number {
    const { positions, space } = this.layout
    const at =
      (positions[this.rowOfSite[site] * 3 + axis] - space.origin.getComponent(axis)) *
      space.scale.getComponent(axis)
    return at - point.getComponent(axis)
  }

  distanceSquared(site: number, point: Vector3): number {
    return (
      this.offset(site, 0, point) ** 2 + this.offset(site, 1, point) ** 2 + this.offset(site, 2, point) ** 2
    )
  }
}
