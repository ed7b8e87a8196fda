import type { Vector3 } from 'three'
import type { WordTexture } from '../../base/material/word-texture.ts'
import { checkLimit } from '../../base/options.ts'
import { CellLists } from './cell-lists.ts'
import { BLOCK_CELLS, BLOCK_DEPTH, type Source } from './far-blocks.ts'
import { FarField } from './far-field.ts'
import { halfPower } from './far-patch.ts'
import { type Kernel, type KernelSample, type Layout, MAX_TERMS, MISSING, type Packing } from './kernel.ts'
import { SITE_BITS, SITE_MASK } from './list-builder.ts'
import { MAX_DEPTH, ROOT_SIZE, rootCorner, sortIntoCells } from './octree.ts'
import { type Detail, chooseDetail } from './shepard-detail.ts'
import { shepardGlsl } from './shepard.glsl.ts'
import { Sites } from './sites.ts'

/** Up to this many sites in a region, the plain sum is as fast as the tables. */
const EXACT_SITES = 24

/** Inverse-distance mean of all readings: near ones term by term, the rest from the far field. */
export class ShepardKernel implements Kernel {
  readonly glsl: string
  readonly uniforms: Record<string, unknown>
  readonly packing: Packing
  readonly reach = Infinity
  readonly siteCount: number | undefined
  private readonly sites: Sites
  private readonly far: FarField
  private readonly lists: CellLists
  private readonly table: WordTexture
  /** Where the sharp weight ends, for each level. Level 0 is for sites that are summed exactly. */
  private readonly radii: number[]
  /** A bump on each sharp weight, which stands in for the far levels that a large layout leaves out. */
  private readonly boost: number
  private readonly sums = new Float64Array(2)

  /** @param isExact Sums every reading at every pixel, and covers all space. */
  constructor(
    layout: Layout,
    private readonly power: number,
    isExact: boolean,
  ) {
    const sites = (this.sites = new Sites(layout))
    if (isExact) checkLimit('points with `radius={Infinity}`', sites.count, MAX_TERMS)
    const corner = rootCorner(layout.space)
    const { isFlat } = layout.space
    const detail = chooseDetail(sites.count, isFlat, power)
    const { levels, sources } = splitWeights(sites, corner, isExact ? Infinity : EXACT_SITES, detail)
    const { softRadius, largestRadiusInCells } = detail
    this.boost = 2 * Math.log(detail.farCrowd / detail.nearCrowd)
    this.radii = Array.from({ length: MAX_DEPTH + 2 }, (_, level) =>
      level === 0 ? Infinity : (softRadius * ROOT_SIZE) / 2 ** (level - 1 + BLOCK_DEPTH),
    )
    this.far = new FarField(sites, sources, corner, isFlat, power, softRadius)
    this.lists = new CellLists(sites, {
      corner,
      isFlat,
      levels,
      radii: this.radii,
      largestRadiusInCells,
      far: this.far,
    })
    this.table = sites.toTable(1, this.far.table)
    this.table.floats[3] = MISSING
    this.siteCount = isExact ? undefined : sites.count
    this.packing = sites.packing
    this.glsl = shepardGlsl(power === 3)
    this.uniforms = {
      ...this.lists.uniforms,
      $values: this.table,
      $repack: this.far.repack,
      $power: power,
      $softRadius: softRadius,
      $boost: this.boost,
    }
  }

  get isSettled(): boolean {
    return this.far.isSettled
  }

  setValues(values: Float64Array, share = 1): void {
    const { sites } = this
    sites.setValues(values, 'mean')
    this.table.needsUpdate = true
    this.far.invalidate()
    this.far.work(share)
  }

  settle(share: number): void {
    this.far.work(share)
  }

  sample(point: Vector3, region: number, target: KernelSample): void {
    const { sites, sums, power } = this
    const { offset, scale } = this.packing
    const { words } = this.lists.table
    const leaf = this.lists.leafAt(point, region)
    const toCells = (BLOCK_CELLS << words[leaf + 3]) / ROOT_SIZE
    this.far.sample(words[leaf + 2], words[leaf + 3], point, sums)
    target.rise = 1
    target.coverage = 1
    for (let at = words[leaf] * 4, end = at + words[leaf + 1] * 4; at < end && words[at] > 0; at++) {
      const site = (words[at] & SITE_MASK) - 1
      const value = sites.values[site]
      const squared = sites.distanceSquared(site, point)
      const share = squared / this.radii[words[at] >>> SITE_BITS] ** 2
      if (Number.isNaN(value) || share >= 1) continue
      const whole = 1 / halfPower(squared * toCells * toCells, power)
      if (whole > 1e300) return void (target.value = value)
      const rest = 1 - share
      const weight =
        whole * Math.max(0, 1 - halfPower(share, power) * (1 + rest * (power / 2 - this.boost * rest)))
      sums[0] += (weight * (value - offset)) / scale
      sums[1] += weight
    }
    target.value = offset + (sums[0] / sums[1]) * scale
    if (!(sums[1] > 0)) target.coverage = 0
  }

  dispose(): void {
    this.table.dispose()
    this.lists.table.dispose()
  }
}

/** Chooses where each site's sharp weight ends, from how crowded it stands, and the clusters that carry the rest. */
function splitWeights(
  sites: Sites,
  corner: Vector3,
  exactSites: number,
  { nearCrowd, farCrowd, extraDepth }: Detail,
): { levels: Uint8Array; sources: Source[] } {
  const levels = new Uint8Array(sites.count)
  const sources: Source[] = []
  /** For each level, the source of the cell at hand, once it has a cluster. */
  const open: (Source | undefined)[] = []
  const sizes = new Int32Array(MAX_DEPTH + 1)
  sortIntoCells(sites, corner, (start, end, depth, region) => {
    sizes[depth] = end - start
    open[depth] = undefined
    if (sizes[0] <= exactSites) return false
    const level = depth - BLOCK_DEPTH
    if (level < 0) return true
    if (level <= extraDepth || sizes[level - extraDepth] > farCrowd) {
      if (!open[level]) sources.push((open[level] = { region, level, clusters: [] }))
      open[level].clusters.push(start, end)
    }
    const isCrowded = (level < extraDepth || sizes[depth - 1 - extraDepth] > nearCrowd) && depth < MAX_DEPTH
    if (!isCrowded) for (let site = start; site < end; site++) levels[site] = level + 1
    return isCrowded
  })
  return { levels, sources }
}
