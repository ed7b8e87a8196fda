import { Vector2, type Vector3 } from 'three'
import { WordTexture } from '../../base/material/word-texture.ts'
import { BLOCK_CELLS as CELLS, type Cluster, FarBlocks } from './far-blocks.ts'
import type { Packing } from './kernel.ts'
import { ROOT_SIZE } from './octree.ts'
import type { Sites } from './sites.ts'

/*
 * Shepard's weight d⁻ᵖ is split at radii that halve from level to level. Inside a radius R it is replaced by
 * its tangent parabola, `softWeight`; the difference between two levels' soft weights is a smooth bump that
 * ends at 2R. Each level's bumps are summed on a grid of its own, stored only in blocks near sensors, and
 * every block includes its parent's sums. So all but the sharp tip of every sensor's weight is one lookup.
 */

const NODES = 5
const TABLE_STEPS = 8192
/** Work is counted in touches. A block's own takes about as long as this many. */
const BLOCK_WORK = 6
/** A pass of up to this much work, about 2 ms, is never spread over frames. */
const QUICK_WORK = 12_000

export const halfPower = (square: number, power: number): number =>
  power === 3 ? square * Math.sqrt(square) : square ** (power / 2)

/** d⁻ᵖ, rounded off inside the radius. */
export function softWeight(distanceSquared: number, radius: number, power: number): number {
  const share = distanceSquared / (radius * radius)
  return share >= 1
    ? 1 / halfPower(distanceSquared, power)
    : radius ** -power * (1 + (power / 2) * (1 - share))
}

/** The smooth part of all weights: Σ weight × value and Σ weight, in units of each block's own cell. */
export class FarField {
  readonly blocks: FarBlocks
  /** After the sites' own texels, each holds both sums at two neighbouring nodes, so that a lookup takes four reads. */
  readonly table: WordTexture
  /** Turns the table's sums into Σ weight × value in the sites' current packing. */
  readonly repack = new Vector2(1, 0)
  /** False while the table is behind the sites' values. */
  isSettled = true
  private readonly layers: number
  private readonly bump: Float32Array
  private readonly sums: Float32Array
  /** At each cut, the running totals of packed values and of live sites, as they were when the pass began. */
  private readonly totals: Float64Array
  private readonly passPacking: Packing = { offset: 0, scale: 1 }
  private readonly tablePacking: Packing = { offset: 0, scale: 1 }
  /** How far the pass has come, through the touches and then the blocks. 0 between passes. */
  private cursor = 0
  private passIsCurrent = false

  /** @param softRadius A level's radius R, in its own grid's cells. */
  constructor(
    private readonly sites: Sites,
    clusters: readonly Cluster[],
    private readonly corner: Vector3,
    isFlat: boolean,
    private readonly power: number,
    private readonly softRadius: number,
  ) {
    this.layers = isFlat ? 1 : NODES
    this.blocks = new FarBlocks(sites, clusters, corner, isFlat, softRadius * 2)
    this.table = new WordTexture(this.texelOf(this.blocks.count))
    this.sums = new Float32Array(this.blocks.count * this.layers * NODES * NODES * 2)
    this.totals = new Float64Array(this.blocks.cuts.length * 2)
    this.bump = new Float32Array(clusters.length > 0 ? TABLE_STEPS + 1 : 0)
    for (let step = 0; step < this.bump.length - 1; step++) {
      const squared = ((step + 0.5) / TABLE_STEPS) * (softRadius * 2) ** 2
      this.bump[step] = softWeight(squared, softRadius, power) - softWeight(squared, softRadius * 2, power)
    }
  }

  texelOf(block: number): number {
    return 1 + this.sites.count + block * this.layers * NODES * CELLS
  }

  /** Call when the sites' values have changed, and then `work`. */
  invalidate(): void {
    this.isSettled = this.blocks.touchCount === 0
    this.passIsCurrent = false
  }

