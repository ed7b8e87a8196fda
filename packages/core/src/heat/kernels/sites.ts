import type { Vector3 } from 'three'
import { WordTexture } from '../../base/material/word-texture.ts'
import { finish } from '../../base/sliced-job.ts'
import { type Layout, MISSING, type Packing } from './kernel.ts'
import { type Merge, Spots, fitPacking } from './spots.ts'

/** Sites that are found at once, with their merged readings in a table for the shader. */
export class Sites extends Spots {
  /** After `toTable`: xyz and the packed value of each site, as the shader reads them. */
  texels: Float32Array = new Float32Array()
  /** NaN where no row has a reading. */
  readonly values: Float64Array
  readonly packing: Packing = { offset: 0, scale: 1 }
  /** After `toTable`: one of each site's rows. */
  rowOfSite = new Int32Array()

  constructor(layout: Layout) {
    super(layout)
    finish(this.find())
    this.values = new Float64Array(this.count)
  }

  /** As `renumber`, at once. */
  reorder(order: Int32Array): void {
    finish(this.renumber(order))
  }

  /** Merges the rows' readings and packs them into the table. */
  setValues(rowValues: Float64Array, merge: Merge): void {
    const { values, texels } = this
    this.merge(rowValues, merge, values)
    let min = Infinity
    let max = -Infinity
    for (let site = 0; site < this.count; site++) {
      if (values[site] < min) min = values[site]
      if (values[site] > max) max = values[site]
    }
    fitPacking(this.packing, min, max, merge === 'sum')
    const { offset, scale } = this.packing
    for (let site = 0; site < this.count; site++)
      texels[site * 4 + 3] = Number.isNaN(values[site]) ? MISSING : (values[site] - offset) / scale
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
