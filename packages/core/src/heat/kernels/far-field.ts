import { MathUtils, Vector2, type Vector3 } from 'three'
import { WordTexture } from '../../base/material/word-texture.ts'
import {
  BLOCK_CELLS as CELLS,
  BLOCK_NODES as NODES,
  FarBlocks,
  SOURCE_WORDS,
  type Source,
} from './far-blocks.ts'
import { FarPatch } from './far-patch.ts'
import type { Packing } from './kernel.ts'
import { ROOT_SIZE } from './octree.ts'
import type { Sites } from './sites.ts'

/*
 * Shepard's weight d⁻ᵖ is split at radii that halve from level to level. Inside a radius R it is replaced by
 * its tangent parabola, `softWeight`; the difference between two levels' soft weights is a smooth bump that
 * ends at 2R. Each level's bumps are summed on a grid of its own, stored only in blocks near sensors, and
 * every block includes its parent's sums. So all but the sharp tip of every sensor's weight is one lookup.
 */

/** Work is counted in nodes that are added to. A pass of up to this much, about 2 ms, is never spread over frames. */
const QUICK_WORK = 600_000
/** A frame's share of a longer pass is at most this, so that slow frames do not make the next ones slower still. */
const MAX_FRAME_WORK = 4_000_000
/** Sharing a site between its cluster's poles takes as long as this many nodes. */
const SITE_WORK = 4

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
  private readonly patch: FarPatch
  private readonly sums: Float32Array
  /** The sites' packed values, as they were when the pass began. */
  private readonly values: Float32Array
  private readonly sourceWork: Float32Array
  private readonly blockWork: number
  private readonly allWork: number
  private readonly passPacking: Packing = { offset: 0, scale: 1 }
  private readonly tablePacking: Packing = { offset: 0, scale: 1 }
  /** How far the pass has come, through the sources and then the blocks. 0 between passes. */
  private cursor = 0
  private passIsCurrent = false

  /** @param softRadius A level's radius R, in its own grid's cells. */
  constructor(
    private readonly sites: Sites,
    sources: readonly Source[],
    private readonly corner: Vector3,
    isFlat: boolean,
    private readonly power: number,
    softRadius: number,
  ) {
    this.layers = isFlat ? 1 : NODES
    this.blocks = new FarBlocks(sites, sources, corner, isFlat, softRadius * 2)
    this.table = new WordTexture(this.texelOf(this.blocks.count))
    this.sums = new Float32Array(this.blocks.count * this.layers * NODES * NODES * 2)
    this.patch = new FarPatch(isFlat, power, softRadius)
    this.values = new Float32Array(sources.length > 0 ? sites.count : 0)
    this.blockWork = this.layers * NODES * NODES
    this.sourceWork = Float32Array.from(sources, ({ clusters }) => {
      const sitesIn = clusters.at(-1)! - clusters[0]
      return (clusters.length / 2) * this.patch.clusterWork + sitesIn * SITE_WORK
    })
    this.allWork = this.sourceWork.reduce((sum, work) => sum + work, this.blocks.count * this.blockWork)
  }

  texelOf(block: number): number {
    return 1 + this.sites.count + block * this.layers * NODES * CELLS
  }

  /** Call when the sites' values have changed, and then `work`. */
  invalidate(): void {
    this.isSettled = this.sourceWork.length === 0
    this.passIsCurrent = false
  }

  /** Does this share of a pass over the sites' values. 1 brings the table fully up to date. */
  work(share: number): void {
    const { sourceWork, allWork } = this
    const sourceCount = sourceWork.length
    const { count } = this.blocks
    const isWhole = share >= 1 || allWork <= QUICK_WORK
    if (!this.isSettled) {
      if (this.cursor === 0 || (isWhole && !this.passIsCurrent)) this.beginPass()
      let budget = isWhole ? Infinity : MathUtils.clamp(allWork * share, 1, MAX_FRAME_WORK)
      for (; budget > 0 && this.cursor < sourceCount; budget -= sourceWork[this.cursor++])
        this.addSource(this.cursor)
      for (; budget > 0 && this.cursor < sourceCount + count; budget -= this.blockWork)
        this.addParent(this.cursor++ - sourceCount)
      if (this.cursor === sourceCount + count) this.endPass()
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
    const { texels, packing } = this.sites
    for (let site = 0; site < this.values.length; site++) this.values[site] = texels[site * 4 + 3]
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

  private addSource(source: number): void {
    const { patch, corner } = this
    const { sources, clusters, touches } = this.blocks
    const at = (source + 1) * SOURCE_WORDS
    const [firstCluster, firstTouch] = [sources[at - 2], sources[at - 1]]
    const [lastCluster, lastTouch] = [sources[at + 4], sources[at + 5]]
    patch.begin(sources[at], corner, sources[at + 1], sources[at + 2], sources[at + 3])
    for (let cluster = firstCluster; cluster < lastCluster; cluster += 2)
      patch.addCluster(this.sites.texels, this.values, clusters[cluster], clusters[cluster + 1])
    for (let touch = firstTouch; touch < lastTouch; touch += 2)
      patch.addTo(this.sums, touches[touch] * this.blockWork * 2, touches[touch + 1])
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