  /** Does this share of a pass over the sites' values. 1 brings the table fully up to date. */
  work(share: number): void {
    const { touchCount, count } = this.blocks
    const allWork = touchCount + count * BLOCK_WORK
    const isWhole = share >= 1 || allWork <= QUICK_WORK
    if (!this.isSettled) {
      if (this.cursor === 0 || (isWhole && !this.passIsCurrent)) this.beginPass()
      let budget = isWhole ? Infinity : Math.max(1, allWork * share)
      for (; budget > 0 && this.cursor < touchCount; budget--) this.addTouch(this.cursor++ * 6)
      for (; budget > 0 && this.cursor < touchCount + count; budget -= BLOCK_WORK)
        this.addParent(this.cursor++ - touchCount)
      if (this.cursor === touchCount + count) this.endPass()
    }
    const { offset, scale } = this.sites.packing
    this.repack.set(this.tablePacking.scale / scale, (this.tablePacking.offset - offset) / scale)
  }

  /** The twin of `$farAt`: both sums, into `target`. */
  sample(texel: number, level: number, point: Vector3, target: Float64Array): void {
    const { floats } = this.table
    const x = inBlock(point.x - this.corner.x, level)
    const y = inBlock(point.y - this.corner.y, level)
    const z = inBlock(point.z - this.corner.z, level)
    const [alongX, alongY, alongZ] = [x - (x | 0), y - (y | 0), z - (z | 0)]
    let weighted = 0
    let weight = 0
    for (let row = 0; row < (this.layers > 1 ? 4 : 2); row++) {
      const at = (texel + (((y | 0) + (row >> 1)) * NODES + (z | 0) + (row & 1)) * CELLS + (x | 0)) * 4
      const share = (row >> 1 ? alongY : 1 - alongY) * (row & 1 ? alongZ : 1 - alongZ)
      weighted += share * (floats[at] + (floats[at + 2] - floats[at]) * alongX)
      weight += share * (floats[at + 1] + (floats[at + 3] - floats[at + 1]) * alongX)
    }
    target[0] = weighted * this.repack.x + weight * this.repack.y
    target[1] = weight
  }

  private beginPass(): void {
    const { totals } = this
    const { values, packing } = this.sites
    const { cuts } = this.blocks
    for (let cut = 1; cut < cuts.length; cut++) {
      let total = 0
      let live = 0
      for (let site = cuts[cut - 1]; site < cuts[cut]; site++) {
        if (Number.isNaN(values[site])) continue
        total += values[site] - packing.offset
        live++
      }
      totals[cut * 2] = totals[cut * 2 - 2] + total / packing.scale
      totals[cut * 2 + 1] = totals[cut * 2 - 1] + live
    }
    Object.assign(this.passPacking, packing)
    this.sums.fill(0)
    this.cursor = 0
    this.passIsCurrent = true
  }

  private endPass(): void {
    const { sums } = this
    const { floats } = this.table
    for (let from = 0, to = this.texelOf(0) * 4; from < sums.length; from += 2) {
      for (let cell = 0; cell < CELLS; cell++, from += 2, to += 4) {
        floats[to] = sums[from]
        floats[to + 1] = sums[from + 1]
        floats[to + 2] = sums[from + 2]
        floats[to + 3] = sums[from + 3]
      }
    }
    Object.assign(this.tablePacking, this.passPacking)
    this.table.needsUpdate = true
    this.isSettled = this.passIsCurrent
    this.cursor = 0
  }

