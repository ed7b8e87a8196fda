import type { Vector3 } from 'three'
import { withRoom } from '../../object/grow.ts'
import { ROOT_SIZE, gapSquared } from './octree.ts'
import type { Sites } from './sites.ts'

/*
 * Shepard's weight d⁻ᵖ is split at radii that halve from level to level. Inside a radius R it is replaced by
 * its tangent parabola, `softWeight`; the difference between two levels' soft weights is a smooth bump that
 * ends at 2R. Each level's bumps are summed on a grid of its own, stored only in blocks near sensors, and
 * every block includes its parent's sums. So all but the sharp tip of every sensor's weight is one lookup.
 */

/** A level's radius R, in its own grid's cells. */
export const SOFT_RADIUS = 1.5
/** A block of level L is an octree cell of depth L, divided this many times more. */
export const BLOCK_DEPTH = 2
const CELLS = 2 ** BLOCK_DEPTH
const NODES = CELLS + 1
const SUPPORT_SQUARED = (SOFT_RADIUS * 2) ** 2
const TABLE_STEPS = 256

/** d⁻ᵖ, rounded off inside the radius. */
export function softWeight(distanceSquared: number, radius: number, power: number): number {
  const share = distanceSquared / (radius * radius)
  return share >= 1 ? distanceSquared ** (-power / 2) : radius ** -power * (1 + (power / 2) * (1 - share))
}

/** Sites that act as one from afar: those from `start` up to `end`, at their centre. */
export interface Cluster {
  start: number
  end: number
  level: number
  region: number
}

/** The smooth part of all weights: Σ weight × value and Σ weight, in units of each block's own cell. */
export class FarField {
  /** Texels in all. Block 0 stays empty, for regions that are summed exactly. */
  readonly texels: number
  private readonly layers: number
  private readonly roots: Int32Array
  /** For each block: its parent, its octant there, its level, and whether it has children. */
  private blocks = new Int32Array(256)
  private children = new Int32Array(512)
  private blockCount = 1
  /** For each touch of a cluster on a block: the block, the cluster's sites, and its centre in the block's cells. */
  private touches = new Float64Array(1024)
  private touchCount = 0
  private readonly bump: Float64Array
  private readonly sums: Float32Array
  private readonly totals: Float64Array

  constructor(
    private readonly sites: Sites,
    clusters: readonly Cluster[],
    private readonly corner: Vector3,
    isFlat: boolean,
    private readonly power: number,
    /** Where the blocks start in the table of values. */
    private readonly firstTexel: number,
  ) {
    this.layers = isFlat ? 1 : NODES
    this.roots = new Int32Array(sites.regionStarts.length - 1)
    for (const cluster of clusters) this.place(cluster)
    this.texels = this.texelOf(this.blockCount) - firstTexel
    this.sums = new Float32Array(this.blockCount * this.layers * NODES * NODES * 2)
    this.totals = new Float64Array(clusters.length > 0 ? (sites.count + 1) * 2 : 0)
    this.bump = Float64Array.from({ length: TABLE_STEPS + 2 }, (_, step) => {
      const distanceSquared = (step / TABLE_STEPS) * SUPPORT_SQUARED
      return (
        softWeight(distanceSquared, SOFT_RADIUS, power) - softWeight(distanceSquared, SOFT_RADIUS * 2, power)
      )
    })
  }

  rootOf(region: number): number {
    return this.roots[region]
  }

  /** 0 if there is none. */
  childOf(block: number, octant: number): number {
    return this.children[block * 8 + octant]
  }

  levelOf(block: number): number {
    return this.blocks[block * 4 + 2]
  }

  hasChildren(block: number): boolean {
    return this.blocks[block * 4 + 3] === 1
  }

  /** A texel holds both sums at two neighbouring nodes, so that a lookup takes four reads. */
  texelOf(block: number): number {
    return this.firstTexel + block * this.layers * NODES * CELLS
  }

  /** Sums the sites' current values into `floats`. */
  write(floats: Float32Array): void {
    if (this.touchCount === 0) return
    const { sums, totals, touches } = this
    const { values, count, packing } = this.sites
    for (let site = 0; site < count; site++) {
      const isLive = !Number.isNaN(values[site])
      totals[site * 2 + 2] = totals[site * 2] + (isLive ? (values[site] - packing.offset) / packing.scale : 0)
      totals[site * 2 + 3] = totals[site * 2 + 1] + (isLive ? 1 : 0)
    }
    sums.fill(0)
    for (let at = 0; at < this.touchCount * 6; at += 6) this.addTouch(at, touches[at] | 0)
    const rows = this.layers * NODES
    for (let block = 1; block < this.blockCount; block++) {
      if (this.levelOf(block) > 0) this.addParent(block)
      let to = this.texelOf(block) * 4
      for (let row = 0, from = block * rows * NODES * 2; row < rows; row++, from += 2) {
        for (let cell = 0; cell < CELLS; cell++, from += 2, to += 4) {
          floats[to] = sums[from]
          floats[to + 1] = sums[from + 1]
          floats[to + 2] = sums[from + 2]
          floats[to + 3] = sums[from + 3]
        }
      }
    }
  }

