import { WordTexture } from '../../base/material/word-texture.ts'
import type { Steps } from '../../base/sliced-job.ts'
import type { Packing } from '../kernels/kernel.ts'
import { fitPacking } from '../kernels/spots.ts'
import type { KrigingIndex } from './kriging-index.ts'
import { type Solution, radiusSteps } from './solution.ts'

/** Where a site that does not count stands, so that no tip of it reaches anything. */
const AWAY = 1e12
const STEP_BLOCKS = 4096

/**
 * All that the shader reads and readings change. After a texel that pads lists come the sites (xyz and weight), their
 * residuals, two texels for each region, the nodes and, if they are drawn, the nodes' variances. A texel of nodes is a row
 * of three in a block, with their radii in ten bits each.
 */
export class ValueTable {
  readonly table: WordTexture
  readonly uniforms: Record<string, unknown>
  readonly packing: Packing = { offset: 0, scale: 1 }
  /** For each region, its least and its greatest reading. */
  readonly ranges: Float64Array
  private readonly residualStart: number
  private readonly regionStart: number
  private readonly nodeStart: number
  private readonly nodeTexels: number

  constructor(
    private readonly index: KrigingIndex,
    hasVariances: boolean,
  ) {
    const { siteCount, tree, lattice } = index
    this.residualStart = 1 + siteCount
    this.regionStart = this.residualStart + Math.ceil((1 + siteCount) / 4)
    this.nodeStart = this.regionStart + tree.roots.length * 2
    this.nodeTexels = lattice.nodes.length / 3
    this.table = new WordTexture(this.nodeStart + this.nodeTexels * (hasVariances ? 2 : 1))
    this.ranges = new Float64Array(tree.roots.length * 2)
    this.uniforms = {
      $values: this.table,
      $valueStarts: [this.residualStart, this.regionStart, this.nodeStart, this.nodeTexels],
    }
  }

  /** Writes what never changes. */
  *prepare(): Steps {
    const { tree, lattice } = this.index
    const { floats, words } = this.table
    floats[0] = AWAY
    tree.roots.forEach(({ center, side, reach }, region) =>
      floats.set([...center, side, 0, 0, reach], (this.regionStart + region * 2) * 4),
    )
    for (let block = 0; block < tree.blockCount; block++) {
      const reach = tree.reachOf(block * tree.fan)
      for (let at = block * lattice.perBlock; at < (block + 1) * lattice.perBlock; at++)
        words[(this.nodeStart + ((at / 3) | 0)) * 4 + 3] |=
          radiusSteps(lattice.radii[lattice.nodes[at]], reach) << ((at % 3) * 10)
      if (block % STEP_BLOCKS === 0) yield 0
    }
  }

  /** Call `writeSites` after it, since it changes the packing. */
  writeNodes({ nodes, values }: Solution): void {
    let min = Infinity
    let max = -Infinity
    for (let site = 0; site < values.length; site++) {
      if (values[site] < min) min = values[site]
      if (values[site] > max) max = values[site]
    }
    fitPacking(this.packing, min, max)
    this.scatter(nodes, this.nodeStart, this.packing)
  }

  writeVariances(variances: Float32Array): void {
    this.scatter(variances, this.nodeStart + this.nodeTexels, { offset: 0, scale: 1 })
  }

  /** A site's residual is what its reading differs by from the solution there. */
  writeSites(solution: Solution, readings: Float64Array): void {
    const { ranges } = this
    const { spots, tree } = this.index
    const { offset, scale } = this.packing
    for (let region = 0; region < tree.roots.length; region++) {
      ranges[region * 2] = Infinity
      ranges[region * 2 + 1] = -Infinity
      this.writeRun(spots.regionStarts[region], spots.regionStarts[region + 1], region, solution, readings)
      const at = (this.regionStart + region * 2 + 1) * 4
      const isLive = ranges[region * 2] <= ranges[region * 2 + 1]
      this.table.floats[at] = isLive ? (ranges[region * 2] - offset) / scale : 1
      this.table.floats[at + 1] = isLive ? (ranges[region * 2 + 1] - offset) / scale : -1
    }
    this.table.needsUpdate = true
  }

  private writeRun(
    start: number,
    end: number,
    region: number,
    solution: Solution,
    readings: Float64Array,
  ): void {
    const { ranges } = this
    const { floats } = this.table
    const { positions } = this.index.spots
    const { weights, atSites } = solution
    const toPacked = 1 / this.packing.scale
    const residuals = this.residualStart * 4 + 1
    for (let site = start; site < end; site++) {
      const reading = readings[site]
      floats[site * 4 + 4] = solution.counts(site, readings) ? positions[site * 3] : AWAY
      floats[site * 4 + 5] = positions[site * 3 + 1]
      floats[site * 4 + 6] = positions[site * 3 + 2]
      floats[site * 4 + 7] = weights[site] * toPacked
      floats[residuals + site] = (reading - atSites[site]) * toPacked || 0
      if (reading < ranges[region * 2]) ranges[region * 2] = reading
      if (reading > ranges[region * 2 + 1]) ranges[region * 2 + 1] = reading
    }
  }

  private scatter(values: Float64Array | Float32Array, firstTexel: number, { offset, scale }: Packing): void {
    const { floats } = this.table
    const { nodes } = this.index.lattice
    const toPacked = 1 / scale
    for (let at = 0, to = firstTexel * 4; at < nodes.length; at += 3, to += 4) {
      floats[to] = (values[nodes[at]] - offset) * toPacked
      floats[to + 1] = (values[nodes[at + 1]] - offset) * toPacked
      floats[to + 2] = (values[nodes[at + 2]] - offset) * toPacked
    }
  }
}