  private addTouch(at: number): void {
    const { sums, totals, bump, layers, softRadius } = this
    const { touches } = this.blocks
    const block = touches[at] | 0
    const start = (touches[at + 1] | 0) * 2
    const end = (touches[at + 2] | 0) * 2
    const total = totals[end] - totals[start]
    const live = totals[end + 1] - totals[start + 1]
    const x = touches[at + 3]
    const y = touches[at + 4]
    const z = touches[at + 5]
    // The coarsest level carries the whole tail, not a bump.
    const isRoot = this.blocks.levelOf(block) === 0
    const support = isRoot ? 2 * CELLS : softRadius * 2
    const toStep = TABLE_STEPS / (support * support)
    const firstColumn = Math.max(0, Math.ceil(x - support)) | 0
    const lastColumn = Math.min(CELLS, Math.floor(x + support)) | 0
    const firstRow = Math.max(0, Math.ceil(z - support)) | 0
    const lastRow = Math.min(CELLS, Math.floor(z + support)) | 0
    for (let layer = 0; layer < layers; layer++) {
      const layerSquared = (layer - y) * (layer - y)
      if (layerSquared >= support * support) continue
      for (let row = firstRow; row <= lastRow; row++) {
        const rowSquared = layerSquared + (row - z) * (row - z)
        if (rowSquared >= support * support) continue
        const line = ((block * layers + layer) * NODES + row) * NODES * 2
        for (let column = firstColumn; column <= lastColumn; column++) {
          const squared = rowSquared + (column - x) * (column - x)
          const weight = isRoot
            ? softWeight(squared, softRadius, this.power)
            : bump[Math.min(TABLE_STEPS, (squared * toStep) | 0)]
          sums[line + column * 2] += weight * total
          sums[line + column * 2 + 1] += weight * live
        }
      }
    }
  }

  /** Each node takes the mean of the parent's eight nearest nodes, which coincide where it stands on one. */
  private addParent(block: number): void {
    const { sums, layers, blocks } = this
    if (blocks.levelOf(block) === 0) return
    const octant = blocks.octantOf(block)
    const parent = blocks.parentOf(block) * layers * NODES * NODES * 2
    const share = 2 ** -this.power / 8
    let node = block * layers * NODES * NODES * 2
    for (let y = (octant >> 2) * CELLS, lastY = y + layers; y < lastY; y++) {
      for (let z = ((octant >> 1) & 1) * CELLS, lastZ = z + NODES; z < lastZ; z++, node += NODES * 2) {
        const a = parent + (((y >> 1) * NODES + (z >> 1)) * NODES + (octant & 1) * (CELLS / 2)) * 2
        const b = a + (z & 1) * NODES * 2
        const c = a + (y & 1) * NODES * NODES * 2
        const d = c + (z & 1) * NODES * 2
        for (let sum = 0; sum < 2; sum++) {
          let left = (sums[a + sum] + sums[b + sum] + sums[c + sum] + sums[d + sum]) * share
          sums[node + sum] += left * 2
          for (let at = sum + 2; at <= CELLS + 1; at += 2) {
            const right = (sums[a + at] + sums[b + at] + sums[c + at] + sums[d + at]) * share
            sums[node + at * 2 - sum - 2] += left + right
            sums[node + at * 2 - sum] += right * 2
            left = right
          }
        }
      }
    }
  }
}

function inBlock(offset: number, level: number): number {
  const blocks = Math.min(0.9999999, Math.max(0, offset / ROOT_SIZE)) * (1 << level)
  return (blocks - Math.floor(blocks)) * CELLS
}

export const FAR_FIELD_GLSL = /* glsl */ `
uniform vec2 $repack;

vec2 $farAt(vec3 inRoot, int block, int level) {
  vec3 place = fract(inRoot * float(1 << level)) * ${CELLS}.0;
  ivec3 cell = ivec3(place);
  vec3 share = fract(place);
  int texel = block + (cell.y * ${NODES} + cell.z) * ${CELLS} + cell.x;
  vec4 pair = mix(twFloats($values, texel), twFloats($values, texel + ${CELLS}), share.z);
  // A flat field has only the bottom layer.
  if (share.y > 0.0) {
    texel += ${NODES * CELLS};
    pair = mix(pair, mix(twFloats($values, texel), twFloats($values, texel + ${CELLS}), share.z), share.y);
  }
  vec2 sums = mix(pair.xy, pair.zw, share.x);
  return vec2(dot(sums, $repack), sums.y);
}
`