  /** The twin of `$farAt`: both sums, into `target`. */
  sample(floats: Float32Array, texel: number, level: number, point: Vector3, target: Float64Array): void {
    const x = inBlock(point.x - this.corner.x, level)
    const y = inBlock(point.y - this.corner.y, level)
    const z = inBlock(point.z - this.corner.z, level)
    target[0] = target[1] = 0
    for (let row = 0; row < (this.layers > 1 ? 4 : 2); row++) {
      const at = (texel + (((y | 0) + (row >> 1)) * NODES + (z | 0) + (row & 1)) * CELLS + (x | 0)) * 4
      const share = (row >> 1 ? y % 1 : 1 - (y % 1)) * (row & 1 ? z % 1 : 1 - (z % 1))
      target[0] += share * (floats[at] + (floats[at + 2] - floats[at]) * (x % 1))
      target[1] += share * (floats[at + 1] + (floats[at + 3] - floats[at + 1]) * (x % 1))
    }
  }

  private place({ start, end, level, region }: Cluster): void {
    const { positions } = this.sites
    let [x, y, z] = [0, 0, 0]
    for (let site = start; site < end; site++) {
      x += positions[site * 3] - this.corner.x
      y += positions[site * 3 + 1] - this.corner.y
      z += positions[site * 3 + 2] - this.corner.z
    }
    const toCells = 2 ** (level + BLOCK_DEPTH) / ROOT_SIZE / (end - start)
    this.roots[region] ||= this.addBlock(0, 0, 0)
    this.touch(this.roots[region], level, start, end, x * toCells, y * toCells, z * toCells)
  }

  /** Finds or makes the blocks, `below` levels down, that the cluster's bump reaches. */
  private touch(
    block: number,
    below: number,
    start: number,
    end: number,
    x: number,
    y: number,
    z: number,
  ): void {
    if (below === 0) {
      const at = this.touchCount++ * 6
      const touches = (this.touches = withRoom(this.touches, at + 6))
      touches[at] = block
      touches[at + 1] = start
      touches[at + 2] = end
      touches[at + 3] = x
      touches[at + 4] = y
      touches[at + 5] = z
      return
    }
    const half = CELLS << (below - 1)
    for (let octant = 0; octant < (this.layers > 1 ? 8 : 4); octant++) {
      const childX = x - (octant & 1) * half
      const childY = y - (octant >> 2) * half
      const childZ = z - ((octant >> 1) & 1) * half
      if (
        gapSquared(childX, 0, half) + gapSquared(childY, 0, half) + gapSquared(childZ, 0, half) >=
        SUPPORT_SQUARED
      )
        continue
      const child = this.childOf(block, octant) || this.addBlock(block, octant, this.levelOf(block) + 1)
      this.touch(child, below - 1, start, end, childX, childY, childZ)
    }
  }

  private addBlock(parent: number, octant: number, level: number): number {
    const block = this.blockCount++
    this.blocks = withRoom(this.blocks, this.blockCount * 4)
    this.children = withRoom(this.children, this.blockCount * 8)
    this.blocks.set([parent, octant, level], block * 4)
    if (level === 0) return block
    this.blocks[parent * 4 + 3] = 1
    return (this.children[parent * 8 + octant] = block)
  }

  private addTouch(at: number, block: number): void {
    const { sums, totals, touches, bump, layers } = this
    const start = (touches[at + 1] | 0) * 2
    const end = (touches[at + 2] | 0) * 2
    const total = totals[end] - totals[start]
    const live = totals[end + 1] - totals[start + 1]
    if (live === 0) return
    // The coarsest level carries the whole tail, not a bump.
    const isRoot = this.levelOf(block) === 0
    const limit = isRoot ? Infinity : SUPPORT_SQUARED
    const x = touches[at + 3]
    for (let layer = 0; layer < layers; layer++) {
      const dy = layer - touches[at + 4]
      if (dy * dy >= limit) continue
      for (let row = 0; row < NODES; row++) {
        const dz = row - touches[at + 5]
        const rowSquared = dy * dy + dz * dz
        if (rowSquared >= limit) continue
        for (
          let column = 0, node = ((block * layers + layer) * NODES + row) * NODES * 2;
          column < NODES;
          column++, node += 2
        ) {
          const distanceSquared = rowSquared + (column - x) * (column - x)
          if (distanceSquared >= limit) continue
          const place = distanceSquared * (TABLE_STEPS / SUPPORT_SQUARED)
          const step = place | 0
          const weight = isRoot
            ? softWeight(distanceSquared, SOFT_RADIUS, this.power)
            : bump[step] + (bump[step + 1] - bump[step]) * (place - step)
          sums[node] += weight * total
          sums[node + 1] += weight * live
        }
      }
    }
  }

  /** Each node takes the mean of the parent's eight nearest nodes, which coincide where it stands on one. */
  private addParent(block: number): void {
    const { sums, layers } = this
    const octant = this.blocks[block * 4 + 1]
    const parent = this.blocks[block * 4] * layers * NODES * NODES * 2
    const share = 2 ** -this.power / 8
    let node = block * layers * NODES * NODES * 2
    for (let y = (octant >> 2) * CELLS, lastY = y + layers; y < lastY; y++) {
      for (let z = ((octant >> 1) & 1) * CELLS, lastZ = z + NODES; z < lastZ; z++) {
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
        node += NODES * 2
      }
    }
  }
}

const inBlock = (offset: number, level: number): number =>
  ((Math.min(0.9999999, Math.max(0, offset / ROOT_SIZE)) * (1 << level)) % 1) * CELLS

export const FAR_FIELD_GLSL = /* glsl */ `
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
  return mix(pair.xy, pair.zw, share.x);
}
`
